// How far a newcomer has to go on a phone, and what they can see when they get there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { notWhole } from "../support/sight.js";
import { sit } from "../support/sitting.js";
import { LOCK, PUZZLE } from "../support/tour.js";

const PHONE = { ...SIZES.phone, viewport: { width: 360, height: 640 } };

// Each is a first visit. A step with a label and a text is typing, and the rest are taps.
for (const [goal, steps, shown] of [
  ["Mastermind", ["Mastermind"], "#draft"],
  ["Number Baseball", ["Number Baseball"], "#draft"],
  ["Tic-Tac-Toe", ["Tic-Tac-Toe", "Square 5, empty"], ".square.last"],
  ["Gomoku", ["Gomoku", "h8, empty", "Place"], ".square.last"],
  ["a duel", ["Play a friend", "On this device", ["Your name", "Ann"], "Start", ["Their name", "Ben"], "Start"], "#draft[data-concealed]"],
  ["a pasted puzzle's answer", ["Learn", "Type in your own", ["Rows", LOCK], "Start", "Solve"], "#revealed"],
]) {
  test(`${goal} is at most five taps from a first visit`, () =>
    sit(PHONE, async (player) => {
      await player.page.evaluate(() => document.addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1), true));
      for (const step of steps) await (Array.isArray(step) ? player.answer(...step) : player.press(step));
      assert.deepEqual(await notWhole(player, shown), []);
      assert.ok((await player.page.evaluate(() => window.taps)) <= 5);
    }));
}

for (const locale of ["en", "ko"]) {
  test(`the played rows and the whole of each step of Help are in view (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      for (const [query, keys] of [["open=game&rules=classic&seed=7", "bbgg\noopp\nrybg\n"], [PUZZLE, ""]]) {
        await player.visit(query);
        await player.type(keys);
        for (let step = 0; step < 3; step++) {
          await player.type("!");
          assert.deepEqual(await notWhole(player, ".row.played", ".reply:first-child > p, .reply:first-child .on-show"), [], `${query}, step ${step}`);
        }
      }
    }));

  test(`a row is mended with its instruction in view, and with buttons of 44 px (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      await player.visit("open=assistant&rules=classic&rows=BBBB.0.0-GGGG.1.0-BBOO.3.0");
      assert.deepEqual(await notWhole(player, ".row.played", "#state p"), []);
      const widths = await player.page.locator("button.number, .bar .home, .bar .round, .main button").evaluateAll((all) => all.map((it) => it.offsetWidth));
      assert.ok(widths.length > 6 && Math.min(...widths) >= 44, `${widths}`);
    }));

  test(`a daily code's title and a Baseball ending's balls are whole (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player, { program }) => {
      const isCut = (selector) => player.page.locator(selector).evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 3));
      await player.visit("open=game&rules=baseball&daily=2026-01-01");
      const roomAfterDate = await player.page.locator(".title p").evaluate((line) => {
        const [range, text] = [new Range(), line.lastChild];
        range.setStart(text, 0);
        range.setEnd(text, text.textContent.indexOf("2026-01-01") + 10);
        return line.getBoundingClientRect().right - range.getBoundingClientRect().right;
      });
      assert.ok(roomAfterDate > 12 && !(await isCut(".bar h1")));
      const secret = program.secret("--rules", "baseball", "--daily=2026-01-01");
      await player.type(`${secret[0]}${secret[2]}${secret[1]}\n${secret}\n`);
      assert.deepEqual(await notWhole(player, ".played .words"), []);
      assert.equal(await isCut(".played, .played .words"), false);
    }));
}

test("the tools are a tap away, and stay once they are asked for", () =>
  sit(PHONE, async (player) => {
    await player.press("Mastermind");
    assert.equal(await player.page.locator(".tool:visible").count(), 0);
    await player.press("Tools");
    await player.type("bbgg\n");
    await player.reload();
    assert.deepEqual(await notWhole(player, ".tool"), []);
    assert.equal(await player.control("Tools").getAttribute("aria-expanded"), "true");
  }));

test("a second tap after the winning one leaves the win", () =>
  sit(PHONE, async (player) => {
    await player.visit("open=gomoku&x=human&o=human&moves=h8-a1-i8-a2-j8-a3-k8-a4&rule=standard");
    await player.press("l8, empty");
    const { x, y, width, height } = await player.control("Place").boundingBox();
    await player.page.clock.install();
    await player.page.clock.pauseAt(Date.now() + 5000);
    await player.press("Place");
    await player.page.clock.runFor(500);
    for (const share of [0.1, 0.5, 0.9]) await player.page.touchscreen.tap(x + share * width, y + height / 2);
    await player.settle();
    assert.match(await player.page.locator(".result").first().innerText(), /Black wins/);
    await player.page.clock.runFor(500);
    await player.press("Undo");
    assert.equal(await player.page.locator(".result").count(), 0);
  }));
