/** The algorithms as Watch offers them: in groups, each with a line that says what it changes. */

/** @import { Algorithm } from "../../../engine/algorithms.js" */

/** @type {{ title: string, about: string, algorithms: Algorithm[] }[]} */
export const GROUPS = [
  {
    title: "Try everything",
    about: "Only a full board is tested.",
    algorithms: ["brute-force", "permutations"],
  },
  {
    title: "Backtrack",
    about: "One tree, and three ways to test a square.",
    algorithms: ["backtracking", "branch-and-bound", "bitmask"],
  },
  {
    title: "Look ahead",
    about: "Dead ends are seen sooner, so the tree is smaller.",
    algorithms: ["forward-checking", "fewest-options", "arc-consistency"],
  },
  {
    title: "Repair",
    about: "All queens stand from the start, and one moves at a time.",
    algorithms: ["hill-climbing", "min-conflicts"],
  },
];

/** @type {Record<Algorithm, string>} */
export const SUMMARIES = {
  "brute-force": "Fills the board in every possible way.",
  permutations: "Fills it in every way that repeats no row or column.",
  backtracking: "Tests each square against the queens so far.",
  "branch-and-bound": "Keeps a flag for each column and diagonal.",
  bitmask: "Finds all of a line's safe squares at once, as bits.",
  "forward-checking": "Turns back once any line has no safe square.",
  "fewest-options": "Fills the line with the fewest safe squares first.",
  "arc-consistency": "Also removes squares that would empty another line.",
  "hill-climbing": "Makes the best move on the whole board.",
  "min-conflicts": "Moves an attacked queen to her safest square.",
};
