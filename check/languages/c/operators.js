/** Operators on pointers, structs and containers. Those on numbers are shared with Java. */
import { COMPARISONS } from "../interpreter/arithmetic.js";
import { bestMatch, callMatch } from "../interpreter/calls.js";
import { badOperands, changedPlace } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { changing } from "../interpreter/recording.js";
import { isSameType, LONG, pointerTo } from "../interpreter/types.js";
import { addressCode, decayed, numberCode, referred } from "./conversions.js";
import { isSamePointer, overwrite } from "./memory.js";
import { BOOL, cellCountCode, isArithmetic } from "./primitives.js";
import { callStandard, callStandardMethod, cppOf, standardFunctions } from "./standard.js";

/** @import { Dialect, Expression } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @type {(t: Translator, node: Node, pointer: Expression, sign: string, count: Expression) => Expression} */
export function moved(t, node, { type, code }, sign, count) {
  if (type.of.kind === "void") unsupported(node);
  return {
    node,
    type,
    code: `${code}.plus(${sign}${numberCode(t, count)} * ${cellCountCode(type.of)})`,
  };
}

/** @type {Dialect["binary"]} */
function onPointers(t, node, operator, left, right) {
  const isPointer = (/** @type {Expression} */ { type }) => type.kind === "pointer";
  const [pointer, other] = isPointer(left) ? [left, right] : [right, left];
  const isStep =
    isArithmetic(other.type) && (operator === "+" || (operator === "-" && pointer === left));
  if (isStep) return moved(t, node, pointer, operator, other);

  const convert = (/** @type {Expression} */ value) =>
    t.dialect.converted(t, value, pointer.type)?.code;
  const [a, b] = [convert(left), convert(right)];
  // gcc only warns if a pointer is compared with a number.
  if (!a || !b) return cppOf(t) || !COMPARISONS.has(operator) ? undefined : unsupported(node);
  if (operator === "==" || operator === "!=")
    return {
      node,
      type: BOOL,
      code: `(${operator === "==" ? "" : "!"}${t.call(isSamePointer, a, b)})`,
    };
  if (COMPARISONS.has(operator)) return { node, type: BOOL, code: `(${a}.at ${operator} ${b}.at)` };
  if (operator !== "-") return undefined;
  return {
    node,
    type: LONG,
    code: `BigInt(Math.trunc((${a}.at - ${b}.at) / (${cellCountCode(pointer.type.of)})))`,
  };
}

/** The program's own `operator<` and the like, as a method or as a function. @type {Dialect["binary"]} */
function ownOperator(t, node, operator, left, right) {
  const name = `operator${operator}`;
  const method = left.type.own?.members.names.get(name);
  const asMethod = method?.kind === "functions" && bestMatch(t, method.overloads, [right]);
  if (asMethod) return callMatch(t, node, asMethod, left.code);
  const plain = t.globals.names.get(name);
  const asFunction = plain?.kind === "functions" && bestMatch(t, plain.overloads, [left, right]);
  // One that needs its operands converted must not take the place of the library's.
  return asFunction && asFunction.rank < 4 ? callMatch(t, node, asFunction) : undefined;
}

/** @type {Dialect["binary"]} */
export function binary(t, node, operator, left, right) {
  const [a, b] = [left, right].map(decayed);
  if (operator === "%" && [a, b].some(({ type }) => type.kind === "floating"))
    badOperands(node, operator, a, b);
  if (a.type.kind !== "class" && b.type.kind !== "class")
    return a.type.kind === "pointer" || b.type.kind === "pointer"
      ? onPointers(t, node, operator, a, b)
      : undefined;
  const name = `operator${operator}`;
  const result =
    cppOf(t)?.elapsed(node, operator, left, right) ??
    ownOperator(t, node, operator, left, right) ??
    callStandard(t, node, standardFunctions(t, name), [a, b]);
  if (result) return result;
  // The library's operators on these are all known, so any other is an error.
  const isKnown = (/** @type {Expression} */ { type }) =>
    isArithmetic(type) ||
    !!type.own ||
    /^(vector|string|set|map|ostream|istream)\b/.test(type.name);
  return isKnown(a) && isKnown(b) ? undefined : unsupported(node);
}

/** @type {Required<Dialect>["assign"]} */
export function assign(t, node, operator, target, source) {
  const { type } = target;
  if (type.kind === "array") compileError(target.node, "arrayAssigned");
  if (type.kind !== "class") return undefined;
  if (target.place) changedPlace(target);
  if (operator)
    return (
      callStandardMethod(t, node, target, `operator${operator}=`, [source]) ?? unsupported(node)
    );
  if (type.own?.destructor) unsupported(node);
  // A string, and no other class here, can be given one character.
  const isCharacter = type.name === "string" && isArithmetic(source.type);
  const value = isCharacter
    ? callStandardMethod(t, node, target, "new", [
        { ...source, type: LONG, code: "1n", constant: 1n },
        source,
      ])
    : t.convert(source, type);
  if (!type.own && !type.library?.isCells) return undefined;
  const [saved, pointer] = [t.temporary(), t.temporary()];
  const steps = [
    `${saved} = ${value?.code}`,
    `${pointer} = ${addressCode(t, target)}`,
    changing(t, t.call(overwrite, `${pointer}.cells[${pointer}.at]`, saved)),
  ];
  return referred(t, node, type, `(${steps}, ${pointer})`);
}

/** @type {Dialect["choiceType"]} */
export function choiceType(t, first, second) {
  const [a, b] = [first, second].map((value) => decayed(value).type);
  if (isArithmetic(a) && isArithmetic(b)) return undefined;
  if (a.kind === "pointer" && b.kind === "pointer" && isSameType(a, b)) return pointerTo(a.of);
  if (a.kind === "class" || a.kind === "pointer")
    return t.dialect.converted(t, second, a) ? a : t.dialect.converted(t, first, b) && b;
  return t.dialect.converted(t, first, b) && b;
}

/** In C++, a choice between two variables is a variable. @type {Required<Dialect>["eitherPlace"]} */
export function eitherPlace(t, node, test, first, second) {
  const isPlace = (/** @type {Expression} */ it) =>
    it.place && it.constant === undefined && it.type.kind !== "array";
  if (!cppOf(t) || !isPlace(first) || !isPlace(second) || !isSameType(first.type, second.type))
    return undefined;
  return referred(
    t,
    node,
    first.type,
    `(${test.code} ? ${addressCode(t, first)} : ${addressCode(t, second)})`,
  );
}
