/** The parts of a value: its fields, its elements, and what it points to. */
import { checkAccess } from "../interpreter/calls.js";
import { badOperands } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { inOrder, pointerCode } from "./code.js";
import { decayed, isPointerLike, numberCode } from "./conversions.js";
import { cellIndex, checkedIndex, checkWritable, copy } from "./memory.js";
import { cellCountCode, isArithmetic } from "./primitives.js";
import { callStandardMethod } from "./standard.js";

/** @import { Dialect, Expression, ExpressionHandler, Field } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const PAIR_FIELDS = ["first", "second"];

/**
 * @type {(
 *   t: Translator, node: Node, object: Expression, field: Pick<Field, "type" | "slot" | "isConst">
 * ) => Expression}
 */
function fieldValue(t, node, object, field) {
  const cells = t.temporary();
  const place = { setup: [`${cells} = ${object.code}`], cells, at: `${field.slot}` };
  const isConst = object.isConst || field.isConst;
  return t.placed(node, field.type, place, { isConst, variable: object.variable });
}

/** @type {Dialect["ownField"]} */
export function ownField(t, node, field) {
  if (!t.body.hasSelf || t.body.owner !== field.owner) return undefined;
  const place = { setup: [], cells: "self", at: `${field.slot}` };
  return t.placed(node, field.type, place, { isConst: field.isConst || t.body.isConst });
}

/**
 * Those of a struct or a pair.
 * @type {(t: Translator, value: Expression) => [name: string, value: Expression][]}
 */
export function fieldsOf(t, value) {
  const { node, type } = value;
  const fields =
    type.library?.name === "pair"
      ? PAIR_FIELDS.map((name, slot) => ({ name, slot, type: type.arguments[slot] }))
      : (type.own?.fields ?? []);
  return fields.map((field) => [field.name, fieldValue(t, node, value, field)]);
}

/** Whether `=`, `+=`, `++` or their like is applied to it. @param {Node} node */
function isAssigned({ parent, field }) {
  if (parent?.type === "assignment_expression") return field === "left";
  return parent?.type === "update_expression";
}

/**
 * An element of an array, or of what a pointer points to.
 * @type {(t: Translator, node: Node, base: Expression, index: Expression) => Expression}
 */
function element(t, node, base, index) {
  const { of: type, isConst } = decayed(base).type;
  if (type.kind === "void") badOperands(node, "[]", base, index);
  let number = numberCode(t, index);
  if (base.type.lengthCode)
    number = t.call(checkedIndex, number, base.type.lengthCode, t.link(node));
  const pointer = t.temporary();
  const at = t.temporary();
  const setup = [
    `${pointer} = ${base.code}`,
    `${at} = ${t.call(cellIndex, pointer, number, cellCountCode(type), t.link(node))}`,
  ];
  if (type.isCharacter && isAssigned(node))
    setup.push(t.call(checkWritable, pointer, t.link(node)));
  const cells = `${pointer}.cells`;
  const variable = base.type.kind === "array" ? base.variable : undefined;
  if (type.kind !== "array")
    return t.placed(node, type, { setup, cells, at }, { isConst, variable });
  return { node, type, code: inOrder(...setup, pointerCode(t, cells, at)), isConst, variable };
}

/** `*pointer` @type {(t: Translator, node: Node, value: Expression) => Expression} */
export function pointee(t, node, value) {
  if (value.type.kind === "function") return value;
  if (!isPointerLike(value)) badOperands(node, "*", value);
  return element(t, node, decayed(value), literal(node, INT, 0));
}

/**
 * A string can be read one past its end, where it has a zero.
 * @type {(chars: number[], index: number) => number[]}
 */
const withClosingZero = (chars, index) => (index === chars.length ? [...copy(chars), 0] : chars);

/**
 * An element of a `vector<bool>` is a proxy, so even a copy of it by `auto` changes the vector.
 * @param {Expression} container
 */
export const hasProxies = ({ type, isConst }) =>
  !isConst && /^(vector|bitset)<bool>/.test(type.name);

/**
 * An element of a vector, a string or their like.
 * @type {(t: Translator, node: Node, base: Expression, index: Expression) => Expression}
 */
function sequenceElement(t, node, base, index) {
  const { type, code, isConst, variable } = base;
  const cells = t.temporary();
  const at = t.temporary();
  const setup = [`${cells} = ${code}`, `${at} = ${numberCode(t, index)}`];
  if (type.name === "string" && !isAssigned(node))
    setup.push(`${cells} = ${t.call(withClosingZero, cells, at)}`);
  setup.push(t.call(checkedIndex, at, `${cells}.length`, t.link(node)));
  const about = { isConst, variable, isProxy: hasProxies(base) };
  return t.placed(node, type.arguments[0], { setup, cells, at }, about);
}

/**
 * `base[index]`
 * @type {(t: Translator, node: Node, base: Expression, index: Expression) => Expression}
 */
export function subscript(t, node, base, index) {
  const { type, variable } = base;
  if (isPointerLike(base)) return element(t, node, base, index);
  // `2[queens]` is `queens[2]`.
  if (isArithmetic(type) && isPointerLike(index)) return element(t, node, index, base);
  if (!type.library) compileError(node, "notIndexable", { name: base.node.text, type: type.name });
  if (type.library.isIndexed) return sequenceElement(t, node, base, index);
  const value = callStandardMethod(t, node, base, "operator[]", [index]) ?? unsupported(node);
  return { ...value, variable };
}

/** The object before the `.` or the `->`. @type {(t: Translator, node: Node) => Expression} */
export function objectOf(t, node) {
  const { argument, operator, field } = node.fields;
  const written = t.expression(argument);
  const object = operator.text === "->" ? pointee(t, argument, written) : written;
  const { kind, of, parameters } = object.type;
  // `Board board();` declares a function.
  if (kind === "function" && of.kind === "class" && parameters.length === 0)
    compileError(argument, "declaredAsFunction");
  if (kind !== "class")
    compileError(node, "noMember", { name: field.text, type: written.type.name });
  return object;
}

/** `object.field` @type {ExpressionHandler} */
export function fieldExpression(t, node) {
  const object = objectOf(t, node);
  const { type } = object;
  const name = node.fields.field.text;
  const member = type.own?.members.names.get(name);
  if (member?.kind === "field" || member?.kind === "variable") {
    checkAccess(t, node, member);
    return member.kind === "field" ? fieldValue(t, node, object, member) : t.use(node, member);
  }
  const half = new Map(fieldsOf(t, object)).get(name);
  if (!half) compileError(node, "noField", { name, type: type.name });
  return { ...half, node };
}
