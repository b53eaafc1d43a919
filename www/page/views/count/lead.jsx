/** The large number that the view leads with. */
import { t } from "../../text.js";
import { timeText } from "./time-text.js";

/** @import { RowsBySize } from "./sizes.js" */

/** @typedef {{ n: number, found: number }} Tally A size, and the solutions found for it so far. */

/** How a finished count compares with the size before, and how long it took. @type {(n: number, rowsBySize: RowsBySize) => string} */
function remark(n, rowsBySize) {
  const { total, fast } = rowsBySize[n] ?? {};
  if (total === undefined || fast === undefined) return "";
  const time = `Counted here in ${timeText(fast)}.`;
  const before = rowsBySize[n - 1]?.total;
  if (!before || total <= before) return time;
  return `That is ${(total / before).toFixed(1)} times as many as on ${n - 1}×${n - 1}.\n${time}`;
}

/** @param {{ tally: Tally, rowsBySize: RowsBySize }} props */
export function Lead({ tally: { n, found }, rowsBySize }) {
  const isFinished = rowsBySize[n]?.total !== undefined;
  const number = t.number(found);
  return (
    <div class="tally">
      <p>
        <strong style={{ "--length": number.length }}>{number}</strong>{" "}
        {`solutions on the ${n}×${n} board${isFinished ? "" : ", so far"}`}
      </p>
      <p class="remark">{remark(n, rowsBySize)}</p>
    </div>
  );
}
