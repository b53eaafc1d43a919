/**
 * Makes a program count its checks. A check is one turn of a loop, since each turn looks at one
 * square or at one queen. A comprehension is a loop, and so is a callback, as in `queens.every(…)`.
 * The same algorithm then makes the same number of checks in every language.
 */
import MagicString from "magic-string";
import { isLoop, nodesOf } from "./syntax.js";

/** @import { LanguageId } from "./stages.js" */
/** @import { Node } from "./syntax.js" */

/** A node, and the text that goes before and after it. @typedef {[Node | null | undefined, string, string]} Wrapping */

/** The counters are in each language's drivers. */
const INCREMENTS = { javascript: "courseChecks++", java: "Course.checks++", cpp: "courseChecks++" };

const isCallback = (/** @type {Node} */ { name, parent }) =>
  /^(ArrowFunction|(Function|Lambda)Expression)$/.test(name) && /^Arg/.test(`${parent?.name}`);

/** Only expressions are wrapped, so no indentation changes. @type {(node: Node) => Wrapping | undefined} */
function inPython(node) {
  if (node.name === "while") return [node.nextSibling, "(", ") and course_check()"];
  if (isCallback(node)) return [node.lastChild, "course_check() and (", ")"];
  // This `in` is that of a `for`, and not the operator.
  if (node.name === "in" && node.parent?.name !== "BinaryExpression")
    return [node.nextSibling, "course_counted(", ")"];
}

/** @type {(node: Node, language: Exclude<LanguageId, "python">) => Wrapping | undefined} */
function withBraces(node, language) {
  if (!isLoop(node) && !isCallback(node)) return undefined;
  const increment = INCREMENTS[language];
  const body = node.name === "DoStatement" ? node.firstChild?.nextSibling : node.lastChild;
  if (isLoop(node) || /^(Block|CompoundStatement)$/.test(`${body?.name}`))
    return [body, `{ ${increment}; `, " }"];
  return [body, language === "java" ? `${increment} >= 0 && (` : `(${increment}, `, ")"];
}

/** @type {(source: string, language: LanguageId) => Promise<string>} */
export async function countingChecks(source, language) {
  const code = new MagicString(source);
  for (const node of (await nodesOf(source, language)).reverse()) {
    const wrapping = language === "python" ? inPython(node) : withBraces(node, language);
    const [wrapped, before = "", after = ""] = wrapping ?? [];
    if (wrapped) code.prependRight(wrapped.from, before).appendLeft(wrapped.to, after);
  }
  return `${code}`;
}
