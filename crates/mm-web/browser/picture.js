// Makes the README's picture from the real page.
// Usage: node picture.js FILE

import { launch } from "./support/browser.js";
import { Player } from "./support/player.js";
import { Program } from "./support/program.js";

const path = process.argv[2];
if (path === undefined) throw new Error("Usage: node picture.js FILE");

const [browser, program] = [await launch(), new Program()];
const page = await browser.newPage({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
const player = new Player(page, await program.serve(["--secret", "BOPY"]));
await player.visit();
await player.type("bbgg\noopp\nbbry\n!bo");
await page.screenshot({ path });
await Promise.all([browser.close(), program.close()]);
