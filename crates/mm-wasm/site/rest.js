// Loads the part of the game that the first page does not need. `builder/split.rs` explains it.

const ADDRESS = new URL("rest.wasm", import.meta.url);

/** @type {WebAssembly.Imports} */
let imports = {};
/** @type {Promise<unknown> | undefined} */
let loading;
let isLoaded = false;
let isCutShort = false;

/**
 * @param {WebAssembly.Exports} first What the first part exports.
 * @returns {void}
 */
export function follow(first) {
  imports = { first };
}

/**
 * An answer that was cut short may have left a lock held, so only a reload can mend that.
 * @returns {void}
 */
export function refuseIfCutShort() {
  if (isCutShort) throw new Error("notLoaded");
}

/**
 * After a failure, the next call tries again.
 * @returns {Promise<void>}
 */
export async function loadTheRest() {
  if (isLoaded) return;
  try {
    await (loading ??= fetch(ADDRESS).then(async (response) => WebAssembly.instantiate(await response.arrayBuffer(), imports)));
    isLoaded = true;
  } catch {
    loading = undefined;
    if (!isLoaded) throw new Error("notLoaded");
  }
}

/**
 * For the middle of an answer, which cannot wait for a promise.
 * @returns {void}
 */
export function loadTheRestNow() {
  const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
  try {
    request.open("GET", ADDRESS, false);
    request.send();
    new WebAssembly.Instance(new WebAssembly.Module(request.response), imports);
    isLoaded = true;
  } catch {
    isCutShort = true;
    throw new Error("notLoaded");
  }
}
