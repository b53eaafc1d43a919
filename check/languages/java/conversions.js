/** How Java turns a value into another type. */
import { cast } from "../interpreter/arithmetic.js";
import { unsupported } from "../interpreter/halt.js";
import { INT, isNumeric, isSameType, lineageOf } from "../interpreter/types.js";
import { boxedType, CHAR, OBJECT, SHORT, STRING, TEXT, unboxedType, WIDENING } from "./types.js";
import { box, isPrimitive, plainText, unbox } from "./values.js";

/** @import { Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** An overload that needs no boxing is chosen first, and one that takes `Object` late. */
const OBJECT_RANK = 20;
const BOXING_RANK = 100;

export const isReference = (/** @type {Type} */ type) => !isPrimitive(type) && type.kind !== "void";
export const isObject = (/** @type {Type} */ type) => type.library === OBJECT.library;

/** @type {Dialect["operand"]} */
export function operand(t, value) {
  const type = unboxedType(value.type);
  return type ? { node: value.node, type, code: t.call(unbox, value.code) } : value;
}

/** @type {(t: Translator, value: Expression) => Expression} */
export function boxed(t, value) {
  const { node, type, code } = value;
  if (!isPrimitive(type)) return value;
  return { node, type: boxedType(type), code: t.call(box, code, t.link(type)) };
}

/** @type {(from: Type, to: Type) => number} */
function primitiveDistance(from, to) {
  if (from === to) return 0;
  // A `char` widens to the same types as a `short` does.
  const steps = WIDENING.indexOf(to) - WIDENING.indexOf(from === CHAR ? SHORT : from);
  return isNumeric(from) && steps > 0 ? steps : Infinity;
}

/**
 * How many steps it takes to widen one type to another, or Infinity if it can't be done. Type
 * arguments must be the same, unless they are inferred.
 * @type {(from: Type, to: Type, isInferred?: boolean) => number}
 */
function distance(from, to, isInferred = false) {
  if (isPrimitive(from) && isPrimitive(to)) return primitiveDistance(from, to);
  if (!isReference(from) || !isReference(to)) return Infinity;
  // What comes out of a raw list is an `Object` to Java, so that overload is the best.
  if (from.kind === "unknown") return isObject(to) ? 0 : OBJECT_RANK;
  if (isSameType(from, to)) return 0;
  if (isObject(to)) return OBJECT_RANK;
  if (from.kind === "null") return 1;
  if (from.kind === "array" && to.kind === "array")
    return isReference(from.of) ? distance(from.of, to.of) : Infinity;
  if (!from.library || !to.library) return Infinity;

  const steps = lineageOf(from.library).indexOf(to.library);
  if (steps < 0) return Infinity;
  const argumentsFit = to.arguments.every((wanted, at) => {
    const given = from.arguments[at];
    return wanted.isBound || isInferred ? widens(given, wanted) : isSameType(given, wanted);
  });
  return argumentsFit ? steps : Infinity;
}

/** @type {(from: Type, to: Type) => boolean} */
export const widens = (from, to) => distance(from, to) < Infinity;

/**
 * A method reference has no parameters of its own, and may fit any function.
 * @type {(lambda: Node, type: Type) => boolean}
 */
function lambdaFits({ fields: { parameters } }, type) {
  if (type.kind !== "function") return false;
  if (!parameters) return true;
  const count = parameters.type === "identifier" ? 1 : parameters.children.length;
  return count === type.parameters.length;
}

/** @type {Dialect["rank"]} */
export function rank(_, value, { type }) {
  if (value.adapt) return lambdaFits(value.node, type) ? 0 : Infinity;
  const from = value.type;
  const afterBoxing = unboxedType(from) ?? boxedType(from);
  const direct = distance(from, type, value.isInferred);
  return Math.min(direct, BOXING_RANK + distance(afterBoxing, type));
}

/**
 * `byte b = 5` is allowed, since the constant fits.
 * @type {(t: Translator, value: Expression, type: Type) => boolean}
 */
export function fitsAsConstant(t, value, type) {
  if (value.constant === undefined || !widens(value.type, INT)) return false;
  const isNarrow = type.kind === "integer" && type.bits < 32;
  return isNarrow && cast(t, value, type).constant === value.constant;
}

/**
 * Java infers type arguments inside type arguments too, and the interpreter doesn't. Such a value
 * may fit where it seems not to.
 * @type {(value: Expression) => boolean}
 */
export const mayBeMisinferred = ({ isInferred = false, type }) =>
  isInferred && type.arguments.some((it) => it.arguments.length > 0);

/** @type {Dialect["converted"]} */
export function converted(t, value, type) {
  if (value.adapt) return value.adapt(type);
  const unboxed = unboxedType(type);
  const fits = rank(t, value, { type }) < Infinity || fitsAsConstant(t, value, unboxed ?? type);
  if (!fits && mayBeMisinferred(value)) unsupported(value.node);
  if (!fits) return undefined;

  if (isPrimitive(type)) return cast(t, operand(t, value), type);
  if (isPrimitive(value.type)) {
    const primitive = unboxed ? cast(t, value, unboxed) : value;
    return { ...boxed(t, primitive), type };
  }
  const constant = isSameType(type, STRING) ? value.constant : undefined;
  return { node: value.node, type, code: value.code, constant };
}

/** @type {Dialect["pass"]} */
export function pass(t, value, { type }) {
  const { code } = t.convert(value, type);
  return type === TEXT ? t.call(plainText, code) : code;
}

/**
 * `(Type) value`
 * @type {(t: Translator, value: Expression, type: Type) => Expression | undefined}
 */
export function castTo(t, value, type) {
  const { node, type: from, code } = value;
  const mayBeBox = from.kind === "unknown" || isObject(from);
  if (mayBeBox && isPrimitive(type)) return { node, type, code: t.call(unbox, code) };
  if (isNumeric(from) && isNumeric(type)) return cast(t, value, type);
  if (isReference(type) && widens(type, from)) return { node, type, code };
  return converted(t, value, type);
}
