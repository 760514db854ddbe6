// Carries the page's requests to the worker in which the game runs.

import { start } from "./page.js";
import { app, showTrouble } from "./screen.js";
import { say } from "./words.js";

const PLAYER_KEY = "mastermind-player";

/** @returns {boolean} */
function canPlay() {
  return typeof WebAssembly === "object" && typeof Worker === "function" && "popover" in HTMLElement.prototype;
}

/**
 * Puts the page that stands until the game has started into the address's language, or the browser's.
 * @returns {void}
 */
function translateShell() {
  const all = JSON.parse(app().dataset.languages ?? "{}");
  const wanted = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const tag = wanted.map((locale) => locale.slice(0, locale.search(/-|$/))).find((each) => Object.hasOwn(all, each)) ?? "en";
  app().dataset.words = JSON.stringify(all[tag]);
  document.documentElement.lang = tag;
  document.title = say("name");
  for (const part of app().querySelectorAll("[data-says]")) part.textContent = say(part.getAttribute("data-says") ?? "");
}

/**
 * The installed site gets its name from the manifest of the page's language.
 * @returns {void}
 */
function followTheLanguage() {
  const [tag] = document.documentElement.lang.split("-");
  document.querySelector("link[rel=manifest]")?.setAttribute("href", `manifest${tag === "en" ? "" : `-${tag}`}.webmanifest`);
}

/** @returns {string} The name that earlier versions kept outside the records, or "". */
function formerPlayer() {
  try {
    return localStorage.getItem(PLAYER_KEY) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} player
 * @returns {<T>(call: import("./call.js").Call) => Promise<T>}
 */
function startWorker(player) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const isKept = Boolean(navigator.serviceWorker?.controller);
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => reject(new Error(say("notLoaded")));
  });
  return (call) => {
    const { port1: answers, port2 } = new MessageChannel();
    worker.postMessage({ call, visit: { player, isKept } }, [port2]);
    const answer = new Promise((resolve, reject) => {
      answers.onmessage = ({ data }) => ("failure" in data ? reject(new Error(say(data.failure))) : resolve(data.answer));
    });
    return Promise.race([failure, answer]).finally(() => answers.close());
  };
}

/** @returns {void} */
function play() {
  const call = startWorker(formerPlayer());
  start({
    ask: (query, form) => call({ query, form }),
    upload: async (query, file) => call({ query, file: new Uint8Array(await file.arrayBuffer()) }),
    download: async () => new Blob([await call({ download: true })]),
  });
  // Some browsers put this question to the player, so it waits until there is something to keep.
  document.addEventListener("submit", () => navigator.storage?.persist?.(), { once: true });
  new MutationObserver(keepForOffline).observe(document.body, { childList: true });
}

/**
 * It waits for the first page, so as not to slow that. If it fails the game still runs, but not offline.
 * @param {MutationRecord[]} _
 * @param {MutationObserver} observer
 * @returns {void}
 */
function keepForOffline(_, observer) {
  observer.disconnect();
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

new MutationObserver(followTheLanguage).observe(document.documentElement, { attributeFilter: ["lang"] });
translateShell();
if (canPlay()) play();
else showTrouble(say("oldBrowser"));
