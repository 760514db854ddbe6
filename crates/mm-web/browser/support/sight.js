// Whether a player can see something without scrolling.

/**
 * Runs in the page.
 * @param {string[]} selectors
 * @returns {string[]}
 */
function findHidden(selectors) {
  /** @type {(element: Element) => boolean} */
  const isWhole = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isShown = (/** @type {number} */ y) => element.contains(document.elementFromPoint((left + right) / 2, y));
    return left >= 0 && right <= innerWidth && isShown(top + 3) && isShown(bottom - 3);
  };
  return selectors.filter((selector) => {
    const all = [...document.querySelectorAll(selector)];
    return all.length === 0 || !all.every(isWhole);
  });
}

/**
 * Those of `selectors` that match nothing, or anything that is cut off, covered or off the screen.
 * @param {import("./player.js").Player} player
 * @param {string[]} selectors
 * @returns {Promise<string[]>}
 */
export function notWhole(player, ...selectors) {
  return player.page.evaluate(findHidden, selectors);
}
