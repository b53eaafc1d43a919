/** What a race shows of each algorithm. @type {Record<import("../../../engine/algorithms.js").Algorithm, string>} */
export const NOTES = {
  backtracking: "",
  "branch-and-bound":
    "Branch and bound walks the same tree as backtracking, with the same tries and placements. What it saves is checks: one for each square, not one for each queen.",
  bitmask:
    "Bitmask walks the same tree as backtracking, but one check finds a whole line's safe squares.",
  "forward-checking":
    "Forward checking really prunes: fewer placements, paid for with a check of every open line.",
  "fewest-options":
    "Fewest options really prunes, by looking ahead and filling the tightest line first.",
  "arc-consistency":
    "Arc consistency prunes most, and pays with a check of one open line against another.",
  "brute-force":
    "Brute force tests only a full board, so it goes on building on queens that already attack each other.",
  permutations:
    "Permutations never puts two queens in one row or column, but it too tests only a full board.",
  "hill-climbing": "Each step of hill climbing checks every square of the board.",
  "min-conflicts": "Each step of min-conflicts checks the queens, and one line or a few.",
};
