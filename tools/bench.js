/**
 * The benchmark: `npm run bench [-- firefox] [count] [seek] [page]`. It times the built
 * files in a real browser, and fails if any answer is wrong.
 */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { probes } from "./bench-probes.js";
import { ensureChromium, findChromium, findFirefox, launchFirefox } from "./browsers.js";
import { listen, sendFile } from "./serve.js";
import { SetupError } from "./setup.js";

/** @typedef {ReturnType<typeof probes>} Probes */
/** @typedef {<K extends keyof Probes>(name: K, ...args: Parameters<Probes[K]>) => Promise<Awaited<ReturnType<Probes[K]>>>} Probe */

const published = JSON.parse(readFileSync("tests/data/published.json", "utf8"));

/** @type {(table: "solutions" | "uniqueSolutions", n: number) => number} */
const known = (table, n) => published[table].byN[n];

/** @type {(what: string, result: string) => void} */
const report = (what, result) => console.log(`${what.padEnd(46)}${result}`);

const ms = (/** @type {number} */ millis) => `${millis.toFixed(millis < 100 ? 1 : 0)} ms`;

/**
 * @param {number} runs
 * @param {() => Promise<number>} measure
 */
async function median(runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure());
  return times.sort((a, b) => a - b)[runs >> 1];
}

/**
 * The median time of a count, each run in a freshly loaded page.
 * @param {Probe} probe
 * @param {Parameters<Probes["count"]>} args
 */
const timeCount = (probe, ...args) =>
  median(3, async () => {
    const { millis, total, unique } = await probe("count", ...args);
    assert.deepEqual(
      [total, unique],
      [known("solutions", args[0]), known("uniqueSolutions", args[0])],
    );
    return millis;
  });

/** @type {Record<string, (probe: Probe) => Promise<void>>} */
const SECTIONS = {
  async count(probe) {
    const T = await timeCount(probe, 16, "plain", 1);
    report("T: plain count, n=16, one worker", ms(T));
    let last = 0;
    for (const n of [16, 17, 18]) {
      last = await timeCount(probe, n, "fast", 1);
      report(
        `Fast count, n=${n}, one worker`,
        `${ms(last)}  T/${(T / last).toFixed(1)}  ${(last / T).toFixed(3)} T`,
      );
    }
    const two = await timeCount(probe, 18, "fast", 2);
    report(
      "Fast count, n=18, two workers",
      `${ms(two)}  ${(last / two).toFixed(2)} times one worker`,
    );
  },

  async seek(probe) {
    const plain = await timeCount(probe, 14, "plain", 1);
    report("P: plain count, n=14, one worker", ms(plain));
    const later = [0];
    const first = await median(3, async () => {
      const { solutions, first, slowest } = await probe("seek");
      assert.equal(solutions, known("solutions", 14));
      later.push(slowest);
      return first;
    });
    report("First seek across bitmask n=14", `${ms(first)}  ${(first / plain).toFixed(2)} P`);
    const slowest = Math.max(...later);
    report("Slowest of 600 later seeks", `${ms(slowest)}  P/${(plain / slowest).toFixed(0)}`);
    const { step, bytes } = await probe("memory");
    assert.equal(step, 1e9);
    report("Wasm memory after 10^9 steps at n=32", `${(bytes / 2 ** 20).toFixed(1)} MB`);
  },

  async page(probe) {
    const size = gzipSync(readFileSync("dist/n-queens.js"), { level: 9 }).length;
    report("dist/n-queens.js, gzipped", `${(size / 1000).toFixed(1)} KB`);
    report("From script tag to first drawn board", ms(await median(5, () => probe("firstBoard"))));
    for (const panel of ["tree", "code"]) {
      const { fps, longest, steps } = await probe("topSpeed", panel);
      const rate = `${(steps / 1e6).toFixed(0)}M steps/s`;
      report(
        `Top speed on 32x32, ${panel} shown`,
        `${fps.toFixed(0)} fps, longest gap ${ms(longest)}, ${rate}`,
      );
    }
    const { millis, firstRow } = await probe("squares");
    assert.equal(firstRow, known("solutions", 12));
    report("Solutions by square, 12x12", ms(millis));
  },
};

/** @param {boolean} firefox */
async function launch(firefox) {
  if (!firefox) {
    ensureChromium();
    return chromium.launch({ executablePath: findChromium() });
  }
  const path = findFirefox();
  if (!path) throw new SetupError("Install Firefox, and put it on PATH or name it in FIREFOX.");
  return launchFirefox(path);
}

/** @param {string[]} args */
export async function bench(args) {
  const browser = await launch(args.includes("firefox"));
  const server = await listen(({ url = "/" }, response) =>
    url === "/"
      ? response.setHeader("content-type", "text/html").end("<!doctype html><body>")
      : sendFile("dist", url, response),
  );
  try {
    console.log(`${await browser.version()}, ${cpus().length} cores of ${cpus()[0].model}\n`);
    /** @type {{ goto(url: string): Promise<unknown>, evaluate(code: string): Promise<any>, close(): Promise<void> }} */
    let page;
    /** @type {Probe} */
    const probe = async (name, ...values) => {
      page = await browser.newPage();
      await page.goto(`${server.url}/`);
      // A new page keeps the browser busy for a moment, which is no part of the product.
      await setTimeout(700);
      const result = await page.evaluate(`(${probes})().${name}(...${JSON.stringify(values)})`);
      await page.close();
      return result;
    };
    const named = Object.keys(SECTIONS).filter((name) => args.includes(name));
    for (const name of named.length ? named : Object.keys(SECTIONS)) await SECTIONS[name](probe);
  } finally {
    server.close();
    await browser.close();
  }
}
