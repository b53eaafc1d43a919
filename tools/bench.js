/**
 * The benchmark: `npm run bench [-- firefox] [count] [estimate] [seek] [page] [first] [slowed] [check] [class [COUNT]]`.
 * It times the built files in a real browser, and fails if any answer is wrong.
 */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { ENDLESS, ON_DEMAND } from "../tests/check/samples.js";
import { benchClass } from "./bench-class.js";
import { benchFirstVisit } from "./bench-first.js";
import { probes } from "./bench-probes.js";
import { ensureChromium, findChromium, findFirefox, launchFirefox } from "./browsers.js";
import { read, readJson } from "./files.js";
import { listen, sendFile } from "./serve.js";
import { SetupError } from "./setup.js";

/** @import { Browser } from "@playwright/test" */

/** @typedef {ReturnType<typeof probes>} Probes */
/** @typedef {<K extends keyof Probes>(name: K, ...args: Parameters<Probes[K]>) => Promise<Awaited<ReturnType<Probes[K]>>>} Probe Runs one in a new page. */

const published = readJson("tests/data/published.json");

/** @type {(table: "solutions" | "uniqueSolutions", n: number) => number} */
const publishedValue = (table, n) => published[table].byN[n];

/** @type {(what: string, result: string) => void} */
const report = (what, result) => console.log(`${what.padEnd(46)}${result}`);

/** @param {number} millis */
const ms = (millis) => `${millis.toFixed(millis < 100 ? 1 : 0)} ms`;

const RUNS = 5;

/** @typedef {() => Promise<number>} Measure Does something once, and gives the time that it took. */

/**
 * The best time of each measure, by the same name. They take turns, so that all meet the same
 * disturbances, and a disturbance can only add time.
 * @template {string} Name
 * @param {Record<Name, Measure>} measures
 */
async function bestTimes(measures) {
  const times = /** @type {Record<Name, number>} */ ({});
  for (let run = 0; run < RUNS; run++) {
    for (const name in measures) {
      times[name] = Math.min(times[name] ?? Infinity, await measures[name]());
    }
  }
  return times;
}

/**
 * Counts on an empty board, where the answer must be the published one.
 * @type {(probe: Probe, n: number, options?: import("../types/index.js").CountOptions) => Measure}
 */
const emptyBoardCount = (probe, n, options) => async () => {
  const { millis, total, unique } = await probe("count", n, { workers: 1, ...options });
  assert.equal(total, publishedValue("solutions", n));
  assert.equal(unique, publishedValue("uniqueSolutions", n));
  return millis;
};

/**
 * Counts with pins or blocked squares, where the answer must be that of the plain recursion.
 * @type {(probe: Probe, n: number, board: { pins?: string, blocked?: string }) => Promise<Measure>}
 */
async function constrainedCount(probe, n, board) {
  const expected = await probe("count", n, { ...board, method: "plain" });
  return async () => {
    const { millis, total, unique } = await probe("count", n, { ...board, workers: 1 });
    assert.equal(total, expected.total);
    assert.equal(unique, null);
    return millis;
  };
}

/** @type {(probe: Probe, n: number) => Measure} */
const countBySquares = (probe, n) => async () => {
  const { millis, firstRow } = await probe("squares", n);
  assert.equal(firstRow, publishedValue("solutions", n));
  return millis;
};

/** A corner, an edge, the centre, both middle lines, and squares between. */
const PINS = ["a17", "i17", "i9", "a9", "h8", "d5", "m14"];

/** The right program in a file of the tests' corpus. @param {string} file */
const corpusProgram = (file) =>
  read(`tests/check/data/programs/${file}.txt`).split(/^=== .*\n/m)[1];

const CORRECT_PROGRAMS = {
  Python: corpusProgram("py-leetcode-sets"),
  JavaScript: corpusProgram("js-leetcode-chars"),
  TypeScript: ON_DEMAND.typescript,
  Java: ON_DEMAND.java,
  C: ON_DEMAND.c,
  "C++": ON_DEMAND.cpp,
};

const ENDLESS_PROGRAMS = {
  Python: "N = 8\nrow = 0\nwhile row < N:\n    safe = all(col != row for col in range(N))",
  JavaScript:
    "const N = 8;\nlet row = 0;\nwhile (row < N) Array(N).fill(0).every((col) => col !== row);",
  TypeScript: ENDLESS.typescript.loop,
  Java: ENDLESS.java.loop,
  C: ENDLESS.c.loop,
  "C++": ENDLESS.cpp.loop,
};

/** In steps a second. */
const SLOWED_SPEED = 60;
const CLASS_SIZE = 120;
const LAPTOP = { width: 1366, height: 768 };

/** @typedef {(path: string, viewport?: { width: number, height: number }) => Promise<import("@playwright/test").Page>} OpenPage */

/** @type {Record<string, (probe: Probe, openPage: OpenPage, args: string[], browser: Browser) => Promise<void>>} */
const SECTIONS = {
  async count(probe) {
    /** @type {Record<string, Measure>} */
    const measures = {
      plain: emptyBoardCount(probe, 16, { method: "plain" }),
      n16: emptyBoardCount(probe, 16),
      n17: emptyBoardCount(probe, 17),
      n18: emptyBoardCount(probe, 18),
      twoWorkers: emptyBoardCount(probe, 18, { workers: 2 }),
      blocked: await constrainedCount(probe, 16, { blocked: "c15 j11 i8 e3" }),
      squares: countBySquares(probe, 16),
    };
    for (const pin of PINS) measures[pin] = await constrainedCount(probe, 17, { pins: pin });
    const times = await bestTimes(measures);

    /** T is the time of the plain count. @type {(what: string, time: number) => void} */
    function reportInT(what, time) {
      const ratio = time / times.plain;
      report(what, `${ms(time)}  ${ratio.toPrecision(2)} T, T/${(1 / ratio).toFixed(1)}`);
    }
    report("T: plain count, n=16, one worker", ms(times.plain));
    reportInT("Fast count, n=16, one worker", times.n16);
    reportInT("Fast count, n=17, one worker", times.n17);
    reportInT("Fast count, n=18, one worker", times.n18);
    reportInT("Fast count, n=20, one worker, one run", await emptyBoardCount(probe, 20)());
    const speedUp = (times.n18 / times.twoWorkers).toFixed(2);
    report("Fast count, n=18, two workers", `${ms(times.twoWorkers)}  ${speedUp} times one worker`);
    for (const pin of PINS) {
      const ratio = (times[pin] / times.n17).toFixed(2);
      report(`n=17, pin on ${pin}`, `${ms(times[pin])}  ${ratio} times the empty board`);
    }
    reportInT("n=16, four blocked squares", times.blocked);
    reportInT("Solutions by square, n=16", times.squares);

    const { drift, cancel, total } = await probe("progress");
    assert.equal(total, publishedValue("solutions", 19));
    report("Progress at n=19, furthest from even", `${(100 * drift).toFixed(1)} points`);
    report("From abort to rejection, n=22", ms(cancel));
  },

  async estimate(probe) {
    const truth = Number(published.largeSolutions.byN[27]);
    for (const n of [27, 27, 27, 32]) {
      const { total, low, high, millis } = await probe("estimate", n);
      const margin = (high - low) / 2 / total;
      const error = total / truth - 1;
      // One 95% interval in twenty misses. One that is twice as wide almost never does.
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
    const { plain, first } = await bestTimes({
      plain: emptyBoardCount(probe, 14, { method: "plain" }),
      async first() {
        const result = await probe("seek");
        assert.equal(result.solutions, publishedValue("solutions", 14));
        slowest = Math.max(slowest, result.slowest);
        return result.first;
      },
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
    const { drawn } = await bestTimes({ drawn: () => probe("firstBoard") });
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

  first: (_probe, _openPage, _args, browser) => benchFirstVisit(browser, report),

  async slowed(_, openPage) {
    for (const n of [8, 32]) {
      const page = await openPage(`/index.html#n=${n}&speed=${SLOWED_SPEED}&stop=end`, LAPTOP);
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const { fps, steps } = await page.evaluate(`(${probes})().playing()`);
      await page.close();
      // A board that fell behind its speed would have had less to draw.
      assert.ok(steps > 0.9 * SLOWED_SPEED);
      report(`Watch, ${n}x${n}, CPU slowed four times`, `${fps.toFixed(0)} fps`);
    }
  },

  async check(probe) {
    for (const [language, source] of Object.entries(CORRECT_PROGRAMS)) {
      const { times, kind, placements } = await probe("verdicts", source, 1 + RUNS);
      assert.equal(kind, "correct");
      assert.equal(placements, "152");
      report(`First ${language} verdict, with loading`, ms(times[0]));
      report(`Slowest later ${language} verdict, 6x6`, ms(Math.max(...times.slice(1))));
    }
    for (const [language, endless] of Object.entries(ENDLESS_PROGRAMS)) {
      const { times, kind } = await probe("verdicts", endless, 3);
      assert.equal(kind, "endless");
      report(`Slowest later verdict on endless ${language}`, ms(Math.max(...times.slice(1))));
    }
    const line = "[1, 3, 5, 7, 2, 0, 6, 4]\n";
    const { times, kind } = await probe("verdicts", line.repeat(2 ** 20 / line.length), 2);
    assert.equal(kind, "unconfirmed");
    report("Verdict on 1 MB of output", ms(times[1]));
  },

  async class(_, openPage, args) {
    const count = args.map(Number).find((number) => number > 1) ?? CLASS_SIZE;
    await benchClass(
      await openPage("/index.html#view=check&class&task=all", LAPTOP),
      count,
      report,
    );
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
    /** In Firefox the page is Puppeteer's, which is alike in all that a probe needs. @type {OpenPage} */
    const openPage = async (path, viewport) => {
      const page = /** @type {import("@playwright/test").Page} */ (await browser.newPage());
      if (viewport) await page.setViewportSize(viewport);
      await page.goto(server.url + path);
      // A new page keeps the browser busy for a moment, which is no part of the product.
      await setTimeout(700);
      return page;
    };
    /** @type {Probe} */
    const probe = async (name, ...values) => {
      const page = await openPage("/");
      const result = await page.evaluate(`(${probes})().${name}(...${JSON.stringify(values)})`);
      await page.close();
      return result;
    };
    // Only Chromium can slow its CPU and its network, and tell its memory.
    const offered = Object.keys(SECTIONS).filter(
      (name) => !["first", "slowed", "class"].includes(name) || !args.includes("firefox"),
    );
    const named = offered.filter((name) => args.includes(name));
    const chosen = named.length > 0 ? named : offered;
    for (const name of chosen)
      await SECTIONS[name](probe, openPage, args, /** @type {Browser} */ (browser));
  } finally {
    server.close();
    await browser.close();
  }
}
