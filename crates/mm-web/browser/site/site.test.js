// What is particular to the static site.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../support/player.js";
import { sit } from "../support/sitting.js";

const GAME = "open=game&rules=classic&seed=7";

const isInstalled = (player) => player.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const versionShown = (player) => player.page.evaluate(() => /version-\w+/.exec(document.head.innerHTML)[0]);
const nameOf = ({ files }, ending) => [...files.keys()].find((name) => name.endsWith(ending));

const NO_FILES = "navigator.storage.getDirectory = () => Promise.reject(new Error());";

/** Has the game's worker run `script` first. */
function beforeTheWorker(staticHost, script) {
  const worker = nameOf(staticHost, "/worker.js");
  staticHost.files.set(worker, `${script}${staticHost.files.get(worker)}`);
}

/** In a worker: holds every file of the records for 2.5 s, as a frozen tab would. */
async function holdTheFiles() {
  const handles = [];
  const take = async (folder) => {
    for await (const entry of folder.values()) await (entry.kind === "file" ? entry.createSyncAccessHandle().then((it) => handles.push(it)) : take(entry));
  };
  await take(await navigator.storage.getDirectory());
  setTimeout(() => handles.forEach((handle) => handle.close()), 2500);
  if (handles.length > 0) postMessage("held");
}

/** Puts the same site on the host as a new version, and takes the old one away. */
function publish(staticHost, version) {
  const renamed = (text) => String(text).replaceAll(/version-\w+/g, version);
  const entry = ([name, file]) => [renamed(name), ["index.html", "offline.js"].includes(name) ? renamed(file) : file];
  staticHost.files = new Map([...staticHost.files].map(entry));
}

/** Has the browser look for a new version, and says how its installation ended. */
function update(player) {
  return player.page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
}

test("after one visit it works offline, and can be added to a home screen", () =>
  sit({}, async (player, sitting) => {
    await isInstalled(player);
    const device = await sitting.context.newCDPSession(player.page);
    const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    await player.page.close();
    await sitting.staticHost.stop();
    const later = await sitting.newTab();
    await later.visit(GAME);
    await later.type("bbgg\n!borp\n");
    assert.match(await later.text(), /You win in 2 guesses/);
    assert.ok(await later.page.locator(".logo").evaluate((image) => image.naturalWidth > 0));
  }));

test("a new version takes over whole, or not at all, and the game goes on", () =>
  sit({}, async (player, { staticHost }) => {
    await isInstalled(player);
    await player.visit(GAME);
    await player.type("bbgg\n");
    const first = await versionShown(player);

    publish(staticHost, "version-2");
    const module = staticHost.files.get("version-2/game_bg.wasm");
    staticHost.files.delete("version-2/game_bg.wasm");
    assert.equal(await update(player), "redundant");
    await player.reload();
    assert.equal(await versionShown(player), first);

    staticHost.files.set("version-2/game_bg.wasm", module);
    for (const version of ["version-3", "version-4"]) {
      publish(staticHost, version);
      assert.equal(await update(player), "activated");
    }
    await player.type("oopp\nb");
    await staticHost.stop();
    await player.reload();
    assert.equal(await versionShown(player), "version-4");
    assert.deepEqual([await player.rows(), await player.draft()], [["BBGG", "OOPP"], "B..."]);
    assert.equal(await player.page.evaluate(async () => (await caches.keys()).length), 2);
  }));

test("two tabs play at the same time, and both games are kept", () =>
  sit({}, async (player, sitting) => {
    const tabs = [player, await sitting.newTab()];
    await Promise.all(tabs.map((tab) => tab.visit(GAME)));
    await Promise.all(tabs.map((tab) => tab.type("bbgg\noopp\nrryy\nborp\n")));
    await Promise.all(tabs.map((tab) => tab.page.close()));
    const later = await sitting.newTab();
    await later.press("Progress");
    assert.match(await later.text(), /2\s+played\s+100%\s+won/);
  }));

test("the browser is asked to keep the storage", () =>
  sit({}, async (player) => {
    await player.page.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
    await player.press("Mastermind", "Red");
    assert.equal(await player.page.evaluate(() => window.wasAsked), true);
  }));

test("where the browser will not promise that, the home page offers a copy of the games", () =>
  sit({}, async (player) => {
    assert.equal(await player.control("Download a copy").count(), 0);
    await player.visit(GAME);
    await player.type("bbgg\n");
    await player.press("Home");
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Download a copy")]);
    assert.match(download.suggestedFilename(), /\.db$/);
  }));

test("keys that are pressed while the game loads are kept", () =>
  sit({ serviceWorkers: "block" }, async (player, { context }) => {
    let resolve;
    const typed = new Promise((done) => (resolve = done));
    await context.route("**/*.wasm", (route) => typed.then(() => route.continue()));
    await player.page.goto(new URL(`?${GAME}`, player.address).href);
    await player.page.keyboard.type("bbgg\nry");
    resolve();
    await player.page.locator(".row.played").waitFor();
    await player.settle();
    assert.deepEqual([await player.rows(), await player.draft()], [["BBGG"], "RY.."]);
  }));

test("the home page and a first board show before the rest of the game has come, and a guess waits for it", () =>
  sit({ serviceWorkers: "block" }, async (player, { context }) => {
    await context.route("**/rest.wasm", (route) => route.abort());
    for (const query of ["lang=ko", "lang=en", "open=game&rules=baseball", GAME]) await player.visit(query);
    assert.match(await player.text(), /12 guesses left/);
    await player.type("b");
    assert.match(await player.page.locator("#trouble").innerText(), /could not be loaded/);
    await context.unroute("**/rest.wasm");
    await player.type("bbgg\n");
    assert.deepEqual(await player.rows(), ["BBGG"]);
  }));

test("a first page that needs the rest of the game loads it, or asks for a reload", () =>
  sit({ serviceWorkers: "block" }, async (player, { staticHost, address }) => {
    const name = nameOf(staticHost, "rest.wasm");
    const rest = staticHost.files.get(name);
    staticHost.files.delete(name);
    await player.page.goto(`${address}?open=rush&rules=classic`);
    await player.page.getByRole("alert").getByText("could not be loaded").waitFor();
    staticHost.files.set(name, rest);
    await player.reload();
    assert.ok((await player.rows()).length > 1);
  }));

test("a peg is placed while another tab has the files", () =>
  sit({}, async (player) => {
    await player.visit(GAME);
    await player.page.evaluate(() => new Promise((held) => navigator.locks.request("mastermind-records", () => new Promise(held))));
    await player.type("bg");
    assert.match(player.page.url(), /row=BG/);
  }));

test("when the site's data is cleared under it, a tab says to reload, and then saves again", () =>
  sit({ serviceWorkers: "block" }, async (player, { context, address }) => {
    await player.visit(GAME);
    const device = await context.newCDPSession(player.page);
    await device.send("Storage.clearDataForOrigin", { origin: new URL(address).origin, storageTypes: "all" });
    await player.type("bbgg\n");
    assert.match(await player.page.locator("#trouble").innerText(), /data was cleared. Reload/);
    await player.reload();
    await player.type("bbgg\n");
    await player.reload();
    assert.deepEqual(await player.rows(), ["BBGG"]);
  }));

test("an offline cache that has been deleted is filled again, and not from the browser's own", () =>
  sit({}, async (player, sitting) => {
    await isInstalled(player);
    await player.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    const asked = [];
    sitting.staticHost.server.on("request", ({ url, headers }) => url.endsWith("_bg.wasm") && asked.push(headers["cache-control"]));
    await player.reload();
    assert.deepEqual(asked, ["no-cache"]);
    await sitting.staticHost.stop();
    await player.visit(GAME);
    assert.match(await player.text(), /12 guesses left/);
  }));

test("with no private file system, two tabs keep their games in IndexedDB", () =>
  sit({ serviceWorkers: "block" }, async (player, sitting) => {
    beforeTheWorker(sitting.staticHost, NO_FILES);
    await player.visit(GAME);
    const other = await sitting.newTab();
    await other.visit(GAME);
    await player.type("bbgg\n");
    await other.type("oopp\n");
    await player.type("rrrr\n");
    await Promise.all([player.reload(), other.reload()]);
    assert.deepEqual([await player.rows(), await other.rows()], [["BBGG", "RRRR"], ["OOPP"]]);
  }));

test("files that another tab holds for seconds are tried again, and the move is saved", () =>
  sit({ serviceWorkers: "block" }, async (player, { staticHost }) => {
    await player.visit(GAME);
    staticHost.files.set("holder.js", `(${holdTheFiles})()`);
    await player.page.evaluate(() => new Promise((held) => (new Worker("holder.js").onmessage = held)));
    await player.type("bbgg\n");
    await player.reload();
    assert.deepEqual(await player.rows(), ["BBGG"]);
  }));

test("a game from summer time shows its true time in winter", () =>
  sit({ serviceWorkers: "block", timezoneId: "Europe/London" }, async (player, { staticHost }) => {
    const clockAt = (time) => `{ const Real = Date; Real.now = () => Real.parse("${time}"); self.Date = class extends Real { constructor(at = Real.now()) { super(at); } }; }`;
    const original = new Map(staticHost.files);
    beforeTheWorker(staticHost, clockAt("2026-07-01T23:30:00Z"));
    await player.visit(GAME);
    await player.type("bbgg\n");
    staticHost.files = original;
    beforeTheWorker(staticHost, clockAt("2026-12-01T12:00:00Z"));
    await player.visit("game=1");
    assert.match(await player.text(), /2026-07-02 00:30/);
  }));

test("where storage is refused, play goes on with a warning", () =>
  sit({ serviceWorkers: "block" }, async (player, { staticHost }) => {
    beforeTheWorker(staticHost, `${NO_FILES} indexedDB.open = () => { throw new Error(); };`);
    await player.visit(GAME);
    await player.type("bbgg\nborp\n");
    assert.match(await player.text(), /gives the game no storage.*You win in 2 guesses/s);
  }));

test("where storage is full, play goes on with a warning, and is saved once there is room", () =>
  sit({ serviceWorkers: "block" }, async (player, { context, address }) => {
    const [device, { origin }] = [await context.newCDPSession(player.page), new URL(address)];
    await player.visit(GAME);
    await device.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await player.type("bbgg\n");
    assert.match(await player.text(), /store of records.*space.*Row 1: 1 black/s);
    await device.send("Storage.overrideQuotaForOrigin", { origin });
    await player.type("oopp\n");
    await player.reload();
    assert.deepEqual(await player.rows(), ["BBGG", "OOPP"]);
  }));

test("a browser that cannot run it is told why", () =>
  sit({ serviceWorkers: "block" }, async (player, { staticHost, context, address }) => {
    staticHost.files.set(nameOf(staticHost, "_bg.wasm"), "instructions that it does not know");
    await player.page.reload();
    const why = "needs WebAssembly with vector instructions";
    await player.page.getByRole("alert").getByText(why).waitFor();
    const older = new Player(await context.newPage(), address);
    await older.page.addInitScript(() => delete window.WebAssembly);
    await older.page.goto(address);
    await older.page.getByRole("alert").getByText(why).waitFor();
  }));

test("the daily code is that of the browser's own date", () =>
  sit({ timezoneId: "Pacific/Kiritimati" }, async (player) => {
    const today = () => new Date().toLocaleDateString("sv", { timeZone: "Pacific/Kiritimati" });
    const before = today();
    await player.press("Daily code");
    assert.match(await player.text(), new RegExp(`${before}|${today()}`));
  }));
