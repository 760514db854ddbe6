// Puts a page on the screen, and keeps the focus and the scrolling where they belong.

import { setTheClock } from "./clock.js";
import { lookAtForm, showWhatIsNew } from "./form.js";
import { morph } from "./morph.js";
import { markTheTools } from "./tools.js";

/** How long the buttons of an ending are deaf to taps, in milliseconds. */
const ENDING_PAUSE = 800;

let wasTapped = false;

/** @returns {HTMLElement} */
export function app() {
  return document.getElementById("app") ?? document.body;
}

/**
 * Shows `html`, or for `undefined` takes over the page that the browser has loaded.
 * @param {string | undefined} html
 * @returns {boolean} Whether it is another page, rather than the same one changed.
 */
export function show(html) {
  const next = html === undefined ? document : new DOMParser().parseFromString(html, "text/html");
  const fresh = next.getElementById("app") ?? app();
  const isAnotherPage = fresh.dataset.page !== app().dataset.page;
  const [focused, talk] = [document.activeElement, document.querySelector(".talk")?.textContent];
  document.title = next.title;
  document.documentElement.lang = next.documentElement.lang;
  if (isAnotherPage) {
    app().replaceWith(fresh);
    window.scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  } else if (html !== undefined) {
    const [form, wasInPlay] = [lookAtForm(), document.querySelector("#table:not(.over)") !== null];
    morph(app(), fresh);
    if (wasTapped && wasInPlay && document.querySelector("#table.over")) pauseTaps();
    showWhatIsNew(form);
    if (focused?.isConnected === false) focusOnBoard();
    if (focused?.closest("#question") === null) document.querySelector(/** @type {"button"} */ ("#question button"))?.focus();
    if (talk !== document.querySelector(".talk")?.textContent) document.querySelector(".talk")?.scrollTo(0, 0);
  }
  document.querySelector(".talk:not(:has(.notice p)) .on-show, li:has(> .on-show)")?.scrollIntoView({ block: "nearest" });
  showRows(talk !== document.querySelector(".talk")?.textContent);
  setTheClock();
  markTheTools();
  return isAnotherPage;
}

/**
 * A second tap on the button that has ended a game must not land on one that takes its place.
 * @returns {void}
 */
function pauseTaps() {
  document.body.toggleAttribute("data-just-ended", true);
  window.setTimeout(() => document.body.removeAttribute("data-just-ended"), ENDING_PAUSE);
}

/**
 * Scrolls to the row in play or, if there is news and both do not fit, to the rows that it cites.
 * @param {boolean} hasNews
 * @returns {void}
 */
export function showRows(hasNews) {
    const rows = document.querySelector(".rows");
  const latest = rows?.querySelector(".current") ?? [...(rows?.querySelectorAll(".played") ?? [])].at(-1);
  if (rows === null || !(latest instanceof HTMLElement)) return;
  const cited = hasNews ? rows.querySelector(".cited") : null;
  const top = latest.offsetTop + latest.offsetHeight - rows.clientHeight;
  rows.scrollTop = cited instanceof HTMLElement ? Math.min(top, cited.offsetTop) : top;
}

/**
 * Moves the focus to where Enter means "play this row", or to the ending.
 * @returns {void}
 */
export function focusOnBoard() {
  const place = document.querySelector("#ending, #draft") ?? document.querySelector(".rows");
  if (place instanceof HTMLElement) place.focus({ preventScroll: true });
}

/**
 * @param {boolean} isBusy
 * @returns {void}
 */
export function showBusy(isBusy) {
  document.body.toggleAttribute("data-busy", isBusy);
}

/**
 * Says why the game cannot go on, or for "" takes that back.
 * @param {string} text
 * @returns {void}
 */
export function showTrouble(text) {
  const shown = document.getElementById("trouble");
  if (shown?.textContent === text) return;
  shown?.remove();
  if (text === "") return;
  document.body.append(Object.assign(document.createElement("p"), { id: "trouble", role: "alert", textContent: text }));
}

/**
 * A tap outside a popover closes it, and would then go on to whatever lies under the finger.
 * @returns {void}
 */
export function keepTapsOffThePage() {
  let isClosing = false;
  const onDown = (/** @type {PointerEvent} */ { target }) => {
    wasTapped = true;
    isClosing = target instanceof Node && document.querySelector(":popover-open")?.contains(target) === false;
  };
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (!isClosing || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
    document.querySelector(/** @type {"div"} */ (":popover-open"))?.hidePopover();
  };
  document.addEventListener("pointerdown", onDown, { capture: true });
  document.addEventListener("keydown", () => (wasTapped = false), { capture: true });
  document.addEventListener("click", swallow, { capture: true });
}
