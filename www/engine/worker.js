/** A counting worker, and the one description of what it is told and what it answers. */
import { Counter, initSync } from "built:counter";

/** @import { Batch } from "./work-queue.js" */

/** @typedef {{ board: import("./board.js").Board, question: import("built:counter").Question, wasm: ArrayBuffer }} Task */
/** @typedef {{ task: Task } | Batch} Request The task first, then batches. */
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

port.addEventListener("message", (/** @type {MessageEvent<Request>} */ { data: request }) => {
  if ("task" in request) {
    initSync({ module: request.task.wasm });
    counter = new Counter(request.task.board, request.task.question);
    return;
  }
  const start = performance.now();
  counter.assign(request.from, request.to);
  while (counter.work(ALIVE_EVERY_MS) > 0) port.postMessage(null);
  port.postMessage({ tally: counter.takeTally(), millis: performance.now() - start });
});
