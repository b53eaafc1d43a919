/** Puts verdicts together that a teacher would explain together. */

/** @import { Finding, Report } from "built:judge" */

/** For each mistake, the judge's problems and causes that show it. @type {Record<string, (Finding["problem"] | Finding["cause"])[]>} */
const SIGNS = {
  diagonal: ["risingDiagonal", "fallingDiagonal", "bothDiagonals"],
  bounds: ["offBoard", "neverTried", "offTheEdge"],
  leftEarly: ["leftEarly"],
  tooStrict: ["refused"],
  baseCase: ["pastLastRow", "noBaseCase"],
  copy: ["emptyLists", "emptyBoards", "sameBoard"],
  syntax: ["syntaxError"],
};

/** A fault that fits none of those is grouped by its kind. */
const MISTAKES = [
  "not-undone",
  "diagonal",
  "unsafe",
  "bounds",
  "leftEarly",
  "tooStrict",
  "missed",
  "baseCase",
  "copy",
  "wrong-answer",
  "endless",
  "syntax",
  "error",
];

/** Every group, in the order in which verdicts sort. */
export const GROUPS = [
  ...MISTAKES,
  "unconfirmed",
  "partOfSeveral",
  "unread",
  "failed",
  "correct",
  "skipped",
];

/** @type {(kind: Report["kind"], finding?: Finding | null) => string} */
export function groupOf(kind, finding) {
  if (!finding || !MISTAKES.includes(kind) || kind === "not-undone") return kind;
  const { problem, cause } = finding;
  const fits = (/** @type {string} */ group) =>
    SIGNS[group].some((sign) => sign === problem || sign === cause);
  return Object.keys(SIGNS).find(fits) ?? kind;
}

/** Which colour and symbol a group has. @param {string} group */
export function toneOf(group) {
  if (MISTAKES.includes(group)) return "wrong";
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
