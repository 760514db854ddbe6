// The system's Chromium, and the two sizes at which everything is tried.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const SIZES = {
  phone: { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1200, height: 800 } },
};

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = ["chromium", "google-chrome", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (executablePath === undefined) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
