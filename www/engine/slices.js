/** Long work on the main thread runs in slices, with the page's own tasks in between. */

export const SLICE_MS = 8;

/**
 * Resolves in a new task. A timer would add 4 ms each time, and a second in a hidden tab.
 * @returns {Promise<void>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

let busyMs = 0;

/** Lets the page run, once short pieces of work add up to a slice. @param {number} startTime */
export async function yieldIfDue(startTime) {
  busyMs += performance.now() - startTime;
  if (busyMs < SLICE_MS) return;
  busyMs = 0;
  await nextTask();
}

/**
 * A controller that also aborts when one of `signals` does. Abort it to let go of them.
 * @param {(AbortSignal | undefined)[]} signals
 */
export function linkedController(...signals) {
  for (const signal of signals) signal?.throwIfAborted();
  const linked = new AbortController();
  for (const signal of signals) {
    signal?.addEventListener("abort", () => linked.abort(signal.reason), { signal: linked.signal });
  }
  return linked;
}
