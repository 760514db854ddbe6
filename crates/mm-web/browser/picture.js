// Makes the README's picture from the real page.
// Usage: node picture.js FILE

import { launch } from "./support/browser.js";
import { Player } from "./support/player.js";
import { Program } from "./support/program.js";

const path = process.argv[2];
if (path === undefined) throw new Error("Usage: node picture.js FILE");

const [browser, program] = [await launch(), new Program()];
const page = await browser.newPage({ viewport: { width: 900, height: 600 }, reducedMotion: "reduce" });
const player = new Player(page, await program.serve(["--secret", "RYGR", "--guesses", "8"]));
await player.visit();
await player.type("bbgg\noopp\nbryy\n!ry");
await page.screenshot({ path });
await Promise.all([browser.close(), program.close()]);
