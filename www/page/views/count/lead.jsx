/** The large number that the view leads with. */

import { withDecimals } from "../../../i18n/estimates.js";
import { t } from "./text.js";
import { timeText } from "./time-text.js";

/** @import { RowsBySize } from "./sizes.js" */

/** @typedef {{ n: number, found: number }} Tally A size, and the solutions found for it so far. */

/** How a finished count compares with the size before, and how long it took. @type {(n: number, rowsBySize: RowsBySize) => string} */
function remark(n, rowsBySize) {
  const { total, fast } = rowsBySize[n] ?? {};
  if (total === undefined || fast === undefined) return "";
  const time = t("count.time", { time: timeText(fast) });
  const before = rowsBySize[n - 1]?.total;
  if (!before || total <= before) return time;
  const ratio = withDecimals(total / before, 1, t);
  return `${t("count.ratio", { ratio, n: n - 1 })}\n${time}`;
}

/** @param {{ tally: Tally, rowsBySize: RowsBySize }} props */
export function Lead({ tally: { n, found }, rowsBySize }) {
  const isFinished = rowsBySize[n]?.total !== undefined;
  const number = t.number(found);
  return (
    <div class="tally">
      <p>
        <strong style={{ "--length": number.length }}>{number}</strong>{" "}
        {t(isFinished ? "count.total" : "count.soFar", { count: found, n })}
      </p>
      <p class="remark">{remark(n, rowsBySize)}</p>
    </div>
  );
}
