/** Web workers and Node's worker threads behind one interface. */
import source from "built:worker";

/** @import { Request, Reply } from "./worker.js" */

/** @typedef {{ post: (request: Request) => void, stop: () => void }} Thread */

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
 * Policy refuses later, through `onFailure`.
 * @param {(reply: Reply) => void} onReply
 * @param {() => void} onFailure
 * @returns {Thread | undefined}
 */
export function startThread(onReply, onFailure) {
  try {
    /** @type {{ postMessage: (request: Request) => void, terminate: () => void }} */
    let worker;
    if (typeof Worker === "undefined") {
      const threads = node.getBuiltinModule("node:worker_threads");
      worker = new threads.Worker(source, { eval: true, execArgv: [] })
        .on("message", onReply)
        .on("error", onFailure)
        .on("exit", onFailure);
    } else {
      // A classic worker from a blob is the only kind that runs from disk, from another
      // origin's script and in a sandboxed frame.
      sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const web = new Worker(sourceUrl);
      web.onmessage = ({ data }) => onReply(data);
      web.onmessageerror = onFailure;
      web.onerror = (event) => {
        event.preventDefault();
        onFailure();
      };
      worker = web;
    }
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  } catch {
    return undefined;
  }
}
