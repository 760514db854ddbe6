// Makes the manual's pictures from the real pages.
// Usage: node picture.js FOLDER

import { launch } from "./support/browser.js";
import { Player } from "./support/player.js";
import { Program } from "./support/program.js";

const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node picture.js FOLDER");

const [browser, program] = [await launch(), new Program()];
const page = await browser.newPage({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });
const player = new Player(page, await program.serve(["--secret", "BOPY"]));
await player.visit();
await player.type("bbgg\noopp\nbbry\n!bo");
await page.screenshot({ path: `${folder}/browser.png` });
await player.visit("open=gomoku&moves=h8-h9-j8-i9-i7-g9-f9-j9-k9-g7-i6-l6&rule=renju");
await player.press("g8, forbidden");
await page.screenshot({ path: `${folder}/gomoku.png` });
await Promise.all([browser.close(), program.close()]);
