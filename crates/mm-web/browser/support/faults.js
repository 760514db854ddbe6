// What every page must pass.

import axe from "axe-core";

/** @returns {string[]} What reaches past the side of the window, or of the board. */
function overflowing() {
  const boxes = [document.documentElement, ...document.querySelectorAll(".row, .talk, .dock, .panel")];
  return boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || "the page");
}

/**
 * Whatever scrolls sideways, and whatever axe finds in either theme.
 * @param {import("playwright-core").Page} page
 * @returns {Promise<string[]>}
 */
export async function faultsOf(page) {
  if (await page.evaluate("window.axe === undefined")) await page.evaluate(axe.source);
  const found = [];
  const wide = await page.evaluate(overflowing);
  if (wide.length > 0 || (await page.evaluate(() => innerWidth)) !== page.viewportSize()?.width) found.push(`too wide: ${wide}`);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const options = { runOnly: colorScheme === "dark" ? ["color-contrast", "link-in-text-block"] : undefined, resultTypes: ["violations"] };
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
    found.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0]?.html}`));
  }
  return found;
}
