/** The table and bars of a race, and what they mean. */
import { html, setText } from "../../element/dom.js";
import { capital, figure } from "../../element/names.js";
import { ALGORITHM_NAMES, table } from "../ui.js";

/** @import { Algorithm, Stats } from "../../../types/index.js" */

const COLUMNS = /** @type {const} */ (["tries", "checks", "placements"]);

/** @type {Record<Algorithm, string>} */
const NOTES = {
  backtracking: "",
  "branch-and-bound":
    "Branch and bound walks the same tree as backtracking, with the same tries and placements. " +
    "What it saves is checks: one for each square, not one for each queen.",
  bitmask:
    "Bitmask walks the same tree as backtracking, but one check finds a whole line's safe squares.",
  "forward-checking":
    "Forward checking really prunes: fewer placements, paid for with a check of every open line.",
  "fewest-options":
    "Fewest options really prunes, by looking ahead and filling the tightest line first.",
};

/** @param {Algorithm[]} algorithms */
export function scoreboard(algorithms) {
  const cells = algorithms.map(() =>
    COLUMNS.map(() => ({ text: html("span", {}, "0"), bar: html("span", { class: "meter" }) })),
  );
  const rows = algorithms.map((algorithm, lane) => [
    ALGORITHM_NAMES[algorithm],
    ...cells[lane].map(({ text, bar }) => html("span", { class: "score" }, text, bar)),
  ]);
  const notes = algorithms.map((algorithm) => NOTES[algorithm]).filter(Boolean);
  return {
    node: html(
      "div",
      { class: "scoreboard" },
      table("Work done so far", ["Algorithm", ...COLUMNS.map(capital)], rows),
      html("p", { class: "hint" }, notes.join(" ")),
    ),
    /** @param {(Stats | undefined)[]} lanes */
    draw(lanes) {
      for (const [column, name] of COLUMNS.entries()) {
        const values = lanes.map((stats) => stats?.[name] ?? 0);
        for (const [lane, value] of values.entries()) {
          const { text, bar } = cells[lane][column];
          setText(text, figure(value));
          bar.style.setProperty("--share", `${value / Math.max(1, ...values)}`);
        }
      }
    },
  };
}
