/** A counting worker, and the one description of what it is told and what it answers. */
import { Counter, initSync } from "built:bindings";

/** @import { Batch } from "./work-queue.js" */

/** @typedef {ConstructorParameters<typeof Counter>} Task */
/** @typedef {{ task: Task, wasm: ArrayBuffer } | Batch} Order The task first, then batches. */
/** @typedef {{ tally: Float64Array, millis: number } | null} Reply Null only says "alive". */

const ALIVE_EVERY_MS = 500;

/** @type {{ postMessage(reply: Reply): void, addEventListener(type: string, on: (event: any) => void): void }} */
const port = /** @type {any} */ (
  typeof postMessage === "function"
    ? globalThis
    : process.getBuiltinModule("node:worker_threads").parentPort
);

/** @type {Counter} */
let counter;

port.addEventListener("message", (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if ("task" in order) {
    initSync({ module: order.wasm });
    counter = new Counter(...order.task);
    return;
  }
  const start = performance.now();
  counter.assign(order.from, order.to);
  while (counter.work(ALIVE_EVERY_MS) > 0) port.postMessage(null);
  port.postMessage({ tally: counter.take(), millis: performance.now() - start });
});
