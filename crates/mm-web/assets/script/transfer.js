// The buttons that download the records or a table, import a file of records, open a file into a form, and print.

import { say } from "./words.js";

/** More bytes than any form takes, so that the form refuses a file that is cut off here. */
const LONGEST_ANSWER = 36 * 1024;

/**
 * @param {unknown} problem
 * @returns {void}
 */
function complain(problem) {
  const box = Object.assign(document.createElement("div"), { className: "problem" });
  box.append(Object.assign(document.createElement("p"), { textContent: problem instanceof Error ? problem.message : problem }));
  document.getElementById("imported")?.replaceChildren(box);
  box.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Blob} contents
 * @param {string} name
 * @returns {void}
 */
function save(contents, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Puts the records in `box` as compressed base 64, and copies that if the browser allows.
 * @param {Blob} records
 * @param {HTMLTextAreaElement} box
 * @returns {Promise<void>}
 */
async function toText(records, box) {
  const packed = await new Response(records.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  box.value = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  box.select();
  const isCopied = await navigator.clipboard?.writeText(box.value).then(() => true, () => false);
  document.getElementById("imported")?.replaceChildren(say(isCopied ? "copied" : "textNotCopied"));
}

/**
 * @param {string} text
 * @returns {Promise<File>}
 */
async function fromText(text) {
  const packed = new Blob([Uint8Array.from(atob(text), (character) => character.charCodeAt(0))]);
  return new File([await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob()], "records.db");
}

/**
 * Puts the text of the chosen file into the field that `chooser` names, as if it had been typed.
 * @param {HTMLInputElement} chooser
 * @returns {Promise<void>}
 */
async function readInto(chooser) {
  const [file, field] = [chooser.files?.[0], document.getElementById(chooser.dataset.into ?? "")];
  if (file === undefined || !(field instanceof HTMLTextAreaElement)) return;
  // Unlike `Blob.text`, a reader goes by a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file.slice(0, LONGEST_ANSWER));
  await new Promise((ended) => reader.addEventListener("loadend", ended));
  [field.value, chooser.value] = [String(reader.result ?? ""), ""];
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * @param {() => Promise<Blob>} download
 * @param {(file: File) => void} upload
 * @returns {void}
 */
export function listenForTransfers(download, upload) {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const { file, text } = target.dataset;
    if (file !== undefined) save(new Blob([text ?? ""]), file);
    if (target.id === "print") print();
    const box = document.getElementById("records-text");
    if (box instanceof HTMLTextAreaElement) {
      if (target.id === "records-to-text") download().then((records) => toText(records, box)).catch(complain);
      if (target.id === "records-from-text") fromText(box.value).then(upload, () => complain(say("notRecords")));
    }
    if (target.id === "download") download().then((records) => save(records, `mastermind-${new Date().toLocaleDateString("sv")}.db`), complain);
  });
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.dataset.into !== undefined) void readInto(target);
    if (!(target instanceof HTMLInputElement) || target.id !== "import") return;
    const [file, limit] = [target.files?.[0], Number(target.dataset.limit)];
    if (file === undefined) return;
    if (file.size <= limit) upload(file);
    else complain(say("fileTooLarge"));
    // The same file may be chosen again.
    target.value = "";
  });
}
