// The plainest host of a static site: it serves a folder from a subfolder, with no special header.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SUBFOLDER = "/some/games/";
/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

export class StaticHost {
  /**
   * What it serves, by name. A test may change that.
   * @type {Map<string, Buffer | string>}
   */
  files = new Map();

  server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.startsWith(SUBFOLDER) ? path.slice(SUBFOLDER.length) || "index.html" : "";
    const file = this.files.get(name);
    response.writeHead(file === undefined ? 404 : 200, { "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file);
  });

  /** @param {string} folder */
  constructor(folder) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(folder, name)).isFile()) this.files.set(name, readFileSync(join(folder, name)));
    }
  }

  /** @returns {Promise<string>} The site's address. */
  async serve() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.server.address());
    return `http://127.0.0.1:${port}${SUBFOLDER}`;
  }

  /** @returns {Promise<void>} */
  async stop() {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }
}
