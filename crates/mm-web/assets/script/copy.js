// The buttons that share or copy a link or a result.

import { say } from "./words.js";

/**
 * @param {HTMLElement} source
 * @param {boolean} mayShare Whether the system's share sheet is wanted, where there is one.
 * @returns {Promise<string>} What to tell the player.
 */
async function passOn(source, mayShare) {
  const isLink = source instanceof HTMLAnchorElement;
  const text = isLink ? (source.dataset.address ?? source.href) : source.textContent;
  try {
    if (mayShare && "share" in navigator) return await navigator.share({ text }).then(() => "");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "";
  }
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    source.hidden = false;
    return say(isLink ? "linkNotCopied" : "textNotCopied");
  }
  return say(isLink && source.dataset.address === undefined ? "copiedHere" : "copied");
}

/** @returns {void} */
export function listenForCopies() {
  document.addEventListener("click", async ({ target }) => {
    const button = target instanceof Element ? target.closest("[data-copy]") : null;
    const source = document.getElementById(button?.getAttribute("data-copy") ?? "");
    if (source !== null) button?.nextElementSibling?.replaceChildren(await passOn(source, button.hasAttribute("data-share")));
  });
}
