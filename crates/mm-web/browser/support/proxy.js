// A real nginx in front of the rooms, set up as the manual says, under a path.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./browser.js";

const MANUAL = new URL("../../../../docs/rooms.md", import.meta.url);

/** @returns {Promise<number>} */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((closed) => server.close(closed));
  return port;
}

/**
 * Serves the host on port `inner` at port `outer`.
 * @param {number} outer
 * @param {number} inner
 * @returns {Promise<() => Promise<void>>} What stops it.
 */
export async function startProxy(outer, inner) {
  const location = /```nginx\n([^`]*)```/.exec(readFileSync(MANUAL, "utf8"))?.[1]?.replace("4646", String(inner));
  const folder = mkdtempSync(join(tmpdir(), "nginx-"));
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${folder};`).join(" ");
  const settings = `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${paths} server { listen 127.0.0.1:${outer}; ${location} } }`;
  writeFileSync(join(folder, "nginx.conf"), settings);
  const nginx = spawn(onPath(["nginx"]) ?? "/usr/sbin/nginx", ["-e", join(folder, "log"), "-c", join(folder, "nginx.conf")], { stdio: "inherit" });
  while (!existsSync(join(folder, "pid"))) {
    if (nginx.exitCode !== null) throw new Error("nginx has not started.");
    await sleep(20);
  }
  return async () => {
    if (nginx.kill()) await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  };
}
