// What is particular to `mastermind web`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { sit } from "../support/sitting.js";

test("a game goes from the browser to the terminal and back", () =>
  sit({}, async (player, { program }) => {
    await player.visit("open=game&rules=classic&seed=7");
    await player.type("bbgg\n");
    program.run(["resume"], "oopp\n");
    await player.reload();
    assert.deepEqual(await player.rows(), ["BBGG", "OOPP"]);
  }));

test("the page says when the program has stopped, and goes on when it is back", () =>
  sit({}, async (player, sitting) => {
    await player.visit("open=game&rules=classic&seed=7");
    await player.type("bbgg\n");
    await sitting.program.stop();
    const trouble = player.page.getByRole("alert").filter({ hasText: "The program has stopped" });
    await trouble.waitFor();
    sitting.address = await sitting.program.serve(["--port", new URL(sitting.address).port]);
    await sitting.newTab();
    await trouble.waitFor({ state: "detached" });
    await player.reload();
    await player.type("borp\n");
    assert.match(await player.text(), /You win in 2 guesses/);
  }));
