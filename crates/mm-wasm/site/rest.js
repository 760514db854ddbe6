// Loads the part of the game that the first page does not need. `builder/split.rs` explains it.

const ADDRESS = new URL("rest.wasm", import.meta.url);

/** @type {WebAssembly.Imports} */
let imports = {};
/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * @param {WebAssembly.Exports} first What the first part exports.
 * @returns {void}
 */
export function follow(first) {
  imports = { first };
}

/**
 * After a failure, the next call tries again.
 * @returns {Promise<unknown>}
 */
export function loadTheRest() {
  return (loading ??= fetch(ADDRESS)
    .then(async (response) => WebAssembly.instantiate(await response.arrayBuffer(), imports))
    .catch(() => {
      loading = undefined;
      throw new Error("notLoaded");
    }));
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
    loading = Promise.resolve(new WebAssembly.Instance(new WebAssembly.Module(request.response), imports));
  } catch {
    throw new Error("notLoaded");
  }
}
