/**
 * A pool lives for one count, so two counts can't mix, cancelling is just ending its
 * workers, and nothing is left to keep a Node process alive.
 */
import { startThread } from "./threads.js";
import { wasmBytes } from "./wasm.js";

/** @import { Batch, Ledger } from "./work-queue.js" */
/** @import { Thread } from "./threads.js" */
/** @import { Reply, Task } from "./worker.js" */

/**
 * @typedef {object} Hand One worker's share of the work.
 * @property {Thread} thread
 * @property {Batch[]} batches Sent and not yet answered, oldest first.
 * @property {number} appetite Units in its next batch.
 * @property {number} silence Seconds since it last spoke.
 * @property {boolean} proven Whether it has ever finished a batch.
 */

/** Long enough to make messages cheap, short enough for smooth progress. */
const BATCH_MS = 40;
/** A second batch waits in each worker's queue, so that it never idles. */
const IN_FLIGHT = 2;
/** A browser can kill a worker without any event. A live one speaks every second. */
const SILENCE_LIMIT = 8;

/**
 * Works until the ledger is settled or no worker is left. A worker that fails gives its
 * units back, so whatever the ledger still holds afterwards can be done elsewhere.
 * @param {Task} task
 * @param {Ledger} ledger
 * @param {number} size
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function workInPool(task, ledger, size, signal) {
  /** @type {Set<Hand>} */
  const hands = new Set();
  let spares = size;

  return new Promise((resolve, reject) => {
    const watch = setInterval(() => {
      for (const hand of hands) {
        if (hand.batches.length > 0 && ++hand.silence > SILENCE_LIMIT) dismiss(hand);
      }
    }, 1000);
    const abort = () => close(() => reject(signal?.reason));
    signal?.addEventListener("abort", abort);

    /** @param {() => void} settle */
    function close(settle) {
      clearInterval(watch);
      signal?.removeEventListener("abort", abort);
      for (const hand of hands) hand.thread.stop();
      hands.clear();
      settle();
    }

    function hire() {
      const thread = startThread(
        (reply) => hands.has(hand) && hear(hand, reply),
        () => hands.has(hand) && dismiss(hand),
      );
      if (!thread) return;
      /** @type {Hand} */
      const hand = { thread, batches: [], appetite: 1, silence: 0, proven: false };
      hands.add(hand);
      thread.post({ task, wasm: /** @type {ArrayBuffer} */ (wasmBytes) });
    }

    /** @param {Hand} hand */
    function dismiss(hand) {
      hands.delete(hand);
      hand.thread.stop();
      ledger.giveBack(hand.batches);
      if (hand.proven && spares-- > 0) hire();
      dealOut();
    }

    /**
     * @param {Hand} hand
     * @param {Reply} reply
     */
    function hear(hand, reply) {
      hand.silence = 0;
      const batch = reply && hand.batches.shift();
      if (!batch) return;
      const units = batch.to - batch.from;
      hand.proven = true;
      hand.appetite = units * Math.min(4, BATCH_MS / reply.millis);
      try {
        ledger.credit(units, reply.tally);
        dealOut();
      } catch (error) {
        close(() => reject(error));
      }
    }

    function dealOut() {
      if (ledger.unfinished === 0 || hands.size === 0) return close(resolve);
      // Batches shrink toward the end, so that all workers finish together.
      const fairShare = ledger.unfinished / (2 * IN_FLIGHT * hands.size);
      for (const hand of hands) {
        while (hand.batches.length < IN_FLIGHT) {
          const batch = ledger.take(Math.ceil(Math.min(hand.appetite, fairShare)));
          if (!batch) return;
          hand.batches.push(batch);
          hand.thread.post(batch);
        }
      }
    }

    for (let i = 0; i < size; i++) hire();
    dealOut();
  });
}
