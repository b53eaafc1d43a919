/** The benchmark of a first visit, on a poor line and a slow computer: `npm run bench -- first`. */
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { readJson } from "./files.js";
import { listen, readServedFile } from "./serve.js";

/** @import { Browser, Page } from "@playwright/test" */

/** 1.5 Mbit/s, in bytes a second, and 150 ms before each response. */
const LINE = {
  offline: false,
  downloadThroughput: 187_500,
  uploadThroughput: 93_750,
  latency: 150,
};
const CPU_SLOWDOWN = 4;
const LAPTOP = { width: 1366, height: 768 };
const LANGUAGES = ["en", "es", "zh"];
const RUNS = 5;

/** Serves dist/ as a plain static host does, with gzip at its default level. */
function serveGzipped() {
  /** Each file is compressed once, since this process shares the CPU with the browser. @type {Map<string, Buffer>} */
  const gzipped = new Map();
  return listen(async ({ url = "/" }, response) => {
    const file = await readServedFile("dist", url);
    if (!file) return response.writeHead(404).end();
    if (!gzipped.has(url)) gzipped.set(url, gzipSync(file.body));
    response.writeHead(200, { "content-type": file.type, "content-encoding": "gzip" });
    response.end(gzipped.get(url));
  });
}

/**
 * Runs in the page, before its scripts. Resolves after the first frame that has the board, its
 * sentence and its tree, with the time since the address was entered and the bytes that had arrived.
 */
async function watchFirstScreen() {
  const parts = [".board", "[part=explain]", "#tree svg"];
  const isDrawn = () => {
    const root = document.querySelector("#board")?.shadowRoot;
    return parts.every((part) => root?.querySelector(part)?.textContent);
  };
  do await new Promise(requestAnimationFrame);
  while (!isDrawn());
  // The frame is laid out and painted before the next task.
  await new Promise((resolve) => setTimeout(resolve));
  const millis = performance.now();
  const files = /** @type {PerformanceResourceTiming[]} */ (performance.getEntries()).filter(
    ({ name, transferSize }) => transferSize > 0 && !name.includes("/fonts/"),
  );
  return { millis, bytes: files.reduce((sum, file) => sum + file.transferSize, 0) };
}

/** With no network, the keys must step it to the first solution, in the right language. @type {(page: Page, tag: string) => Promise<void>} */
async function checkBoard(page, tag) {
  await page.context().setOffline(true);
  const sentence = page.locator("#board [part=explain]");
  await page.evaluate(`document.querySelector("#board").seek(30)`);
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(`document.querySelector("#board").state.event.type === "solution"`);
  const columns = `document.querySelector("#board").state.queens.map(({ col }) => col)`;
  assert.deepEqual(await page.evaluate(columns), [1, 3, 0, 2]);
  const { solved } = readJson(`lang/${tag}/element.json`);
  const expected = solved.other.replace("{number}", "1").replace("{count}", "4");
  await sentence.filter({ hasText: expected }).waitFor();
}

/** The bare address, with an empty cache. @type {(browser: Browser, url: string, tag: string) => ReturnType<typeof watchFirstScreen>} */
async function visit(browser, url, tag) {
  // Saving starts only after the first screen. Chromium can crash if a page is closed just then.
  const page = await browser.newPage({ viewport: LAPTOP, locale: tag, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(`window.firstScreen = (${watchFirstScreen})()`);
  await page.goto(url, { waitUntil: "commit" });
  const result = await page.evaluate("firstScreen");
  await checkBoard(page, tag);
  await page.close();
  return result;
}

/** @type {(browser: Browser, report: (what: string, result: string) => void) => Promise<void>} */
export async function benchFirstVisit(browser, report) {
  const server = await serveGzipped();
  try {
    for (const tag of LANGUAGES) {
      const visits = [];
      for (let run = 0; run < RUNS; run++) visits.push(await visit(browser, server.url, tag));
      const times = visits.map(({ millis }) => millis / 1000).sort((a, b) => a - b);
      const [best, median, worst] = [0, (RUNS - 1) / 2, RUNS - 1].map((at) => times[at].toFixed(2));
      const size = Math.max(...visits.map(({ bytes }) => bytes / 1000)).toFixed(1);
      report(`First board on a poor line, ${tag}`, `${median} s (${best} to ${worst}), ${size} KB`);
    }
  } finally {
    server.close();
  }
}
