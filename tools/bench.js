/**
 * The benchmark: `npm run bench [-- firefox] [count] [estimate] [seek] [page] [check]`. It times the built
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

const RUNS = 5;

/**
 * The best time of each measure. They take turns, so that all meet the same disturbances,
 * and a disturbance can only add time.
 * @param {(() => Promise<number>)[]} measures
 */
async function best(...measures) {
  const times = measures.map(() => Infinity);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, measure] of measures.entries())
      times[at] = Math.min(times[at], await measure());
  }
  return times;
}

/**
 * A measure of one count, in a freshly loaded page. On an empty board the answer is a published one.
 * @param {Probe} probe
 * @param {number} n
 * @param {import("../types/index.js").CountOptions} options
 */
const counting =
  (
    probe,
    n,
    options = {},
    expected = [known("solutions", n), /** @type {number | null} */ (known("uniqueSolutions", n))],
  ) =>
  async () => {
    const { millis, total, unique } = await probe("count", n, { workers: 1, ...options });
    assert.deepEqual([total, unique], expected);
    return millis;
  };

/**
 * The same for a board with pins or blocked squares, which is held to the plain recursion.
 * @type {(probe: Probe, n: number, board: { pins?: string, blocked?: string }) => Promise<() => Promise<number>>}
 */
async function countingStruck(probe, n, board) {
  const { total } = await probe("count", n, { ...board, method: "plain" });
  return counting(probe, n, board, [total, null]);
}

/** @type {(probe: Probe, n: number) => () => Promise<number>} */
const bySquares = (probe, n) => async () => {
  const { millis, firstRow } = await probe("squares", n);
  assert.equal(firstRow, known("solutions", n));
  return millis;
};

/** A corner, an edge, the centre, both middle lines, and squares between. */
const PINS = ["a17", "i17", "i9", "a9", "h8", "d5", "m14"];

/** @type {Record<string, (probe: Probe) => Promise<void>>} */
const SECTIONS = {
  async count(probe) {
    const pinned = [];
    for (const pins of PINS) pinned.push(await countingStruck(probe, 17, { pins }));
    const [T, at16, at17, at18, two, blocked, squares, ...withPin] = await best(
      counting(probe, 16, { method: "plain" }),
      ...[16, 17, 18].map((n) => counting(probe, n)),
      counting(probe, 18, { workers: 2 }),
      await countingStruck(probe, 16, { blocked: "c15 j11 i8 e3" }),
      bySquares(probe, 16),
      ...pinned,
    );
    /** @type {(what: string, time: number) => void} */
    const reportInT = (what, time) =>
      report(what, `${ms(time)}  ${(time / T).toPrecision(2)} T, T/${(T / time).toFixed(1)}`);
    report("T: plain count, n=16, one worker", ms(T));
    reportInT("Fast count, n=16, one worker", at16);
    reportInT("Fast count, n=17, one worker", at17);
    reportInT("Fast count, n=18, one worker", at18);
    reportInT("Fast count, n=20, one worker, one run", await counting(probe, 20)());
    report(
      "Fast count, n=18, two workers",
      `${ms(two)}  ${(at18 / two).toFixed(2)} times one worker`,
    );
    for (const [at, time] of withPin.entries())
      report(
        `n=17, pin on ${PINS[at]}`,
        `${ms(time)}  ${(time / at17).toFixed(2)} times the empty board`,
      );
    reportInT("n=16, four blocked squares", blocked);
    reportInT("Solutions by square, n=16", squares);
    const { drift, cancel, total } = await probe("progress");
    assert.equal(total, known("solutions", 19));
    report("Progress at n=19, furthest from even", `${(100 * drift).toFixed(1)} points`);
    report("From abort to rejection, n=22", ms(cancel));
  },

  async estimate(probe) {
    const truth = Number(published.largeSolutions.byN[27]);
    for (const n of [27, 27, 27, 32]) {
      const { total, low, high, millis } = await probe("estimate", n);
      const [margin, error] = [(high - low) / 2 / total, total / truth - 1];
      // One 95% interval in twenty misses. Twice as wide, it all but never does.
      if (n === 27) assert.ok(Math.abs(error) < 2 * margin);
      const off = n === 27 ? `, off by ${(100 * error).toFixed(2)}%` : "";
      report(
        `Estimate, n=${n}, two workers`,
        `${ms(millis)}  ±${(100 * margin).toFixed(2)}%${off}`,
      );
    }
  },

  async seek(probe) {
    let slowest = 0;
    const [plain, first] = await best(counting(probe, 14, { method: "plain" }), async () => {
      const result = await probe("seek");
      assert.equal(result.solutions, known("solutions", 14));
      slowest = Math.max(slowest, result.slowest);
      return result.first;
    });
    report("P: plain count, n=14, one worker", ms(plain));
    report("First seek across bitmask n=14", `${ms(first)}  ${(first / plain).toFixed(2)} P`);
    report("Slowest of 1,000 later seeks", `${ms(slowest)}  P/${(plain / slowest).toFixed(0)}`);
    const { step, bytes } = await probe("memory");
    assert.equal(step, 1e9);
    report("Wasm memory after 10^9 steps at n=32", `${(bytes / 2 ** 20).toFixed(1)} MB`);
  },

  async page(probe) {
    const size = gzipSync(readFileSync("dist/n-queens.js"), { level: 9 }).length;
    report("dist/n-queens.js, gzipped", `${(size / 1000).toFixed(1)} KB`);
    const [drawn] = await best(() => probe("firstBoard"));
    report("From script tag to first drawn board", ms(drawn));
    for (const panel of ["tree", "code"]) {
      const { fps, longest, steps } = await probe("playing", {
        n: "32",
        speed: "max",
        panels: `explain stats ${panel}`,
      });
      const rate = `${(steps / 1e6).toFixed(0)}M steps/s`;
      report(
        `Top speed on 32x32, ${panel} shown`,
        `${fps.toFixed(0)} fps, longest gap ${ms(longest)}, ${rate}`,
      );
    }
    for (const speed of ["16", "1000"]) {
      const { fps, longest } = await probe("playing", {
        step: "12000",
        speed,
        stop: "end",
        panels: "explain tree",
      });
      report(
        `Whole 8x8 tree, ${speed} steps a second`,
        `${fps.toFixed(0)} fps, longest gap ${ms(longest)}`,
      );
    }
  },

  async check(probe) {
    for (const [language, file] of Object.entries({
      Python: "py-leetcode-sets",
      JavaScript: "js-leetcode-chars",
    })) {
      const source = readFileSync(`tests/check/data/programs/${file}.txt`, "utf8").split(
        /^=== .*\n/m,
      )[1];
      const { times, kind, placements } = await probe("verdicts", source, 1 + RUNS);
      assert.deepEqual([kind, placements], ["correct", "152"]);
      report(`First ${language} verdict, with loading`, ms(times[0]));
      report(`Slowest later ${language} verdict, 6x6`, ms(Math.max(...times.slice(1))));
    }
    for (const [language, endless] of Object.entries({
      Python: "N = 8\nrow = 0\nwhile row < N:\n    safe = all(col != row for col in range(N))",
      JavaScript:
        "const N = 8;\nlet row = 0;\nwhile (row < N) Array(N).fill(0).every((col) => col !== row);",
    })) {
      const { times, kind } = await probe("verdicts", endless, 3);
      assert.equal(kind, "endless");
      report(`Slowest later verdict on endless ${language}`, ms(Math.max(...times.slice(1))));
    }
    const line = "[1, 3, 5, 7, 2, 0, 6, 4]\n";
    const { times, kind } = await probe("verdicts", line.repeat(2 ** 20 / line.length), 2);
    assert.equal(kind, "unconfirmed");
    report("Verdict on 1 MB of output", ms(times[1]));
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
