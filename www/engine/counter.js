/**
 * Runs a count or an estimate: on workers where that pays and is possible, otherwise in slices.
 * It has a wasm module of its own, wasm/counter, so that the page can load both on demand.
 */
import instantiate, { Counter, takePanic } from "built:counter";
import base64 from "built:counter-wasm";
import { wasmCaller } from "./errors.js";
import { workInPool } from "./pool.js";
import { nextTask, SLICE_MS } from "./slices.js";
import { cores } from "./threads.js";
import { loadWasm } from "./wasm.js";
import { WorkQueue } from "./work-queue.js";

/**
 * @template Result
 * @typedef {object} Job
 * @property {import("./board.js").Board} board
 * @property {import("built:counter").Question} question
 * @property {(counter: Counter, sums: Float64Array) => Result} read What the work so far comes to.
 * @property {(fraction: number, soFar: () => Result) => void} onProgress
 * @property {(fraction: number) => boolean} [isEnough] Whether to stop early, with the work so far.
 * @property {number} [workers]
 * @property {AbortSignal} [signal]
 */

/** @type {Promise<ArrayBuffer> | undefined} */
let loading;

/** Resolves to the module's bytes, which workers need, once it is running. */
export function loadModule() {
  loading ??= loadWasm(instantiate, base64);
  return loading;
}

const inCounter = wasmCaller(takePanic);

/** @type {<Result>(job: Job<Result>) => Promise<Result>} */
export async function runCounter(job) {
  const { board, question, workers = cores(), signal } = job;
  const wasm = await loadModule();
  signal?.throwIfAborted();
  const counter = inCounter(() => new Counter(board, question));
  try {
    const soFar = () => job.read(counter, new Float64Array(queue.sums));
    /** @type {WorkQueue} */
    const queue = new WorkQueue(counter.units, (fraction) => {
      if (job.isEnough?.(fraction)) queue.close();
      else job.onProgress(fraction, soFar);
    });
    const poolSize = counter.isQuick ? 0 : Math.min(workers, counter.mostWorkers);
    if (poolSize > 0) await workInPool({ board, question, wasm }, queue, poolSize, signal);
    await workHere(counter, queue, signal);
    signal?.throwIfAborted();
    job.onProgress(1, soFar);
    return soFar();
  } finally {
    counter.free();
  }
}

/**
 * Does on this thread whatever units are left.
 * @type {(counter: Counter, queue: WorkQueue, signal?: AbortSignal) => Promise<void>}
 */
async function workHere(counter, queue, signal) {
  for (let batch = queue.take(Infinity); batch; batch = queue.take(Infinity)) {
    counter.assign(batch.from, batch.to);
    let left = batch.to - batch.from;
    while (left > 0 && queue.unfinished > 0) {
      const before = left;
      left = inCounter(() => counter.work(SLICE_MS));
      queue.finish(before - left, counter.takeTally());
      if (left > 0) await nextTask();
      signal?.throwIfAborted();
    }
  }
}
