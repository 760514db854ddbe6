// What every form must pass.

import assert from "node:assert/strict";
import { notWhole } from "./sight.js";

/** @typedef {import("./player.js").Player} Player */

export const BUTTON = ".questions > .primary";

/**
 * @param {Player} player
 * @returns {Promise<string[]>}
 */
function fieldIds(player) {
  return player.page.locator(".field[id]").evaluateAll((all) => all.map(({ id }) => id));
}

/**
 * @param {Player} player
 * @param {string} where
 * @returns {Promise<void>}
 */
async function checkTheButton(player, where) {
  const [fields, button] = await Promise.all([".fields", BUTTON].map((part) => player.page.locator(part).boundingBox()));
  assert.ok(fields && button && fields.y + fields.height <= button.y, `${where}: the button lies over the questions`);
  assert.deepEqual(await notWhole(player, BUTTON), [], where);
}

/**
 * Takes the last answer to each pictured question, and then the further choices. What each brings must
 * be in view, and all must be there after a reload.
 * @param {Player} player
 * @param {string} form
 * @returns {Promise<void>}
 */
export async function checkForm(player, form) {
  await checkTheButton(player, form);
  const answers = new Map();
  for (let place = 0; place < (await fieldIds(player)).length; place++) {
    const before = await fieldIds(player);
    const last = player.page.locator(`#${before[place]} [type=radio]`).last();
    if ((await last.count()) === 0) continue;
    const name = await last.getAttribute("name");
    answers.set(name, await last.getAttribute("value"));
    await last.check();
    await player.settle();
    const brought = (await fieldIds(player)).find((id) => !before.includes(id));
    if (brought !== undefined) assert.deepEqual(await notWhole(player, `#${brought} > :first-child`), [], `${form}: ${name}`);
    await checkTheButton(player, `${form}: ${name}`);
  }
  await player.reload();
  for (const [name, value] of answers) {
    assert.equal(await player.page.locator(`[name="${name}"]:is(:checked, select, [type=hidden])`).inputValue(), value, `${form}: ${name}`);
  }
}
