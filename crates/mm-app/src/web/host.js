// Carries the page's requests to the program that serves it.

import { start } from "./page.js";
import { showTrouble } from "./screen.js";

const STOPPED =
  "The program has stopped, so nothing can be played here. Run “mastermind web” again, and choose Resume to go on with a saved game.";
const HEARTBEAT_MILLISECONDS = 2000;

/** @type {import("./page.js").Ask} */
async function ask(query, form) {
  const options = form === undefined ? {} : { method: "POST", body: new URLSearchParams(form) };
  const response = await fetch(`./?${query}`, options).catch(() => undefined);
  // A refusal comes from a later run on the same port.
  if (response === undefined || response.status === 403) throw new Error(STOPPED);
  const text = await response.text();
  if (response.headers.get("Content-Type")?.startsWith("text/html")) return text;
  throw new Error(text || `The program could not answer (${response.status}). Reload the page.`);
}

let hasStopped = false;

/** @returns {Promise<void>} */
async function listenForHeartbeat() {
  if (document.hidden) return;
  const response = await fetch("icon.svg", { method: "HEAD" }).catch(() => undefined);
  const isAlive = response?.ok === true;
  if (hasStopped || !isAlive) showTrouble(isAlive ? "" : STOPPED);
  hasStopped = !isAlive;
}

setInterval(listenForHeartbeat, HEARTBEAT_MILLISECONDS);
start(ask);
