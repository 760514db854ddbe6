// Runs the game off the page's thread, so that the page stays alive while the coach thinks.

import load, { Game, Storage } from "./game.js";

/** @typedef {{query: string, form?: string} | {query: string, file: Uint8Array} | {download: true}} Call */

/** A player who has been still for so long is thinking, and not setting out pegs. */
const PAUSE_IN_MILLISECONDS = 700;
const LOCK = "mastermind-records";
/** A tab that was closed in mid-request lets go of the files a moment after its lock. */
const WAITS_IN_MILLISECONDS = [20, 80, 300, 600];

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Storage | undefined} */
let storage;
/** @type {Game | undefined} */
let game;
let isGone = false;
let unanswered = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pondering;

/**
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T | undefined>} `undefined` if it goes on failing.
 */
async function persistently(attempt) {
  for (const wait of WAITS_IN_MILLISECONDS) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
  return undefined;
}

/**
 * @param {Storage} files
 * @returns {Promise<void>}
 */
async function take(files) {
  const isTaken = !isGone && (await persistently(() => files.take().then(() => true)));
  isGone = !isTaken;
  if (isGone) throw new Error("storageLost");
}

/**
 * Where the browser gives no files, play goes on with a warning.
 * @param {Call} call
 * @param {string} player
 * @param {Lock | null} lock
 * @returns {Promise<string | Uint8Array>}
 */
async function answer(call, player, lock) {
  if (game === undefined) {
    storage = lock === null ? undefined : await persistently(() => Storage.open());
    game = storage === undefined ? Game.unstored(player) : Game.stored(storage, player);
    game.set_languages(navigator.languages.join());
    // This script is in the folder of its version.
    game.set_address(new URL("..", import.meta.url).href);
  }
  if (storage !== undefined) {
    game.set_persisted(await navigator.storage.persisted().catch(() => false));
    await take(storage);
  }
  try {
    if ("file" in call) return game.upload(call.query, call.file);
    return "query" in call ? game.ask(call.query, call.form) : game.download();
  } finally {
    storage?.release();
  }
}

/**
 * @param {Call} call
 * @param {string} player
 * @returns {Promise<string | Uint8Array>}
 */
async function answerInTurn(call, player) {
  await (loading ??= load());
  const edited = "form" in call && call.form !== undefined && !isGone ? game?.ask_without_storage(call.query, call.form) : undefined;
  if (edited !== undefined) return edited;
  // A browser that blocks storage has no locks, or refuses them.
  const hasLocks = await navigator.locks?.query().catch(() => undefined);
  return hasLocks ? navigator.locks.request(LOCK, (lock) => answer(call, player, lock)) : answer(call, player, null);
}

/**
 * @param {unknown} error
 * @returns {string} The name of a sentence, or a sentence of the game's own.
 */
function explain(error) {
  if (error instanceof WebAssembly.CompileError) return "oldBrowser";
  if (error instanceof WebAssembly.RuntimeError) return "crashed";
  if (game === undefined) return "notLoaded";
  return error instanceof Error ? error.message : String(error);
}

/**
 * The coach thinks ahead in short slices, and only while nothing is asked.
 * @returns {void}
 */
function ponder() {
  if (unanswered === 0 && game?.ponder()) pondering = setTimeout(ponder);
}

self.onmessage = ({ data: { call, player }, ports: [port] }) => {
  unanswered += 1;
  clearTimeout(pondering);
  answerInTurn(call, player)
    .then(
      (result) => port?.postMessage({ answer: result }),
      (error) => port?.postMessage({ failure: explain(error) }),
    )
    .finally(() => {
      unanswered -= 1;
      clearTimeout(pondering);
      pondering = setTimeout(ponder, PAUSE_IN_MILLISECONDS);
    });
};
