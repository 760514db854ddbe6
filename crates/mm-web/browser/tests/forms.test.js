// What every form must do on a phone, in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { notWhole } from "../support/sight.js";
import { sit } from "../support/sitting.js";
import { LOCK } from "../support/tour.js";

const PHONE = { ...SIZES.phone, viewport: { width: 360, height: 640 } };
const FORMS = "custom-game custom-baseball tic-tac-toe gomoku calendar on-this-device challenge open-a-link lessons own-puzzle rush sheet assistant player rename";
const BUTTON = ".questions > .primary";

const fieldIds = (player) => player.page.locator(".field[id]").evaluateAll((all) => all.map(({ id }) => id));
const chosen = (player) => player.page.locator("form.questions").evaluate((form) => Object.fromEntries(new FormData(form)));

async function assertNothingIsCovered(player, where) {
  const [fields, button] = await Promise.all([".fields", BUTTON].map((part) => player.page.locator(part).boundingBox()));
  assert.ok(fields.y + fields.height <= button.y, `${where}: the button lies over the questions`);
  assert.deepEqual(await notWhole(player, BUTTON), [], where);
}

/** Takes the last answer to each pictured question, and the further choices. */
async function answerEverything(player, form) {
  const answers = {};
  for (let place = 0; place < (await fieldIds(player)).length; place++) {
    const before = await fieldIds(player);
    const last = player.page.locator(`#${before[place]} [type=radio]`).last();
    if ((await last.count()) === 0) continue;
    const name = await last.getAttribute("name");
    answers[name] = await last.getAttribute("value");
    await last.check();
    await player.settle();
    const brought = (await fieldIds(player)).find((id) => !before.includes(id));
    if (brought !== undefined) assert.deepEqual(await notWhole(player, `#${brought} > :first-child`), [], `${form}: ${name}`);
    await assertNothingIsCovered(player, `${form}: ${name}`);
  }
  return answers;
}

for (const locale of ["en", "ko"]) {
  test(`a form keeps its answers, shows what each brings, and has its button in view (${locale})`, () =>
    sit({ ...PHONE, locale }, async (player) => {
      await player.visit("go=player");
      await player.fill(player.page.locator("#name-answer"), "Zoe");
      await player.tap(player.page.locator(BUTTON));
      for (const form of FORMS.split(" ")) {
        await player.visit(`go=${form}`);
        await assertNothingIsCovered(player, form);
        const answers = await answerEverything(player, form);
        await player.reload();
        const now = await chosen(player);
        assert.deepEqual({ ...now, ...answers }, now, form);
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
        assert.equal(await player.page.locator("#draft").count(), 1);
      }
    }));
}
