/** The programs on show, cut to fit a puzzle. A comment such as `@choose` marks a line. */
import listings from "built:listings";
import { ALGORITHMS } from "../text/algorithms.js";

/** @import { Puzzle } from "../engine/handle.js" */

const ENDINGS = { cpp: "cpp", java: "java", python: "py", javascript: "js" };

/**
 * Code that fills rows fills columns when the two words are swapped.
 * @type {(text: string, puzzle: Puzzle) => string}
 */
export const oriented = (text, { order }) =>
  order === "rows"
    ? text
    : text.replace(/\b(row|col)(?=s?\b)/g, (word) => (word === "row" ? "col" : "row"));

/**
 * Nothing, if it has no such form. A line marked `@only NAME MARK` belongs to that algorithm alone.
 * @param {Puzzle} puzzle
 * @param {import("./source.js").Language} language
 * @param {boolean} [first] Whether it stops at the first solution.
 */
export function listing(puzzle, language, first) {
  const name = ALGORITHMS[puzzle.algorithm].listing + (first ? "-first" : "");
  const source = listings[`${name}.${ENDINGS[language]}`];
  if (!source) return [];
  return oriented(source.replace("N = 8", `N = ${puzzle.n}`), puzzle)
    .trimEnd()
    .split("\n")
    .flatMap((line) => {
      const [text, tag = ""] = line.split(/ (?:\/\/|#) @/);
      const words = tag.split(" ");
      if (words[0] !== "only") return { text, mark: tag };
      return words[1] === puzzle.algorithm ? { text, mark: words[2] ?? "" } : [];
    });
}
