/** The stage that fits the beginning of a program: LeetCode's stub, a lone test, or greedy loops. */
import {
  definitionAt,
  section,
  startingText,
  withAdded,
  withHelpers,
  withoutProse,
} from "./code.js";
import { parametersOf } from "./stages.js";
import { functionAt, isLoop, nodesOf } from "./syntax.js";

/** @import { Stage } from "built:judge" */
/** @import { LanguageId } from "./stages.js" */
/** @import { Node } from "./syntax.js" */

/** A beginning is short. */
const MAX_CHARACTERS = 5000;
const TEST_NAME = /safe|valid|attack|conflict|threat|can_?place|check|^(is_?)?ok/i;
/** Loops with any of these are a search of another kind. */
const NOT_GREEDY = /permutation|product|random|shuffle|stack|queue|\bpop|row\s*(-=|--)|--row/i;

/** Java's methods need a class around them. @type {(text: string, language: LanguageId) => string} */
const inClass = (text, language) =>
  language === "java" && !/\bclass\b/.test(withoutProse(text, language))
    ? withAdded(section(language, "starters", "frame"), `${text}\n`, language)
    : text;

/** @type {(given: string, language: LanguageId) => Promise<Stage | undefined>} */
export async function stageThatFits(given, language) {
  if (given.length > MAX_CHARACTERS) return undefined;
  const text = inClass(given, language);
  const code = withoutProse(text, language);
  const nodes = await nodesOf(text, language);
  const functions = nodes.flatMap((node) => functionAt(node, code) ?? []);
  if (functions.some((it) => it.isRecursive) || NOT_GREEDY.test(code)) return undefined;
  const loops = nodes.filter(isLoop);
  if (loops.length === 0 && /\bsolveNQueens\b/.test(code)) return "boards";
  if (loops.length === 0 && /\btotalNQueens\b/.test(code)) return "count";
  if (!/queen|board|row|col/i.test(code)) return undefined;
  /** @type {(node: Node | null) => boolean} */
  const isInTest = (node) =>
    !!node && (TEST_NAME.test(functionAt(node, code)?.name ?? "") || isInTest(node.parent));
  if (loops.some((loop) => !isInTest(loop))) return loops.length > 1 ? "greedy" : undefined;
  return functions.some((it) => TEST_NAME.test(it.name)) ? "safe" : undefined;
}

/** Whether a text has the stage's function, and it takes what the stage gives it. @type {(text: string, stage: Stage, language: LanguageId) => boolean} */
function hasFittingFunction(text, stage, language) {
  const at = definitionAt(text, stage, language);
  if (at < 0) return false;
  if (stage === "boards") return true;
  const code = withoutProse(text, language);
  const [, list = ""] = /\(([^)]*)\)/.exec(code.slice(at)) ?? [];
  const parameters = list.split(",").filter((it) => it.trim() !== "self");
  const listType = { python: "", javascript: "", java: "List<Integer>", cpp: "vector<int>" };
  const usesGrid = /\]\s*\[/.test(code);
  return (
    parameters.length === parametersOf(stage).length &&
    parameters[0].includes(listType[language]) &&
    !usesGrid
  );
}

/** @type {(text: string, language: LanguageId) => string} */
const asComment = (text, language) =>
  language === "python"
    ? `r"""\n${text.trimEnd().replaceAll('"""', "'''")}\n"""\n\n\n`
    : `/*\n${text.trimEnd().replaceAll("*/", "* /")}\n*/\n\n`;

/**
 * The learner's text as a stage's text. If the stage can't call it as it is, it stays in sight as
 * a comment, above the stage's starter.
 * @type {(text: string, stage: Stage, language: LanguageId, passed: Partial<Record<Stage, string>>) => string}
 */
export function textForStage(text, stage, language, passed) {
  if (!hasFittingFunction(text, stage, language))
    return asComment(text, language) + startingText(stage, language, passed);
  const frame = section(language, "starters", "frame");
  // A function must come before its use in C++, and inside the class in Java.
  if (language !== "java") return withAdded(withHelpers(frame, stage, language), text, language);
  const [imports] = frame.split("\n");
  const whole = withHelpers(inClass(text, language), stage, language);
  return whole.includes(imports) ? whole : `${imports}\n\n${whole}`;
}
