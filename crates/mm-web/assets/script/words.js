// The few sentences that the scripts say themselves. Each page brings them, in its own language.

import { app } from "./screen.js";

/**
 * @param {string} name
 * @returns {string} The sentence called `name`, or else `name` itself.
 */
export function say(name) {
  return JSON.parse(app().dataset.words ?? "{}")[name] ?? name;
}
