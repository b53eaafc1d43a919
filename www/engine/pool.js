/**
 * A pool lives for one count, so two counts can't mix, cancelling is just ending its
 * workers, and nothing is left to keep a Node process alive.
 */

import { startThread } from "./threads.js";

/** @import { Batch, WorkQueue } from "./work-queue.js" */
/** @import { Thread } from "./threads.js" */
/** @import { Reply, Task } from "./worker.js" */

/**
 * @typedef {object} PoolWorker One worker, and its share of the work.
 * @property {Thread} thread
 * @property {Batch[]} batches Sent and not yet answered, oldest first.
 * @property {number} batchSize Units in its next batch.
 * @property {number} silentSeconds Seconds since it last spoke.
 * @property {boolean} hasWorked Whether it has ever finished a batch.
 */

/** Long enough to make messages cheap, short enough for smooth progress. */
const BATCH_MS = 40;
/** A second batch waits in each worker's queue, so that it never idles. */
const IN_FLIGHT = 2;
/** A browser can kill a worker without any event. A live one speaks every second. */
const SILENCE_LIMIT = 8;

/**
 * Works until the queue is empty or no worker is left. A worker that fails gives its
 * units back, so whatever the queue still holds afterwards can be done elsewhere.
 * @param {Task} task
 * @param {WorkQueue} queue
 * @param {number} size
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function workInPool(task, queue, size, signal) {
  /** @type {Set<PoolWorker>} */
  const workers = new Set();
  let replacementsLeft = size;

  return new Promise((resolve, reject) => {
    const watchdog = setInterval(() => {
      for (const worker of workers) {
        if (worker.batches.length > 0 && ++worker.silentSeconds > SILENCE_LIMIT) dropWorker(worker);
      }
    }, 1000);
    const abort = () => close(() => reject(signal?.reason));
    signal?.addEventListener("abort", abort);

    /** @param {() => void} settle */
    function close(settle) {
      clearInterval(watchdog);
      signal?.removeEventListener("abort", abort);
      for (const worker of workers) worker.thread.stop();
      workers.clear();
      settle();
    }

    function addWorker() {
      const thread = startThread(
        (reply) => workers.has(worker) && onReply(worker, reply),
        () => workers.has(worker) && dropWorker(worker),
      );
      if (!thread) return;
      /** @type {PoolWorker} */
      const worker = { thread, batches: [], batchSize: 1, silentSeconds: 0, hasWorked: false };
      workers.add(worker);
      thread.post({ task });
    }

    /** @param {PoolWorker} worker */
    function dropWorker(worker) {
      workers.delete(worker);
      worker.thread.stop();
      queue.giveBack(worker.batches);
      if (worker.hasWorked && replacementsLeft-- > 0) addWorker();
      assignBatches();
    }

    /**
     * @param {PoolWorker} worker
     * @param {Reply} reply
     */
    function onReply(worker, reply) {
      worker.silentSeconds = 0;
      const batch = reply && worker.batches.shift();
      if (!batch) return;
      const units = batch.to - batch.from;
      worker.hasWorked = true;
      worker.batchSize = units * Math.min(4, BATCH_MS / reply.millis);
      try {
        queue.finish(units, reply.tally);
        assignBatches();
      } catch (error) {
        close(() => reject(error));
      }
    }

    function assignBatches() {
      if (queue.unfinished === 0 || workers.size === 0) return close(resolve);
      // Batches shrink toward the end, so that all workers finish together.
      const fairShare = queue.unfinished / (2 * IN_FLIGHT * workers.size);
      for (const worker of workers) {
        while (worker.batches.length < IN_FLIGHT) {
          const batch = queue.take(Math.ceil(Math.min(worker.batchSize, fairShare)));
          if (!batch) return;
          worker.batches.push(batch);
          worker.thread.post(batch);
        }
      }
    }

    for (let i = 0; i < size; i++) addWorker();
    assignBatches();
  });
}
