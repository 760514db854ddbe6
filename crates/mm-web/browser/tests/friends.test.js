// Links between two browsers that share nothing, and between a browser and the terminal.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { sit } from "../support/sitting.js";

const queryIn = (text) => /open=friend\.\w+/.exec(text)?.[0] ?? assert.fail(text);

async function shared(player) {
  await player.press("Share");
  return queryIn(await player.page.evaluate(() => navigator.clipboard.readText()));
}

async function arrive(player, name, query) {
  await player.introduce(name);
  await player.visit(query);
}

test("a challenge is played in another browser and in a terminal, and both results come back", () =>
  sit(SIZES.phone, (ann) =>
    sit(SIZES.phone, async (ben, { program }) => {
      await arrive(ann, "Ann", "go=challenge");
      await ann.press("Start");
      await ann.play("RRYB", "Hide");
      const challenge = await shared(ann);

      await arrive(ben, "Ben", challenge);
      await ben.type("bbgg\n");
      await ben.reload();
      await ben.type("rryb\n");
      const fromTerminal = program.run(["open", "--no-save", "--player", "Cy", challenge], "oooo\nbbgg\nrryb\n");
      const chat = `Cy: (${queryIn(fromTerminal)}).\nBen: ${await shared(ben)}&utm_source=chat`;

      await ann.press("Home", "Play a friend", "Links and results");
      await ann.answer("Link", chat);
      await ann.press("Open the link");
      await ann.reload();
      assert.deepEqual(await ann.page.locator("tbody bdi").allTextContents(), ["Ben", "Cy"]);
    }),
  ));

test("a duel far apart takes three links", () =>
  sit(SIZES.phone, (ann) =>
    sit(SIZES.phone, async (ben) => {
      await arrive(ann, "Ann", "go=challenge");
      await ann.answer("What to send", "both");
      await ann.press("Start");
      await ann.type("rryb\n");
      await arrive(ben, "Ben", await shared(ann));
      await ben.type("bbgg\noooo\nrryb\n");
      await ann.visit(await shared(ben));
      await ann.type("pppp\n");
      assert.deepEqual(await ann.page.locator(".rival .code").allTextContents(), ["OOOO"]);
      await ann.type("yyyy\n");
      await ben.visit(await shared(ann));
      assert.match(await ben.text(), /Ben wins the duel!/);
    }),
  ));

test("a link after a # reaches no server, and the page's address opens it in another browser", () =>
  sit(SIZES.phone, (ben, { program, context }) =>
    sit(SIZES.phone, async (elsewhere) => {
      const link = queryIn(program.run(["challenge", "new", "--no-save", "--player", "Ann", "--secret", "RRYB"], ""));
      const visits = [];
      context.on("request", (request) => request.isNavigationRequest() && visits.push(new URL(request.url()).search));
      await ben.introduce("Ben");
      await ben.page.goto("about:blank");
      await ben.page.goto(new URL(`./#${link}`, ben.address).href);
      await ben.page.getByText("dares you").first().waitFor();
      await ben.type("bbgg\n");
      await ben.reload();
      assert.deepEqual(await ben.rows(), ["BBGG"]);
      assert.ok(visits.length > 0 && !visits.join().includes("friend"), visits.join());

      await arrive(elsewhere, "Ben", new URL(ben.page.url()).hash.slice(1));
      assert.match(await elsewhere.text(), /Ann\s*dares you/);
    }),
  ));

test("a browser that cannot download passes its records on as text", () =>
  sit(SIZES.phone, (inChat) =>
    sit(SIZES.phone, async (usual) => {
      await inChat.visit("open=game&rules=classic&seed=7");
      await inChat.type("bbgg\n");
      for (const player of [inChat, usual]) {
        await player.visit("go=records");
        await player.page.getByText("Nothing is downloaded?").click();
      }
      await inChat.press("Copy");
      await inChat.page.locator("#imported:not(:empty)").waitFor();
      await usual.page.locator("#records-text").fill(await inChat.page.locator("#records-text").inputValue());
      await usual.press("Import the text");
      await usual.page.getByText("Imported 1 record").waitFor();
    }),
  ));
