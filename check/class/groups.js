/** Puts verdicts together that a teacher would explain together. */
import { nameOfError } from "../view/common-errors.js";

/** @import { Finding, Report } from "built:judge" */

/**
 * Each mistake, with the signs that show it. The first that has a sign of the finding is chosen.
 * Those with no sign are kinds of verdict, and take the faults that are left.
 * @type {Record<string, string[]>}
 */
const MISTAKES = {
  "not-undone": [],
  diagonal: ["risingDiagonal", "fallingDiagonal", "bothDiagonals"],
  unsafe: [],
  loopBounds: ["offBoard", "neverTried", "offTheEdge"],
  leftEarly: ["leftEarly"],
  tooStrict: ["refused"],
  missed: [],
  baseCase: ["pastLastRow", "noBaseCase"],
  byValue: ["passedByValue"],
  copy: ["emptyLists", "emptyBoards", "sameBoard"],
  "wrong-answer": [],
  endless: [],
  syntax: ["syntaxError"],
  outOfBounds: ["outOfBounds", "index"],
  uninitialised: ["uninitialised", "noValueYet"],
  missingReturn: ["missingReturn", "noResult"],
  error: [],
};

/** Every group, in the order in which verdicts sort. */
export const GROUPS = [
  ...Object.keys(MISTAKES),
  "unconfirmed",
  "partOfSeveral",
  "cannotRun",
  "unread",
  "failed",
  "correct",
  "skipped",
];

/** The judge's problem and cause, the interpreter's diagnostic, and the name of a common error. @param {Finding} finding */
function signsOf({ problem, cause, diagnostic, text }) {
  const errorName = problem === "error" || problem === "crashed" ? nameOfError(text ?? "") : null;
  return [problem, cause, diagnostic?.key, errorName];
}

/** @type {(kind: Report["kind"], finding?: Finding | null) => string} */
export function groupOf(kind, finding) {
  if (!finding) return kind;
  if (finding.problem === "unsupported" || finding.problem.startsWith("needs")) return "cannotRun";
  // A forgotten undo explains whatever else follows from it.
  if (!(kind in MISTAKES) || kind === "not-undone") return kind;
  const signs = signsOf(finding);
  const fits = (/** @type {string} */ group) => MISTAKES[group].some((it) => signs.includes(it));
  return Object.keys(MISTAKES).find(fits) ?? kind;
}

/** Which colour and symbol a group has. @param {string} group */
export function toneOf(group) {
  if (group in MISTAKES) return "wrong";
  return group === "correct" || group === "skipped" ? group : "open";
}

/**
 * The groups that have a member: the correct, then the mistakes from the commonest, then the rest.
 * @type {(outcomes: { group: string }[]) => { group: string, count: number }[]}
 */
export function countGroups(outcomes) {
  const counts = GROUPS.map((group) => ({
    group,
    count: outcomes.filter((outcome) => outcome.group === group).length,
  }));
  const withTone = (/** @type {string} */ tone) =>
    counts.filter(({ group, count }) => count > 0 && toneOf(group) === tone);
  return [
    ...withTone("correct"),
    ...withTone("wrong").sort((a, b) => b.count - a.count),
    ...withTone("open"),
    ...withTone("skipped"),
  ];
}
