/**
 * The functions of a Java or C++ program. The interpreter's survey has only those that take
 * numbers, since Check can call no others by itself, and the stages' functions take a list.
 */
import { withoutProse } from "./code.js";

/** @import { Function as Declared, Signature } from "built:judge" */

const CLASS = /\b(?:class|struct)\s+(\w+)[^()]*$/;
const FUNCTION = /(\w+)\s*\(([^()]*)\)[\w\s,.]*$/;

/** @type {(name: string, parameters?: string) => Signature} */
function signature(name, parameters = "") {
  const each = parameters.replace(/<[^()]*?>+|\[.*?\]/g, " ").split(",");
  return { name, required: each.flatMap((it) => /(\w+)\s*$/.exec(it)?.[1] ?? []), optional: [] };
}

/** `header` is what comes before its brace. @type {(header: string, classes: string[], language: "java" | "cpp") => Declared[]} */
function declared(header, classes, language) {
  const [, name, parameters] = FUNCTION.exec(header) ?? [];
  if (!name) return [];
  const about = { isUsed: false, isCalledAtTop: false, isLeetcodeStyle: false };
  const isJava = language === "java";
  const owner = classes.join(isJava ? "." : "::");
  if (!owner || (isJava && /\bstatic\b/.test(header))) {
    const fullName = [...classes, name].join(".");
    return [{ signature: signature(fullName, parameters), owner: null, ...about }];
  }
  const maker = signature(isJava ? `new ${owner}` : owner);
  return [{ signature: signature(name, parameters), owner: maker, ...about }];
}

/** @type {(source: string, language: "java" | "cpp") => Declared[]} */
export function functionsOf(source, language) {
  /** For each brace that is open, the name of its class, or "" if it is no class's. @type {string[]} */
  const open = [];
  /** @type {Declared[]} */
  const functions = [];
  for (const [, header, end] of withoutProse(source, language).matchAll(/([^{};]*)([{};]|$)/g)) {
    if (end === "}") open.pop();
    if (end !== "{") continue;
    if (open.every(Boolean)) functions.push(...declared(header, open, language));
    open.push(CLASS.exec(header)?.[1] ?? "");
  }
  return functions;
}

/** A driver is in a class of its own, and must be able to call a Java method that is private. @param {string} source */
export function withoutPrivate(source) {
  const code = withoutProse(source, "java");
  return source.replace(/\bprivate\b/g, (word, at) => (code.startsWith(word, at) ? "" : word));
}
