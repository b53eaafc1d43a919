/** Numbers: their conversions and their operators, with each type's own width. */
import { literal, literalCode } from "./translator.js";
import { INT, isBig } from "./types.js";

/** @import { Code, Expression, Type } from "./model.js" */
/** @import { Node } from "./syntax.js" */
/** @import { Translator } from "./translator.js" */

export const COMPARISONS = new Set(["<", "<=", ">", ">=", "==", "!="]);
const SHIFTS = new Set(["<<", ">>", ">>>"]);
const BITWISE = new Set(["&", "|", "^"]);

/** A type that is smaller than `int` is computed as an `int`. @param {Type} type */
export const promoted = (type) => (type.kind === "floating" || type.bits >= 32 ? type : INT);

/** The type in which an operator computes. @type {(a: Type, b: Type) => Type} */
export function commonType(a, b) {
  const order = (/** @type {Type} */ { kind, bits, isSigned }) =>
    (kind === "floating" ? 1000 : 0) + bits + (isSigned ? 0 : 1);
  return order(promoted(a)) >= order(promoted(b)) ? promoted(a) : promoted(b);
}

/** Cuts a result down to its type. @type {(code: Code, type: Type) => Code} */
function wrapped(code, { kind, bits, isSigned }) {
  if (kind === "floating") return bits === 32 ? `Math.fround(${code})` : `(${code})`;
  if (bits === 64) return `BigInt.as${isSigned ? "Int" : "Uint"}N(64, ${code})`;
  const shift = 32 - bits;
  return `((${code}) << ${shift} ${isSigned ? ">>" : ">>>"} ${shift})`;
}

/**
 * A real number as Java makes it whole. C leaves it undefined if it doesn't fit.
 * @type {(value: number, bits: number, isSigned: boolean) => bigint}
 */
export function truncated(value, bits, isSigned) {
  const limit = 2 ** (isSigned ? bits - 1 : bits);
  return value >= limit ? BigInt(limit) - 1n : BigInt(Math.trunc(Math.max(value, -limit)) || 0);
}

/** @type {(t: Translator, code: Code, from: Type, to: Type) => Code} */
function castCode(t, code, from, to) {
  if (to.kind === "boolean") return from.kind === "boolean" ? code : `(${code} != 0)`;
  if (from.kind === "floating" && to.kind === "integer") {
    const isSigned = to.isSigned || to.bits < 32;
    const whole = t.call(truncated, code, Math.max(to.bits, 32), `${isSigned}`);
    return wrapped(isBig(to) ? whole : `Number(${whole})`, to);
  }
  if (isBig(to)) return wrapped(`BigInt(${code})`, to);
  if (isBig(from) && to.kind === "integer")
    return wrapped(`Number(BigInt.asIntN(32, ${code}))`, to);
  return wrapped(isBig(from) ? `Number(${code})` : code, to);
}

/**
 * An expression, which is worked out at once if its operands are constant.
 * @type {(t: Translator, node: Node, type: Type, code: Code, operands: Expression[]) => Expression}
 */
export function computed(t, node, type, code, operands) {
  if (operands.some(({ constant }) => constant === undefined)) return { node, type, code };
  return literal(node, type, t.evaluate(`return ${code};`));
}

/**
 * A number or a boolean as another type of either.
 * @type {(t: Translator, value: Expression, type: Type) => Expression}
 */
export function cast(t, value, type) {
  const { node, code, constant } = value;
  if (value.type === type) return { node, type, code, constant };
  return computed(t, node, type, castCode(t, code, value.type, type), [value]);
}

/** @type {(t: Translator, node: Node, operator: string, left: Expression, right: Expression) => Expression} */
function shift(t, node, operator, left, right) {
  const type = promoted(left.type);
  const value = cast(t, left, type).code;
  const isInRange = right.constant >= 0 && right.constant < type.bits;
  const count = isInRange
    ? literalCode(Number(right.constant))
    : t.call(t.dialect.checkedShift, right.code, type.bits);
  const fillsWithZeros = operator === ">>>" || (operator === ">>" && !type.isSigned);
  let code = `${value} ${fillsWithZeros ? ">>>" : operator} ${count}`;
  if (isBig(type)) {
    const bits = fillsWithZeros ? `BigInt.asUintN(64, ${value})` : value;
    code = `${bits} ${operator.slice(0, 2)} BigInt(${count})`;
  }
  code = wrapped(code, type);
  return isInRange ? computed(t, node, type, code, [left]) : { node, type, code };
}

/**
 * An operator on two numbers, or nothing if it doesn't apply to them.
 * @type {(t: Translator, node: Node, operator: string, left: Expression, right: Expression) => Expression | undefined}
 */
export function arithmetic(t, node, operator, left, right) {
  const type = commonType(left.type, right.type);
  const isWhole = type.kind === "integer";
  if (!isWhole && (SHIFTS.has(operator) || BITWISE.has(operator))) return undefined;
  if (SHIFTS.has(operator)) return shift(t, node, operator, left, right);
  const [a, b] = [left, right].map((operand) => cast(t, operand, type).code);
  const operands = [left, right];
  if (COMPARISONS.has(operator))
    return computed(t, node, t.dialect.boolean, `(${a} ${operator} ${b})`, operands);
  if (isWhole && "/%".includes(operator) && !right.constant) {
    const divisor = t.call(t.dialect.checkedDivisor, b);
    return { node, type, code: wrapped(`${a} ${operator} ${divisor}`, type) };
  }
  // A product of two 32-bit numbers may be too large for a JavaScript number to hold exactly.
  const isSmallProduct = operator === "*" && isWhole && !isBig(type);
  const code = isSmallProduct ? `Math.imul(${a}, ${b})` : `${a} ${operator} ${b}`;
  return computed(t, node, type, wrapped(code, type), operands);
}

/**
 * `+`, `-` or `~` before a number.
 * @type {(t: Translator, node: Node, operator: string, value: Expression) => Expression | undefined}
 */
export function signed(t, node, operator, value) {
  const type = promoted(value.type);
  if (operator === "~" && type.kind === "floating") return undefined;
  const { code } = cast(t, value, type);
  return computed(t, node, type, wrapped(operator === "+" ? code : operator + code, type), [value]);
}

/** The zero of a number's type, or false. @type {(type: Type) => unknown} */
export function zeroOf(type) {
  if (type.kind === "boolean") return false;
  return isBig(type) ? 0n : 0;
}
