/** The table and bars of a race, and what they mean. */
import { isLocal } from "../../engine/algorithms.js";
import { capital, figure } from "../../i18n/translator.js";
import { ABOUT } from "../algorithms.js";
import { Table } from "../ui.jsx";

/** @import { State } from "../../../types/index.js" */
/** @import { Algorithm } from "../../engine/algorithms.js" */

const COLUMNS = /** @type {const} */ (["tries", "checks", "placements"]);
const UNDER_WAY =
  "Mid-race, more placements only means further along. Compare the totals at the finish.";
const UNITS =
  "Steps of the two kinds aren't alike, so compare the checks: each counts one square's attackers, or tests it against one queen. A local search's placements are all the queens that it sets down, at a start or by a move. It finds one solution at most.";

/** @param {{ algorithms: Algorithm[], states: (State | null)[], over: boolean }} props */
export function Scoreboard({ algorithms, states, over }) {
  const mixed = algorithms.some(isLocal);
  const names = COLUMNS.slice(Number(mixed));
  const columns = names.map((name) => algorithms.map((_, at) => states[at]?.stats[name] ?? 0));
  const score = (/** @type {number} */ at) => (/** @type {number[]} */ values) => (
    <span class="score">
      <span>{figure(values[at])}</span>
      <span class="meter" style={{ "--share": values[at] / Math.max(1, ...values) }} />
    </span>
  );
  const rows = algorithms.map((name, at) => [ABOUT[name].label, ...columns.map(score(at))]);
  return (
    <div class="scoreboard">
      <Table caption="Work done so far" rows={[["Algorithm", ...names.map(capital)], ...rows]} />
      <p class="hint">
        {[
          ...(over ? algorithms.map((name) => ABOUT[name].note) : [UNDER_WAY]),
          mixed ? UNITS : "",
        ].join(" ")}
      </p>
    </div>
  );
}
