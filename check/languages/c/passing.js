/** How an argument is passed to a function, and how well it fits its parameter. */
import { cast, promoted } from "../interpreter/arithmetic.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { DOUBLE, isBig, isSameType } from "../interpreter/types.js";
import { addressCode } from "./code.js";
import { converted, decayed, operand } from "./conversions.js";
import { BRACES, COUNT, isArithmetic } from "./primitives.js";
import { isCpp } from "./standard.js";

/** @import { Code, Dialect, Expression, Parameter, Type } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The lower, the better an overload fits. */
export const RANKS = { exact: 0, promotion: 1, conversion: 2, otherKind: 2.5, construction: 4 };

/**
 * Whether a reference can be to the value itself.
 * @type {(value: Expression, type: Type) => boolean}
 */
function isReferable(value, type) {
  const isLasting = !!value.place || type.kind === "array" || type.name.endsWith("stream");
  return isLasting && isSameType(value.type, type);
}

/** @type {(from: Type, to: Type) => boolean} */
function isPromotion(from, to) {
  if (isBig(from) && isBig(to)) return from.isSigned === to.isSigned;
  if (from.kind === "floating") return to === DOUBLE;
  return isArithmetic(from) && to === promoted(from);
}

/** @type {Dialect["rank"]} */
export function rank(t, value, { type, isReference, takesTemporary, isVariadic }) {
  if (isVariadic || (isReference && isReferable(value, type))) return RANKS.exact;
  if ((isReference && !takesTemporary) || type.kind === "unknown") return Infinity;
  const from = decayed(value).type;
  if (isSameType(from, type) || (type === COUNT && from.kind === "integer")) return RANKS.exact;
  if (!converted(t, value, type)) return Infinity;
  if (from === BRACES) return type.kind === "class" ? RANKS.promotion : RANKS.conversion;
  if (isPromotion(from, type)) return RANKS.promotion;
  if (type.kind === "class") return RANKS.construction;
  return from.kind === type.kind ? RANKS.conversion : RANKS.otherKind;
}

/** @type {(t: Translator, value: Expression, target: Omit<Parameter, "name">) => Code} */
export function referenceCode(t, value, { type, isConst, takesTemporary }) {
  if (!isReferable(value, type)) {
    if (!takesTemporary) compileError(value.node, "badReference", { type: type.name });
    return addressCode(t, t.convert(value, type));
  }
  if (value.isConst && !isConst && !takesTemporary) compileError(value.node, "constant");
  if (value.variable && !isConst) value.variable.isChanged = true;
  return addressCode(t, value);
}

/** @type {Dialect["pass"]} */
export function pass(t, value, parameter, callable) {
  const { type, isReference } = parameter;
  // A library's signatures don't say what is `const`.
  const isLibrary = !!callable.run;
  if (isReference)
    return referenceCode(t, isLibrary ? { ...value, isConst: false } : value, parameter);
  const { code } = t.convert(value, type);
  const dropsConst = type.kind === "pointer" && !type.isConst && decayed(value).type.isConst;
  if (dropsConst && !isLibrary && isCpp(t)) compileError(value.node, "constant");
  return type === COUNT ? `Number(${code})` : code;
}

/** Each goes with its type, for `printf` to check. @type {Dialect["passVariadic"]} */
export function passVariadic(t, values) {
  const pairs = values.map((written) => {
    if (written.type === BRACES) unsupported(written.node);
    let value = operand(t, written);
    if (value.type.kind === "integer") value = cast(t, value, promoted(value.type));
    return `[${value.code}, ${t.link(value.type)}]`;
  });
  return `[${pairs.join(", ")}]`;
}
