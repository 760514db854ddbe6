// Shows a peg at once, while its input is still on its way. The site's answer then has the last word.

/**
 * @param {string} input
 * @returns {boolean} Whether it leaves the row being built as it is.
 */
function leavesRowAlone(input) {
  return [...document.querySelectorAll(".question, #due")].some((button) => button.getAttribute("value") === input);
}

/**
 * @param {string} input
 * @returns {{hole: Element | null, colour: number} | undefined}
 */
function placing(input) {
  /** @type {{choose?: number, place?: [number, number]}} */
  const { choose, place } = JSON.parse(input || "{}");
  if (place !== undefined) return { hole: document.querySelector(`[data-hole="${place[0]}"]`), colour: place[1] };
  return choose === undefined ? undefined : { hole: document.querySelector(".hole.cursor"), colour: choose };
}

/**
 * @param {HTMLElement} draft
 * @param {string} input
 * @returns {void}
 */
function place(draft, input) {
  const { hole, colour } = placing(input) ?? {};
  const peg = document.querySelector(`.palette [data-colour="${colour}"]`);
  if (!(hole instanceof HTMLElement) || peg === null) return;
  const concealed = Object.assign(document.createElement("span"), { className: "peg concealed" });
  hole.replaceChildren(draft.hasAttribute("data-concealed") ? concealed : peg.cloneNode(true));
  draft.querySelector(".cursor")?.classList.remove("cursor");
  draft.querySelector(`[data-hole="${hole.dataset.next}"]`)?.classList.add("cursor");
}

/**
 * Shows `inputs`, which wait behind `earlier` ones. It stops at any whose effect only the site knows.
 * @param {string[]} earlier
 * @param {string[]} inputs
 * @returns {void}
 */
export function echo(earlier, inputs) {
  const draft = document.getElementById("draft");
  const isKnown = (/** @type {string} */ input) => placing(input) !== undefined || leavesRowAlone(input);
  if (draft === null || draft.hasAttribute("data-crossing") || !earlier.every(isKnown)) return;
  for (const input of inputs) {
    if (!isKnown(input)) return;
    place(draft, input);
  }
}
