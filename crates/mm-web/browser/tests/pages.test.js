// What every page must pass, in both sizes and both themes.

import assert from "node:assert/strict";
import { faultsOf } from "../support/faults.js";
import { atEachSize } from "../support/sitting.js";
import { tour } from "../support/tour.js";

atEachSize("no page scrolls sideways or names a command but the one for rooms, and axe finds nothing", async (player) => {
  const found = [];
  for await (const name of tour(player)) {
    const text = (await player.text()).replace("run “mastermind host” on any computer", "");
    const command = /--[a-z]+|mastermind [a-z]+|settings\.toml|MASTERMIND_HOME/.exec(text);
    if (command !== null) found.push(`${name}: it names ${command[0]}`);
    found.push(...(await faultsOf(player.page)).map((fault) => `${name}: ${fault}`));
  }
  assert.deepEqual(found, []);
});
