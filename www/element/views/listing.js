/** The programs on show, cut to fit a puzzle. A comment such as `@place` marks a line. */

/** @import { Puzzle } from "../../engine/handle.js" */

export const LANGUAGES = { cpp: "C++", py: "Python", js: "JavaScript" };

/** @typedef {keyof typeof LANGUAGES} Language */

/**
 * Code that fills rows fills columns when the two words are swapped.
 * @param {string} text
 * @param {Puzzle} puzzle
 */
export const oriented = (text, { order }) =>
  order === "rows"
    ? text
    : text.replace(/\b(row|col)(?=s?\b)/g, (word) => (word === "row" ? "col" : "row"));

/**
 * @param {Record<string, string>} snippets The programs, by file name.
 * @param {Puzzle} puzzle
 * @param {Language} language
 */
export function listing(snippets, puzzle, language) {
  const { n, algorithm } = puzzle;
  const source = snippets[`${algorithm}.${language}`] ?? snippets[`lookahead.${language}`];
  return oriented(source.replace("N = 8", `N = ${n}`), puzzle)
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text, mark] = line.split(/ (?:\/\/|#) @/);
      return { text, mark };
    })
    .filter(({ mark }) => mark !== "fewest" || algorithm === "fewest-options");
}

/**
 * What a reader should know before running the code.
 * @param {Puzzle} puzzle
 * @param {Language} language
 */
export function caveats({ algorithm, pins }, language) {
  const masks = algorithm !== "backtracking" && algorithm !== "branch-and-bound";
  const limit =
    language === "py"
      ? "Python's integers grow, so these masks never run out."
      : "These 32-bit masks hold up to N = 31; beyond that, use wider integers.";
  return [masks && limit, pins.length > 0 && "This code has no pins: the board skips their lines."]
    .filter(Boolean)
    .join(" ");
}
