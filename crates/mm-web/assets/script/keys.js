// A key presses the button that names it in `data-key`.

import { app, focusOnBoard } from "./screen.js";

/** These keys keep their usual meaning on whatever has the focus. */
const OWN_KEYS = /** @type {Record<string, string>} */ ({
  Enter: "a, button",
  " ": "a, button, .talk",
  ArrowUp: ".rows, .talk",
  ArrowDown: ".rows, .talk",
});

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForTheBrowser({ key, target, ctrlKey, metaKey, altKey }) {
  const owners = OWN_KEYS[key];
  // Some keyboards need AltGr for # and >, which comes as Ctrl with Alt; a Mac needs Option, which is Alt.
  const isShortcut = metaKey || (ctrlKey ? !altKey : altKey && !/^[\p{P}\p{S}]$/u.test(key));
  if (isShortcut || document.querySelector(":popover-open")) return true;
  return owners !== undefined && target instanceof Element && target.matches(owners);
}

/**
 * @param {string} key
 * @returns {HTMLButtonElement | undefined}
 */
function buttonFor(key) {
  return [...document.querySelectorAll("button")].find(
    (each) => each.dataset.key?.toLowerCase() === key.toLowerCase() && each.closest("[inert]") === null,
  );
}

/**
 * The key's own character where that is a peg. Otherwise a key of the top row stands for its digit,
 * as on AZERTY, and a letter of another alphabet for the Latin one in its place.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
function meaningOf({ key: typed, code, shiftKey, altKey }) {
  const key = typed.normalize("NFKC");
  const peg = [key, key.normalize("NFD").replace(/\p{M}/gu, "")].find((each) => buttonFor(each)?.matches(".swatch"));
  const digit = shiftKey || altKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  const letter = /^(Process|\P{ASCII})$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  if (peg !== undefined) return peg;
  if (digit !== undefined && (buttonFor(digit) || !buttonFor(key))) return digit;
  return letter ?? key;
}

/**
 * @param {(input: string) => void} send
 * @returns {void}
 */
export function listenForKeys(send) {
  /** @type {KeyboardEvent[]} What has been typed while the first page was loading. */
  const early = [];
  document.addEventListener("shown", () => {
    for (const event of early.splice(0)) document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  });
  document.addEventListener("keydown", (event) => {
    if (app().dataset.address === undefined) early.push(event);
    if (document.getElementById("table") === null) return;
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (isForTheBrowser(event)) return;
    const key = meaningOf(event);
    const button = buttonFor(key);
    const isSymbol = /^[\p{L}\p{N}]$/u.test(key) && document.getElementById("draft") !== null;
    if (button === undefined && !isSymbol) return;
    event.preventDefault();
    if (event.repeat && !button?.hasAttribute("data-edit")) return;
    if (button?.hasAttribute("data-edit")) focusOnBoard();
    if (button === undefined) send(JSON.stringify({ symbol: key }));
    else button.click();
  });
  // A click must not take the focus, or the next Enter would press that button again.
  document.addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".dock button, .stage button"))) return;
    event.preventDefault();
    focusOnBoard();
  });
}
