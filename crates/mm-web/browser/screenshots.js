// Takes a screenshot of every page, in both sizes, both themes and both languages.
// Usage: node screenshots.js FOLDER

import { join } from "node:path";
import { SIZES, launch } from "./support/browser.js";
import { Player } from "./support/player.js";
import { Program } from "./support/program.js";
import { tour } from "./support/tour.js";
import { Twins } from "./support/twins.js";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node screenshots.js FOLDER");

const browser = await launch();
for (const [size, options] of Object.entries(SIZES)) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    const programs = { en: new Program(), ko: new Program() };
    const open = async (/** @type {"en" | "ko"} */ locale) =>
      new Player(await browser.newPage({ ...options, colorScheme, locale, reducedMotion: "reduce" }), await programs[locale].serve());
    try {
      const players = { en: await open("en"), ko: await open("ko") };
      for await (const name of tour(new Twins(players.en, players.ko))) {
        for (const [language, { page }] of Object.entries(players)) {
          await page.mouse.move(0, 0);
          await page.screenshot({ path: join(folder, `${size}-${colorScheme}-${language}-${name}.png`), fullPage: true });
        }
      }
    } finally {
      await Promise.all([programs.en.close(), programs.ko.close()]);
    }
  }
}
await browser.close();
