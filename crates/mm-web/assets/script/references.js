// A row or a place that a sentence names is lit on the board while it is pointed at. An appendix has rows of its own.

/** @returns {void} */
export function listenForReferences() {
  document.addEventListener("pointerover", ({ target }) => {
    for (const lit of document.querySelectorAll(".pointed-at")) lit.classList.remove("pointed-at");
    if (!(target instanceof HTMLElement && target.matches(".reference:not(#appendix *)"))) return;
    const { row, place } = target.dataset;
    const selector = row === undefined ? `.row .code > :nth-child(${place})` : `#played-${row}`;
    for (const named of document.querySelectorAll(selector)) named.classList.add("pointed-at");
  });
}
