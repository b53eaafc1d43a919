/** How Java turns a value into another type, and its operators on objects and booleans. */
import { cast, computed } from "../interpreter/arithmetic.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { INT, isNumeric, isSameType, lineageOf } from "../interpreter/types.js";
import { BOOLEAN, boxedType, CHAR, OBJECT, STRING, TEXT, unboxedType, WIDENING } from "./types.js";
import { areSame, box, newString, plainText, toText, unbox } from "./values.js";

/** @import { Code, Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** An overload that needs no boxing is chosen first, and one that takes `Object` late. */
const OBJECT_RANK = 20;
const BOXING_RANK = 100;

export const isReference = (/** @type {Type} */ { bits, kind }) => !bits && kind !== "void";

/** @type {Dialect["operand"]} */
export function operand(t, value) {
  const type = unboxedType(value.type);
  return type ? { node: value.node, type, code: t.call(unbox, value.code) } : value;
}

/** @type {(t: Translator, value: Expression) => Expression} */
export function boxed(t, value) {
  const { node, type, code } = value;
  return type.bits ? { node, type: boxedType(type), code: t.call(box, code, t.link(type)) } : value;
}

/** How many steps it takes to widen one type to another. Infinity if it can't be. @type {(from: Type, to: Type) => number} */
function distance(from, to) {
  if (from.bits && to.bits) {
    const steps = WIDENING.indexOf(to) - (from === CHAR ? 1 : WIDENING.indexOf(from));
    return from === to ? 0 : steps > 0 && isNumeric(from) ? steps : Infinity;
  }
  if (!isReference(from) || !isReference(to)) return Infinity;
  if (isSameType(from, to)) return 0;
  if (from.kind === "null") return to.library === OBJECT.library ? OBJECT_RANK : 1;
  if (to.library === OBJECT.library) return OBJECT_RANK;
  if (from.kind === "array" && to.kind === "array")
    return isReference(from.of) ? distance(from.of, to.of) : Infinity;
  const steps = from.library && to.library ? lineageOf(from.library).indexOf(to.library) : -1;
  /** @type {(wanted: Type, at: number) => boolean} */
  const fits = (wanted, at) =>
    wanted.isBound
      ? distance(from.arguments[at], wanted) < Infinity
      : isSameType(wanted, from.arguments[at]);
  return steps >= 0 && to.arguments.every(fits) ? steps : Infinity;
}

/** @type {Dialect["rank"]} */
export function rank(_, { type: from, node, adapt }, { type }) {
  if (adapt) {
    const written = node.fields.parameters;
    const count = written?.type === "identifier" ? 1 : written?.children.length;
    return type.kind === "function" && (count ?? type.parameters.length) === type.parameters.length
      ? 0
      : Infinity;
  }
  const other = from.bits ? boxedType(from) : (unboxedType(from) ?? from);
  return Math.min(distance(from, type), BOXING_RANK + distance(other, type));
}

/** `byte b = 5` is allowed, since the constant fits. @type {(t: Translator, value: Expression, type: Type) => boolean} */
const fitsAsConstant = (t, value, type) =>
  value.constant !== undefined &&
  distance(value.type, INT) < Infinity &&
  type.kind === "integer" &&
  type.bits < 32 &&
  cast(t, value, type).constant === value.constant;

/** @type {Dialect["converted"]} */
export function converted(t, value, type) {
  const { node, code, constant } = value;
  if (value.adapt) return value.adapt(type);
  const primitive = unboxedType(type) ?? type;
  const fits = rank(t, value, { type }) < Infinity || fitsAsConstant(t, value, primitive);
  if (!fits) {
    // Java infers a generic call's type from where it is used, and the interpreter doesn't.
    const isInferred =
      /invocation|creation/.test(node.type) &&
      value.type.arguments.length > 0 &&
      type.arguments.length > 0;
    return isInferred && /\.(of|asList|nCopies|stream)\(/.test(node.text)
      ? unsupported(node)
      : undefined;
  }
  if (type.bits) return cast(t, operand(t, value), type);
  if (!value.type.bits)
    return { node, type, code, constant: isSameType(type, STRING) ? constant : undefined };
  return { ...boxed(t, primitive.bits ? cast(t, value, primitive) : value), type };
}

/** @type {Dialect["pass"]} */
export function pass(t, value, { type }) {
  const { code } = t.convert(value, type);
  return type === TEXT ? t.call(plainText, code) : code;
}

/** Code for a value as part of a string. @type {(t: Translator, value: Expression) => Code} */
function textCode(t, value) {
  const { type, node } = value;
  if (type.kind === "void" || type.kind === "deferred")
    compileError(node, "wrongType", { found: type.name, wanted: "String" });
  return t.call(toText, boxed(t, value).code);
}

/** @type {Dialect["binary"]} */
function equality(t, node, operator, left, right) {
  const isRelated =
    distance(left.type, right.type) < Infinity || distance(right.type, left.type) < Infinity;
  if (!isRelated)
    return left.type.arguments.length > 0 && right.type.arguments.length > 0
      ? unsupported(node)
      : undefined;
  return {
    node,
    type: BOOLEAN,
    code: `(${operator === "==" ? "" : "!"}${t.call(areSame, left.code, right.code)})`,
  };
}

/** @type {Dialect["binary"]} */
export function binary(t, node, operator, left, right) {
  const operands = [left, right];
  if (operator === "+" && operands.some(({ type }) => type.library === STRING.library)) {
    const text = computed(
      t,
      node,
      STRING,
      `(${textCode(t, left)} + ${textCode(t, right)})`,
      operands,
    );
    return text.constant === undefined ? { ...text, code: t.call(newString, text.code) } : text;
  }
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && operands.every(({ type }) => isReference(type)))
    return equality(t, node, operator, left, right);
  if (operands.some(({ type }) => type.library === OBJECT.library) && isEquality) unsupported(node);
  const [a, b] = operands.map((value) => operand(t, value));
  if (a.type !== BOOLEAN || b.type !== BOOLEAN || !(isEquality || "&|^".includes(operator)))
    return undefined;
  return computed(t, node, BOOLEAN, `!!(${a.code} ${operator} ${b.code})`, [a, b]);
}

/** @type {Dialect["choiceType"]} */
export function choiceType(t, first, second) {
  const [a, b] = [first, second].map(({ type }) => unboxedType(type) ?? type);
  if (a === b && a.bits) return isSameType(first.type, second.type) ? first.type : a;
  if (isNumeric(a) && isNumeric(b)) {
    if (second.type === INT && fitsAsConstant(t, second, a)) return a;
    if (first.type === INT && fitsAsConstant(t, first, b)) return b;
    return [a, b].every((it) => distance(it, WIDENING[1]) < Infinity) ? WIDENING[1] : undefined;
  }
  const [x, y] = [first, second].map(({ type }) => boxedType(type));
  if (x.kind === "deferred" || y.kind === "deferred")
    return unsupported(first.node.parent ?? first.node);
  if (distance(y, x) < Infinity) return x;
  if (distance(x, y) < Infinity) return y;
  return x.arguments.length > 0 ? unsupported(first.node.parent ?? first.node) : OBJECT;
}

/** `(Type) value` @type {(t: Translator, value: Expression, type: Type) => Expression | undefined} */
export function castTo(t, value, type) {
  const isObject = value.type.kind === "unknown" || value.type.library === OBJECT.library;
  if (isObject && type.bits) return { node: value.node, type, code: t.call(unbox, value.code) };
  if (isNumeric(value.type) && isNumeric(type)) return cast(t, value, type);
  const isDowncast = isReference(type) && distance(type, value.type) < Infinity;
  return isDowncast ? { node: value.node, type, code: value.code } : converted(t, value, type);
}
