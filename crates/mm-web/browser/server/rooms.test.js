// Rooms, played in several browsers at once through a real proxy.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SIZES, launch } from "../support/browser.js";
import { faultsOf } from "../support/faults.js";
import { checkForm } from "../support/forms.js";
import { Player } from "../support/player.js";
import { Program } from "../support/program.js";
import { freePort, startProxy } from "../support/proxy.js";

const browser = await launch();
after(() => browser.close());

const sees = (player, words) => player.page.getByText(words).first().waitFor();

async function checkPage(player, name) {
  if (process.env.SCREENSHOTS) await player.page.screenshot({ path: `${process.env.SCREENSHOTS}/room-${name}.png` });
  assert.deepEqual([name, ...(await faultsOf(player.page))], [name]);
}

for (const locale of ["en", "ko"]) {
  test(`the form that opens a room keeps its answers, and has its button in view (${locale})`, () =>
    inRoom(["--anyone"], async ({ open, base }) => {
      const host = await open(base, { ...SIZES.phone, viewport: { width: 360, height: 640 }, locale });
      await host.tap(host.page.locator("a.primary"));
      await checkForm(host, "room");
    }));
}

async function inRoom(game, use) {
  const [program, outer, inner, contexts, faults] = [new Program(), await freePort(), await freePort(), [], []];
  const base = `http://localhost:${outer}/play/`;
  const options = ["--port", String(inner), "--url", base];
  const stopProxy = await startProxy(outer, inner);
  async function open(address, size = SIZES.phone) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...size });
    contexts.push(context);
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().startsWith("http") && !request.url().startsWith(base) && faults.push(request.url()));
    const player = new Player(await context.newPage(), address);
    await player.visit();
    return player;
  }
  try {
    const [own, link] = await program.host([...game, ...options], game[0]?.startsWith("-") ? 1 : 2);
    const join = async (name, address = link) => {
      const player = await open(address);
      await player.answer("Name", name);
      await player.press("Join");
      return player;
    };
    const host = await open(own, { viewport: { width: 1280, height: 720 } });
    await use({ program, host, base, link, open, join, restart: () => program.host(options, 1) });
    assert.deepEqual(faults, []);
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    await program.close();
    await stopProxy();
  }
}

test("a class races for two rounds, through a reload and a killed host", () =>
  inRoom(["race", "--rounds", "2", "--secret", "OYOG", "--seconds", "300"], async ({ program, host, link, open, join, restart }) => {
    await checkPage(await open(link), "door");
    const [ann, sam, other] = [await join("Ann"), await join("Sam", link.toLowerCase()), await join("sam")];
    await sees(host, "sam (2)");
    await checkPage(host, "invitation");
    await checkPage(ann, "waiting");
    await host.press("Start");

    await sees(ann, "12 guesses left");
    await ann.play("BBGG");
    await ann.press("Orange", "Yellow");
    await sees(sam, "12 guesses left");
    await sam.type("bbbb\nbbgg\noyog\n");
    await sees(sam, "You win in 3 guesses");
    await sees(host, /3 guesses, [\d.]+ s/);
    assert.equal(await host.page.locator(".wall .keyholes").count(), 4);
    assert.equal(await host.page.locator(".peg").count(), 0);
    for (const [player, name] of [[host, "wall"], [ann, "board"], [sam, "finished"]]) await checkPage(player, name);

    await program.stop("SIGKILL");
    await sees(ann, "The room cannot be reached");
    await ann.control("Orange").click();
    await restart();
    await ann.page.locator("#trouble").waitFor({ state: "detached" });
    await ann.reload();
    assert.deepEqual([await ann.rows(), await ann.draft()], [["BBGG"], "OYO."]);
    await ann.play("G");
    await sees(host, "1 player is still guessing");
    await host.press("End round");
    await sees(other, "The round ended before you broke the code");
    await sees(ann, "You are number 1 of 3");
    await sees(host, "The commonest mistake was");
    await checkPage(ann, "ending");
    await checkPage(host, "podium");
    await sam.press("Review");
    await checkPage(sam, "review");
    await ann.press("Results");
    await checkPage(ann, "results");
    const [{ results }] = JSON.parse(program.run(["challenge", "list", "--json"]));
    assert.deepEqual(results.map((it) => [it.player, it.won, it.seconds > 0]), [["Ann", true, true], ["Sam", true, true], ["sam (2)", false, true]]);

    await host.press("Next round");
    for (const player of [ann, sam, other]) await sees(player, "12 guesses left");
    await host.press("End round");
    await sees(host, "Totals after 2 rounds");
    const download = host.page.waitForEvent("download");
    await host.press("Download as CSV");
    assert.equal((await download).suggestedFilename(), "race.csv");
  }));

test("two play Tic-Tac-Toe while a third watches, and a rematch swaps the sides", () =>
  inRoom(["tictactoe"], async ({ host, join }) => {
    const [ann, ben, cat] = [await join("Ann"), await join("Ben"), await join("Cat")];
    await host.press("Start");
    for (const [index, square] of [..."14253"].entries()) {
      const [mover, other] = index % 2 === 0 ? [ann, ben] : [ben, ann];
      await sees(mover, "Your turn");
      assert.match(await mover.page.title(), /^Your turn/);
      assert.doesNotMatch(await other.page.title(), /Your turn/);
      await mover.type(square);
    }
    await sees(ann, "You win");
    await sees(cat, "Ann wins");
    await sees(ben, "Ann wins");
    for (const [player, name] of [[host, "grid-host"], [ben, "grid-ending"], [cat, "grid-watcher"]]) await checkPage(player, name);
    await ben.press("Rematch");
    await sees(ann, "Waiting for Ben");
    await sees(cat, "X is Ben");
  }));

test("a duel shows both boards, and a seat is handed to another browser", () =>
  inRoom(["duel"], async ({ host, link, open, join }) => {
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    await host.press("Start");
    for (const [player, code] of [[ann, "RRRR"], [ben, "BBBB"]]) {
      await sees(player, "set out the secret");
      await player.play(code, "Hide");
    }
    await sees(ann, "Your turn");
    await ann.play("GGBB");
    await ben.page.locator(".rival li").waitFor();
    await checkPage(ben, "duel");

    const phone = await open(link);
    await host.press("Players");
    await host.page.getByRole("group", { name: "Ben" }).getByRole("button", { name: "Hand back" }).click();
    await phone.control("I am Ben").waitFor();
    await checkPage(host, "players");
    await phone.press("I am Ben");
    await ben.control("Join").waitFor();
    await phone.play("RRRR");
    await sees(ann, "Ben wins");
    await host.press("Back to the room");
    await checkPage(host, "duel-host");
  }));

test("any visitor opens a room, and a guest finds it by its code in their own language", () =>
  inRoom(["--anyone"], async ({ base, open }) => {
    const teacher = await open(base);
    await checkPage(teacher, "first-page");
    await teacher.press("Open a room");
    await checkPage(teacher, "form");
    await teacher.press("Open");
    const code = await teacher.page.locator(".room-code").innerText();
    await checkPage(teacher, "invitation-phone");

    const pupil = await open(base, { ...SIZES.phone, locale: "ko-KR" });
    await pupil.answer("방 코드", "ZZ");
    await pupil.press("방으로 가기");
    await sees(pupil, "그 코드의 방이 없어요");
    await pupil.answer("방 코드", ` ${code.toLowerCase()} `);
    await pupil.press("방으로 가기");
    await pupil.answer("이름", "민수");
    await pupil.press("참가");
    await sees(teacher, "민수");
    await checkPage(pupil, "korean");
    await teacher.press("Players", "Remove");
    await sees(pupil, "내보냈어요");
    await teacher.press("Close room", "Close room");
    await sees(pupil, "이 방은 닫혔어요");
  }));
