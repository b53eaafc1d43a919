/**
 * The text that a stage starts with, and its solution. Both are made from the files in code/. A
 * starter's comments are keys, which the view puts in words.
 */
import files from "built:course";
import { functionName, STAGE_IDS, stagesUsedBy } from "./stages.js";

/** @import { Stage } from "built:judge" */
/** @import { LanguageId } from "./stages.js" */

/**
 * A file has sections, each under a line such as `--- safe`.
 * @type {(language: LanguageId, file: "starters" | "solutions" | "drivers", name: string) => string}
 */
export function section(language, file, name) {
  const parts = files[language][file].split(/^--- (\w+)\n/m);
  return parts[parts.indexOf(name) + 1];
}

const PYTHON_PROSE = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'/g;
const OTHER_PROSE = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'/g;

/** With spaces in place of comments and strings, so that all else keeps its place. @type {(text: string, language: LanguageId) => string} */
export const withoutProse = (text, language) =>
  text.replace(language === "python" ? PYTHON_PROSE : OTHER_PROSE, (it) => it.replace(/./g, " "));

/** Where a stage's function is defined, or -1. @type {(text: string, stage: Stage, language: LanguageId) => number} */
export function definitionAt(text, stage, language) {
  const name = functionName(stage, language);
  const pattern =
    language === "python"
      ? `\\bdef ${name}\\b|^${name} *=`
      : `\\b${name}\\s*(=[^=]|\\([^()]*\\)[\\w\\s]*\\{)`;
  return withoutProse(text, language).search(new RegExp(pattern, "m"));
}

/** The brace that closes the Java class in which the functions are, or -1. @param {string} text */
function endOfClass(text) {
  const code = withoutProse(text, "java");
  const start = definitionAt(text, "safe", "java");
  if (start < 0) return /\bclass\b/.test(code) ? code.lastIndexOf("}") : -1;
  let depth = 0;
  for (const { 0: brace, index } of code.slice(start).matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth < 0) return start + index;
  }
  return -1;
}

/** Adds functions after those of a text. @type {(text: string, added: string, language: LanguageId) => string} */
export function withAdded(text, added, language) {
  const end = language === "java" ? endOfClass(text) : -1;
  const before = (end < 0 ? text : text.slice(0, end)).trimEnd();
  const after = end < 0 ? "" : text.slice(end);
  const gap = language === "python" ? "\n\n\n" : "\n\n";
  if (!before) return added;
  return `${before}${before.endsWith("{") ? "\n" : gap}${added}${after}`;
}

/** Adds the solution of each function that a stage uses and the text lacks. @type {(text: string, stage: Stage, language: LanguageId) => string} */
export const withHelpers = (text, stage, language) =>
  stagesUsedBy(stage)
    .filter((used) => definitionAt(text, used, language) < 0)
    .reduce((all, used) => withAdded(all, section(language, "solutions", used), language), text);

/**
 * The learner's code from the nearest stage that they passed, with this stage's starter after it.
 * @type {(stage: Stage, language: LanguageId, passed?: Partial<Record<Stage, string>>) => string}
 */
export function startingText(stage, language, passed = {}) {
  /** @type {(text: string, stage: Stage) => boolean} */
  const defines = (text, it) => definitionAt(text, it, language) >= 0;
  const earlier = STAGE_IDS.slice(0, STAGE_IDS.indexOf(stage)).reverse();
  // A program for LeetCode may have none of the course's functions to build on.
  const isBase = (/** @type {Stage} */ it) =>
    passed[it] && (it !== "boards" || defines(passed[it], "row"));
  const base = earlier.find(isBase);
  const own = (base && passed[base]) ?? section(language, "starters", "frame");
  const text = withHelpers(own, stage, language);
  if (defines(text, stage)) return text;
  return withAdded(text, section(language, "starters", stage), language);
}

/** How the starter declares a stage's function. @type {(stage: Stage, language: LanguageId) => string} */
export function firstLineOf(stage, language) {
  const lines = section(language, "starters", stage).split("\n");
  const line = lines.find((it) => definitionAt(it, stage, language) >= 0) ?? "";
  return line.replace(/[{:]$/, "").trim();
}

/** The line of the comment `todo`, or else of the stage's function, from 1. @type {(text: string, stage: Stage, language: LanguageId, todo: string) => number} */
export function lineToWrite(text, stage, language, todo) {
  const at = text.includes(todo) ? text.indexOf(todo) : definitionAt(text, stage, language);
  return text.slice(0, Math.max(at, 0)).split("\n").length;
}

/**
 * The solution's lines. One `isGiven` if the starter has it too, or if it says nothing.
 * @type {(stage: Stage, language: LanguageId) => { text: string, isGiven: boolean }[]}
 */
export function solutionLines(stage, language) {
  const starter = withoutProse(section(language, "starters", stage), language).split("\n");
  const given = new Set(starter.map((line) => line.trimEnd()));
  const lines = section(language, "solutions", stage).trimEnd().split("\n");
  const margin = lines[0].search(/\S/);
  return lines.map((line) => ({
    text: line.slice(margin),
    isGiven: given.has(line) || !/\w/.test(line),
  }));
}
