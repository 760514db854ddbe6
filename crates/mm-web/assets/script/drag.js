// Dragging a peg into a hole or out of one, with a mouse or a finger; and the right click.

/** A press that moves fewer pixels than this is a tap. */
const TAP_RADIUS = 8;
const DRAGGABLE = ".swatch .peg, #draft .peg[data-colour]";

/** @type {{peg: HTMLElement, from: string | undefined, x: number, y: number, ghost?: HTMLElement} | undefined} */
let drag;

/**
 * The hole nearest to the pointer, if that is over the row being built or close by.
 * @param {PointerEvent} event
 * @returns {HTMLElement | undefined}
 */
function holeUnder({ clientX, clientY }) {
  /** @type {HTMLElement | undefined} */
  let nearest;
  let least = 1;
  for (const hole of document.querySelectorAll("#draft button")) {
    const { x, y, width, height } = hole.getBoundingClientRect();
    const distance = Math.hypot((clientX - x) / width - 0.5, (clientY - y) / height - 0.5);
    if (distance < least && hole instanceof HTMLElement) [nearest, least] = [hole, distance];
  }
  return nearest;
}

/**
 * @param {HTMLElement | undefined} target
 * @returns {void}
 */
function highlight(target) {
  for (const hole of document.querySelectorAll("#draft button")) hole.classList.toggle("target", hole === target);
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function onDown(event) {
  const peg = event.target instanceof Element ? event.target.closest(DRAGGABLE) : null;
  if (!(peg instanceof HTMLElement) || event.button !== 0 || !event.isPrimary) return;
  if (document.getElementById("draft") === null) return;
  drag = { peg, from: peg.parentElement?.dataset.hole, x: event.clientX, y: event.clientY };
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function onMove(event) {
  if (drag === undefined || !event.isPrimary) return;
  if (drag.ghost === undefined) {
    if (Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < TAP_RADIUS) return;
    drag.ghost = Object.assign(document.createElement("div"), { className: "ghost" });
    drag.ghost.append(drag.peg.cloneNode(true));
    document.body.append(drag.ghost);
  }
  drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
  highlight(holeUnder(event));
}

/** @returns {void} */
function end() {
  drag?.ghost?.remove();
  drag = undefined;
  highlight(undefined);
}

/**
 * @param {(input: string) => void} send
 * @returns {void}
 */
export function listenForDrags(send) {
  let hasJustDropped = false;
  document.addEventListener("pointerdown", (event) => {
    hasJustDropped = false;
    onDown(event);
  });
  document.addEventListener("pointermove", onMove);
  document.addEventListener("pointercancel", end);
  document.addEventListener("pointerup", (event) => {
    if (drag?.ghost !== undefined) {
      const hole = holeUnder(event)?.dataset.hole;
      // A finger that only slips on a colour still means to pick it.
      const isSlip = drag.peg.closest(".swatch")?.contains(document.elementFromPoint(event.clientX, event.clientY));
      hasJustDropped = true;
      if (hole !== undefined) send(JSON.stringify({ place: [Number(hole), Number(drag.peg.dataset.colour)] }));
      else if (drag.from !== undefined) send(JSON.stringify({ "clear-at": Number(drag.from) }));
      else if (isSlip) send(JSON.stringify({ choose: Number(drag.peg.dataset.colour) }));
    }
    end();
  });
  document.addEventListener(
    "click",
    (event) => {
      if (hasJustDropped && event.detail > 0) event.preventDefault();
    },
    { capture: true },
  );
  document.addEventListener("contextmenu", (event) => {
    const control = event.target instanceof Element ? event.target.closest("[data-context]") : null;
    const input = control?.getAttribute("data-context");
    if (!input) return;
    event.preventDefault();
    if (drag?.ghost !== undefined) return;
    end();
    send(input);
  });
}
