/**
 * Makes a program count its checks. A check is one turn of a loop, since each turn looks at one
 * square or at one queen. Loops in other forms count too: a comprehension, a callback, a look
 * through a list, as in `col in queens`, and a recursion that stands in for a loop. The same
 * algorithm then makes the same number of checks in every language.
 */
import MagicString from "magic-string";
import { withoutProse } from "./code.js";
import { functionAt, isLoop, nodesOf } from "./syntax.js";

/** @import { LanguageId } from "./stages.js" */
/** @import { Node } from "./syntax.js" */

/** A node, and the text that goes before and after it. @typedef {[Node | null | undefined, string, string]} Wrapping */

/** How a language counts what a node does. The counters are in its drivers. @typedef {(node: Node, code: string) => Wrapping | undefined} Rule */

/** @type {(node: Node | null | undefined, code: string) => string} */
const textOf = (node, code) => (node ? code.slice(node.from, node.to) : "");

const isCallback = (/** @type {Node} */ { name, parent }) =>
  /^(ArrowFunction|(Function|Lambda)Expression)$/.test(name) && /^Arg/.test(`${parent?.name}`);

/** @type {(node: Node, code: string) => boolean} */
const recursesInPlaceOfLoop = (node, code) =>
  !!functionAt(node, code)?.isRecursive && !/\b(for|while)\b/.test(textOf(node, code));

/** A loop's body, or a function's. `increment` is an expression. @type {(node: Node, code: string, increment: string) => Wrapping | undefined} */
function countingTurns(node, code, increment) {
  if (!isLoop(node) && !isCallback(node) && !recursesInPlaceOfLoop(node, code)) return undefined;
  const body = node.name === "DoStatement" ? node.firstChild?.nextSibling : node.lastChild;
  const isStatement = isLoop(node) || /^(Block|CompoundStatement)$/.test(`${body?.name}`);
  return isStatement ? [body, `{ ${increment}; `, " }"] : [body, `(${increment}, `, ")"];
}

/** @type {Record<LanguageId, Rule>} */
const RULES = {
  python(node, code) {
    if (node.name === "while") return [node.nextSibling, "(", ") and course_check()"];
    if (isCallback(node)) return [node.lastChild, "course_check() and (", ")"];
    if (node.name === "in") {
      const items = node.nextSibling;
      if (node.parent?.name !== "BinaryExpression") return [items, "course_counted(", ")"];
      // `col in (a, b)` is only a short way to write two comparisons.
      const isWrittenOut = /^(Tuple|Array)Expression$/.test(`${items?.name}`);
      return isWrittenOut ? undefined : [items, "course_scanned(", ")"];
    }
    if (node.name === "MemberExpression" && /\.(count|index)$/.test(textOf(node, code)))
      return [node.firstChild, "course_scanned(", ")"];
    if (recursesInPlaceOfLoop(node, code)) {
      const indentation = code.slice(code.lastIndexOf("\n", node.from) + 1, node.from);
      return [node, `@course_counts_calls\n${indentation}`, ""];
    }
  },

  javascript(node, code) {
    // A callback that is written in place counts its own turns.
    const scan = /\.((includes|indexOf|lastIndexOf)\(.*|(some|every|find\w*|filter)\(\w+\))$/;
    if (node.name === "CallExpression" && scan.test(textOf(node, code)))
      return [node.firstChild?.firstChild, "courseScanned(", ")"];
    return countingTurns(node, code, "courseChecks++");
  },

  java(node, code) {
    const [, items, method] =
      /^([\w.]+)\.(contains|indexOf|lastIndexOf)\([^()]*\)$/.exec(textOf(node, code)) ?? [];
    if (node.name === "MethodInvocation" && items)
      return [node, `(CourseDriver.scans(${items}) ? `, ` : ${method === "contains" ? false : 0})`];
    // Java has no comma operator, so a lambda without braces is counted only if it is a test.
    if (isCallback(node) && node.lastChild?.name !== "Block") {
      const isTest = /(Match|filter|removeIf)\s*\(\s*$/.test(code.slice(0, node.from));
      return isTest ? [node.lastChild, "CourseDriver.checks++ >= 0 && (", ")"] : undefined;
    }
    return countingTurns(node, code, "CourseDriver.checks++");
  },

  cpp(node, code) {
    const [, items] = /^(?:std::)?(?:find|count)\((\w+)\.begin\(\)/.exec(textOf(node, code)) ?? [];
    if (node.name === "CallExpression" && items)
      return [node, `(courseScans(${items}.size()), `, ")"];
    return countingTurns(node, code, "courseChecks++");
  },
};

/** @type {(source: string, language: LanguageId) => Promise<string>} */
export async function countingChecks(source, language) {
  const code = withoutProse(source, language);
  const counting = new MagicString(source);
  for (const node of (await nodesOf(source, language)).reverse()) {
    const [wrapped, before = "", after = ""] = RULES[language](node, code) ?? [];
    if (wrapped) counting.prependRight(wrapped.from, before).appendLeft(wrapped.to, after);
  }
  return `${counting}`;
}
