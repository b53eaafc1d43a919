/**
 * The programs on show, cut to fit a setup. In their files, a comment such as `@choose` tags a
 * line, and `@only FEATURE TAG` keeps a line only for a search that has that feature.
 * In the pseudocode, `{KEY}` stands for a string of the element, whose keywords are in backticks.
 */
import listings from "built:listings";
import { english } from "../../i18n/translator.js";
import { ALGORITHMS, featuresOf } from "../algorithms.js";

/** @import { Translator } from "../../i18n/translator.js" */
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

/** @type {(pseudocode: string, setup: Setup, t: Translator) => string} */
function inWords(pseudocode, setup, t) {
  const [row, col] = oriented("row col", setup).split(" ");
  const word = t(setup.order === "rows" ? "row" : "column");
  return pseudocode.replace(/{(\w+)}/g, (_, key) => t(key, { row, col, word }));
}

/**
 * The lines of a program, or none if there is no such program.
 * @param {Setup} setup
 * @param {Language} language
 * @param {boolean} [firstOnly] Whether it stops at the first solution.
 * @param {Translator} [t] For the pseudocode.
 * @returns {{ text: string, tag: string }[]}
 */
export function listing(setup, language, firstOnly, t = english) {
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
      const [code, comment = ""] = line.split(/ (?:\/\/|#) @/);
      const text = language === "pseudocode" ? inWords(code, setup, t) : code;
      if (!comment.startsWith("only ")) return { text, tag: comment };
      const [, feature, tag = ""] = comment.split(" ");
      return has[feature] ? { text, tag } : [];
    });
}
