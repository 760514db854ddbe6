// Keeps the records in IndexedDB, where the browser has no files. The game runs on a copy in
// memory, which is read again when another tab has changed it, and written whole after each change.

import { Storage } from "./game.js";

/** Records are found by these names, so they must never change. */
const [DATABASE, STORE, FILE, STAMP] = ["mastermind", "records", "file", "stamp"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Runs `work` in one transaction, and waits until that is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const transaction = database.transaction(STORE, mode, { durability: "strict" });
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

/** @returns {Promise<string | undefined>} A word that is new after each save; `undefined` before the first. */
export function savedStamp() {
  return transact("readonly", (store) => store.get(STAMP));
}

/** @returns {import("./worker.js").Keeper} */
export function openSnapshots() {
  const storage = Storage.in_memory();
  /** @type {string | undefined} */
  let stamp;
  let changesSaved = storage.changes();
  return {
    storage,
    async take() {
      const saved = await savedStamp();
      if (saved === stamp) return;
      if (saved === undefined) throw new Error("storageLost");
      storage.load(await transact("readonly", (store) => store.get(FILE)));
      [stamp, changesSaved] = [saved, storage.changes()];
    },
    async release() {
      const [changes, next] = [storage.changes(), crypto.randomUUID()];
      if (changes === changesSaved) return;
      await transact("readwrite", (store) => {
        store.put(storage.snapshot(), FILE);
        return store.put(next, STAMP);
      });
      [stamp, changesSaved] = [next, changes];
    },
  };
}
