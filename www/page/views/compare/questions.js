/** The ready-made races. Each asks a question, which its result answers. */

/**
 * @typedef {object} Question
 * @property {"brute-force" | "ordering" | "local-search"} id The value of `question` in a link. Its words are under `compare.ID`.
 * @property {import("../../../element/attributes.js").Values} board
 * @property {import("../../../engine/algorithms.js").Algorithm[]} algorithms
 */

/** @type {Question[]} */
export const QUESTIONS = [
  {
    id: "brute-force",
    board: { n: "6", labels: "none" },
    algorithms: ["brute-force", "backtracking"],
  },
  {
    id: "ordering",
    board: { n: "20", labels: "none" },
    algorithms: ["backtracking", "fewest-options"],
  },
  {
    id: "local-search",
    board: { n: "24", labels: "none" },
    algorithms: ["backtracking", "min-conflicts"],
  },
];

/** @param {string} [id] */
export const questionOf = (id) => QUESTIONS.find((question) => question.id === id);
