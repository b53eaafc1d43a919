/** Counts: on a pool of workers where that pays and is possible, otherwise in slices. */
import { Counter } from "built:bindings";
import { say } from "../text/say.js";
import * as check from "./check.js";
import { inWasm } from "./errors.js";
import { Ledger } from "./ledger.js";
import { workInPool } from "./pool.js";
import { nextTask, SLICE_MS } from "./slices.js";
import { cores } from "./threads.js";
import { init } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */
/** @import { Task } from "./worker.js" */

/** @type {typeof Public.count} */
export async function count(n, options = {}) {
  // Worded only on failure: the first number that is formatted costs as much as a small count.
  const range = () => say("countable", { limit: check.MAX_OPEN_LINES, max: check.MAX_SIZE });
  check.wholeNumber("n", n, 1, check.MAX_SIZE, range);
  const { pins, method = "fast", workers, signal, onProgress } = check.longOptions(options);
  check.oneOf("method", method, ["fast", "plain"]);
  if (workers !== undefined) check.wholeNumber("workers", workers, 0);
  // The caller may change its array and its options while this waits.
  const [given, manner] = [check.copyOf(pins ?? []), { workers, signal, onProgress }];
  await init();
  const task = { n, method, pins: check.toBytes(check.pins(given, n)) };
  const { total, unique } = await perform(task, manner);
  return { total, unique };
}

/**
 * For each square in row order, the number of solutions with a new queen there.
 * @param {number} n
 * @param {Public.Square[]} pins
 * @param {Public.CountOptions} options
 */
export async function countBySquares(n, pins, options) {
  const task = { n, method: "squares", pins: check.toBytes(pins) };
  const { total, squares } = await perform(task, options);
  return { total, squares: Array.from({ length: n * n }, (_, index) => squares[index] ?? 0) };
}

/**
 * @param {Task} task
 * @param {Public.CountOptions} options
 */
async function perform(task, { workers = cores(), signal, onProgress }) {
  signal?.throwIfAborted();
  const counter = inWasm(() => new Counter(task.n, task.pins, task.method));
  try {
    const ledger = new Ledger(counter.units, onProgress);
    const poolSize = counter.quick ? 0 : Math.min(workers, counter.mostWorkers);
    if (poolSize > 0) await workInPool(task, ledger, poolSize, signal);
    await workHere(counter, ledger, signal);
    signal?.throwIfAborted();
    const [total = 0, symmetric = 0, ...squares] = ledger.sums;
    onProgress?.({ fraction: 1, found: total });
    return { total, unique: counter.unique(total, symmetric) ?? null, squares };
  } finally {
    counter.free();
  }
}

/**
 * Does on this thread whatever units are left.
 * @param {Counter} counter
 * @param {Ledger} ledger
 * @param {AbortSignal} [signal]
 */
async function workHere(counter, ledger, signal) {
  for (let batch = ledger.take(Infinity); batch; batch = ledger.take(Infinity)) {
    counter.assign(batch.from, batch.to);
    for (let left = batch.to - batch.from; left > 0; ) {
      const before = left;
      left = inWasm(() => counter.work(SLICE_MS));
      ledger.credit(before - left, counter.take());
      if (left > 0) await nextTask();
      signal?.throwIfAborted();
    }
  }
}
