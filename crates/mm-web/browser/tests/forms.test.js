// What every form must do on a phone, in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { BUTTON, checkForm } from "../support/forms.js";
import { notWhole } from "../support/sight.js";
import { sit } from "../support/sitting.js";
import { LOCK } from "../support/tour.js";

const PHONE = { ...SIZES.phone, viewport: { width: 360, height: 640 } };
const FORMS = "custom-game custom-baseball tic-tac-toe gomoku calendar on-this-device challenge open-a-link lessons own-puzzle rush sheet assistant player rename";

for (const locale of ["en", "ko"]) {
  test(`a form keeps its answers, shows what each brings, and has its button in view (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      await player.visit("go=player");
      await player.fill(player.page.locator("#name-answer"), "Zoe");
      await player.tap(player.page.locator(BUTTON));
      for (const form of FORMS.split(" ")) {
        await player.visit(`go=${form}`);
        await checkForm(player, form);
      }
    }));

  test(`a press that is refused shows why, and keeps what was typed (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      await player.visit("go=player");
      await player.fill(player.page.locator("#name-answer"), "Zoe");
      await player.tap(player.page.locator(BUTTON));
      for (const [query, field, text] of [
        ["custom-game&more=yes&rules=own", "#pegs-answer", "11"],
        ["gomoku&from=review", "#moves-answer", "h8 h8"],
        ["calendar", "#day-answer", "soon"],
        ["on-this-device", "#secondplayer-answer", "Zoe"],
        ["open-a-link", "#pasted", "hello"],
        ["own-puzzle", "#rows-answer", "BBGG=1,0"],
        ["sheet", "#games-answer", "0"],
        ["player", "#name-answer", " "],
        ["rename", "#new-answer", " "],
      ]) {
        await player.visit(`go=${query}`);
        await player.page.locator(field).fill(text);
        await player.tap(player.page.locator(BUTTON));
        assert.deepEqual(await notWhole(player, "#problem p", BUTTON), [], query);
        assert.equal(await player.page.locator(field).inputValue(), text, query);
      }
    }));

  test(`a pasted puzzle's reading is in view, and it starts at the first press (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      for (const text of [LOCK, "BBGG=0,0\nOOPP=0,4"]) {
        await player.visit("go=own-puzzle");
        await player.page.evaluate((rows) => navigator.clipboard.writeText(rows), text);
        await player.page.locator("#rows-answer").press("Control+V");
        await player.page.locator("#reading li").first().waitFor();
        assert.deepEqual(await notWhole(player, "#reading li"), []);
        await player.tap(player.page.locator(BUTTON));
        assert.deepEqual(await notWhole(player, ".row.played", "#draft"), []);
      }
      await player.visit("go=own-puzzle");
      await player.page.locator("#rows-answer").fill(`${LOCK}\n738 – Nothing is correct.\n780 – One number is correct but wrongly placed.`);
      await player.tap(player.page.locator(BUTTON));
      assert.deepEqual(await notWhole(player, "#played-5", ".row.played", "#draft"), []);
    }));
}
