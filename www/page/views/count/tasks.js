/** The Count view's state, and the long work that fills it. */
import { decimal } from "../../../element/attributes.js";
import { MAX_SIZE, wholeNumber } from "../../../engine/validate.js";
import { joinSentences } from "../../../i18n/translator.js";
import { prefersReducedMotion } from "../../../ui/pace.js";
import { inView, state, update } from "../../state.js";
import { countOrEstimate } from "../../task.jsx";
import { estimateAllSizes, FIRST_ROUND_SAMPLES } from "./estimates.js";
import {
  FIRST_SIZE,
  LAST_OPENING_SIZE,
  LAST_QUICK_SIZE,
  nextSize,
  rowsUpTo,
  sizesBetween,
  sizesUpTo,
} from "./sizes.js";
import { t } from "./text.js";
import { speedupSentence, timeBothMethods } from "./timing.js";

/** @import { Tally } from "./lead.jsx" */
/** @import { RowsBySize } from "./sizes.js" */
/** @import { Method } from "./timing.js" */

/**
 * @typedef {object} CountState
 * @property {string} upTo The text in the field.
 * @property {RowsBySize} rowsBySize All that has been counted, whether or not the table shows it.
 * @property {import("./estimates.js").Estimates} estimates
 */

/** @typedef {import("../../task.jsx").TaskContext & { onTally: (tally: Tally) => void }} Context */
/** @typedef {(context: Context) => Promise<string>} Task */

const SAMPLES_AFTER_COUNTING = 60_000;
/** The small boards take no time, so each stays on show for this long. */
const SHORTEST_SHOWING_MS = 200;

/** A task outlasts a render, so it reads the view's state from here. @returns {CountState} */
const latest = () => state.viewStates.count;

/** @param {Partial<CountState>} fields */
export const updateView = (fields) => update(inView("count", fields));

/** @type {(sizes: number[], context: Context, prefixOf?: (n: number, method: Method) => string) => Promise<RowsBySize>} */
const timeSizes = (sizes, context, prefixOf) =>
  timeBothMethods(
    sizes,
    latest().rowsBySize,
    (n, method) => countOrEstimate(context, { n, method }, prefixOf?.(n, method)),
    (rowsBySize) => updateView({ rowsBySize }),
  );

/** Counts one size by the fast method, unless the user declines the wait. @type {(n: number, context: Context) => Promise<void>} */
async function countSize(n, context) {
  const onProgress = (/** @type {{ found: number }} */ { found }) => context.onTally({ n, found });
  const { total, unique, millis } = await countOrEstimate(context, { n, onProgress });
  if (millis === undefined) return;
  const { rowsBySize } = latest();
  updateView({ rowsBySize: { ...rowsBySize, [n]: { n, total, unique, fast: millis } } });
}

/** Counts each size up to `last` that has no count yet. @type {(last: number, context: Context) => Promise<void>} */
async function climbTo(last, context) {
  const showing = prefersReducedMotion() ? 0 : SHORTEST_SHOWING_MS;
  for (const n of sizesBetween(FIRST_SIZE, last)) {
    if (latest().rowsBySize[n]) continue;
    const shown = new Promise((resolve) => setTimeout(resolve, showing));
    await (n <= LAST_QUICK_SIZE ? timeSizes([n], context) : countSize(n, context));
    await shown;
    context.signal.throwIfAborted();
  }
}

/**
 * Gives every size a figure, whatever is typed in the field later: both times if it is quick, and an
 * estimate. What has been done already is not done again.
 * @type {(minSamples: number, context: Context) => Promise<void>}
 */
async function fillTables(minSamples, context) {
  const isUntimed = (/** @type {number} */ n) => {
    const row = latest().rowsBySize[n];
    return row?.plain === undefined || row.fast === undefined;
  };
  await timeSizes(sizesBetween(1, LAST_QUICK_SIZE).filter(isUntimed), context);
  await estimateAllSizes(latest().estimates, minSamples, context, (estimates) =>
    updateView({ estimates }),
  );
}

/** @type {Task} */
export async function openingTask(context) {
  await climbTo(LAST_OPENING_SIZE, context);
  await fillTables(FIRST_ROUND_SAMPLES, context);
  return "";
}

/** @type {Task} */
export async function nextSizeTask(context) {
  const n = nextSize(latest().rowsBySize);
  await climbTo(n, context);
  await fillTables(FIRST_ROUND_SAMPLES, context);
  return latest().rowsBySize[n] ? t("count.done") : "";
}

/** @type {Task} */
export async function timingTask(context) {
  const { upTo } = latest();
  wholeNumber(t("count.upToName"), decimal(upTo.trim()), 1, MAX_SIZE);
  const rowsBySize = await timeSizes(sizesUpTo(upTo), context, (n, method) =>
    t("count.running", { n, method: t(`count.${method}`) }),
  );
  await fillTables(SAMPLES_AFTER_COUNTING, context);
  return joinSentences(t("count.done"), speedupSentence(rowsUpTo(upTo, rowsBySize)));
}

/** Runs at least one more round than timing does. @type {Task} */
export async function narrowingTask(context) {
  await fillTables(Math.max(4 * SAMPLES_AFTER_COUNTING, latest().estimates.samples + 1), context);
  return t("count.done");
}
