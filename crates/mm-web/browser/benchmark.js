// Measures the static site: its size, how soon a board is ready, and how soon a peg and a hint come.
// Usage, on Linux: node benchmark.js FOLDER

import { existsSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SIZES, launch } from "./support/browser.js";
import { Player } from "./support/player.js";
import { StaticHost } from "./support/static-host.js";

const RUNS = 5;
const folder = process.argv[2];
if (folder === undefined) throw new Error("Usage: node benchmark.js FOLDER");

const [host, browser] = [new StaticHost(folder), await launch()];
const address = await host.serve();

/**
 * Presses `key`, and gives the milliseconds until the page shows the worker's answer.
 * @param {string} key
 * @returns {Promise<number>}
 */
async function timeKey(key) {
  const start = performance.now();
  document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  await new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { attributeFilter: ["data-busy"] }));
  return performance.now() - start;
}

/**
 * Has the worker count, in `openedFiles`, each file of the storage that it opens.
 * @returns {void}
 */
function countOpenedFiles() {
  const [scope, files] = /** @type {any[]} */ ([globalThis, FileSystemFileHandle.prototype]);
  const open = files.createSyncAccessHandle;
  scope.openedFiles = 0;
  files.createSyncAccessHandle = function () {
    scope.openedFiles++;
    return open.call(this);
  };
}

/**
 * Each way to slow a tab. It gives what ends the slowing.
 * @type {Record<string, (page: import("playwright-core").Page) => Promise<() => void>>}
 */
const SLOWINGS = {
  "at full speed": async () => () => undefined,
  // Chromium slows only the page's thread in this way, and not the worker's.
  "with Chromium's fourfold throttle": async (page) => {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    return () => undefined;
  },
  "with the whole tab stopped for three quarters of the time": async () => {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
    const tabs = processInfo.filter(({ type }) => type === "renderer");
    const signal = (/** @type {string} */ name) => tabs.forEach(({ id }) => existsSync(`/proc/${id}`) && process.kill(id, name));
    let tick = 0;
    const timer = setInterval(() => signal(tick++ % 4 === 0 ? "SIGCONT" : "SIGSTOP"), 4);
    return () => {
      clearInterval(timer);
      signal("SIGCONT");
    };
  },
};

/**
 * One first visit. The board's time is from the moment when the first part of the module is asked for.
 * @param {(page: import("playwright-core").Page) => Promise<() => void>} slow
 * @returns {Promise<{ready: number, hint: number, pegs: number[], opened: number[]}>}
 */
async function visit(slow) {
  const context = await browser.newContext(SIZES.phone);
  const player = new Player(await context.newPage(), address);
  await player.page.goto(`${address}icon.svg`);
  await player.page.addInitScript(() => {
    new MutationObserver(() => document.getElementById("draft") && performance.mark("ready")).observe(document, { childList: true, subtree: true });
  });
  const restore = await slow(player.page);
  const arrived = new Promise((resolve) => host.server.on("request", ({ url }) => url?.endsWith("_bg.wasm") && resolve(Date.now())));
  await player.visit("open=game&rules=classic&seed=7");
  const shown = await player.page.evaluate(() => performance.timeOrigin + (performance.getEntriesByName("ready")[0]?.startTime ?? NaN));
  await player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const hints = [];
  for (const row of ["bbbb\n", "bbgg\n", ""]) {
    // The second hint of a turn is the best guess, which takes a proof.
    hints.push(await player.page.evaluate(timeKey, "!"), await player.page.evaluate(timeKey, "!"));
    await player.type(row);
  }
  const [worker, pegs, opened] = [player.page.workers()[0], /** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  await worker?.evaluate(countOpenedFiles);
  for (const key of [..."bgoprybgoprybgopryb"]) pegs.push(await player.page.evaluate(timeKey, key));
  opened.push(Number(await worker?.evaluate("openedFiles")));
  await player.type("\n");
  opened.push(Number(await worker?.evaluate("openedFiles")));
  restore();
  await context.close();
  return { ready: shown - (await arrived), hint: Math.max(...hints), pegs, opened };
}

/**
 * The slowest of `master`'s first replies in Gomoku, and of the pegs that are placed while the coach ponders a proof.
 * @param {(page: import("playwright-core").Page) => Promise<() => void>} slow
 * @returns {Promise<{reply: number, peg: number}>}
 */
async function longestWaits(slow) {
  const context = await browser.newContext(SIZES.phone);
  const player = new Player(await context.newPage(), address);
  await player.visit("open=gomoku&x=human&o=master&seed=7&rule=standard");
  const restore = await slow(player.page);
  const [empty, replies, pegs] = [player.page.locator("[aria-label$=', empty']"), [0], [0]];
  for (let left = 225; left > 217; left -= 2) {
    await empty.nth(left >> 1).click();
    await player.settle();
    const start = performance.now();
    await player.press("Place");
    await empty.nth(left - 2).waitFor({ state: "detached" });
    replies.push(performance.now() - start);
  }
  await player.visit("open=game&rules=bulls-and-cows&seed=7");
  for (const key of ["1", "2", "3", "4"]) {
    await player.page.waitForTimeout(1000);
    pegs.push(await player.page.evaluate(timeKey, key));
  }
  restore();
  await context.close();
  return { reply: Math.max(...replies), peg: Math.max(...pegs) };
}

/**
 * The time from each of 20 answers in a rush to the next puzzle, for a player who looks at each for a second.
 * @param {(page: import("playwright-core").Page) => Promise<() => void>} slow
 * @returns {Promise<number[]>}
 */
async function rushWaits(slow) {
  const context = await browser.newContext(SIZES.phone);
  const [player, waits] = [new Player(await context.newPage(), address), /** @type {number[]} */ ([])];
  await player.visit("open=rush&rules=classic&seconds=3600");
  const restore = await slow(player.page);
  while (waits.length < 20) {
    await player.page.waitForTimeout(1000);
    await player.type("bbbb");
    const start = performance.now();
    await player.page.evaluate(async () => {
      const shown = new Promise((resolve) => document.addEventListener("shown", resolve));
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
      await shown;
    });
    waits.push(performance.now() - start);
  }
  restore();
  await context.close();
  return waits;
}

/**
 * What a first visit loads, gzipped, by the time that it has shown the home page and then a board. The rest is held back.
 * @returns {Promise<number>}
 */
async function bytesBeforeABoard() {
  const context = await browser.newContext({ ...SIZES.phone, serviceWorkers: "block" });
  const [player, paths] = [new Player(await context.newPage(), address), new Set()];
  await context.route("**/rest.wasm", (route) => route.abort());
  context.on("response", (response) => paths.add(new URL(response.url()).pathname.slice(new URL(address).pathname.length) || "index.html"));
  for (const query of ["", "open=game&rules=classic"]) await player.visit(query);
  await context.close();
  return [...paths].reduce((sum, path) => sum + gzipSync(host.files.get(path) ?? "").length, 0);
}

host.server.setMaxListeners(0);
const gzipped = [...host.files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
console.log(`The whole site, gzipped: ${gzipped.toLocaleString("en")} bytes`);
console.log(`Before the first board: ${(await bytesBeforeABoard()).toLocaleString("en")} bytes`);
for (const [name, slow] of Object.entries(SLOWINGS)) {
  const visits = [];
  for (let run = 0; run < RUNS; run++) visits.push(await visit(slow));
  const sorted = (/** @type {number[]} */ times) => times.map(Math.round).sort((a, b) => a - b).join(" ");
  console.log(`Milliseconds ${name}:`);
  console.log(`  board ready   ${sorted(visits.map(({ ready }) => ready))}`);
  console.log(`  slowest hint  ${sorted(visits.map(({ hint }) => hint))}`);
  const pegs = visits.flatMap((each) => each.pegs).sort((a, b) => a - b);
  const at = (/** @type {number} */ share) => pegs[Math.floor(share * (pegs.length - 1))]?.toFixed(1);
  console.log(`  a peg         median ${at(0.5)}, 95th percentile ${at(0.95)}, of ${pegs.length}`);
  console.log(`  files opened by the pegs, and then with a guess: ${visits.map(({ opened }) => opened.join("/")).join(" ")}`);
  console.log(`  a rush's next puzzle ${sorted(await rushWaits(slow))}`);
  const { reply, peg } = await longestWaits(slow);
  console.log(`  slowest Gomoku reply ${Math.round(reply)}, and slowest peg while the coach ponders ${Math.round(peg)}`);
}
await Promise.all([browser.close(), host.stop()]);
