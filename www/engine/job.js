/** Runs a count or an estimate: on a pool of workers where that pays and is possible, otherwise in slices. */
import { Counter } from "built:bindings";
import { toBytes } from "./validate.js";
import { inWasm } from "./errors.js";
import { Ledger } from "./work-queue.js";
import { workInPool } from "./pool.js";
import { nextTask, SLICE_MS } from "./slices.js";
import { cores } from "./threads.js";

/** @import { Board } from "./setup.js" */

/**
 * `hear` is told the fraction done, and can ask what the work so far comes to. If it returns true,
 * that is taken as the result.
 * @typedef {{ workers?: number, signal?: AbortSignal, hear: (fraction: number, answer: () => number[]) => unknown }} Manner
 */

/**
 * For the methods and their answers, see src/wasm/counter.rs.
 * @type {(board: Board, question: { method: string, samples?: number, seed?: number }, manner: Manner) => Promise<number[]>}
 */
export async function perform({ n, pins, blocked }, question, { workers = cores(), signal, hear }) {
  signal?.throwIfAborted();
  const { method, samples = 0, seed = 0 } = question;
  /** @type {import("./worker.js").Task} */
  const task = [n, toBytes(pins), toBytes(blocked), method, samples, seed];
  const counter = inWasm(() => new Counter(...task));
  try {
    const answer = () => [...counter.answer(new Float64Array(ledger.sums))];
    /** @type {Ledger} */
    const ledger = new Ledger(counter.units, (fraction) => hear(fraction, answer));
    const poolSize = counter.quick ? 0 : Math.min(workers, counter.mostWorkers);
    if (poolSize > 0) await workInPool(task, ledger, poolSize, signal);
    await workHere(counter, ledger, signal);
    signal?.throwIfAborted();
    hear(1, answer);
    return answer();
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
    for (let left = batch.to - batch.from; left > 0 && ledger.unfinished > 0; ) {
      const before = left;
      left = inWasm(() => counter.work(SLICE_MS));
      ledger.credit(before - left, counter.take());
      if (left > 0) await nextTask();
      signal?.throwIfAborted();
    }
  }
}
