/** An estimate in words: always marked as one, and with only the digits that it knows. */
import { figure, say } from "./translator.js";

/** @import { Estimate } from "../../types/index.js" */

/** The larger side of the interval, as a share of the total. @param {Estimate} about */
export const margin = ({ total, low, high }) => Math.max(high - total, total - low) / total;

/** "2.35 × 10¹⁷". It has the fewest digits that keep it inside its interval. @param {Estimate} about */
export function knownDigits(about) {
  const { total } = about;
  const lastPlace = Math.floor(Math.log10(Math.max(1, 2 * total * margin(about))));
  const decimals = Math.max(0, Math.min(14, Math.floor(Math.log10(total)) - lastPlace));
  const [digits, power] = total.toExponential(decimals).split("e+");
  if (+power < 4 || lastPlace === 0) return figure(+`${digits}e${power}`);
  return `${digits} × 10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[+digit])}`;
}

/** "±0.4%", rounded up. @param {Estimate} about */
export function plusMinus(about) {
  const percent = 100 * margin(about);
  const unit = percent < 0.1 ? 100 : percent < 2 ? 10 : 1;
  return `±${figure(Math.ceil(percent * unit) / unit)}%`;
}

/** @param {Estimate} about */
export const estimated = (about) =>
  about.total
    ? say("estimate", { total: knownDigits(about), margin: plusMinus(about) })
    : say(about.high ? "noneReached" : "noneAtAll");
