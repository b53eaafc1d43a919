/** How C and C++ turn a value into another type, or copy it. */
import { cast } from "../interpreter/arithmetic.js";
import { callValue } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { INT, isBig, isSameType, pointerTo } from "../interpreter/types.js";
import { inOrder, referred } from "./code.js";
import { constructed, defaultCode, isAggregate } from "./initializers.js";
import { listValue } from "./lists.js";
import { fieldsOf } from "./members.js";
import { copy, fromVoidPointer, isNull, NULL_POINTER, toVoidPointer } from "./memory.js";
import { BOOL, BRACES, cellType, isArithmetic } from "./primitives.js";
import { isC } from "./standard.js";

/** @import { Code, Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** An array stands for a pointer to its first element. @type {(value: Expression) => Expression} */
export function decayed(value) {
  const { node, type, code, isConst, variable } = value;
  if (type.kind !== "array") return value;
  return { node, code, variable, type: pointerTo(type.of, isConst) };
}

export const isPointerLike = (/** @type {Expression} */ { type }) =>
  type.kind === "pointer" || type.kind === "array";

/** @type {Dialect["operand"]} */
export const operand = (t, value) => (value.type === BOOL ? cast(t, value, INT) : decayed(value));

/**
 * An index or a length, as a JavaScript number.
 * @type {(t: Translator, value: Expression) => Code}
 */
export function numberCode(t, value) {
  const { type, code, node } = operand(t, value);
  if (type.kind !== "integer") compileError(node, "wrongType", { found: type.name, wanted: "int" });
  return isBig(type) ? `Number(BigInt.asIntN(64, ${code}))` : code;
}

/**
 * Whether it has a destructor of the program's, or holds something that has.
 * @type {(type: Type) => boolean}
 */
function hasDestructor({ own, arguments: typeArguments }) {
  if (!own) return typeArguments.some(hasDestructor);
  return !!own.destructor || own.fields.some((field) => hasDestructor(cellType(field.type)));
}

/**
 * A struct or a container is copied, unless it is a temporary.
 * @type {(t: Translator, value: Expression) => Expression}
 */
function copied(t, { node, type, code, place, isMoved }) {
  if (place && hasDestructor(type)) unsupported(node.parent ?? node);
  if (isMoved && type.library) return { node, type, code: `${code}.splice(0)` };
  return { node, type, code: place ? t.call(copy, code) : code };
}

const isNullConstant = (/** @type {Expression} */ { type, constant }) =>
  type.kind === "null" || (type.kind === "integer" && Number(constant) === 0);

/**
 * A cast `isForced`, and so is every conversion in C. It allows more pointers.
 * @type {(
 *   t: Translator, value: Expression, type: Type, isForced: boolean
 * ) => Expression | undefined}
 */
export function toPointer(t, value, type, isForced) {
  const { node, type: from, code } = decayed(value);
  if (isNullConstant(value)) return { node, type, code: t.link(NULL_POINTER) };
  if (from.kind !== "pointer") return undefined;
  if (isSameType(from, type)) return { node, type, code };
  const source = cellType(from.of);
  const target = cellType(type.of);
  if (target.kind === "void")
    return { node, type, code: t.call(toVoidPointer, code, t.link(source)) };
  if (!isForced) return undefined;
  if (isSameType(source, target)) return { node, type, code };
  if (source.kind !== "void") return undefined;
  // `malloc` runs no constructors.
  if (target.kind === "class" && !isAggregate(target)) unsupported(node);
  const make = `(isZeroed) => ${defaultCode(t, node, target, "isZeroed")}`;
  return { node, type, code: t.call(fromVoidPointer, code, t.link(target), make) };
}

/**
 * Wraps a function whose parameters differ from those wanted, as `std::function` does.
 * @type {(t: Translator, value: Expression, type: Type) => Expression | undefined}
 */
function toFunction(t, value, type) {
  const { node, type: from, code } = value;
  if (from.kind !== "function" || from.parameters.length !== type.parameters.length)
    return undefined;
  if (isSameType(from, type)) return { node, type, code };
  function forwardCode() {
    const values = type.parameters.map((parameter, at) => {
      if (parameter.isReference) return referred(t, node, parameter.type, `passed[${at}]`);
      return { node, type: parameter.type, code: `passed[${at}]` };
    });
    const result = callValue(t, node, { ...value, code: "wrapped" }, values);
    const returned = type.of.kind === "void" ? result : t.convert(result, type.of);
    return `return ${returned.code};`;
  }
  const about = { node: node.parent ?? node, name: "", outer: t.body };
  const wrapper = t.functionCode(about, () => "", forwardCode);
  return { node, type, code: `((wrapped) => ${wrapper})(${code})` };
}

/** @type {(t: Translator, value: Expression, type: Type) => Expression | undefined} */
function toObject(t, value, type) {
  const { node, type: from, code } = value;
  if (isSameType(from, type)) return copied(t, value);
  const arePairs = from.library?.name === "pair" && type.library?.name === "pair";
  if (!arePairs) return constructed(t, node, type, [value], true);
  // A pair converts to any other pair that its two halves convert to.
  const pair = t.temporary();
  const halves = fieldsOf(t, { node, type: from, code: pair }).map(([, half]) => half);
  const made = constructed(t, node, type, halves, false);
  return made && { node, type, code: inOrder(`${pair} = ${code}`, made.code) };
}

/** @type {Dialect["converted"]} */
export function converted(t, value, type) {
  const { node, type: from, code } = decayed(value);
  if (from === BRACES) return listValue(t, value, type);
  if (type.kind === "pointer") return toPointer(t, value, type, isC(t));
  if (type.kind === "function") return toFunction(t, value, type);
  if (type.kind === "class") return toObject(t, value, type);
  if (!isArithmetic(type)) return undefined;
  if (isArithmetic(from)) return cast(t, value, type);
  if (from.kind === "null") return cast(t, literal(node, INT, 0), type);
  if (type !== BOOL) return undefined;
  if (from.kind === "pointer") return { node, type, code: `(!${t.call(isNull, code)})` };
  // The input never fails.
  return from.name === "istream" ? { node, type, code: `(${code}, true)` } : undefined;
}
