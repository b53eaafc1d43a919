/** Web workers and Node's worker threads behind one face. */
import source from "built:worker";

/** @import { Order, Reply } from "./worker.js" */

/** @typedef {{ post: (order: Order) => void, stop: () => void }} Thread */

// Unlike an import, `getBuiltinModule` (Node 20.16) is invisible to users' bundlers.
const node = globalThis.process;

export const cores = () =>
  node?.getBuiltinModule?.("node:os").availableParallelism() ??
  globalThis.navigator?.hardwareConcurrency ??
  2;

/** @type {string | undefined} */
let sourceUrl;

/**
 * Starts a counting worker; undefined if that is refused at once. A Content Security
 * Policy refuses later, through `onDeath`.
 * @param {(reply: Reply) => void} onReply
 * @param {() => void} onDeath
 * @returns {Thread | undefined}
 */
export function startThread(onReply, onDeath) {
  try {
    /** @type {{ postMessage: (order: Order) => void, terminate: () => void }} */
    let worker;
    if (typeof Worker === "undefined") {
      const threads = node.getBuiltinModule("node:worker_threads");
      worker = new threads.Worker(source, { eval: true, execArgv: [] })
        .on("message", onReply)
        .on("error", onDeath)
        .on("exit", onDeath);
    } else {
      // A classic worker from a blob is the only kind that runs from disk, from another
      // origin's script and in a sandboxed frame.
      sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const web = new Worker(sourceUrl);
      web.onmessage = ({ data }) => onReply(data);
      web.onmessageerror = onDeath;
      web.onerror = (event) => {
        event.preventDefault();
        onDeath();
      };
      worker = web;
    }
    return { post: (order) => worker.postMessage(order), stop: () => worker.terminate() };
  } catch {
    return undefined;
  }
}
