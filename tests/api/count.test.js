import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import threads from "node:worker_threads";
import { count } from "../../dist/index.js";
import { countsOf } from "../published.js";

/** Watches the worker threads that are started during one test. */
function watchWorkers(t, onStart = () => {}) {
  const { Worker } = threads;
  const started = [];
  threads.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      onStart(this, started.push(this));
    }
  };
  t.after(() => Object.assign(threads, { Worker }));
  return started;
}

test("both methods give the published counts in wasm", async () => {
  for (let n = 1; n <= 17; n++) assert.deepEqual(await count(n), countsOf(n));
  for (let n = 1; n <= 13; n++) assert.deepEqual(await count(n, { method: "plain" }), countsOf(n));
});

test("small boards and workers: 0 start no worker", async (t) => {
  const started = watchWorkers(t);
  await count(10);
  assert.deepEqual(await count(15, { workers: 0 }), countsOf(15));
  assert.equal(started.length, 0);
  await count(15, { workers: 3 });
  assert.equal(started.length, 3);
});

test("pins are counted on any board with at most 22 open lines", async () => {
  assert.deepEqual(await count(8, { pins: "b4, d5" }), { total: 2, unique: null });
  const solution = Array.from({ length: 29 }, (_, row) => ({ row, col: (2 * row) % 29 }));
  assert.equal((await count(29, { pins: solution })).total, 1);
  assert.ok((await count(29, { pins: solution.slice(0, 15) })).total >= 1);
  await assert.rejects(count(29, { pins: solution.slice(0, 6) }), /at most 22 lines.*has 23/);
});

test("progress rises to 1, and two counts at once don't mix", async () => {
  const reports = [];
  const both = await Promise.all([count(17, { onProgress: (p) => reports.push(p) }), count(16)]);
  assert.deepEqual(both, [countsOf(17), countsOf(16)]);
  assert.ok(reports.length > 2);
  assert.ok(reports.every(({ fraction }, i) => i === 0 || fraction >= reports[i - 1].fraction));
  assert.deepEqual(reports.at(-1), { fraction: 1, found: countsOf(17).total });
});

test("an abort rejects with its reason, with or without workers", async () => {
  for (const options of [{}, { workers: 0 }, { method: "plain", workers: 0 }]) {
    const controller = new AbortController();
    setTimeout(() => controller.abort("stop"), 50);
    await assert.rejects(count(22, { ...options, signal: controller.signal }), (r) => r === "stop");
  }
});

test("the units of a worker that dies are redone", async (t) => {
  const started = watchWorkers(t, (worker) => {
    let replies = 0;
    worker.on("message", () => ++replies === 6 && worker.terminate());
  });
  assert.deepEqual(await count(16, { workers: 2 }), countsOf(16));
  assert.ok(started.length > 2);
});

test("the pool is limited at n=22", async (t) => {
  const started = watchWorkers(t);
  const signal = AbortSignal.timeout(100);
  await assert.rejects(count(22, { workers: 256, signal }), { name: "TimeoutError" });
  assert.ok(started.length > 1 && started.length <= 20, `${started.length} workers`);
});

test("a process ends by itself after a count", () => {
  const url = new URL("../../dist/index.js", import.meta.url);
  const code = `import { count } from "${url}"; console.log((await count(15)).total)`;
  const printed = execFileSync("node", ["--input-type=module", "-e", code], { timeout: 60_000 });
  assert.equal(Number(printed), countsOf(15).total);
});

test("bad arguments are refused at once", async () => {
  for (const n of [0, -1, 8.5, "banana", undefined, 23, 33])
    await assert.rejects(count(n), /n must be .*1 to 22/);
  await assert.rejects(count(8, { method: "quick" }), /method must be one of fast, plain/);
  await assert.rejects(count(8, { workers: -1 }), /workers must be a whole number/);
  await assert.rejects(count(8, { pins: "a1 h8" }), /h8.*a1/);
});

test("arguments are read when count is called", async () => {
  const [pins, jobs] = [[], []];
  for (let col = 0; col < 8; col++) {
    pins.push({ row: 0, col });
    jobs.push(count(8, { pins }));
    pins.pop();
  }
  const square = { row: 0, col: 0 };
  const options = { pins: [square] };
  jobs.push(count(8, options));
  Object.assign(options, { signal: AbortSignal.abort() });
  square.col = 3;
  const totals = (await Promise.all(jobs)).map(({ total }) => total);
  assert.deepEqual(totals, [4, 8, 16, 18, 18, 16, 8, 4, 4]);
});
