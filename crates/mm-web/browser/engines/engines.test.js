// A short game on the static site, in the two engines that Chromium's tests do not speak for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, firefox, webKit } from "../support/engines.js";
import { StaticHost } from "../support/static-host.js";

async function play(start, use) {
  const [host, tab] = [new StaticHost(process.env.MASTERMIND_SITE), await start()];
  const sees = (pattern) => eventually(async () => assert.match(await tab.evaluate("document.body.innerText"), pattern));
  try {
    await tab.visit(`${await host.serve()}?open=game&rules=classic&seed=7`);
    await sees(/12 guesses left/);
    await tab.type("bbgg\n");
    await sees(/Row 1: 1 black, 0 white/);
    await use(tab, sees);
  } finally {
    await tab.close();
    await host.stop();
  }
}

// WebKitGTK has no synchronous files, so there the records are in IndexedDB.
for (const [name, start] of Object.entries({ Firefox: firefox, WebKitGTK: webKit })) {
  test(`${name} keeps a game over a reload`, () =>
    play(start, async (tab, sees) => {
      await tab.reload();
      await sees(/11 guesses left/);
      await tab.type("borp\n");
      await sees(/You win in 2 guesses.*It is game 1 in the records/s);
      await tab.reload();
      await sees(/You win in 2 guesses/);
    }));
}
