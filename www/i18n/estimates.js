/** Counts in progress and estimates, in words. An estimate shows only the digits that it knows. */
import { joinSentences } from "./translator.js";

/** @import { Estimate } from "../../types/index.js" */
/** @import { Translator } from "./translator.js" */

/** The larger side of the interval, as a share of the total. @param {Estimate} estimate */
export const margin = ({ total, low, high }) => Math.max(high - total, total - low) / total;

/**
 * The total as `digits` × 10 to the `power`, with the fewest digits that keep it inside its interval.
 * @param {Estimate} estimate
 */
export function roundedEstimate(estimate) {
  const { total } = estimate;
  const lastPlace = Math.floor(Math.log10(Math.max(1, 2 * total * margin(estimate))));
  const decimals = Math.max(0, Math.min(14, Math.floor(Math.log10(total)) - lastPlace));
  const [digits, power] = total.toExponential(decimals).split("e+");
  return { digits, decimals, power: Number(power), hasUnits: lastPlace === 0 };
}

/** Unlike `t.number`, it keeps a last 0. @type {(value: number, decimals: number, t: Translator) => string} */
export const withDecimals = (value, decimals, t) =>
  value.toLocaleString(t.tag, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** "2.35 × 10¹⁷" @type {(estimate: Estimate, t: Translator) => string} */
export function knownDigits(estimate, t) {
  const { digits, decimals, power, hasUnits } = roundedEstimate(estimate);
  if (power < 4 || hasUnits) return t.number(+`${digits}e${power}`);
  const exponent = `${power}`.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit]);
  return `${withDecimals(+digits, decimals, t)} × 10${exponent}`;
}

/** "±0.4%", rounded up. @type {(estimate: Estimate, t: Translator) => string} */
export function plusMinus(estimate, t) {
  const percent = 100 * margin(estimate);
  const scale = percent < 0.1 ? 100 : percent < 2 ? 10 : 1;
  const share = Math.ceil(percent * scale) / scale / 100;
  return `±${share.toLocaleString(t.tag, { style: "percent", maximumFractionDigits: 2 })}`;
}

/** @type {(estimate: Estimate, t: Translator) => string} */
export function estimateSentence(estimate, t) {
  if (!estimate.total) return t(estimate.high ? "noneReached" : "noneAtAll");
  return t("estimate", { total: knownDigits(estimate, t), margin: plusMinus(estimate, t) });
}

/** @type {(status: import("../engine/time-limit.js").Status, t: Translator) => string} */
function progressSentence({ isSlow, isTooLarge, seconds }, t) {
  if (seconds !== undefined)
    return t(isSlow ? "long" : "countingFor", { time: t.duration(seconds) });
  if (isTooLarge) return t("uncountable");
  return t(isSlow ? "unmeasured" : "counting");
}

/**
 * A count's progress, or that it is too long to start unasked, and any estimate.
 * @type {typeof progressSentence}
 */
export function countStatus(status, t) {
  const progress = progressSentence(status, t);
  return joinSentences(progress, status.estimate && estimateSentence(status.estimate, t));
}
