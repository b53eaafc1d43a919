/** The picture of the growth: each size's number of solutions, with a tile for each digit. */
import { MAX_SIZE } from "../../../engine/validate.js";
import { knownDigits } from "../../../i18n/estimates.js";
import { joinSentences } from "../../../i18n/translator.js";
import { digitGroups, estimatedDigits } from "./digits.js";
import { FIRST_SIZE, sizesBetween } from "./sizes.js";
import { t } from "./text.js";

/** @import { Estimates } from "./estimates.js" */
/** @import { Tally } from "./lead.jsx" */
/** @import { RowsBySize } from "./sizes.js" */

/** @typedef {{ rowsBySize: RowsBySize, estimates: Estimates, tally: Tally }} Props */

/** @type {(n: number, props: Props) => { kind: string, digits: string }} */
function stairOf(n, { rowsBySize, estimates, tally }) {
  if (n === tally.n) return { kind: "now", digits: `${tally.found}` };
  const total = rowsBySize[n]?.total;
  if (total !== undefined) return { kind: "counted", digits: `${total}` };
  const estimate = estimates.bySize[n];
  if (estimate) return { kind: "estimated", digits: estimatedDigits(estimate) };
  return { kind: "unknown", digits: "" };
}

/** @param {{ n: number, kind: string, digits: string }} props */
const Stair = ({ n, kind, digits }) => (
  <div class="stair" data-kind={kind}>
    {digitGroups(digits).map((group, at) => (
      <span key={at}>
        {[...group].map((digit, place) => (
          <b key={place}>{digit}</b>
        ))}
      </span>
    ))}
    <small>{`${n}×${n}`}</small>
  </div>
);

/** What the largest board would take, once that is known. @param {Estimates} estimates */
export function outlookSentence({ bySize, secondsPerSolution }) {
  const estimate = bySize[MAX_SIZE];
  if (!estimate?.total) return "";
  const size = t("count.outlook", { n: MAX_SIZE, total: knownDigits(estimate, t) });
  if (!secondsPerSolution) return size;
  const time = t.duration(estimate.total * secondsPerSolution);
  return joinSentences(size, t("count.outlookTime", { time }));
}

/** @param {Props} props */
export const Growth = (props) => (
  <figure class="growth">
    <div role="img" aria-label={t("count.growth")}>
      {sizesBetween(FIRST_SIZE, MAX_SIZE).map((n) => (
        <Stair key={n} n={n} {...stairOf(n, props)} />
      ))}
    </div>
    <figcaption class="hint">
      <span data-kind="counted">
        <b /> {t("count.counted")}
      </span>
      <span data-kind="estimated">
        <b /> {t("count.estimated")}
      </span>
    </figcaption>
  </figure>
);
