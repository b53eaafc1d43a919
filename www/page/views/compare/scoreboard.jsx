/** The table and bars of a race, and what they mean. */
import { isLocal } from "../../../engine/algorithms.js";
import { capital } from "../../../i18n/translator.js";
import { Table } from "../../controls.jsx";
import { t } from "../../text.js";
import { NOTES } from "./notes.js";

/** @import { Algorithm } from "../../../engine/algorithms.js" */
/** @import { LaneResult } from "../../../i18n/race.js" */

const COUNTERS = /** @type {const} */ (["tries", "checks", "placements"]);
const MID_RACE_NOTE =
  "Mid-race, more placements only means further along. Compare the totals at the finish.";
const LOCAL_SEARCH_NOTE =
  "Steps of the two kinds aren't alike, so compare the checks: each counts one square's attackers, or tests it against one queen. A local search's placements are all the queens that it sets down, at a start or by a move. It finds one solution at most.";

/** @param {{ value: number, largest: number }} props */
const Score = ({ value, largest }) => (
  <span class="score">
    <span>{t.number(value)}</span>
    <span class="meter" style={{ "--share": value / largest }} />
  </span>
);

/** @param {{ algorithms: Algorithm[], results: LaneResult[], isOver: boolean }} props */
export function Scoreboard({ algorithms, results, isOver }) {
  const hasLocalSearch = algorithms.some(isLocal);
  // A local search has no tries.
  const counters = COUNTERS.filter((counter) => !hasLocalSearch || counter !== "tries");
  const rows = algorithms.map((algorithm, lane) => {
    const scores = counters.map((counter) => {
      const values = algorithms.map((_, index) => results[index]?.stats[counter] ?? 0);
      return <Score key={counter} value={values[lane]} largest={Math.max(1, ...values)} />;
    });
    return [t(algorithm), ...scores];
  });
  const notes = isOver ? algorithms.map((name) => NOTES[name]) : [MID_RACE_NOTE];
  if (hasLocalSearch) notes.push(LOCAL_SEARCH_NOTE);
  return (
    <div class="scoreboard">
      <Table caption="Work done so far" rows={[["Algorithm", ...counters.map(capital)], ...rows]} />
      <p class="hint">{notes.join(" ")}</p>
    </div>
  );
}
