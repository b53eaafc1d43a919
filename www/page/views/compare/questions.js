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
    title: "Which row should be filled next?",
    lede: "One search fills 20 rows from the top. The other picks the row with the fewest safe squares.",
    board: { n: "20", labels: "none" },
    algorithms: ["backtracking", "fewest-options"],
  },
  {
    id: "local-search",
    name: "Build, or repair",
    title: "Why not mend a wrong answer?",
    lede: "One search adds 24 queens in turn. The other sets them all down, and moves any that clash.",
    board: { n: "24", labels: "none" },
    algorithms: ["backtracking", "min-conflicts"],
  },
];

/** What stands over a race of the reader's own. */
export const OWN_QUESTION = {
  title: "Which does the least work?",
  lede: "Pick any algorithms. They race on the board from Watch, with its pins and its blocked squares.",
};

/** @param {string} [id] */
export const questionOf = (id) => QUESTIONS.find((question) => question.id === id);
