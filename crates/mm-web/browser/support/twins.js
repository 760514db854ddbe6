// An English tab and a Korean one that do the same, so that one script walks through both.

import { Player } from "./player.js";

const CONTROLS = "a, button";

export class Twins extends Player {
  /**
   * @param {Player} english
   * @param {Player} korean A tab of another site, with no records either.
   */
  constructor(english, korean) {
    super(english.page, english.address);
    this.korean = korean;
  }

  /**
   * @override
   * @param {string} query
   * @returns {Promise<void>}
   */
  async visit(query = "") {
    await Promise.all([super.visit(query), this.korean.visit(query)]);
  }

  /**
   * Presses `control`, and whatever stands in its place on the Korean page.
   * @override
   * @param {import("playwright-core").Locator} control
   * @returns {Promise<void>}
   */
  async tap(control) {
    const { place, value } = await control.evaluate(
      (element, all) => ({ place: [...document.querySelectorAll(all)].indexOf(element), value: element.getAttribute("value") }),
      CONTROLS,
    );
    const page = this.korean.page;
    // A dialog's answer may have the value of a button under it.
    const twin = value === null ? page.locator(CONTROLS).nth(place) : page.locator(`button[value='${value}']:visible:not([inert], [inert] *, #veil)`).last();
    await Promise.all([super.tap(control), this.korean.tap(twin)]);
  }

  /**
   * @override
   * @param {string} text
   * @returns {Promise<void>}
   */
  async type(text) {
    await Promise.all([super.type(text), this.korean.type(text)]);
  }

  /**
   * @override
   * @param {import("playwright-core").Locator} field
   * @param {string} answer
   * @returns {Promise<void>}
   */
  async fill(field, answer) {
    const twin = this.korean.page.locator(`#${await field.getAttribute("id")}`);
    await Promise.all([super.fill(field, answer), this.korean.fill(twin, answer)]);
  }
}
