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

/** What a course may call it. @type {Partial<Record<Algorithm, string>>} */
export const OTHER_NAMES = {
  "branch-and-bound": "(flag arrays)",
  "fewest-options": "(MRV)",
  "arc-consistency": "(AC-3)",
};

/** Each completes a sentence that starts with the algorithm's name. @type {Record<Algorithm, string>} */
export const SUMMARIES = {
  "brute-force": "fills the board in every possible way.",
  permutations: "tries only boards that repeat no row or column.",
  backtracking: "tests each square against the queens so far.",
  "branch-and-bound": "keeps a flag for each column and diagonal.",
  bitmask: "finds all of a line's safe squares at once.",
  "forward-checking": "turns back once any line has no safe square.",
  "fewest-options": "fills the line with the fewest safe squares first.",
  "arc-consistency": "removes squares that would empty a line.",
  "hill-climbing": "makes the best move on the whole board.",
  "min-conflicts": "moves an attacked queen to her safest square.",
};
