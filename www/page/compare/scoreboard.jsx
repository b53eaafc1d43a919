/** The table and bars of a race, and what they mean. */
import { ALGORITHMS } from "../../text/algorithms.js";
import { capital, figure } from "../../text/say.js";
import { Table } from "../ui.jsx";

/** @import { Algorithm, State } from "../../../types/index.js" */

const COLUMNS = /** @type {const} */ (["tries", "checks", "placements"]);

/** @param {{ algorithms: Algorithm[], states: (State | null)[] }} props */
export function Scoreboard({ algorithms, states }) {
  const columns = COLUMNS.map((name) => algorithms.map((_, at) => states[at]?.stats[name] ?? 0));
  const score = (/** @type {number} */ at) => (/** @type {number[]} */ values) => (
    <span class="score">
      <span>{figure(values[at])}</span>
      <span class="meter" style={{ "--share": values[at] / Math.max(1, ...values) }} />
    </span>
  );
  const rows = algorithms.map((name, at) => [ALGORITHMS[name].label, ...columns.map(score(at))]);
  return (
    <div class="scoreboard">
      <Table caption="Work done so far" rows={[["Algorithm", ...COLUMNS.map(capital)], ...rows]} />
      <p class="hint">{algorithms.map((name) => ALGORITHMS[name].note).join(" ")}</p>
    </div>
  );
}
