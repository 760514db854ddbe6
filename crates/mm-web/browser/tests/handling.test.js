// How the board feels: keys, drags, reloads and tabs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SIZES } from "../support/browser.js";
import { atEachSize, sit } from "../support/sitting.js";

const GAME = "open=game&rules=classic&seed=7";

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger on a phone, and with the mouse elsewhere. */
async function drag(player, source, target) {
  const [from, to] = [await centre(source), await centre(target)];
  if (await player.page.evaluate(() => navigator.maxTouchPoints > 0)) {
    const device = await player.page.context().newCDPSession(player.page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [["touchStart", from], ["touchMove", halfway], ["touchMove", to], ["touchEnd"]]) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  } else {
    await source.dragTo(target, { force: true });
  }
  await player.settle();
}

atEachSize("a peg is dragged from the palette, and off the board", async (player) => {
  await player.visit(GAME);
  await player.type("ygop\n");
  await drag(player, player.control("Red"), player.control("Hole 3"));
  await drag(player, player.control("Green"), player.control("Hole 1"));
  assert.equal(await player.draft(), "G.R.");
  await drag(player, player.control("Hole 3, R"), player.page.locator("h1"));
  assert.equal(await player.draft(), "G...");
});

test("a whole game is played by Tab and Enter alone", () =>
  sit(SIZES.desktop, async (player) => {
    const choose = async (name) => {
      for (let presses = 0; !(await player.control(name).evaluate((it) => it === document.activeElement)); presses++) {
        assert.ok(presses < 60, `Tab never reaches ${name}`);
        await player.page.keyboard.press("Tab");
      }
      await player.type("\n");
    };
    await player.visit(GAME);
    for (const name of ["Blue", "Orange", "Red", "Purple", "Guess"]) await choose(name);
    assert.match(await player.page.locator("[aria-live] :focus").innerText(), /You win/);
    await choose("Play again");
    assert.deepEqual(await player.rows(), []);
  }));

test("Enter plays the row after a click, and right clicks hold and cross off", () =>
  sit(SIZES.desktop, async (player) => {
    await player.visit(GAME);
    await player.press("Red", "Red", "Green", "Green");
    await player.control("Hole 2, R").click({ button: "right" });
    await player.control("Blue").click({ button: "right" });
    await player.type("\n");
    assert.deepEqual([await player.rows(), await player.draft()], [["RRGG"], ".R.."]);
    assert.equal(await player.page.locator(".crossed").textContent(), "B");
  }));

test("pegs appear before the coach has answered", () =>
  sit(SIZES.desktop, async (player) => {
    await player.visit(GAME);
    // Nothing can be answered while this one task runs.
    const shown = await player.page.evaluate(() => {
      for (const key of "!RY") document.querySelector(`[data-key="${key}"]`).click();
      return document.getElementById("draft").textContent;
    });
    assert.equal(shown, "RY");
    await player.settle();
    assert.equal(await player.draft(), "RY..");
  }));

atEachSize("a double click answers once", async (player) => {
  await player.visit("open=assistant&rules=classic");
  await player.press("1 black");
  await player.control("Answer").dblclick({ delay: 80 });
  await player.settle();
  await player.press("Answer");
  assert.equal((await player.rows()).length, 1);
});

atEachSize("a tap beside a dialog closes it, and does nothing else", async (player) => {
  await player.visit(GAME);
  await player.type("bbgg\noopp");
  for (const opener of ["Give up", "How to play"]) {
    for (const under of ["Guess", "Help"]) {
      const { x, y } = await centre(player.control(under));
      await player.press(opener);
      await player.page.getByRole("dialog").evaluate((dialog) => void (dialog.style.maxHeight = "30vh"));
      await player.page.mouse.click(x, y);
      await player.settle();
      assert.equal(await player.page.locator(".dialog:visible, .reply").count(), 0, `${opener}, over ${under}`);
      assert.deepEqual([await player.rows(), await player.draft()], [["BBGG"], "OOPP"]);
    }
  }
});

atEachSize("a match keeps its secret and its guesser's pegs apart over a reload", async (player) => {
  await player.introduce("Ann");
  await player.visit("go=match");
  await player.answer("Their name", "Ben");
  await player.press("Start");
  await player.type("ryry\nryr");
  await player.reload();
  await player.type("y\n");
  assert.match(await player.text(), /Ben broke the code in 1 guess/);
});

atEachSize("practice is at the same position after a reload", async (player) => {
  await player.visit(GAME);
  await player.type("bbgg\nbbbb\ngggg\nborp\n");
  await player.press("Review", "Practise");
  await player.type("ry");
  const before = await player.text();
  await player.reload();
  assert.equal(await player.text(), before);
});

test("each tab keeps its own name", () =>
  sit(SIZES.desktop, async (player, sitting) => {
    const tabs = { Ann: player, Ben: await sitting.newTab() };
    for (const [name, tab] of Object.entries(tabs)) {
      await tab.introduce(name);
    }
    await player.reload();
    await player.control("Playing as Ann").waitFor();
    await (await sitting.newTab()).control("Playing as Ben").waitFor();
  }));

test("a page that was left open catches up when it is looked at again", () =>
  sit(SIZES.desktop, async (player, sitting) => {
    await player.press("Progress", "Records");
    const other = await sitting.newTab();
    await other.visit(GAME);
    await other.type("borp\n");
    await player.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await player.page.locator("tbody tr").waitFor();
  }));

atEachSize("reload, Back and Forward lose nothing", async (player) => {
  await player.visit(GAME);
  await player.type("bbgg\noopp\n!r -y");
  const before = await player.text();
  await player.reload();
  assert.equal(await player.text(), before);
  await player.press("Home", "Progress");
  await player.page.goBack();
  await player.control("Resume").waitFor();
  await player.page.goBack();
  await player.control("Guess").waitFor();
  assert.equal(await player.text(), before);
  await player.page.goForward();
  await player.page.getByText("game 1, Mastermind, after 2 moves").waitFor();
});

atEachSize("two tabs play nothing twice", async (player, sitting) => {
  await player.visit(GAME);
  await player.type("bbgg\nrrrr");
  const other = await sitting.newTab();
  await other.page.goto(player.page.url());
  await other.settle();
  await other.press("Copy row 1", "Hole 1, B", "Yellow", "Guess");
  await player.press("Guess");
  assert.match(await player.text(), /was not played/);
  assert.deepEqual(await player.rows(), ["BBGG", "YBGG"]);
  await other.press("Home", "Progress", "Records");
  assert.equal(await other.page.locator("tbody tr").count(), 1);
});

test("a win is celebrated, but nothing moves where motion is reduced", async () => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await sit({ reducedMotion }, async (player) => {
      await player.visit(GAME);
      await player.type("borp\n");
      assert.equal(await player.page.locator("#confetti").isVisible(), reducedMotion !== "reduce");
      if (reducedMotion === "reduce") assert.equal(await player.page.evaluate(() => document.getAnimations().length), 0);
    });
  }
});

test("keys work on other keyboards, and a key's own character wins where it is a peg", () =>
  sit(SIZES.desktop, async (player) => {
    const drafted = async (query, keys) => {
      await player.visit(query);
      for (const key of keys) await player.page.evaluate((init) => document.dispatchEvent(new KeyboardEvent("keydown", init)), key);
      await player.settle();
      return player.draft();
    };
    const azerty = [{ key: "&", code: "Digit1" }, { key: "é", code: "Digit2" }, { key: "-", code: "Digit6" }];
    assert.equal(await drafted("go=number-baseball", azerty), "126");
    assert.equal(await drafted(GAME, [{ key: "и", code: "KeyB" }, { key: "ㅎ", code: "KeyG" }, { key: "p", code: "KeyR" }]), "BGP.");
    assert.equal(await drafted(`${GAME}&colours=26`, azerty.slice(1, 2)), "E...");
    await drafted(GAME, [{ key: "#", code: "Digit3", altKey: true }]);
    assert.equal(await player.page.locator(".possibilities").count(), 1);
  }));

test("a home page that is in view is asked for again at each new minute, and so at midnight", () =>
  sit({}, async (player) => {
    await player.page.clock.install();
    await player.reload();
    await player.page.evaluate(() => document.querySelector(".lobby h1").replaceChildren("yesterday"));
    await player.page.clock.fastForward(61_000);
    await player.page.getByText("Break the code").waitFor();
  }));
