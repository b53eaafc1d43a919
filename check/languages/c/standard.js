/** Reaches the standard library: C's, and in a C++ program that language's too. */
import { bestMatch, callMatch } from "../interpreter/calls.js";
import { unsupported } from "../interpreter/halt.js";
import { bindingsOf, methodsOf, overloadsIn, parseType } from "../interpreter/signatures.js";
import { literal } from "../interpreter/translator.js";
import { CONSTANTS, FUNCTIONS } from "./library.js";

/** @import { Callable, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { CDialect } from "./dialect.js" */

/** @typedef {Pick<Expression, "type" | "code">} Receiver The object of a method. */

/**
 * These compare their elements. The program's own `operator<` and `operator==` are out of their
 * reach.
 */
const COMPARING =
  /^(operator[<>=!]=?|sort|stable_sort|find|count|min|max|equal|\w+_(element|permutation|bound|search))$/;

/** What C++ adds, or nothing in a C program. @param {Translator} t */
export const cppOf = (t) => /** @type {CDialect} */ (t.dialect).cpp;

export const isCpp = (/** @type {Translator} */ t) => !!cppOf(t);

export const isC = (/** @type {Translator} */ t) => !cppOf(t);

/** @type {(type: Type) => boolean} */
export const hasOwnClass = (type) =>
  !!type.own || type.arguments.some(hasOwnClass) || (!!type.of && hasOwnClass(type.of));

/** @type {(t: Translator, name: string) => Callable[]} */
export function standardFunctions(t, name) {
  const libraries = [FUNCTIONS, cppOf(t)?.functions ?? {}];
  return libraries.flatMap((library) => overloadsIn(library, name, t.dialect));
}

/** @type {(t: Translator, node: Node, name: string) => Expression | undefined} */
export function standardValue(t, node, name) {
  const values = { ...CONSTANTS, ...cppOf(t)?.constants };
  if (!Object.hasOwn(values, name)) return undefined;
  const [typeText, value] = values[name];
  const type = parseType(typeText, t.dialect);
  // A function gives a value that differs from run to run, such as `cout`.
  if (typeof value === "function") return { node, type, code: t.call(value) };
  if (typeof value === "object") return { node, type, code: t.link(value) };
  return literal(node, type, value);
}

/**
 * Calls a function of the library, if an overload fits.
 * @type {(
 *   t: Translator, node: Node, overloads: Callable[], values: Expression[], object?: Receiver
 * ) => Expression | undefined}
 */
export function callStandard(t, node, overloads, values, object) {
  const match = bestMatch(t, overloads, values, object && bindingsOf(object.type));
  if (!match) return undefined;
  const hasComparator = values.some(({ type }) => type.kind === "function");
  const compares = COMPARING.test(match.callable.name) && !hasComparator && !object;
  if (compares && values.some(({ type }) => hasOwnClass(type))) unsupported(node);
  return callMatch(t, node, match, object?.code);
}

/**
 * @type {(
 *   t: Translator, node: Node, object: Receiver, name: string, values: Expression[]
 * ) => Expression | undefined}
 */
export const callStandardMethod = (t, node, object, name, values) =>
  callStandard(t, node, methodsOf(object.type, name, t.dialect), values, object);

/**
 * Calls a library's constructor: "new", "from" or "list".
 * @type {(
 *   t: Translator, node: Node, type: Type, name: string, values: Expression[]
 * ) => Expression | undefined}
 */
export function callStandardConstructor(t, node, type, name, values) {
  const made = callStandardMethod(t, node, { type, code: "" }, name, values);
  return made && { node, type, code: made.code };
}
