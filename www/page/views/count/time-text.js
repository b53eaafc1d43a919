/** Times, as the table and the chart write them. */
import { t } from "./text.js";

/** A measured time, to three digits at most. @param {number} millis */
export function timeText(millis) {
  if (millis < 1) return `< ${t("count.millis", { number: 1 })}`;
  if (millis < 999.5) return t("count.millis", { number: Math.round(millis) });
  const seconds = millis / 1000;
  if (seconds < 999.5) return t("count.seconds", { number: Number(seconds.toPrecision(3)) });
  return t("count.minutes", { number: Math.round(seconds / 60) });
}

/** A power of ten on the chart's axis. In minutes it would not be a whole number. @param {number} millis */
export const axisText = (millis) =>
  millis < 1000
    ? t("count.millis", { number: millis })
    : t("count.seconds", { number: millis / 1000 });
