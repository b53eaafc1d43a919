/**
 * Each of a stage's general hints describes one step. A step that the learner seems to have taken
 * has its hint moved to the end, so a wrong guess here loses no hint.
 */
import { definitionAt, withoutProse } from "./code.js";

/** @import { Stage } from "built:judge" */
/** @import { LanguageId } from "./stages.js" */

const LOOPS = /\b(for|while)\b/;
const UNDOES = /\.(pop|remove)/;

/** What shows each step, in the order of the hints. @type {Record<Stage, RegExp[]>} */
const STEPS = {
  safe: [/==\s*col\b|\bcol\s*==/, /\babs\b|[+-]\s*r\b/, /\babs\b/],
  row: [LOOPS, /is_?safe\(/i, /columns\.(add|append|push)/],
  greedy: [LOOPS, /safe_?columns\(/i, /\bbreak\b/],
  recursion: [/[=>]=\s*n\b/, /==\s*0|empty|\bnot\b/i, /return\s+place_?rest/i],
  undo: [/\bfor\b.*safe_?columns/i, /\bif\b.*solve\(/, UNDOES],
  count: [/return 1\b/, /\+.*count_?solutions/i, UNDOES],
  boards: [UNDOES, /boards\.(add|append|push)/, /\bn\s*-\s*\w+\s*-\s*1/],
  fast: [/\[row\s*-\s*col\s*\+\s*n\]/, /\bif\b.*rising/, /mark\(.*false/i],
};

/** The starter's first function, where that is not the stage's own. @type {Partial<Record<Stage, RegExp>>} */
const HELPERS = { boards: /\bcollect\(/, fast: /\bmark\(/ };

/** The numbers of a stage's hints, from 1, in the order in which to give them. @type {(source: string, stage: Stage, language: LanguageId) => number[]} */
export function hintOrder(source, stage, language) {
  const code = withoutProse(source, language);
  const helper = HELPERS[stage];
  const start = helper ? code.search(helper) : definitionAt(source, stage, language);
  // The earlier stages' functions come first, and have taken many of the same steps.
  const own = start < 0 ? "" : code.slice(start);
  const hints = STEPS[stage].map((step, at) => ({ number: at + 1, isTaken: step.test(own) }));
  return hints.sort((a, b) => Number(a.isTaken) - Number(b.isTaken)).map((it) => it.number);
}
