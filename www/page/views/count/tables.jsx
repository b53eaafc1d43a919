/** The table of exact counts, and the table of estimates. */
import { MAX_SIZE } from "../../../engine/validate.js";
import { knownDigits, margin, plusMinus } from "../../../i18n/estimates.js";
import { capital } from "../../../i18n/translator.js";
import { Table } from "../../controls.jsx";
import { sizesBetween } from "./sizes.js";
import { t } from "./text.js";
import { timeText } from "./time-text.js";

/** The margin of error that fills an interval's bar. */
const WIDEST_MARGIN = 0.12;

/** @type {(value: number | null | undefined, format: (value: number) => string) => string} */
const cell = (value, format) => (value == null ? "" : format(value));

/** @param {{ rows: import("./sizes.js").Row[] }} props */
export function CountTable({ rows }) {
  const cells = rows.map(({ n, total, unique, plain, fast }) => [
    `${n}`,
    cell(total, t.number),
    cell(unique, t.number),
    cell(plain, timeText),
    cell(fast, timeText),
  ]);
  const methods = [t("count.plain"), t("count.fast")].map(capital);
  const headings = ["n", t("solutionsName"), t("count.unique"), ...methods];
  return <Table caption={t("count.counts")} rows={[headings, ...cells]} />;
}

/** @param {number} seconds */
const durationText = (seconds) => (seconds < 1 ? `< ${t.duration(1)}` : t.duration(seconds));

/** @param {{ estimates: import("./estimates.js").Estimates, firstSize: number }} props */
export function EstimateTable({ estimates: { bySize, secondsPerSolution }, firstSize }) {
  const cells = sizesBetween(firstSize, MAX_SIZE).map((n) => {
    const estimate = bySize[n];
    if (!estimate) return [`${n}`, "", "", ""];
    if (estimate.total === 0) return [`${n}`, "0", "", ""];
    const share = Math.min(1, margin(estimate) / WIDEST_MARGIN);
    return [
      `${n}`,
      `≈ ${knownDigits(estimate, t)}`,
      <span key={n} class="interval" style={{ "--share": share }}>
        {plusMinus(estimate, t)}
      </span>,
      secondsPerSolution ? durationText(estimate.total * secondsPerSolution) : "",
    ];
  });
  const headings = ["n", t("count.estimate"), t("count.interval"), t("count.timeNeeded")];
  return <Table caption={t("count.estimates")} rows={[headings, ...cells]} />;
}
