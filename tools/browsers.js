/** Finds the browsers that the tests and the benchmark drive. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { exec, SetupError } from "./setup.js";

/**
 * The program that an environment variable names, or else the first of `names` on PATH.
 * @param {string} setting
 * @param {string[]} names
 */
export function findProgram(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env[setting] ?? paths.find((path) => existsSync(path));
}

/** The headless shell opens a page several times as fast. Undefined leaves the choice to Playwright. */
export const findChromium = () =>
  findProgram("CHROMIUM", [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ]);

export const findFirefox = () => findProgram("FIREFOX", ["firefox-esr", "firefox"]);

export function ensureChromium() {
  if (findChromium() || existsSync(chromium.executablePath())) return;
  try {
    exec("node", ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  } catch {
    throw new SetupError("Install Chromium or Chrome, and put it on PATH or name it in CHROMIUM.");
  }
}

/** @param {string} executablePath */
export async function launchFirefox(executablePath) {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath, protocolTimeout: 0 });
}
