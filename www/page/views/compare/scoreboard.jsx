/** The table and bars of a race, and what they mean. */
import { isLocal } from "../../../engine/algorithms.js";
import { joinSentences } from "../../../i18n/translator.js";
import { Table } from "../../controls.jsx";
import { t } from "./text.js";

/** @import { Algorithm } from "../../../engine/algorithms.js" */
/** @import { LaneResult } from "../../../i18n/race.js" */

const COUNTERS = /** @type {const} */ (["tries", "checks", "placements"]);

/** What a finished race shows of an algorithm. The others are measured by backtracking. @param {Algorithm} name */
const noteOn = (name) => name !== "backtracking" && t(`compare.note.${name}`);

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
  const notes = isOver ? algorithms.map(noteOn) : [t("compare.note.midRace")];
  if (hasLocalSearch) notes.push(t("compare.note.localSearch"));
  const headings = [t("option.algorithm"), ...counters.map((name) => t(`${name}Name`))];
  return (
    <div class="scoreboard">
      <Table caption={t("compare.work")} rows={[headings, ...rows]} />
      <p class="hint">{joinSentences(...notes)}</p>
    </div>
  );
}
