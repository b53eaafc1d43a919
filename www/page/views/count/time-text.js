/** Times, as the table and the chart write them. */
import { t } from "../../text.js";

/** A measured time, to three digits at most. @param {number} millis */
export function timeText(millis) {
  if (millis < 1) return "< 1 ms";
  if (millis < 999.5) return `${Math.round(millis)} ms`;
  const seconds = millis / 1000;
  if (seconds < 999.5) return `${Number(seconds.toPrecision(3))} s`;
  return `${t.number(Math.round(seconds / 60))} min`;
}

/** A power of ten on the chart's axis. In minutes it would not be a whole number. @param {number} millis */
export const axisText = (millis) =>
  millis < 1000 ? `${millis} ms` : `${t.number(millis / 1000)} s`;
