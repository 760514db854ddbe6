// What must be in view on a small phone, and what must not move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { sit } from "../support/sitting.js";

const SMALL = { ...SIZES.phone, viewport: { width: 320, height: 568 } };

/** Those of `selectors` whose first line is cut off, covered or off the screen. */
function outOfView(selectors) {
  return selectors.filter((selector) => {
    const element = document.querySelector(selector);
    const { left, right, top, height } = element?.getBoundingClientRect() ?? {};
    const bottom = top + (element?.closest(".talk") ? Math.min(height, 18) : height);
    const isShown = (y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return element === null || left < 0 || right > innerWidth || !isShown(top + 3) || !isShown(bottom - 3);
  });
}

const hidden = (player, ...selectors) => player.page.evaluate(outOfView, selectors);

for (const language of ["en", "ko"]) {
  for (const fontSize of ["100%", "200%"]) {
    test(`the newest rows, the message and the main button are in view (${language}, text at ${fontSize})`, () =>
      sit(SMALL, async (player) => {
        for (const [rules, guesses] of [
          ["classic", "bbbb gggg oooo pppp rrrr yyyy bbgg oopp rryy bgbg"],
          ["baseball", "123 456 789 147 258 369"],
          ["super", "bbbbb ggggg ooooo ppppp rrrrr yyyyy"],
        ]) {
          await player.visit(`open=game&rules=${rules}&seed=7&lang=${language}`);
          await player.page.evaluate((size) => void (document.documentElement.style.fontSize = size), fontSize);
          const box = () => player.page.locator(".board").boundingBox();
          const [before, rows] = [await box(), guesses.split(" ")];
          await player.type(`${rows.join("\n")}\n\n`);
          const newest = [`#played-${rows.length - 1}`, `#played-${rows.length}`, "#next-row"];
          assert.deepEqual(await hidden(player, ...newest, ".notice p", ".dock .primary"), [], rules);
          await player.page.locator("[data-key='!']").click();
          await player.settle();
          assert.deepEqual(await hidden(player, ".reply p", ".row.cited", ".dock .primary"), [], rules);
          assert.equal((await box()).y, before.y, "the board has moved");
          assert.ok(Math.abs(2 * before.x + before.width - 320) <= 1, "the board is off centre");
        }
        await player.visit("open=assistant&rules=classic");
        await player.page.evaluate((size) => void (document.documentElement.style.fontSize = size), fontSize);
        assert.deepEqual(await hidden(player, "#next-row", ".count .word", ".dock .primary"), []);
        assert.ok(await player.page.locator(".count .word").last().evaluate((word) => word.scrollWidth <= word.clientWidth));
      }));
  }
}

test("Close, an ending's picture, Share and an opened guess are in view", () =>
  sit(SMALL, async (player, { program }) => {
    await player.press("Daily code", "How to play");
    assert.deepEqual(await hidden(player, "#help .example", "#help button"), []);
    assert.equal(await player.page.locator("#help dl").isVisible(), false);
    await player.press("Close");
    const date = new URL(player.page.url()).searchParams.get("daily");
    await player.type(`bbbb\ngggg\n${program.secret(`--daily=${date}`)}\n`);
    assert.deepEqual(await hidden(player, ".result", ".tiles", ".spread .marked", "[data-share]", ".dock .primary", ".winning"), []);
    await player.page.evaluate(() => void (navigator.share = async ({ text }) => void (window.shared = text)));
    await player.press("Share");
    assert.match(await player.page.evaluate(() => window.shared), /^Mastermind/);
    await player.press("Review");
    await player.page.getByRole("link", { name: "Guess 2" }).click();
    await player.settle();
    assert.deepEqual(await hidden(player, ".sifting p"), []);
  }));

test("a swipe that starts on a played peg scrolls the rows, and places nothing", () =>
  sit(SMALL, async (player) => {
    await player.visit("open=game&rules=classic&seed=7");
    await player.type("bbbb\ngggg\noooo\npppp\nrrrr\nyyyy\nbbgg\n");
    const scrolled = () => player.page.locator(".rows").evaluate((rows) => rows.scrollTop);
    const [before, { x, y }] = [await scrolled(), await player.page.locator("#played-5 .peg").first().boundingBox()];
    const device = await player.page.context().newCDPSession(player.page);
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 9, y: y + 9 }] });
    for (const down of [30, 60, 90, 120]) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 9, y: y + down }] });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.page.waitForFunction((top) => document.querySelector(".rows").scrollTop < top, before);
    assert.equal(await player.draft(), "....");
  }));

test("a Korean browser gets Korean, and keys from a Hangul input method", () =>
  sit({ ...SMALL, locale: "ko-KR" }, async (player) => {
    await player.press("마스터마인드");
    for (const code of ["KeyB", "KeyG"]) {
      await player.page.evaluate((init) => document.dispatchEvent(new KeyboardEvent("keydown", init)), { key: "Process", code });
    }
    await player.settle();
    assert.equal(await player.draft(), "BG..");
    if (process.env.MASTERMIND_SITE === undefined) return;
    const manifest = await player.page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
    assert.match(manifest.name, /마스터마인드/);
  }));
