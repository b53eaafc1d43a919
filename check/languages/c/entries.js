/** The ways to start a program: by its `main`, or by a call that Check makes. */
import { machine } from "../interpreter/machine.js";
import { Scope } from "../interpreter/scope.js";
import { literalCode } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { inOrder } from "./code.js";
import { decayed } from "./conversions.js";
import { definitionOf } from "./functions.js";
import { isNull, NULL_POINTER, Pointer, readCell, referenceTo } from "./memory.js";
import { parseExpression } from "./parse.js";
import { wholeValue } from "./snapshot.js";
import { newCString } from "./text.js";

/** @import { Callable, Code, Parameter, Program, Type } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** LeetCode's C functions return their lists' lengths through these. */
const LENGTH_PARAMETERS = ["returnSize", "returnColumnSizes"];

/**
 * The names of the parameters that a call must give, if they are all numbers.
 * @type {(callable: Callable) => string[] | undefined}
 */
function numberParameters({ parameters }) {
  const needed = parameters.filter(
    ({ name = "", defaultValue }) => !defaultValue && !LENGTH_PARAMETERS.includes(name),
  );
  const takesNumber = (/** @type {Parameter} */ { type, isReference, isConst }) =>
    type.kind === "integer" && (!isReference || isConst);
  return needed.every(takesNumber) ? needed.map(({ name = "" }) => name) : undefined;
}

/** @type {(name: string, required: string[]) => Program["entries"][0]["signature"]} */
const signatureOf = (name, required) => ({ name, required, optional: [] });

/**
 * How a call could start with a function, if one could.
 * @type {(callable: Callable) => Program["entries"]}
 */
export function entriesFor(callable) {
  const { name, owner, isMethod, isPrivate, isDefined } = callable;
  const required = numberParameters(callable);
  const isOrdinary = /^\w+$/.test(name) && name !== "main" && name !== owner?.name;
  if (!required || !isOrdinary || !isDefined || isPrivate) return [];
  if (!owner || !isMethod) {
    const fullName = owner ? `${owner.name}::${name}` : name;
    return [{ callable, signature: signatureOf(fullName, required), owner: null }];
  }
  const requiredByClass = owner.own?.constructors.map(numberParameters).find(Boolean);
  if (!requiredByClass) return [];
  const signature = signatureOf(name, required);
  return [{ callable, signature, owner: signatureOf(owner.name, requiredByClass) }];
}

/** `argc` and `argv`. @param {boolean} areRead */
function commandLine(areRead) {
  if (areRead) machine.recorder.facts.readArguments = true;
  const words = ["program", ...machine.arguments()].map(newCString);
  return [words.length, new Pointer([...words, NULL_POINTER], 0)];
}

/** @type {(t: Translator, main: Callable) => Code} */
export function startCode(t, { id, parameters }) {
  const nodes = definitionOf(t, "main")?.fields.body.descendants() ?? [];
  const areRead = parameters.some(({ name }) => nodes.some(({ text }) => text === name));
  return `${id}(...${t.call(commandLine, `${areRead}`)})`;
}

/** @type {(value: unknown, type: Type) => string} */
const toJson = (value, type) => JSON.stringify(wholeValue(value, type));

/**
 * Calls a function in LeetCode's C style, and reads as much as it says that it returned.
 * @type {(run: Function, size: number, type: Type) => string}
 */
function callWithLengths(run, size, type) {
  const returnSize = referenceTo(0);
  const returnColumnSizes = referenceTo(NULL_POINTER);
  const lists = run(size, returnSize, returnColumnSizes) ?? NULL_POINTER;
  const lengths = readCell(returnColumnSizes, 0);
  /** @param {number} index */
  function listAt(index) {
    const list = readCell(lists, index) ?? NULL_POINTER;
    const length = isNull(lengths) ? size : Number(readCell(lengths, index) ?? 0);
    return Array.from({ length: machine.spend(length) }, (_, at) =>
      wholeValue(readCell(list, at), type.of.of),
    );
  }
  const count = machine.spend(readCell(returnSize, 0));
  return JSON.stringify(Array.from({ length: count }, (_, index) => listAt(index)));
}

/**
 * The function of a call such as `solveNQueens(n)`, if it is in that style.
 * @type {(t: Translator, text: string) => Callable | undefined}
 */
function functionWithLengths(t, text) {
  const meaning = t.globals.find(text.replace(/\(n\)$/, ""));
  if (meaning?.kind !== "functions") return undefined;
  const [callable] = meaning.overloads;
  const returnsLists = !!callable.result.of?.of;
  const hasLengths = callable.parameters[1]?.name === LENGTH_PARAMETERS[0];
  return returnsLists && hasLengths ? callable : undefined;
}

/** @type {(t: Translator, text: string, size: number) => Code} */
export function callCode(t, text, size) {
  const callable = functionWithLengths(t, text);
  if (callable) return t.call(callWithLengths, `${callable.id}`, size, t.link(callable.result));

  const node = parseExpression(t, text, 0);
  return t.within(new Scope(t.globals), t.top, () => {
    const { id } = t.declare(node, INT, { name: "n" });
    const { type, code } = decayed(t.expression(node));
    const value = type.kind === "void" ? `void ${code}` : t.call(toJson, code, t.link(type));
    return inOrder(`${id}[0] = ${literalCode(size)}`, value);
  });
}
