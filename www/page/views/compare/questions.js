/** The ready-made races. Each asks a question, which its result answers. */

/**
 * @typedef {object} Question
 * @property {string} id The value of `question` in a link.
 * @property {string} name
 * @property {string} title
 * @property {string} lede
 * @property {import("../../../element/attributes.js").Values} board
 * @property {import("../../../engine/algorithms.js").Algorithm[]} algorithms
 */

/** @type {Question[]} */
export const QUESTIONS = [
  {
    id: "brute-force",
    name: "Brute force, or backtracking",
    title: "Why not just try every board?",
    lede: "Brute force places all six queens, and only then looks. Backtracking looks before each one.",
    board: { n: "6", labels: "none" },
    algorithms: ["brute-force", "backtracking"],
  },
  {
    id: "ordering",
    name: "Top row, or tightest row",
    title: "Does it matter which row comes next?",
    lede: "Both fill a 20×20 board. One works from the top, and one picks the row with the fewest safe squares.",
    board: { n: "20", labels: "none" },
    algorithms: ["backtracking", "fewest-options"],
  },
  {
    id: "local-search",
    name: "Build, or repair",
    title: "Is it quicker to mend a wrong answer?",
    lede: "Backtracking builds up 24 queens with care. Min-conflicts sets them all down, and moves those that clash.",
    board: { n: "24", labels: "none" },
    algorithms: ["backtracking", "min-conflicts"],
  },
];

/** @param {string} [id] */
export const questionOf = (id) => QUESTIONS.find((question) => question.id === id);
