// Each main flow, from the home page to its end.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Program } from "../support/program.js";
import { atEachSize } from "../support/sitting.js";
import { LOCK, PUZZLE } from "../support/tour.js";

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

atEachSize("the daily puzzle is the terminal's, and its result is shared", async (player, sitting) => {
  await player.visit("open=daily-puzzle&rules=classic&day=2026-12-27");
  await player.play(JSON.parse(sitting.program.run(["puzzle", "--daily=2026-12-27", "--json"]))[0].answer);
  await player.press("Share");
  assert.match(await clipboard(player), /^Mastermind puzzle 2026-12-27 ★★★★★\nSolved at the first try/);
});

atEachSize("a rush keeps its clock through a reload, and ends by itself with the reasons for a miss", async (player) => {
  await player.visit("open=rush&rules=classic&seconds=18");
  const firstRow = await player.page.locator(".row.played .code").first().textContent();
  await player.play(firstRow);
  await player.reload();
  assert.match(await player.page.getByRole("timer").textContent(), /^0:0\d$/);
  await player.page.getByText("Puzzle 1, which you missed").waitFor();
  assert.match(await player.text(), /You solved 0/);
});

atEachSize("a game is won, reviewed and practised, with the terminal's secret for its seed", async (player, sitting) => {
  await player.visit("open=game&rules=classic&seed=7");
  await player.play("BBBB");
  assert.match(await player.text(), /Row 1: 1 black, 0 white/);
  await player.press("Help");
  assert.equal(await player.page.locator(".row.cited").count(), 1);
  await player.play(sitting.program.secret("--seed", "7"));
  assert.match(await player.text(), /You win in 2 guesses/);
  await player.press("Review");
  await player.page.getByRole("link", { name: "Guess 1" }).click();
  await player.page.getByText("Codes left: 500").waitFor();
  await player.press("Copy link");
  const other = await sitting.newTab();
  await other.page.goto(await clipboard(player));
  await other.page.getByText("so they took 2").waitFor();
  await other.press("Home", "Learn", "Practice");
  await other.play("BBGO");
  assert.match(await other.text(), /Well played/);
});

atEachSize("the daily code is the terminal's, and its block is copied", async (player, sitting) => {
  await player.press("Daily code");
  await player.page.evaluate(() => delete Navigator.prototype.share);
  const date = new URL(player.page.url()).searchParams.get("daily");
  await player.type(`${sitting.program.secret(`--daily=${date}`)}\n`);
  await player.press("Share");
  assert.match(await clipboard(player), /^Mastermind [\d-]+ 1\/12\n●●●●\nSkill \d+% · luck \+\d\.\d(\nhttp\S+)?$/);
  await player.press("More to play", "Progress", "Records");
  assert.equal(await player.page.locator("tbody tr").count(), 1);
});

atEachSize("Number Baseball refuses a repeated digit, and keeps the row", async (player) => {
  await player.press("Number Baseball");
  await player.play("112");
  assert.match(await player.page.locator(".notice").innerText(), /twice/);
  await player.press("Hole 2, 1", "3", "Guess");
  assert.deepEqual(await player.rows(), ["132"]);
});

atEachSize("the computer breaks the player's code", async (player) => {
  await player.press("Change Mastermind");
  await player.answer("Who guesses", "computer");
  await player.answer("The computer", "hard");
  await player.press("Start", "1 black", "Answer", "4 black", "Answer");
  assert.match(await player.text(), /You lose: the computer broke your code in 2 guesses/);
});

atEachSize("two computers play on by themselves", async (player) => {
  await player.visit("open=game&rules=classic&breaker=knuth&seed=7");
  await player.page.getByText("The computer broke the code").waitFor();
});

atEachSize("a match is played out, with each secret unseen", async (player) => {
  await player.introduce("<i>Zoë</i>");
  await player.reload();
  await player.press("Play a friend", "On this device");
  await player.answer("Their name", "Ben");
  await player.answer("Rounds", "2");
  await player.press("Start");
  await player.type("rrgg");
  assert.equal(await player.draft(), "....");
  await player.press("Hide", "Ready");
  await player.type("bbbb\nrrgg\n");
  for (let game = 2; game < 4; game++) {
    await player.press("Next game");
    await player.type("oooo\n");
    await player.type("oooo\n");
  }
  await player.press("Next game");
  await player.type("yyyy\n");
  // The guess and its Enter are all typed while the page still asks for the device to be handed over.
  await player.page.evaluate(() => {
    for (const key of ["Y", "Y", "Y", "Y"]) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.querySelector("#question button").click();
  });
  await player.settle();
  assert.match(await player.text(), /<i>Zoë<\/i> wins the match/);
});

atEachSize("a puzzle is pasted, explained and solved", async (player) => {
  await player.press("Play a friend", "Links and results");
  await player.answer("Link", `http://127.0.0.1:1/?${PUZZLE}`);
  await player.press("Open the link", "Help", "Help", "Help");
  assert.match(await player.text(), /from row 4 to row 3/);
  await player.play("RROG");
  assert.match(await player.text(), /Solved/);
  await player.press("Home", "Progress");
  assert.match(await player.text(), /Solved 1 of 1 puzzle/);
});

atEachSize("the assistant finds the code", async (player) => {
  await player.press("Assistant", "Start");
  await player.type("02\n");
  await player.press("Own guess");
  await player.play("OYOG");
  await player.press("4 black", "Answer");
  assert.match(await player.text(), /Solved: the code is\s+O\s+Y\s+O\s+G/);
});

atEachSize("Tic-Tac-Toe is drawn by following the hints", async (player) => {
  await player.press("Change Tic-Tac-Toe");
  await player.answer("Against", "hard");
  await player.press("Start");
  for (let move = 0; move < 5; move++) {
    await player.press("Help");
    await player.page.locator(".advised").click();
    await player.settle();
  }
  assert.match(await player.text(), /drawn 1/);
});

atEachSize("the records are downloaded for the terminal, and imported from it", async (player, { program }) => {
  const [downloaded, backup] = ["downloaded.db", "backup.db"].map((name) => join(program.home, name));
  const terminal = new Program();
  await player.press("Mastermind");
  await player.type("bbgg\n");
  await player.press("Home", "Progress", "Records");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Download")]);
  await download.saveAs(downloaded);
  assert.match(terminal.run(["records", "import", downloaded]), /Imported 1 record/);
  terminal.run(["play", "--secret", "RRYY"], "rryy\n");
  terminal.run(["records", "backup", backup]);
  await terminal.close();
  await player.page.getByLabel("Import").setInputFiles(backup);
  await player.page.getByText("Here already: 1 record.").waitFor();
  assert.equal(await player.page.locator("tbody tr").count(), 2);
});

atEachSize("a lock puzzle is pasted as it is published", async (player) => {
  await player.press("Learn", "Type in your own");
  await player.answer("Rows", LOCK);
  assert.match(await player.text(), /Row 3: "Two numbers are correct but wrongly placed" was read as 0 in the right place and 2/);
  await player.press("Start");
  await player.type("042\n");
  assert.match(await player.text(), /Solved/);
});

atEachSize("many imported games are reported in view, and judged with no command", async (player, { program }) => {
  const [terminal, backup] = [new Program(), join(program.home, "backup.db")];
  // With two codes, each game is over after these two guesses.
  for (let game = 0; game < 45; game++) terminal.run(["play", "--maker=devious", "--pegs=1", "--colours=2"], "b\ng\n");
  terminal.run(["records", "backup", backup]);
  await terminal.close();
  await player.introduce("Ada");
  await player.press("Progress", "Records");
  await player.page.getByLabel("Import").setInputFiles(backup);
  const result = player.page.getByText("Imported 45 records.");
  await result.waitFor();
  await player.settle();
  const { y, height } = await result.boundingBox();
  assert.ok(y >= 0 && y + height <= player.page.viewportSize().height + 1, `${y}`);
  await player.press("Home", "Progress");
  await player.page.getByText("over 45 honest games").waitFor();
});
