/** How long a count will take, judged from its first second, and asking before a long one. */
import { setText } from "../../element/dom.js";
import { counted } from "../../element/names.js";
import { count } from "../../engine/count.js";
import { linkedTo } from "../../engine/slices.js";
import { byId } from "../ui.js";

/** @import { Count, CountOptions } from "../../../types/index.js" */

/** @typedef {Omit<CountOptions, "onProgress"> & { report?: (fraction: number, left: string) => void }} Options */

const TRIAL_MS = 1200;
const ASK_ABOVE_SECONDS = 60;

/** "about 3 minutes" @param {number} seconds */
export function duration(seconds) {
  if (seconds === Infinity) return "hours or more";
  const units = /** @type {const} */ ([
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ]);
  const [unit, length] = units.find(([, length]) => seconds >= 1.5 * length) ?? ["second", 1];
  return `about ${counted(Math.max(1, Math.round(seconds / length)), unit)}`;
}

/**
 * Counts, unless a short trial shows that it would take more than `limit` seconds.
 * @param {number} n
 * @param {Options} options
 * @param {number} limit
 * @returns {Promise<(Count & { millis: number }) | { seconds: number }>}
 */
export async function countUnlessSlow(n, { signal, report, ...options }, limit) {
  const own = linkedTo(signal);
  const start = performance.now();
  // Units are done in a scattered order, so any fraction of them is a fair sample.
  let seconds = Infinity;
  const trial = setTimeout(() => seconds > limit && own.abort(), TRIAL_MS);
  /** @type {CountOptions["onProgress"]} */
  const onProgress = ({ fraction }) => {
    const elapsed = (performance.now() - start) / 1000;
    seconds = elapsed / fraction;
    report?.(fraction, elapsed > 0.5 && fraction > 0 ? `${duration(seconds - elapsed)} left` : "");
  };
  try {
    const result = await count(n, { ...options, signal: own.signal, onProgress });
    return { ...result, millis: performance.now() - start };
  } catch (error) {
    if (own.signal.aborted && !signal?.aborted) return { seconds };
    throw error;
  } finally {
    clearTimeout(trial);
    own.abort();
  }
}

/**
 * Counts, asking first if it would take minutes. Null if the answer is no.
 * @param {string} subject What is being counted, to start a sentence.
 * @param {number} n
 * @param {Options} options
 */
export async function countWithConsent(subject, n, options) {
  const first = await countUnlessSlow(n, options, ASK_ABOVE_SECONDS);
  if (!("seconds" in first)) return first;
  const question = byId("confirm", "dialog");
  const time = duration(first.seconds);
  setText(
    byId("confirm-text"),
    `${subject} will take ${time} on this machine. You can cancel at any time.`,
  );
  question.returnValue = "";
  question.showModal();
  await new Promise((resolve) => question.addEventListener("close", resolve, { once: true }));
  if (question.returnValue !== "yes") return null;
  const second = await countUnlessSlow(n, options, Infinity);
  return "seconds" in second ? null : second;
}
