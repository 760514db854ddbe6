// Runs the game off the page's thread, so that the page stays alive while the coach thinks.

import { hasFiles, openFiles } from "./files.js";
import load, { Game } from "./game.js";
import { follow, loadTheRest, refuseIfCutShort } from "./rest.js";
import { openSnapshots, savedStamp } from "./snapshots.js";

/** @typedef {import("./call.js").Call} Call */

/** @typedef {{storage: import("./game.js").Storage, take: () => Promise<void>, release: () => Promise<void>}} Keeper */

/** A player who has been still for so long is thinking, and not setting out pegs. */
const PAUSE_IN_MILLISECONDS = 700;
const LOCK = "mastermind-records";

/** @type {Promise<unknown> | undefined} */
let loading;
/** @type {Keeper | undefined} */
let keeper;
/** @type {Game | undefined} */
let game;
let isGone = false;
let isUpgraded = false;
let unanswered = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pondering;

/**
 * Records stay where they are, even if the browser gains files later.
 * @returns {Promise<Keeper | undefined>} `undefined` if the browser gives no storage at all.
 */
async function openKeeper() {
  const stamp = await savedStamp()
    .catch(savedStamp)
    .catch(() => null);
  if (typeof stamp !== "string" && (await hasFiles())) {
    return openFiles().catch((error) => (error.message === "storageBusy" ? Promise.reject(error) : undefined));
  }
  return stamp === null ? undefined : openSnapshots();
}

/**
 * @param {Game} playing
 * @param {Call} call
 * @returns {string | Uint8Array}
 */
function respond(playing, call) {
  refuseIfCutShort();
  if (!isUpgraded) playing.upgrade();
  isUpgraded = true;
  if ("file" in call) return playing.upload(call.query, call.file);
  return "query" in call ? playing.ask(call.query, call.form) : playing.download();
}

/**
 * Where the browser gives no storage, or a save fails, play goes on with a warning.
 * @param {Call} call
 * @param {string} player
 * @param {Lock | null} lock
 * @returns {Promise<string | Uint8Array>}
 */
async function answer(call, player, lock) {
  if (game === undefined) {
    keeper = lock === null ? undefined : await openKeeper();
    game = keeper === undefined ? Game.unstored(player) : Game.stored(keeper.storage, player);
    game.set_languages(navigator.languages.join());
    // This script is in the folder of its version.
    game.set_address(new URL("..", import.meta.url).href);
  }
  const playing = game;
  if (keeper === undefined) return respond(playing, call);
  if (isGone) throw new Error("storageLost");
  playing.set_persisted((await navigator.storage?.persisted().catch(() => false)) ?? false);
  await keeper.take().catch((error) => {
    isGone = error.message === "storageLost";
    throw error;
  });
  try {
    return respond(playing, call);
  } finally {
    await keeper.release().catch(() => playing.warn_of_failed_save());
  }
}

/**
 * Only the pages of a first visit go ahead of the rest of the game, so a move never fails half way for want of it.
 * @param {Call} call
 * @param {{player: string, isKept: boolean}} visit
 * @returns {Promise<string | Uint8Array>}
 */
async function answerInTurn(call, { player, isKept }) {
  await (loading ??= load().then(follow));
  if (isKept || !("query" in call) || "file" in call || call.form !== undefined) await loadTheRest();
  refuseIfCutShort();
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
  if (game === undefined && !(error instanceof Error && error.message === "storageBusy")) return "notLoaded";
  return error instanceof Error ? error.message : String(error);
}

/**
 * The coach thinks ahead in short slices, and only while nothing is asked.
 * @returns {void}
 */
function ponder() {
  if (unanswered === 0 && game?.ponder()) pondering = setTimeout(ponder);
}

/** @returns {void} */
function ponderSoon() {
  clearTimeout(pondering);
  pondering = setTimeout(ponder, PAUSE_IN_MILLISECONDS);
}

self.onmessage = ({ data: { call, visit }, ports: [port] }) => {
  unanswered += 1;
  clearTimeout(pondering);
  answerInTurn(call, visit)
    .then(
      (result) => port?.postMessage({ answer: result }),
      (error) => port?.postMessage({ failure: explain(error) }),
    )
    .finally(() => {
      unanswered -= 1;
      if (game !== undefined) loadTheRest().then(ponderSoon, () => undefined);
    });
};
