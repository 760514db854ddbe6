// Carries the page's requests to the program that serves it.

import { start } from "./page.js";
import { showTrouble } from "./screen.js";
import { say } from "./words.js";

const HEARTBEAT_MILLISECONDS = 2000;

/**
 * @param {string} address
 * @param {BodyInit} [body]
 * @returns {Promise<Response>}
 */
async function request(address, body) {
  const response = await fetch(address, body === undefined ? {} : { method: "POST", body }).catch(() => undefined);
  // A refusal comes from a later run on the same port.
  if (response === undefined || response.status === 403) throw new Error(say("stopped"));
  if (response.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return response;
  throw new Error((await response.text()) || say("noAnswer"));
}

let hasStopped = false;

/** @returns {Promise<void>} */
async function listenForHeartbeat() {
  if (document.hidden) return;
  const response = await fetch("icon.svg", { method: "HEAD" }).catch(() => undefined);
  const isAlive = response?.ok === true;
  if (hasStopped || !isAlive) showTrouble(isAlive ? "" : say("stopped"));
  hasStopped = !isAlive;
}

setInterval(listenForHeartbeat, HEARTBEAT_MILLISECONDS);
start({
  ask: async (query, form) => (await request(`./?${query}`, form)).text(),
  upload: async (query, file) => (await request(`records.db?${query}`, file)).text(),
  download: async () => (await request("records.db")).blob(),
});
