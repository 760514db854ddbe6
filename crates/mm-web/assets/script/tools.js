// The tools of a board stay out of sight until the player asks for them, and then stay in sight.

const KEY = "mastermind-tools";

/**
 * Brings the button into line with the tools, since a fresh page knows nothing of them.
 * @returns {void}
 */
export function markTheTools() {
  document.getElementById("show-tools")?.setAttribute("aria-expanded", String(document.body.hasAttribute("data-tools")));
}

/** @returns {void} */
export function listenForTools() {
  try {
    document.body.toggleAttribute("data-tools", localStorage.getItem(KEY) === "true");
  } catch {
    // Where storage is blocked, the choice lasts until a reload.
  }
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#show-tools"))) return;
    const areShown = document.body.toggleAttribute("data-tools");
    markTheTools();
    window.dispatchEvent(new Event("resize"));
    try {
      localStorage.setItem(KEY, String(areShown));
    } catch {
      // As above.
    }
  });
}
