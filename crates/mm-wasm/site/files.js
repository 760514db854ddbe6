// Keeps the records in the browser's private file system, where it has one.

import { Storage } from "./game.js";

/** The folder that `storage.rs` names. */
const FOLDER = "mastermind";
const TRIAL_FILE = "mastermind-trial";
/** A tab that was closed or frozen in mid-request lets go of the files some time after its lock. */
const WAITS_IN_MILLISECONDS = [20, 80, 300, 600, 1000, 2000, 4000];

/**
 * Some browsers have the means to open a file and yet refuse to, so one is tried.
 * @returns {Promise<boolean>}
 */
async function canOpenFile() {
  const root = await navigator.storage.getDirectory();
  const file = await root.getFileHandle(TRIAL_FILE, { create: true });
  (await file.createSyncAccessHandle()).close();
  await root.removeEntry(TRIAL_FILE);
  return true;
}

/** @returns {Promise<boolean>} Whether the browser has the records in files, or gives files that SQLite can use. */
export function hasFiles() {
  return hasFolder()
    .then((isThere) => isThere || canOpenFile())
    .catch(() => false);
}

/** @returns {Promise<boolean>} */
async function hasFolder() {
  const root = await navigator.storage.getDirectory();
  return root.getDirectoryHandle(FOLDER).then(Boolean, () => false);
}

/**
 * Tries for as long as another tab may be holding the files. After a failure, the next request tries again.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function persistently(attempt) {
  for (const wait of WAITS_IN_MILLISECONDS) {
    try {
      return await attempt();
    } catch {
      if (!(await hasFolder())) throw new Error("storageLost");
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  throw new Error("storageBusy");
}

/** @returns {Promise<import("./worker.js").Keeper>} */
export async function openFiles() {
  const storage = await persistently(() => Storage.open());
  return { storage, take: () => persistently(() => storage.take()), release: async () => storage.release() };
}
