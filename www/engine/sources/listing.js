/**
 * The programs on show, cut to fit a setup. In their files, a comment such as `@choose` tags a
 * line, and `@only FEATURE TAG` keeps a line only for a search that has that feature.
 */
import listings from "built:listings";
import { ALGORITHMS, featuresOf } from "../algorithms.js";

/** @import { Setup } from "../setup.js" */
/** @import { Language } from "./code.js" */

const EXTENSIONS = { pseudocode: "txt", python: "py", java: "java", cpp: "cpp", javascript: "js" };

/**
 * Code that fills rows fills columns when the two words are swapped.
 * @type {(text: string, setup: Setup) => string}
 */
export const oriented = (text, { order }) =>
  order === "rows"
    ? text
    : text.replace(/\b(row|col)(?=s?\b)/g, (word) => (word === "row" ? "col" : "row"));

/** @type {(setup: Setup, language: Language, firstOnly?: boolean) => string | undefined} */
function fileFor(setup, language, firstOnly) {
  const { looksAhead, ac, lcv } = featuresOf(setup);
  const usesSets = looksAhead && (ac || lcv || language === "pseudocode");
  const name = usesSets ? "domains" : ALGORITHMS[setup.algorithm].listing;
  return listings[`${name}${firstOnly ? "-first" : ""}.${EXTENSIONS[language]}`];
}

/** Those in which there is a program for a setup. @param {Setup} setup */
export const languagesOf = (setup) =>
  /** @type {Language[]} */ (Object.keys(EXTENSIONS)).filter((each) => fileFor(setup, each));

/**
 * The lines of a program, or none if there is no such program.
 * @param {Setup} setup
 * @param {Language} language
 * @param {boolean} [firstOnly] Whether it stops at the first solution.
 * @returns {{ text: string, tag: string }[]}
 */
export function listing(setup, language, firstOnly) {
  const file = fileFor(setup, language, firstOnly);
  if (!file) return [];
  const features = featuresOf(setup);
  /** @type {Record<string, boolean>} */
  const has = { ...features, topmost: !features.mrv };
  const program = oriented(file.replace("N = 8", `N = ${setup.n}`), setup);
  return program
    .trimEnd()
    .split("\n")
    .flatMap((line) => {
      const [text, comment = ""] = line.split(/ (?:\/\/|#) @/);
      if (!comment.startsWith("only ")) return { text, tag: comment };
      const [, feature, tag = ""] = comment.split(" ");
      return has[feature] ? { text, tag } : [];
    });
}
