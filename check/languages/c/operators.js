/** Operators on pointers, structs and containers. Those on numbers are shared with Java. */
import { COMPARISONS } from "../interpreter/arithmetic.js";
import { bestMatch, callMatch } from "../interpreter/calls.js";
import { badOperands, changedPlace } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { changing } from "../interpreter/recording.js";
import { isSameType, LONG, pointerTo } from "../interpreter/types.js";
import { addressCode, inOrder, referred } from "./code.js";
import { converted, decayed, isPointerLike, numberCode } from "./conversions.js";
import { isSamePointer, overwrite } from "./memory.js";
import { RANKS } from "./passing.js";
import { BOOL, CHAR, cellCountCode, isArithmetic } from "./primitives.js";
import { callStandard, callStandardMethod, cppOf, isC, standardFunctions } from "./standard.js";

/** @import { Callable, Code, Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Scope } from "../interpreter/scope.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The library's operators on these are all known, so any other is an error. */
const KNOWN_CLASSES = /^(vector|string|set|map|ostream|istream)\b/;

/**
 * `pointer + count`, or with a `sign` of "-", `pointer - count`.
 * @type {(
 *   t: Translator, node: Node, pointer: Expression, sign: string, count: Expression
 * ) => Expression}
 */
export function moved(t, node, { type, code }, sign, count) {
  if (type.of.kind === "void") unsupported(node);
  const offset = `${sign}${numberCode(t, count)} * ${cellCountCode(type.of)}`;
  return { node, type, code: `${code}.plus(${offset})` };
}

/** @type {Dialect["binary"]} */
function onPointers(t, node, operator, left, right) {
  const [pointer, other] = isPointerLike(left) ? [left, right] : [right, left];
  const isStep = operator === "+" || (operator === "-" && pointer === left);
  if (isStep && isArithmetic(other.type)) return moved(t, node, pointer, operator, other);

  const [a, b] = [left, right].map((value) => converted(t, value, pointer.type)?.code);
  if (!a || !b) {
    // gcc only warns if a pointer is compared with a number.
    if (isC(t) && COMPARISONS.has(operator)) unsupported(node);
    return undefined;
  }
  if (operator === "==") return { node, type: BOOL, code: t.call(isSamePointer, a, b) };
  if (operator === "!=") return { node, type: BOOL, code: `(!${t.call(isSamePointer, a, b)})` };
  if (COMPARISONS.has(operator)) return { node, type: BOOL, code: `(${a}.at ${operator} ${b}.at)` };
  if (operator !== "-") return undefined;
  const distance = `(${a}.at - ${b}.at) / (${cellCountCode(pointer.type.of)})`;
  return { node, type: LONG, code: `BigInt(Math.trunc(${distance}))` };
}

/** @type {(scope: Scope | undefined, name: string) => Callable[]} */
function functionsIn(scope, name) {
  const meaning = scope?.names.get(name);
  return meaning?.kind === "functions" ? meaning.overloads : [];
}

/**
 * The program's own `operator<` and the like, as a method or as a function.
 * @type {Dialect["binary"]}
 */
function ownOperator(t, node, operator, left, right) {
  const name = `operator${operator}`;
  const method = bestMatch(t, functionsIn(left.type.own?.members, name), [right]);
  if (method) return callMatch(t, node, method, left.code);
  const plain = bestMatch(t, functionsIn(t.globals, name), [left, right]);
  // One that needs an operand constructed must not take the place of the library's.
  if (plain && plain.rank < RANKS.construction) return callMatch(t, node, plain);
  return undefined;
}

/** @type {(value: Expression, operator: string) => boolean} */
function hasKnownOperators({ type, node }, operator) {
  // A `stringstream` has the type of `cout` here, and can also be read.
  if (type.name === "ostream" && operator === ">>") return /^(std::)?cout\b/.test(node.text);
  const isEndl = /^(std::)?endl$/.test(node.text);
  return isArithmetic(type) || !!type.own || KNOWN_CLASSES.test(type.name) || isEndl;
}

/** @type {Dialect["binary"]} */
function onObjects(t, node, operator, left, right) {
  const special =
    cppOf(t)?.elapsed(node, operator, left, right) ?? ownOperator(t, node, operator, left, right);
  if (special) return special;
  const operands = [left, right].map(decayed);
  // `string + char` is a template, which converts no other number.
  const isNumber = (/** @type {Expression} */ { type }) => isArithmetic(type) && type !== CHAR;
  const hasString = operands.some(({ type }) => type.name === "string");
  if (operator === "+" && hasString && operands.some(isNumber)) return undefined;
  const result = callStandard(t, node, standardFunctions(t, `operator${operator}`), operands);
  if (!result && !operands.every((it) => hasKnownOperators(it, operator))) unsupported(node);
  return result;
}

/** @type {Dialect["binary"]} */
export function binary(t, node, operator, left, right) {
  const [a, b] = [left, right].map(decayed);
  const kinds = [a.type.kind, b.type.kind];
  if (operator === "%" && kinds.includes("floating")) badOperands(node, operator, a, b);
  if (kinds.includes("class")) return onObjects(t, node, operator, left, right);
  if (kinds.includes("pointer")) return onPointers(t, node, operator, a, b);
  return undefined;
}

/**
 * A string, and no other class here, can be assigned one character.
 * @type {(t: Translator, source: Expression, type: Type) => Code}
 */
function assignedCode(t, source, type) {
  const isCharacter = type.name === "string" && isArithmetic(source.type);
  return isCharacter ? `[${t.convert(source, CHAR).code}]` : t.convert(source, type).code;
}

/** @type {Required<Dialect>["assign"]} */
export function assign(t, node, operator, target, source) {
  const { type } = target;
  if (type.kind === "array") compileError(target.node, "arrayAssigned");
  if (type.kind !== "class") return undefined;
  if (target.place) changedPlace(target);
  if (operator) {
    const result = callStandardMethod(t, node, target, `operator${operator}=`, [source]);
    return result ?? unsupported(node);
  }
  if (type.own?.destructor) unsupported(node);
  if (!type.own && !type.library?.isCells) return undefined;
  const value = t.temporary();
  const pointer = t.temporary();
  const code = inOrder(
    `${value} = ${assignedCode(t, source, type)}`,
    `${pointer} = ${addressCode(t, target)}`,
    changing(t, t.call(overwrite, `${pointer}.cells[${pointer}.at]`, value)),
    pointer,
  );
  return referred(t, node, type, code);
}

/** @type {Dialect["choiceType"]} */
export function choiceType(t, first, second) {
  const [a, b] = [first, second].map((value) => decayed(value).type);
  if (isArithmetic(a) && isArithmetic(b)) return undefined;
  if (a.kind === "pointer" && isSameType(a, b)) return pointerTo(a.of);
  const mayTakeSecond = a.kind === "class" || a.kind === "pointer";
  if (mayTakeSecond && converted(t, second, a)) return a;
  return converted(t, first, b) ? b : undefined;
}

const isVariable = (/** @type {Expression} */ { place, constant, type }) =>
  !!place && constant === undefined && type.kind !== "array";

/**
 * In C++, a choice between two variables is a variable.
 * @type {Required<Dialect>["eitherPlace"]}
 */
export function eitherPlace(t, node, test, first, second) {
  const areVariables = isVariable(first) && isVariable(second);
  if (isC(t) || !areVariables || !isSameType(first.type, second.type)) return undefined;
  const address = `(${test.code} ? ${addressCode(t, first)} : ${addressCode(t, second)})`;
  return referred(t, node, first.type, address);
}
