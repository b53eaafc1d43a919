/** What the page says of each algorithm, and which options go with it. */
import { settingsOf } from "../../element/attributes.js";
import { ALGORITHMS, featuresOf, isLocal } from "../../engine/algorithms.js";
import { omit } from "../address.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Algorithm } from "../../engine/algorithms.js" */

/** `note` says what a race shows of it. @type {Record<Algorithm, { label: string, note: string }>} */
export const ABOUT = {
  backtracking: { label: "Backtracking", note: "" },
  "branch-and-bound": {
    label: "Branch and bound (flag arrays)",
    note: "Branch and bound walks the same tree as backtracking, with the same tries and placements. What it saves is checks: one for each square, not one for each queen.",
  },
  bitmask: {
    label: "Bitmask",
    note: "Bitmask walks the same tree as backtracking, but one check finds a whole line's safe squares.",
  },
  "forward-checking": {
    label: "Forward checking",
    note: "Forward checking really prunes: fewer placements, paid for with a check of every open line.",
  },
  "fewest-options": {
    label: "Fewest options (MRV)",
    note: "Fewest options really prunes, by looking ahead and filling the tightest line first.",
  },
  "arc-consistency": {
    label: "Arc consistency (AC-3)",
    note: "Arc consistency prunes most, and pays with a check of one open line against another.",
  },
  "brute-force": {
    label: "Brute force",
    note: "Brute force tests only a full board, so it goes on building on queens that already attack each other.",
  },
  permutations: {
    label: "Permutations",
    note: "Permutations never puts two queens in one row or column, but it too tests only a full board.",
  },
  "hill-climbing": {
    label: "Hill climbing",
    note: "Each step of hill climbing checks every square of the board.",
  },
  "min-conflicts": {
    label: "Min-conflicts",
    note: "Each step of min-conflicts checks the queens, and one line or a few.",
  },
};

/** "Forward checking with LCV" @param {Parameters<typeof featuresOf>[0]} options */
export function titleOf(options) {
  const { label } = ABOUT[options.algorithm];
  const { looksAhead, mrv, lcv } = featuresOf(options);
  const orderings = [];
  if (mrv && options.algorithm !== "fewest-options") orderings.push("MRV");
  if (lcv) orderings.push("LCV");
  return looksAhead && orderings.length > 0 ? `${label} with ${orderings.join(" and ")}` : label;
}

/** A board without the options that its algorithm has no use for. @param {Values} board */
export function withoutUnusedOptions(board) {
  const { algorithm, mode } = settingsOf(board);
  const unused = isLocal(algorithm)
    ? ["predict", "counts"]
    : ["seed", "sideways", "restarts", "costs"];
  if (!isLocal(algorithm) && mode !== "puzzle") unused.push("start");
  if (!ALGORITHMS[algorithm].looksAhead) unused.push("lines", "squares");
  return omit(board, unused);
}
