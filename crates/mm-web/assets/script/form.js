// Keeps in view what an answer or a press has brought about in a form.

/** @typedef {{ids: Set<string>, reading: string, problem: string}} Sight */

/** @returns {Sight} */
export function lookAtForm() {
  const text = (/** @type {string} */ id) => document.getElementById(id)?.textContent ?? "";
  return { ids: new Set([...document.querySelectorAll(".field")].map(({ id }) => id)), reading: text("reading"), problem: text("problem") };
}

/**
 * Scrolls to the field at fault, or else to a new reading, or else to the new questions.
 * @param {Sight} before
 * @returns {void}
 */
export function showWhatIsNew(before) {
  const now = lookAtForm();
  const fields = [...document.querySelectorAll(".field")];
  const news = [
    ...(now.problem === before.problem ? [] : fields.filter((field) => field.querySelector("[aria-invalid]"))),
    ...(now.reading === before.reading || now.reading === "" ? [] : document.querySelectorAll("#reading")),
    ...fields.filter(({ id }) => !before.ids.has(id)),
  ];
  // The first comes last, so that it wins where they do not all fit.
  for (const part of news.reverse()) part.scrollIntoView({ block: "nearest" });
}
