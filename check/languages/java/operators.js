/** Java's operators on strings, objects and booleans, and the type of `?:`. */
import { computed } from "../interpreter/arithmetic.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { INT, isNumeric, isSameType } from "../interpreter/types.js";
import { boxed, fitsAsConstant, isObject, isReference, operand, widens } from "./conversions.js";
import { toText } from "./text.js";
import { BOOLEAN, boxedType, OBJECT, SHORT, STRING, unboxedType } from "./types.js";
import { areSame, isPrimitive, newString } from "./values.js";

/** @import { Code, Dialect, Expression } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const BOOLEAN_OPERATORS = ["==", "!=", "&", "|", "^"];

/**
 * Code for a value as part of a string.
 * @type {(t: Translator, value: Expression) => Code}
 */
function textCode(t, value) {
  const { type, node } = value;
  if (type.kind === "void" || type.kind === "deferred")
    compileError(node, "wrongType", { found: type.name, wanted: "String" });
  return t.call(toText, boxed(t, value).code);
}

/**
 * Two constants make a literal, and anything else makes a new object.
 * @type {(t: Translator, node: Node, left: Expression, right: Expression) => Expression}
 */
function concatenation(t, node, left, right) {
  const code = `(${textCode(t, left)} + ${textCode(t, right)})`;
  const text = computed(t, node, STRING, code, [left, right]);
  return text.constant === undefined ? { ...text, code: t.call(newString, code) } : text;
}

/** @type {Dialect["binary"]} */
function identity(t, node, operator, left, right) {
  if (!widens(left.type, right.type) && !widens(right.type, left.type)) {
    // Java compares two interfaces even if neither extends the other.
    if (left.type.arguments.length > 0 && right.type.arguments.length > 0) unsupported(node);
    return undefined;
  }
  const same = t.call(areSame, left.code, right.code);
  return { node, type: BOOLEAN, code: operator === "==" ? same : `(!${same})` };
}

/** @type {Dialect["binary"]} */
export function binary(t, node, operator, left, right) {
  const types = [left.type, right.type];
  if (operator === "+" && types.some(({ library }) => library === STRING.library))
    return concatenation(t, node, left, right);
  if (operator === "==" || operator === "!=") {
    if (types.every(isReference)) return identity(t, node, operator, left, right);
    if (types.some(isObject)) unsupported(node);
  }
  const a = operand(t, left);
  const b = operand(t, right);
  if (a.type !== BOOLEAN || b.type !== BOOLEAN || !BOOLEAN_OPERATORS.includes(operator))
    return undefined;
  return computed(t, node, BOOLEAN, `!!(${a.code} ${operator} ${b.code})`, [a, b]);
}

/** @type {Dialect["choiceType"]} */
function objectChoiceType(_, first, second) {
  const choice = first.node.parent ?? first.node;
  const a = boxedType(first.type);
  const b = boxedType(second.type);
  if (a.kind === "deferred" || b.kind === "deferred") unsupported(choice);
  if (widens(b, a)) return a;
  if (widens(a, b)) return b;
  // Two collections have an interface in common, which the interpreter doesn't look for.
  if (a.arguments.length > 0) unsupported(choice);
  return OBJECT;
}

/** @type {Dialect["choiceType"]} */
export function choiceType(t, first, second) {
  const a = unboxedType(first.type) ?? first.type;
  const b = unboxedType(second.type) ?? second.type;
  if (a === b && isPrimitive(a)) return isSameType(first.type, second.type) ? first.type : a;
  if (!isNumeric(a) || !isNumeric(b)) return objectChoiceType(t, first, second);
  // `isQueen ? 'Q' : 0` is a `char`.
  if (second.type === INT && fitsAsConstant(t, second, a)) return a;
  if (first.type === INT && fitsAsConstant(t, first, b)) return b;
  return widens(a, SHORT) && widens(b, SHORT) ? SHORT : undefined;
}
