// Changes an element into another in place. What stays keeps its focus and is not animated again,
// and a screen reader speaks only what is new.

/**
 * @param {Node} one
 * @param {Node} other
 * @returns {boolean}
 */
function isAlike(one, other) {
  const id = (/** @type {Node} */ node) => (node instanceof Element ? node.id : "");
  return one.nodeName === other.nodeName && id(one) === id(other);
}

/**
 * A field's value follows its attribute only when that changes, so typing is never overwritten.
 * @param {Element} shown
 * @param {Element} wanted
 * @returns {void}
 */
function copyAttributes(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
    if (name === "value" && shown instanceof HTMLInputElement) shown.value = value ?? "";
    if (name === "checked" && shown instanceof HTMLInputElement) shown.checked = value !== null;
    if (name === "selected" && shown instanceof HTMLOptionElement) shown.selected = value !== null;
  }
}

/**
 * @param {Node} shown
 * @param {Node} wanted
 * @returns {void}
 */
export function morph(shown, wanted) {
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return;
  }
    if (shown.isEqualNode(wanted)) return;
  copyAttributes(shown, wanted);
  const ids = new Set([...wanted.children].map((child) => child.id));
  for (const child of [...shown.children]) if (child.id !== "" && !ids.has(child.id)) child.remove();
  const children = [...wanted.childNodes];
  children.forEach((child, place) => {
    const present = shown.childNodes[place];
    if (present !== undefined && isAlike(present, child)) morph(present, child);
    else if (present === undefined || (present instanceof Element && present.id !== "")) shown.insertBefore(child, present ?? null);
    else present.replaceWith(child);
  });
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
}
