// What each test starts from: a site with no records, and a browser that has never seen it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, launch } from "./browser.js";
import { Player } from "./player.js";
import { Program } from "./program.js";
import { StaticHost } from "./static-host.js";

/** With this folder, the tests are of the static site in it, and not of `mastermind web`. */
const SITE = process.env.MASTERMIND_SITE;

const browser = await launch();
after(() => browser.close());

export class Sitting {
  program = new Program();
  staticHost = SITE === undefined ? undefined : new StaticHost(SITE);
  address = "";
  /**
   * Script errors, breaches of the content security policy, and requests to anywhere else.
   * @type {string[]}
   */
  faults = [];

  /** @param {import("playwright-core").BrowserContext} context */
  constructor(context) {
    this.context = context;
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => this.faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    context.on("request", (request) => {
      if (request.url().startsWith("http") && new URL(request.url()).origin !== new URL(this.address).origin) this.faults.push(request.url());
    });
  }

  /**
   * Another tab, at the home page.
   * @returns {Promise<Player>}
   */
  async newTab() {
    const player = new Player(await this.context.newPage(), this.address);
    await player.visit();
    return player;
  }
}

/**
 * Runs `use` in a sitting of its own.
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {(player: Player, sitting: Sitting) => Promise<void>} use
 * @returns {Promise<void>}
 */
export async function sit(options, use) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const sitting = new Sitting(await browser.newContext({ reducedMotion: "reduce", permissions, ...options }));
  try {
    sitting.address = await (sitting.staticHost ?? sitting.program).serve();
    await use(await sitting.newTab(), sitting);
    assert.deepEqual(sitting.faults, []);
  } finally {
    await sitting.context.close();
    await sitting.program.close();
    await sitting.staticHost?.stop();
  }
}

/**
 * A test that is run on a phone and on a desktop.
 * @param {string} name
 * @param {(player: Player, sitting: Sitting) => Promise<void>} use
 * @returns {void}
 */
export function atEachSize(name, use) {
  for (const [size, options] of Object.entries(SIZES)) test(`${name} (${size})`, () => sit(options, use));
}
