// One tab, used as a person would use it: by the names of things.

/** @type {Record<string, string>} */
const COLOURS = { B: "Blue", G: "Green", O: "Orange", P: "Purple", R: "Red", Y: "Yellow" };

export class Player {
  /**
   * @param {import("playwright-core").Page} page
   * @param {string} address Where the site is.
   */
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  /**
   * Waits until the site has answered all that it was asked.
   * @returns {Promise<void>}
   */
  async settle() {
    await this.page.locator("body:not([data-busy]) #app[data-address]").waitFor({ state: "attached" });
  }

  /**
   * @param {string} query
   * @returns {Promise<void>}
   */
  async visit(query = "") {
    await this.page.goto(query === "" ? this.address : new URL(`?${query}`, this.address).href);
    await this.settle();
  }

  /** @returns {Promise<void>} */
  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /**
   * @param {string} name
   * @returns {import("playwright-core").Locator}
   */
  control(name) {
    const named = { name, exact: true };
    return this.page.getByRole("button", named).or(this.page.getByRole("link", named));
  }

  /**
   * Presses each of these buttons or links.
   * @param {string[]} names
   * @returns {Promise<void>}
   */
  async press(...names) {
    for (const name of names) await this.tap(this.control(name));
  }

  /**
   * @param {import("playwright-core").Locator} control
   * @returns {Promise<void>}
   */
  async tap(control) {
    await control.click();
    await this.settle();
  }

  /**
   * Sets `code` out from the palette, and plays it.
   * @param {string} code
   * @param {string} verb
   * @returns {Promise<void>}
   */
  async play(code, verb = "Guess") {
    await this.press(...[...code].map((symbol) => COLOURS[symbol] ?? symbol), verb);
  }

  /**
   * Types without waiting for any answer. A new line is Enter.
   * @param {string} text
   * @returns {Promise<void>}
   */
  async type(text) {
    await this.page.keyboard.type(text);
    await this.settle();
  }

  /**
   * @param {string} label
   * @param {string} answer
   * @returns {Promise<void>}
   */
  async answer(label, answer) {
    await this.fill(this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, select, textarea, [role=radiogroup]")), answer);
  }

  /**
   * @param {import("playwright-core").Locator} field
   * @param {string} answer
   * @returns {Promise<void>}
   */
  async fill(field, answer) {
    if ((await field.getAttribute("role")) === "radiogroup") await field.locator(`[value="${answer}"]`).check();
    else if (await field.evaluate((element) => element.matches("select"))) await field.selectOption(answer);
    else await field.fill(answer).then(() => field.blur());
    await this.settle();
  }

  /**
   * Says who is playing.
   * @param {string} name
   * @returns {Promise<void>}
   */
  async introduce(name) {
    await this.visit("go=player");
    await this.answer("Your name", name);
    await this.press("Choose");
  }

  /**
   * All the words on the page, with those for a screen reader.
   * @returns {Promise<string>}
   */
  text() {
    return this.page.locator("body").innerText();
  }

  /**
   * The row being built, with a dot for each empty hole.
   * @returns {Promise<string>}
   */
  async draft() {
    const holes = await this.page.locator("#draft button").allTextContents();
    return holes.map((symbol) => symbol || ".").join("");
  }

  /**
   * The guesses on the board.
   * @returns {Promise<string[]>}
   */
  rows() {
    return this.page.locator(".row.played .code").allTextContents();
  }
}
