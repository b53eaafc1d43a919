/** The parts of a value: its fields, its elements, and what it points to. */
import { checkAccess } from "../interpreter/calls.js";
import { badOperands } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { decayed, numberCode } from "./conversions.js";
import { cellIndex, checkedIndex, Pointer } from "./memory.js";
import { cellCountCode } from "./primitives.js";
import { callStandardMethod } from "./standard.js";

/** @import { Dialect, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const PAIR_FIELDS = ["first", "second"];

/** @type {(t: Translator, node: Node, object: Expression, field: { type: Type, slot: number, isConst?: boolean }) => Expression} */
function fieldValue(t, node, { code, isConst, variable }, { type, slot, isConst: isConstField }) {
  const saved = t.temporary();
  const place = { setup: [`${saved} = ${code}`], cells: saved, at: `${slot}` };
  return t.placed(node, type, place, { isConst: isConst || isConstField, variable });
}

/** @type {Dialect["ownField"]} */
export function ownField(t, node, { owner, type, slot, isConst }) {
  if (!t.body.hasSelf || t.body.owner !== owner) return undefined;
  return t.placed(node, type, { setup: [], cells: "self", at: `${slot}` }, { isConst });
}

/** @type {(t: Translator, value: Expression) => [string, Expression][] | undefined} */
export function fieldsOf(t, value) {
  const { node, type } = value;
  if (type.library?.name === "pair")
    return PAIR_FIELDS.map((name, slot) => [
      name,
      fieldValue(t, node, value, { type: type.arguments[slot], slot }),
    ]);
  return type.own?.fields.map((field) => [field.name, fieldValue(t, node, value, field)]);
}

/** An element of an array, or of what a pointer points to. @type {(t: Translator, node: Node, base: Expression, index: Expression) => Expression} */
export function element(t, node, base, index) {
  const { of, isConst } = decayed(base).type;
  if (of.kind === "void") badOperands(node, "[]", base, index);
  let number = numberCode(t, index);
  if (base.type.lengthCode)
    number = t.call(checkedIndex, number, base.type.lengthCode, t.link(node));
  const [pointer, at] = [t.temporary(), t.temporary()];
  const setup = [
    `${pointer} = ${base.code}`,
    `${at} = ${t.call(cellIndex, pointer, number, cellCountCode(of), t.link(node))}`,
  ];
  const more = { isConst, variable: base.type.kind === "array" ? base.variable : undefined };
  if (of.kind !== "array")
    return t.placed(node, of, { setup, cells: `${pointer}.cells`, at }, more);
  return {
    node,
    type: of,
    code: `(${setup}, new ${t.link(Pointer)}(${pointer}.cells, ${at}))`,
    ...more,
  };
}

/** `*pointer` @type {(t: Translator, node: Node, value: Expression) => Expression} */
export function pointee(t, node, value) {
  if (value.type.kind === "function") return value;
  if (decayed(value).type.kind !== "pointer") badOperands(node, "*", value);
  return element(t, node, decayed(value), literal(node, INT, 0));
}

/** A string can be read one past its end, where it has a zero. @type {(chars: number[], index: number) => number[]} */
const withClosingZero = (chars, index) => (index === chars.length ? [...chars, 0] : chars);

/** An element of a `vector<bool>` is a proxy, so even a copy of it by `auto` changes the vector. @param {Expression} container */
export const hasProxies = ({ type, isConst }) =>
  !isConst && /^(vector|bitset)<bool>/.test(type.name);

/** `base[index]` @type {(t: Translator, node: Node, base: Expression, index: Expression) => Expression} */
export function subscript(t, node, base, index) {
  const { type, isConst, variable } = base;
  if (decayed(base).type.kind === "pointer") return element(t, node, base, index);
  if (type.kind !== "class" || type.own)
    compileError(node, "notIndexable", { name: base.node.text, type: type.name });
  if (!type.library?.isIndexed)
    return {
      ...(callStandardMethod(t, node, base, "operator[]", [index]) ?? unsupported(node)),
      variable,
    };
  const [cells, at] = [t.temporary(), t.temporary()];
  const setup = [`${cells} = ${base.code}`, `${at} = ${numberCode(t, index)}`];
  const isRead = node.field !== "left" || node.parent?.type !== "assignment_expression";
  if (type.library.name === "string" && isRead)
    setup.push(`${cells} = ${t.call(withClosingZero, cells, at)}`);
  setup.push(t.call(checkedIndex, at, `${cells}.length`, t.link(node)));
  return t.placed(
    node,
    type.arguments[0],
    { setup, cells, at },
    { isConst, variable, isProxy: hasProxies(base) },
  );
}

/** The object before the `.` or the `->`. @type {(t: Translator, node: Node) => Expression} */
export function objectOf(t, node) {
  const { argument, operator, field } = node.fields;
  const written = t.expression(argument);
  const object = operator.text === "->" ? pointee(t, argument, written) : written;
  if (object.type.kind !== "class")
    compileError(node, "noMember", { name: field.text, type: written.type.name });
  return object;
}

/** `object.field` @type {import("../interpreter/model.js").ExpressionHandler} */
export function fieldExpression(t, node) {
  const object = objectOf(t, node);
  const name = node.fields.field.text;
  const { type } = object;
  const member = type.own?.members.names.get(name);
  if (member?.kind === "field" || member?.kind === "variable") checkAccess(t, node, member);
  if (member?.kind === "field") return fieldValue(t, node, object, member);
  if (member?.kind === "variable") return t.use(node, member);
  const value = member ? undefined : fieldsOf(t, object)?.find(([other]) => other === name)?.[1];
  return value ? { ...value, node } : compileError(node, "noField", { name, type: type.name });
}
