// Gomoku on the pages: forbidden points, files, links and the review.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { atEachSize } from "../support/sitting.js";

const LOST_BY_WHITE = "(;GM[4]SZ[15]RU[Renju];B[hh];W[hg];B[ih];W[ig];B[jh];W[ao];B[kh];W[lh];B[gh])";

atEachSize("a forbidden point shows why, and a friend plays on from the link", async (player, sitting) => {
  await player.visit("open=gomoku&rule=omok&x=human&o=human&moves=g8-a1-i8-a3-h7-a5-h9-a7");
  await player.press("h8, forbidden");
  assert.match(await player.text(), /h8 is forbidden to Black/);
  assert.equal(await player.page.locator(".square.lit").count(), 4);
  await player.press("j8, empty", "Place");
  await player.reload();
  await player.press("Share");
  const [link] = /open=gomoku\S+/.exec(await player.text()) ?? [];
  const saved = player.page.waitForEvent("download");
  await player.press("Download as SGF");
  assert.match(readFileSync(await (await saved).path(), "utf8"), /RU\[Omok\][^]*;B\[jh\]\)/);
  const friend = await sitting.newTab();
  await friend.visit(link);
  await friend.press("k8, empty", "Place");
  assert.equal(await friend.control("k8, White").count(), 1);
});

atEachSize("a file is reviewed, its win is shown, and another move is tried", async (player) => {
  await player.press("Change Gomoku");
  await player.answer("Start from", "review");
  await player.answer("Moves", "h8 h8");
  await player.press("Start");
  const error = await player.page.getByText("Move 2: h8 is taken").boundingBox();
  assert.ok(error && error.y > 0 && error.y + error.height < (player.page.viewportSize()?.height ?? 0) - 60);
  await player.page.getByLabel("Open a file").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${LOST_BY_WHITE}`, "utf16le") });
  await player.page.getByText("Renju on 15 × 15, 9 moves").waitFor();
  await player.press("Start");
  assert.match(await player.text(), /Move 6 of 9: White plays a1/);
  await player.press("Show the win", "Later");
  assert.match(await player.text(), /How Black wins, 2 of 3/);
  await player.press("Try another move", "k8, empty", "Place");
  await player.page.getByText("Black (Master) plays").waitFor();
  await player.press("Home", "Resume");
  assert.equal(await player.control("k8, White").count(), 1);
});
