// The real `mastermind`, with a folder of its own for the records.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../../target", import.meta.url));
const BINARY = join(TARGET, "debug", "mastermind");

export class Program {
  home = mkdtempSync(join(tmpdir(), "mastermind-"));
  environment = { ...process.env, MASTERMIND_HOME: this.home, LOGNAME: "Ada" };
  /** @type {import("node:child_process").ChildProcess | undefined} */
  server;

  /**
   * Runs a command to its end, and gives what it printed.
   * @param {string[]} args
   * @param {string} input
   * @returns {string}
   */
  run(args, input = "") {
    return execFileSync(BINARY, args, { env: this.environment, input, encoding: "utf8", stdio: "pipe" });
  }

  /**
   * The secret that the terminal has for these options.
   * @param {string[]} options
   * @returns {string}
   */
  secret(...options) {
    const printed = this.run(["play", "--no-save", "--breaker", "knuth", ...options]);
    return /The secret was (\w+)/.exec(printed)?.[1] ?? assert.fail(printed);
  }

  /**
   * Starts `mastermind web`, and gives its address.
   * @param {string[]} args
   * @returns {Promise<string>}
   */
  async serve(args = []) {
    const server = spawn(BINARY, ["web", "--no-open", ...args], { env: this.environment, stdio: ["ignore", "pipe", "ignore"] });
    this.server = server;
    for await (const line of createInterface(server.stdout)) return line;
    throw new Error("mastermind web printed no address.");
  }

  /**
   * Starts `mastermind host` on loopback, and gives the addresses that it prints.
   * @param {string[]} args
   * @param {number} count How many lines to wait for.
   * @returns {Promise<string[]>}
   */
  async host(args, count) {
    const options = ["host", ...args, "--no-open", "--listen", "127.0.0.1"];
    const server = spawn(BINARY, options, { env: this.environment, stdio: ["ignore", "pipe", "ignore"] });
    this.server = server;
    const addresses = [];
    for await (const line of createInterface(server.stdout)) {
      if (addresses.push(line.replace(/.* /, "")) === count) return addresses;
    }
    throw new Error("mastermind host printed no address.");
  }

  /**
   * @param {NodeJS.Signals} signal
   * @returns {Promise<void>}
   */
  async stop(signal = "SIGTERM") {
    if (this.server?.kill(signal)) await once(this.server, "exit");
  }

  /** @returns {Promise<void>} */
  async close() {
    await this.stop();
    rmSync(this.home, { recursive: true });
  }
}
