/** The expressions of C: names, casts, addresses, lists and `sizeof`. */
import { checkAccess } from "../interpreter/calls.js";
import { SHARED_EXPRESSIONS } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { functionType, NULL, pointerTo } from "../interpreter/types.js";
import { callExpression, castTo } from "./calls.js";
import { addressCode, discardedCode, inOrder, pointerCode } from "./code.js";
import { decayed } from "./conversions.js";
import { described, describedType, specifiedType, typeNamed } from "./declarators.js";
import { initialCode, withLength } from "./initializers.js";
import { LITERALS } from "./literals.js";
import { fieldExpression, ownField, pointee, subscript } from "./members.js";
import { checkHasBool, hasSystemHeader, lookUp, unknownName } from "./names.js";
import { moved } from "./operators.js";
import { BOOL, BRACES, cellCountCode, cellType, SIZE, sizeOf } from "./primitives.js";
import { cppOf, standardFunctions, standardValue } from "./standard.js";

/** @import { Callable, Expression, ExpressionHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */
/** @import { Name } from "./names.js" */

/** @type {(t: Translator, node: Node, name: Name) => Expression} */
function libraryValue(t, node, name) {
  const value = standardValue(t, node, name.text);
  if (!value) {
    const isFunction = standardFunctions(t, name.text).length > 0;
    unknownName(t, node, name, isFunction ? "type" : "value");
  }
  cppOf(t)?.checkIncluded(t, node, name);
  return value;
}

/**
 * A function that is named without being called.
 * @type {(t: Translator, node: Node, overloads: Callable[]) => Expression}
 */
function functionValue(t, node, [callable, ...others]) {
  if (others.length > 0 || callable.isMethod) unsupported(node.parent ?? node);
  callable.use ??= node;
  if (callable.node) t.noteCall(t.body.node, callable.node);
  return { node, type: functionType(callable.result, callable.parameters), code: `${callable.id}` };
}

/** @type {ExpressionHandler} */
export function nameExpression(t, node) {
  const name = lookUp(t, node);
  const { meaning } = name;
  if (!meaning) return libraryValue(t, node, name);
  if (meaning.kind === "functions") return functionValue(t, node, meaning.overloads);
  if (meaning.kind === "field")
    return ownField(t, node, meaning) ?? compileError(node, "needsObject", { name: name.text });
  if (meaning.kind !== "variable") unsupported(node.parent ?? node);
  checkAccess(t, node, meaning);
  cppOf(t)?.checkUnambiguous(t, node, meaning);
  return t.use(node, meaning);
}

/**
 * To the grammar, `true` and `TRUE` are keywords. To a compiler they may be any name.
 * @type {ExpressionHandler}
 */
function truthValue(t, node) {
  if (t.scope.find(node.text)) return nameExpression(t, node);
  if (node.text === node.type) checkHasBool(t, node);
  else if (!hasSystemHeader(t)) compileError(node, "undeclared", { name: node.text });
  return literal(node, BOOL, node.type === "true");
}

/** What is between the brackets. @type {(node: Node) => Node} */
function indexIn(node) {
  const { index, indices } = node.fields;
  if (index) return index;
  if (indices.children.length !== 1) unsupported(node);
  return indices.children[0];
}

/** @type {(t: Translator, node: Node, value: Expression) => Expression} */
function addressOf(t, node, value) {
  const { type, place, variable, isConst } = value;
  if (type.kind === "function") return value;
  if (!place && type.kind !== "array") compileError(value.node, "notAssignable");
  if (variable) variable.isChanged = true;
  return { node, type: pointerTo(type, isConst), code: addressCode(t, value) };
}

/** `&` and `*` before a value. @type {ExpressionHandler} */
function pointerExpression(t, node) {
  const { argument, operator } = node.fields;
  if (operator.text === "*") return pointee(t, node, t.expression(argument));
  if (argument.type !== "subscript_expression") return addressOf(t, node, t.expression(argument));
  const base = decayed(t.expression(argument.fields.argument));
  const index = t.expression(indexIn(argument));
  // `&queens[n]` may be one past the end.
  if (base.type.kind === "pointer") return moved(t, node, base, "+", index);
  return addressOf(t, node, subscript(t, argument, base, index));
}

/**
 * The name in `sizeof(name)`, where the grammar can't tell a type from a variable.
 * @param {Node} node
 */
function nameMeasured({ fields: { type, value } }) {
  const isEnclosed = type || value.type === "parenthesized_expression";
  const [first, ...others] = (type ?? value).children;
  const isName = isEnclosed && others.length === 0 && first.type.endsWith("identifier");
  return isName ? first : undefined;
}

/** What `sizeof` is applied to. @type {(t: Translator, node: Node) => Declared} */
function measured(t, node) {
  const name = nameMeasured(node);
  if (name) return { type: typeNamed(t, name) ?? nameExpression(t, name).type, setup: [] };
  if (node.fields.type) return described(t, node.fields.type);
  return { type: t.expression(node.fields.value).type, setup: [] };
}

/** @type {ExpressionHandler} */
function sizeofExpression(t, node) {
  const { type, setup } = measured(t, node);
  const size = sizeOf(type);
  if (!Number.isNaN(size)) return literal(node, SIZE, BigInt(size));
  const cellSize = sizeOf(cellType(type));
  if (Number.isNaN(cellSize)) unsupported(node);
  const code = inOrder(...setup, `BigInt(${cellCountCode(type)} * ${cellSize})`);
  return { node, type: SIZE, code };
}

/** @type {ExpressionHandler} */
function castExpression(t, node) {
  const { type, setup } = described(t, node.fields.type);
  const value = castTo(t, node, t.expression(node.fields.value), type);
  return { ...value, code: inOrder(...setup, value.code) };
}

/** `(Type) {…}` in C, and `Type {…}` in C++. @type {ExpressionHandler} */
function compoundLiteral(t, node) {
  const { type: written, value } = node.fields;
  const list = t.expression(value);
  const isEnclosed = written.type === "type_descriptor";
  const named = isEnclosed ? describedType(t, written) : specifiedType(t, written);
  const type = withLength(named, list);
  const code = initialCode(t, node, type, list, "false");
  return { node, type, code: type.kind === "array" ? pointerCode(t, code) : code };
}

/** A list has no code until its place gives it a type: see lists.js. @type {ExpressionHandler} */
function bracedList(t, node) {
  const items = node.children.map((it) => t.expression(it));
  return { node, type: BRACES, code: "undefined", items };
}

/** `.size = 8` in a list. @type {ExpressionHandler} */
function designatedItem(t, node) {
  const [designator, ...others] = node.all("designator");
  if (designator.type !== "field_designator" || others.length > 0) unsupported(node);
  return { ...t.expression(node.fields.value), designator: designator.children[0].text };
}

/** @type {ExpressionHandler} */
function commaExpression(t, node) {
  const [left, right] = node.children.map((it) => t.expression(it));
  return { node, type: decayed(right).type, code: inOrder(discardedCode(left), right.code) };
}

/** @type {Record<string, ExpressionHandler>} */
export const EXPRESSIONS = {
  ...SHARED_EXPRESSIONS,
  ...LITERALS,
  true: truthValue,
  false: truthValue,
  null: (_, node) => ({ node, type: NULL, code: "null" }),
  identifier: nameExpression,
  call_expression: callExpression,
  field_expression: fieldExpression,
  subscript_expression: (t, node) =>
    subscript(t, node, t.expression(node.fields.argument), t.expression(indexIn(node))),
  pointer_expression: pointerExpression,
  cast_expression: castExpression,
  sizeof_expression: sizeofExpression,
  compound_literal_expression: compoundLiteral,
  initializer_list: bracedList,
  initializer_pair: designatedItem,
  comma_expression: commaExpression,
};
