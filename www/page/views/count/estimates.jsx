/** The sizes that haven't been counted: their estimates, and how long counting them would take. */
import { MAX_SIZE } from "../../engine/validate.js";
import { count, estimate, estimator } from "../../engine/count.js";
import { unlessSlow } from "../../engine/time-limit.js";
import { knownDigits, margin, plusMinus } from "../../i18n/estimates.js";
import { duration } from "../../i18n/translator.js";
import { Table } from "../ui.jsx";

/** @import { Estimate } from "../../../types/index.js" */
/** @import { Tools } from "../work.jsx" */

/**
 * `samples` is what every size has had. `pace` is the seconds that a solution takes to count.
 * @typedef {{ byN: Record<number, Estimate>, samples: number, pace?: number }} Estimates
 */

/** Each round has four times the samples of the last, which halves the intervals. */
const FIRST_ROUND = 4000;
/** From here to n = 22, the fast method takes about the same time for each solution. */
const TIMED = 20;
/** The interval that fills a bar. */
const WIDEST = 0.12;

/**
 * Estimates every size in rounds, until each has had `enough` samples.
 * @type {(before: Estimates, enough: number, tools: Tools, keep: (news: Estimates) => void) => Promise<void>}
 */
export async function narrow(before, enough, { signal, report }, keep) {
  const known = { ...before };
  const note = (/** @type {Partial<Estimates>} */ news) => keep({ ...Object.assign(known, news) });
  while (known.samples < enough) {
    const samples = 4 * known.samples || FIRST_ROUND;
    for (let n = 1; n <= MAX_SIZE; n++) {
      report(`Estimating n = ${n}…`, n / MAX_SIZE);
      note({ byN: { ...known.byN, [n]: await estimate(n, { samples, signal }) } });
    }
    note({ samples });
    if (!known.pace) report("Timing an exact count…");
    note({ pace: known.pace ?? (await paceHere(signal)) });
  }
}

/** Times the start of a large count. @param {AbortSignal} signal */
async function paceHere(signal) {
  /** @type {import("../../engine/time-limit.js").Status} */
  let last = {};
  const start = performance.now();
  const report = (/** @type {typeof last} */ status) => (last = status);
  const options = { estimate: estimator({ n: TIMED }), signal, limit: 0, report };
  const whole = await unlessSlow((more) => count(TIMED, more), options);
  if (whole) return (performance.now() - start) / 1000 / whole.total;
  return last.seconds && last.about && last.seconds / last.about.total;
}

/** @type {import("../../ui/widgets.jsx").Part<Estimates & { first: number }>} */
export function EstimateTable({ byN, pace, first }) {
  const sizes = Array.from({ length: MAX_SIZE + 1 - first }, (_, at) => first + at);
  const rows = sizes.map((n) => {
    const about = byN[n];
    if (!about) return [`${n}`, "", "", ""];
    if (!about.total) return [`${n}`, "0", "", ""];
    const seconds = about.total * (pace ?? 0);
    return [
      `${n}`,
      `≈ ${knownDigits(about)}`,
      <span key={n} class="interval" style={{ "--share": Math.min(1, margin(about) / WIDEST) }}>
        {plusMinus(about)}
      </span>,
      seconds < 1 ? (pace ? "< 1 second" : "") : duration(seconds),
    ];
  });
  const headings = ["n", "Estimate", "95% interval", "To count it"];
  return <Table caption="Estimates for the larger boards" rows={[headings, ...rows]} />;
}
