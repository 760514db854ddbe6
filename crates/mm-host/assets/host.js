// Carries a room's requests to the program that hosts it, and keeps the page up with the room.

import { refresh, start } from "./page.js";
import { showTrouble } from "./screen.js";
import { say } from "./words.js";

/** A request that takes longer has been lost, as when a phone has changed networks. */
const PATIENCE_MILLISECONDS = 30_000;
/** How long a page waits before it asks again, if it is hidden or has had no answer. */
const PAUSE_MILLISECONDS = 1500;

const ANOTHER_PAGE = "another page";

/** Ends the wait for news, since the page that it was for is gone. */
let waiting = new AbortController();
/** @type {string | undefined} */
let followed;
let isBehind = false;

/**
 * @param {string} address
 * @param {RequestInit} options
 * @param {AbortController} controller
 * @returns {Promise<{response: Response, text: string} | undefined>} Nothing, unless the host has answered.
 */
async function request(address, options, controller = new AbortController()) {
  const timer = setTimeout(() => controller.abort(), PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(address, { ...options, signal: controller.signal });
    return response.status < 500 ? { response, text: await response.text() } : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * It tries until the host answers, so that no tap is lost. A room does nothing twice that is sent twice.
 * @param {string} query
 * @param {string} [body]
 * @returns {Promise<string>}
 */
async function ask(query, body) {
  for (;;) {
    const answer = await request(`./?${query}`, body === undefined ? {} : { method: "POST", body });
    if (answer?.response.headers.get("Content-Type")?.startsWith("text/html")) return answer.text;
    if (answer !== undefined) throw new Error(answer.text || say("noAnswer"));
    showTrouble(say("notConnected"));
    await new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS));
  }
}

/** @returns {DOMStringMap} Which page of a room is on show, if any, and its stamp. */
function live() {
  return document.getElementById("live")?.dataset ?? {};
}

/**
 * Waits for news once, and has the page catch up with it. A hidden tab does not hold a connection
 * while it waits, since a browser allows only six for all its tabs.
 * @returns {Promise<boolean>} Whether to ask again at once.
 */
async function listen() {
  const { news, stamp } = live();
  [followed, waiting] = [news, new AbortController()];
  if (news === undefined) return false;
  const answer = await request(`news?${news}${document.hidden || isBehind ? "" : `&seen=${stamp}`}`, {}, waiting);
  if (waiting.signal.reason === ANOTHER_PAGE) return true;
  if (answer === undefined) {
    isBehind = true;
    showTrouble(say("notConnected"));
    return false;
  }
  const hasChanged = isBehind || answer.text !== live().stamp;
  isBehind = false;
  if (hasChanged) await refresh();
  return answer.response.ok && !document.hidden && document.getElementById("trouble") === null;
}

/** @returns {Promise<void>} */
async function follow() {
  for (;;) {
    if (await listen()) continue;
    waiting = new AbortController();
    await new Promise((resume) => {
      setTimeout(resume, PAUSE_MILLISECONDS);
      waiting.signal.addEventListener("abort", resume);
    });
  }
}

/** @returns {void} */
function onShown() {
  if (live().news !== followed) waiting.abort(ANOTHER_PAGE);
}

/** @returns {Promise<never>} Guests have no records. */
function refuse() {
  return Promise.reject(new Error(say("noAnswer")));
}

document.addEventListener("shown", onShown);
document.addEventListener("visibilitychange", () => waiting.abort(ANOTHER_PAGE));
start({ ask, upload: refuse, download: refuse });
document.querySelector(/** @type {"input"} */ ("[autofocus]"))?.focus();
void follow();
