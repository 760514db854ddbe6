// The buttons that copy a link or a result.

/**
 * @param {Element} source
 * @returns {Promise<string>} What to tell the player.
 */
async function copy(source) {
  const isLink = source instanceof HTMLAnchorElement;
  try {
    await navigator.clipboard.writeText(isLink ? source.href : source.textContent);
  } catch {
    return `The browser would not copy it. ${isLink ? "Use the link's own menu." : "Select it, and copy it yourself."}`;
  }
  const isOnlyHere = isLink && ["127.0.0.1", "localhost"].includes(location.hostname);
  return isOnlyHere ? "Copied. On another computer, it is pasted under “Open a link”." : "Copied.";
}

/** @returns {void} */
export function listenForCopies() {
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy]") : null;
    const source = document.getElementById(button?.getAttribute("data-copy") ?? "");
    if (source !== null) button?.nextElementSibling?.replaceChildren(await copy(source));
  });
}
