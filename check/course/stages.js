/** The stages of "Write it yourself", and its languages. It is small, so the view can have it at once. */

/** @import { Stage } from "built:judge" */

/** @typedef {keyof typeof LANGUAGE_NAMES} LanguageId */

export const LANGUAGE_NAMES = {
  python: "Python",
  javascript: "JavaScript",
  java: "Java",
  cpp: "C++",
};

/**
 * In order. Each has the function that it asks for, and the earlier stages whose functions it uses.
 * @type {Record<Stage, { name: string, parameters: string[], uses: Stage[] }>}
 */
const STAGES = {
  safe: { name: "isSafe", parameters: ["queens", "row", "col"], uses: [] },
  row: { name: "safeColumns", parameters: ["queens", "n"], uses: ["safe"] },
  greedy: { name: "greedy", parameters: ["queens", "n"], uses: ["safe", "row"] },
  recursion: { name: "placeRest", parameters: ["queens", "n"], uses: ["safe", "row"] },
  undo: { name: "solve", parameters: ["queens", "n"], uses: ["safe", "row"] },
  count: { name: "countSolutions", parameters: ["queens", "n"], uses: ["safe", "row"] },
  boards: { name: "solveNQueens", parameters: ["n"], uses: ["safe", "row"] },
  fast: { name: "countFast", parameters: ["queens", "n"], uses: ["safe", "row", "count"] },
};

export const STAGE_IDS = /** @type {Stage[]} */ (Object.keys(STAGES));

export const parametersOf = (/** @type {Stage} */ stage) => STAGES[stage].parameters;
export const stagesUsedBy = (/** @type {Stage} */ stage) => STAGES[stage].uses;

/** LeetCode's name is the same in every language. @type {(stage: Stage, language: LanguageId) => string} */
export function functionName(stage, language) {
  const { name } = STAGES[stage];
  if (language !== "python" || stage === "boards") return name;
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** The course's language that is nearest to one of Check's. @type {(id?: string) => LanguageId | undefined} */
export function courseLanguage(id = "") {
  const nearest = { c: "cpp", typescript: "javascript" }[id] ?? id;
  return /** @type {LanguageId[]} */ (Object.keys(LANGUAGE_NAMES)).find((it) => it === nearest);
}

const WITH_BRACES = { yes: "true", no: "false", nothing: "null" };

/** How each language says what the hints speak of. @type {Record<LanguageId, Record<string, string>>} */
export const IDIOMS = {
  python: {
    yes: "True",
    no: "False",
    nothing: "None",
    abs: "abs",
    length: "len(queens)",
    choose: "queens.append(col)",
    undo: "queens.pop()",
    eachColumn: "for col in range(n)",
    drawRow: '"." * col + "Q" + "." * (n - col - 1)',
  },
  javascript: {
    ...WITH_BRACES,
    nothing: "undefined",
    abs: "Math.abs",
    length: "queens.length",
    choose: "queens.push(col)",
    undo: "queens.pop()",
    eachColumn: "for (let col = 0; col < n; col++)",
    drawRow: '".".repeat(col) + "Q" + ".".repeat(n - col - 1)',
  },
  java: {
    ...WITH_BRACES,
    abs: "Math.abs",
    length: "queens.size()",
    choose: "queens.add(col)",
    undo: "queens.remove(queens.size() - 1)",
    eachColumn: "for (int col = 0; col < n; col++)",
    drawRow: '".".repeat(col) + "Q" + ".".repeat(n - col - 1)',
  },
  cpp: {
    ...WITH_BRACES,
    abs: "abs",
    length: "queens.size()",
    choose: "queens.push_back(col)",
    undo: "queens.pop_back()",
    eachColumn: "for (int col = 0; col < n; col++)",
    drawRow: `string(col, '.') + "Q" + string(n - col - 1, '.')`,
  },
};
