/** Times both methods of counting, from the smallest size up. */
import { t } from "./text.js";

/** @import { Row, RowsBySize } from "./sizes.js" */

/** @typedef {"fast" | "plain"} Method */
/**
 * Counts once. It gives no time if the count would be long and the user declines it.
 * @typedef {(n: number, method: Method) => Promise<Partial<import("../../../../types/index.js").Count> & { millis?: number }>} TimedCount
 */

/** A count shorter than this is noisy, so its time is the best of several runs. */
const SHORT_MS = 200;
const SHORT_RUNS = 3;

/** @type {(count: TimedCount, n: number, method: Method) => ReturnType<TimedCount>} */
async function bestRun(count, n, method) {
  let best = await count(n, method);
  for (let run = 1; run < SHORT_RUNS; run++) {
    if (best.millis === undefined || best.millis >= SHORT_MS) break;
    const next = await count(n, method);
    if (next.millis !== undefined && next.millis < best.millis) best = next;
  }
  return best;
}

/**
 * Gives `onRows` all the rows after each count. A figure that is `known` stays until there is a
 * new one for its place, so a run that is cancelled loses nothing. Resolves to the last rows given.
 * @type {(sizes: number[], known: RowsBySize, count: TimedCount, onRows: (rows: RowsBySize) => void) => Promise<RowsBySize>}
 */
export async function timeBothMethods(sizes, known, count, onRows) {
  let rows = known;
  /** @type {{ method: Method, sizesLeft: number[], lastMillis: number }[]} */
  let queues = [
    { method: "fast", sizesLeft: [...sizes], lastMillis: 0 },
    { method: "plain", sizesLeft: [...sizes], lastMillis: 0 },
  ];
  for (;;) {
    queues = queues.filter(({ sizesLeft }) => sizesLeft.length > 0);
    if (queues.length === 0) return rows;
    // The method whose last count was quicker goes next, so that both curves climb together.
    const [queue] = queues.sort((a, b) => a.lastMillis - b.lastMillis);
    const n = /** @type {number} */ (queue.sizesLeft.shift());
    const { millis, ...counts } = await bestRun(count, n, queue.method);
    if (millis === undefined) {
      // The larger sizes would take longer still.
      queue.sizesLeft = [];
      continue;
    }
    queue.lastMillis = millis;
    rows = { ...rows, [n]: { ...rows[n], ...counts, n, [queue.method]: millis } };
    onRows(rows);
  }
}

/** Compares the methods at the largest size that has both times. @param {Row[]} rows */
export function speedupSentence(rows) {
  const { n, plain = 0, fast = 1 } = rows.findLast((row) => row.plain && row.fast) ?? {};
  const speedup = Math.round(plain / fast);
  return speedup > 1 ? t("count.speedup", { n, speedup }) : "";
}
