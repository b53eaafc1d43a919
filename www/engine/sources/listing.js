/** The programs on show, cut to fit a puzzle. A comment such as `@choose` marks a line. */
import { texts } from "../texts.js";
import { ALGORITHMS, featuresOf } from "../algorithms.js";

/** @import { Puzzle } from "../setup.js" */
/** @import { Language } from "./source.js" */

const ENDINGS = { pseudocode: "txt", python: "py", java: "java", cpp: "cpp", javascript: "js" };

/**
 * Code that fills rows fills columns when the two words are swapped.
 * @type {(text: string, puzzle: Puzzle) => string}
 */
export const oriented = (text, { order }) =>
  order === "rows"
    ? text
    : text.replace(/\b(row|col)(?=s?\b)/g, (word) => (word === "row" ? "col" : "row"));

/** @type {(puzzle: Puzzle, language: Language, first?: boolean) => string | undefined} */
function sourceOf(puzzle, language, first) {
  const { ahead, ac, lcv } = featuresOf(puzzle);
  const overSets = ahead && (ac || lcv || language === "pseudocode");
  const name = overSets ? "domains" : ALGORITHMS[puzzle.algorithm].listing;
  return texts().listings[`${name}${first ? "-first" : ""}.${ENDINGS[language]}`];
}

/** Those in which there is a program for a puzzle. @param {Puzzle} puzzle */
export const languagesOf = (puzzle) =>
  /** @type {Language[]} */ (Object.keys(ENDINGS)).filter((language) => sourceOf(puzzle, language));

/**
 * Nothing, if it has no such form. A line marked `@only FEATURE MARK` needs that feature.
 * @param {Puzzle} puzzle
 * @param {Language} language
 * @param {boolean} [first] Whether it stops at the first solution.
 */
export function listing(puzzle, language, first) {
  const source = sourceOf(puzzle, language, first);
  if (!source) return [];
  /** @type {Record<string, boolean>} */
  const features = featuresOf(puzzle);
  features.topmost = !features.mrv;
  return oriented(source.replace("N = 8", `N = ${puzzle.n}`), puzzle)
    .trimEnd()
    .split("\n")
    .flatMap((line) => {
      const [text, tag = ""] = line.split(/ (?:\/\/|#) @/);
      const words = tag.split(" ");
      if (words[0] !== "only") return { text, mark: tag };
      return features[words[1]] ? { text, mark: words[2] ?? "" } : [];
    });
}
