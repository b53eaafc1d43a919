/** Code for a new value: an array, a struct or an object, with or without an initialiser. */
import { zeroOf } from "../interpreter/arithmetic.js";
import { bestMatch, callMatch, noMatch } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { isTooLarge } from "../interpreter/machine.js";
import { literalCode } from "../interpreter/translator.js";
import { arrayOf } from "../interpreter/types.js";
import { converted } from "./conversions.js";
import { listValue, takeArray } from "./lists.js";
import { NULL_POINTER, newCells } from "./memory.js";
import {
  BRACES,
  cellCount,
  cellCountCode,
  cellType,
  isArithmetic,
  isVariableLength,
} from "./primitives.js";
import { callStandardConstructor, isC } from "./standard.js";

/** @import { Code, Expression, Field, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * A value, or arguments in parentheses, or neither.
 * @typedef {Expression | Expression[] | undefined} Initializer
 */

/** A constructor that the compiler supplies has no node. @param {Type} type */
export const hasOwnConstructor = ({ own }) => !!own?.constructors.some(({ node }) => node);

/** A struct with no constructor of its own is filled field by field. @param {Type} type */
export const isAggregate = (type) => !!type.own && !hasOwnConstructor(type);

/** @type {(t: Translator, node: Node, type: Type, isZeroed: Code) => Code} */
function defaultArrayCode(t, node, type, isZeroed) {
  if (!type.lengthCode) compileError(node, "noLength");
  if (isTooLarge(cellCount(type))) unsupported(node, type.name);
  const cell = defaultCode(t, node, cellType(type), isZeroed);
  return t.call(newCells, cellCountCode(type), `() => ${cell}`);
}

/**
 * A value without an initialiser. `isZeroed` is code: numbers are zero if it holds, and unset if
 * not.
 * @type {(t: Translator, node: Node, type: Type, isZeroed: Code) => Code}
 */
export function defaultCode(t, node, type, isZeroed) {
  if (type.kind === "array") return defaultArrayCode(t, node, type, isZeroed);
  // These two are C arrays inside.
  const name = type.library?.name;
  if (name === "array" || name === "bitset") {
    const array = arrayOf(type.arguments[0], type.length);
    return defaultArrayCode(t, node, array, name === "bitset" ? "true" : isZeroed);
  }
  if (type.kind === "class") return objectCode(t, node, type, [], isZeroed);
  if (type.kind === "void" || type.kind === "deferred")
    compileError(node, "wrongType", { found: type.name, wanted: "int" });
  if (type.kind === "function") return "undefined";
  const zero = isArithmetic(type) ? literalCode(zeroOf(type)) : t.link(NULL_POINTER);
  return `(${isZeroed} ? ${zero} : undefined)`;
}

/**
 * Calls a constructor, if one fits. An implicit conversion may use only some.
 * @type {(t: Translator, node: Node, type: Type, values: Expression[], isImplicit: boolean,
 *   isZeroed?: Code) => Expression | undefined}
 */
export function constructed(t, node, type, values, isImplicit, isZeroed = "false") {
  if (!type.own) return callStandardConstructor(t, node, type, isImplicit ? "from" : "new", values);
  const usable = type.own.constructors.filter(({ isExplicit }) => !isImplicit || !isExplicit);
  const match = bestMatch(t, usable, values);
  return match && callMatch(t, node, match, isZeroed);
}

/** @type {(t: Translator, node: Node, type: Type, values: Expression[], isZeroed: Code) => Code} */
function objectCode(t, node, type, values, isZeroed) {
  const whole = node.type === "identifier" && node.parent ? node.parent : node;
  if (type.own && !type.own.isComplete) unsupported(whole);
  const made = constructed(t, node, type, values, false, isZeroed);
  if (made) return made.code;
  const [first, second] = values;
  const copied = values.length === 1 && converted(t, first, type);
  if (copied) return copied.code;
  if (type.own && hasOwnConstructor(type)) noMatch(t, node, type.own.constructors, values);
  const isCountAndItem = values.length === 2 && first.type.kind === "integer";
  if (type.library?.name === "vector" && isCountAndItem) checkFits(t, second, type.arguments[0]);
  // The library has more constructors, and since C++20 parentheses fill a plain struct too.
  return unsupported(whole);
}

/**
 * The error for a value of the wrong type. A list may mean more than is known here.
 * @type {(t: Translator, value: Expression, type: Type) => void}
 */
export function checkFits(t, value, type) {
  if (value.type !== BRACES) t.convert(value, type);
}

/** @type {(t: Translator, node?: Node) => Initializer} */
export function initializerIn(t, node) {
  if (!node) return undefined;
  if (node.type !== "argument_list") return t.expression(node);
  return node.children.map((child) => t.expression(child));
}

/**
 * A field's own initialiser sees its class, and not a constructor's parameters.
 * @type {(t: Translator, field: Field) => Initializer}
 */
export function fieldInitializer(t, { owner, initializer }) {
  return t.within(owner.own?.members ?? t.scope, t.body, () => initializerIn(t, initializer));
}

/**
 * An array whose length is left out takes it from its initialiser.
 * @type {(type: Type, initializer: Initializer) => Type}
 */
export function withLength(type, initializer) {
  const lacksLength = type.kind === "array" && !type.lengthCode;
  if (!lacksLength || !initializer || Array.isArray(initializer)) return type;
  const { text, items = [] } = initializer;
  if (text !== undefined) return arrayOf(type.of, text.length + 1);
  const hasWholeElements = items.some(
    (item) => item.items || item.text !== undefined || item.type.kind === "class",
  );
  if (hasWholeElements) return arrayOf(type.of, items.length);
  const itemsPerCell = cellType(type).own?.fields.length ?? 1;
  return arrayOf(type.of, Math.ceil(items.length / (cellCount(type.of) * itemsPerCell)));
}

/**
 * `Type name(values)`
 * @type {(t: Translator, node: Node, type: Type, values: Expression[], isZeroed: Code) => Code}
 */
function parenthesesCode(t, node, type, values, isZeroed) {
  // Empty parentheses zero whatever has no constructor of its own.
  if (values.length === 0)
    return defaultCode(t, node, type, hasOwnConstructor(type) ? isZeroed : "true");
  if (type.kind === "class") return objectCode(t, node, type, values, isZeroed);
  if (values.length > 1) compileError(node, "tooManyItems");
  return initialCode(t, node, type, values[0], isZeroed);
}

/** @type {(t: Translator, node: Node, type: Type, value: Expression) => Code} */
function arrayCode(t, node, type, value) {
  if (!value.items && value.text === undefined)
    compileError(value.node, "wrongType", { found: value.type.name, wanted: type.name });
  if (isC(t) && isVariableLength(type) && value.items?.length) compileError(node, "variableLength");
  return takeArray(t, node, type, [value]);
}

/**
 * What a new variable's or field's cell holds.
 * @type {(t: Translator, node: Node, type: Type, initializer: Initializer, isZeroed: Code) => Code}
 */
export function initialCode(t, node, type, initializer, isZeroed) {
  if (type.kind === "deferred") unsupported(node.parent ?? node);
  if (!initializer) return defaultCode(t, node, type, isZeroed);
  if (Array.isArray(initializer)) return parenthesesCode(t, node, type, initializer, isZeroed);
  if (type.kind === "array") return arrayCode(t, node, type, initializer);
  if (!initializer.items || !type.library) return t.convert(initializer, type).code;
  return listValue(t, initializer, type)?.code ?? unsupported(initializer.node);
}
