// Forwards what the player does to the site, one request at a time, and shows each answer.
// Every rule and every word of the game is in the site.

import { listenForCopies } from "./copy.js";
import { listenForDrags } from "./drag.js";
import { echo } from "./echo.js";
import { listenForKeys } from "./keys.js";
import { adoptPlayer, forThisTab, isForThisTab } from "./player.js";
import { listenForReferences } from "./references.js";
import { app, keepTapsOffThePage, show, showBusy, showRows, showTrouble } from "./screen.js";
import { listenForTools } from "./tools.js";
import { listenForTransfers } from "./transfer.js";

const MINUTE = 60_000;

/**
 * What carries requests to the site.
 * @typedef {object} Host
 * @property {(query: string, form?: string) => Promise<string>} ask Gives a page. With a form, it is a POST.
 * @property {(query: string, file: Blob) => Promise<string>} upload Imports records, and gives a page.
 * @property {() => Promise<Blob>} download Gives a copy of the records.
 */

/**
 * An input is for the board on show, and is stamped with that board's state only when it is sent.
 * Any other job is a file to import, asks afresh for the page on show, or names its own address.
 * @typedef {{input: string} | {file: Blob} | {refreshed: () => void} | {query: string, form?: string, history: "push" | "replace"}} Job
 */

/** @type {Job[]} */
const queue = [];
/** @type {Host} */
let host;
let isWorking = false;
let dueTimer = 0;
let figuresTimer = 0;
/** @type {string | undefined} */
let lastWaiting;

/**
 * @param {string} address
 * @returns {string} Its query, with any link that follows a `#`.
 */
function queryOf(address) {
  const { search, hash } = new URL(address, location.href);
  return [search, hash.includes("open=") ? hash : ""].filter(Boolean).map((part) => part.slice(1)).join("&");
}

/** @returns {string} */
function shownQuery() {
  return queryOf(app().dataset.address ?? "");
}

/** @returns {string[]} */
function waitingInputs() {
  return queue.flatMap((job) => ("input" in job ? [job.input] : []));
}

/** @returns {void} */
function dropWaitingInputs() {
  queue.splice(0, queue.length, ...queue.filter((job) => !("input" in job)));
}

/**
 * @param {Job} job
 * @returns {void}
 */
function enqueue(job) {
  queue.push(job);
  void work();
}

/**
 * @param {string} input
 * @returns {void}
 */
function send(input) {
  echo(waitingInputs(), [input]);
  enqueue({ input });
}

/**
 * @param {Job} job
 * @returns {Promise<string> | undefined}
 */
function request(job) {
  if ("file" in job) return host.upload(forThisTab(""), job.file);
  if ("refreshed" in job) return host.ask(forThisTab(shownQuery()));
  if ("query" in job) return host.ask(forThisTab(job.query), job.form);
  const state = document.querySelector("#table [name=state]")?.getAttribute("value");
  return state ? host.ask(forThisTab(shownQuery()), new URLSearchParams({ state, input: job.input }).toString()) : undefined;
}

/**
 * A sealed link goes after a `#`, so that a reload sends it to no server.
 * @param {"push" | "replace"} how
 * @returns {void}
 */
function recordAddress(how) {
  const url = new URL(app().dataset.address ?? "", location.href);
  if (url.searchParams.has("c")) [url.hash, url.search] = [url.search.slice(1), ""];
  const address = url.href;
  if (address === location.href) return;
  try {
    history[`${how}State`](null, "", address);
  } catch {
    // Safari limits how often the address may change. The next change makes up for this one.
  }
}

/**
 * Has the computer move, or an ending reviewed, if the page says that is due.
 * @returns {void}
 */
function sendWhatIsDue() {
  clearTimeout(dueTimer);
  const due = document.getElementById("due");
  const input = due?.getAttribute("value");
  const pause = Number(due?.dataset.pause);
  if (input && pause > 0) dueTimer = window.setTimeout(() => enqueue({ input }), pause);
  else if (input && (queue[0] === undefined || "input" in queue[0])) queue.unshift({ input });
}

/**
 * Asks again for a page whose figures are still being worked out, for as long as they change.
 * @returns {void}
 */
function followTheFigures() {
  clearTimeout(figuresTimer);
  const waiting = document.getElementById("unjudged")?.dataset.count;
  if (waiting !== undefined && waiting !== lastWaiting) figuresTimer = window.setTimeout(catchUp, 1000);
  lastWaiting = waiting;
}

/** @returns {Promise<void>} */
async function work() {
  if (isWorking) return;
  isWorking = true;
  showBusy(true);
  for (let job = queue[0]; job !== undefined; job = queue[0]) {
    try {
      const page = await request(job);
      queue.shift();
      if (page === undefined) continue;
      const wasMending = document.querySelector(".suspect") !== null;
      const isAnotherPage = show(page);
      adoptPlayer();
      recordAddress(isAnotherPage && "history" in job ? job.history : "replace");
      // What was typed behind a refused input, or behind a slip, was meant for a board that never came.
      const hasSlipped = !wasMending && document.querySelector(".suspect") !== null;
      if (isAnotherPage || hasSlipped || document.querySelector("#table .notice p")) dropWaitingInputs();
      echo([], waitingInputs());
      sendWhatIsDue();
      followTheFigures();
      if ("file" in job) document.getElementById("imported")?.scrollIntoView({ block: "nearest" });
      showTrouble("");
      document.dispatchEvent(new Event("shown"));
      if ("refreshed" in job) job.refreshed();
    } catch (error) {
      for (const dropped of [job, ...queue.splice(0)]) if ("refreshed" in dropped) dropped.refreshed();
      showTrouble(error instanceof Error ? error.message : String(error));
    }
  }
  isWorking = false;
  showBusy(false);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {URLSearchParams}
 */
function answersOf(form, submitter) {
  return new URLSearchParams([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {SubmitEvent} event
 * @returns {void}
 */
function onSubmit(event) {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (form.id === "table") send(submitter?.getAttribute("value") ?? "");
  else enqueue({ query: queryOf(form.action), form: answersOf(form, submitter).toString(), history: "push" });
}

/**
 * An answer may bring further questions, so the form is asked for again.
 * @param {Event} event
 * @returns {void}
 */
function onChange({ target: field }) {
  if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement || field instanceof HTMLTextAreaElement)) return;
  if (!field.form?.hasAttribute("data-live") || field.name === "") return;
  const answers = answersOf(field.form, null);
  answers.set("changed", field.name);
  enqueue({ query: `${queryOf(field.form.action)}&${answers}`, history: "replace" });
}

/**
 * @param {MouseEvent} event
 * @returns {void}
 */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest("a[href], button") : null;
  if (control === null || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  // The second half of a double click would land on whatever the first half has brought.
  if (event.detail > 1 && !control.hasAttribute("data-edit")) return event.preventDefault();
  if (control instanceof HTMLAnchorElement && control.target === "") {
    event.preventDefault();
    enqueue({ query: queryOf(control.href), history: "push" });
  }
}

/**
 * Asks for the page at this tab's address. It may have changed in another tab.
 * @returns {void}
 */
function reload() {
  enqueue({ query: queryOf(location.href), history: "replace" });
}

/**
 * Asks again for the page on show, since other people have changed it.
 * @returns {Promise<void>} It settles when that has been shown, or has failed.
 */
export function refresh() {
  return new Promise((refreshed) => enqueue({ refreshed }));
}

/**
 * At each new minute, asks again for a page that may show a countdown or today's code.
 * @returns {void}
 */
function keepTheTime() {
  window.setTimeout(() => {
    if (document.querySelector(".lobby, #table.over #result-block") !== null) catchUp();
    keepTheTime();
  }, MINUTE - (Date.now() % MINUTE));
}

/**
 * A page that is looked at again may be out of date. A form is left as it has been filled in, and
 * so is the page of an import that is under way.
 * @returns {void}
 */
function catchUp() {
  const isInUse = document.querySelector("form.questions, #import:focus, #transfer details[open]") !== null;
  if (!document.hidden && queue.length === 0 && !isInUse) reload();
}

/**
 * Brings the page to life.
 * @param {Host} carrier
 * @returns {void}
 */
export function start(carrier) {
  host = carrier;
  document.addEventListener("submit", onSubmit);
  document.addEventListener("change", onChange);
  document.addEventListener("input", (event) => event instanceof InputEvent && event.inputType === "insertFromPaste" && onChange(event));
  document.addEventListener("click", onClick);
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("focus", catchUp);
  keepTheTime();
  keepTapsOffThePage();
  window.addEventListener("popstate", reload);
  window.addEventListener("resize", () => showRows(false));
  listenForKeys(send);
  listenForDrags(send);
  listenForCopies();
  listenForReferences();
  listenForTools();
  listenForTransfers(host.download, (file) => enqueue({ file }));
  // A host sends an empty frame if it cannot answer for the first page, and never knows the tab's player.
  if (app().dataset.address === undefined || !isForThisTab() || location.hash.includes("open=")) return reload();
  show(undefined);
  adoptPlayer();
  recordAddress("replace");
  sendWhatIsDue();
  followTheFigures();
  void work();
}
