/** The expressions that C lacks: `new`, `delete`, `this`, and a condition that declares. */
import { inOrder, pointerCode } from "../c/code.js";
import { decayed } from "../c/conversions.js";
import { arrayType, specifiedType } from "../c/declarators.js";
import { nameExpression } from "../c/expressions.js";
import { initialCode, initializerIn } from "../c/initializers.js";
import { free, onHeap } from "../c/memory.js";
import { cellType } from "../c/primitives.js";
import { unrecordedCode } from "../c/statements.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { pointerTo, VOID } from "../interpreter/types.js";
import { lambda } from "./lambdas.js";

/** @import { Declared } from "../c/declarators.js" */
/** @import { Code, ExpressionHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The `n` and the `8` of `new int[n][8]`. @type {(declarator?: Node) => Node[]} */
function lengthsIn(declarator) {
  if (!declarator) return [];
  return [declarator.fields.length, ...lengthsIn(declarator.child("new_declarator"))];
}

/** @type {(t: Translator, node: Node) => Declared} */
function allocatedType(t, node) {
  const { type: specifier, declarator } = node.fields;
  let type = specifiedType(t, specifier);
  /** @type {Code[]} */
  const setup = [];
  if (!declarator) return { type, setup };
  // The parser was shown spaces in place of any stars: see ../c/disguise.js.
  const gap = node.text.slice(specifier.end - node.start, declarator.start - node.start);
  for (const character of gap) if (character === "*") type = pointerTo(type);
  for (const length of lengthsIn(declarator).reverse()) type = arrayType(t, type, length, setup);
  if (type.of.kind === "array" && !type.of.length) compileError(node, "innerLength");
  return { type, setup };
}

/** @type {ExpressionHandler} */
function newExpression(t, node) {
  if (node.fields.placement) unsupported(node);
  const { type, setup } = allocatedType(t, node);
  const initializer = initializerIn(t, node.fields.arguments);
  const code = initialCode(t, node, type, initializer, "false");
  const isArray = type.kind === "array";
  const cells = isArray ? code : `[${code}]`;
  const target = isArray ? type.of : type;
  return { node, type: pointerTo(target), code: inOrder(...setup, t.call(onHeap, cells)) };
}

/** @type {ExpressionHandler} */
function deleteExpression(t, node) {
  const { type, code } = decayed(t.expression(node.children[0]));
  if (type.kind !== "pointer")
    compileError(node, "wrongType", { found: type.name, wanted: "void*" });
  const destructor = cellType(type.of).own?.destructor?.id ?? "undefined";
  return { node, type: VOID, code: t.call(free, code, destructor) };
}

/** @type {ExpressionHandler} */
function thisExpression(t, node) {
  const { hasSelf, owner, isConst } = t.body;
  if (!hasSelf || !owner) compileError(node, "needsObject", { name: "this" });
  return { node, type: pointerTo(owner, isConst), code: pointerCode(t, "[self]") };
}

/**
 * The parentheses of an `if` or a `while`, as in `if (int d = row - col; !used[d])`.
 * @type {ExpressionHandler}
 */
function conditionClause(t, node) {
  const { initializer, value } = node.fields;
  if (value.type === "declaration") unsupported(node);
  if (!initializer) return t.expression(value);
  if (node.parent?.type !== "if_statement") unsupported(node);
  const start = unrecordedCode(t, initializer.children[0]);
  const { type, code } = t.expression(value);
  return { node: value, type, code: inOrder(`(() => {${start}})()`, code) };
}

/** @type {Record<string, ExpressionHandler>} */
export const CPP_EXPRESSIONS = {
  qualified_identifier: nameExpression,
  this: thisExpression,
  new_expression: newExpression,
  delete_expression: deleteExpression,
  lambda_expression: lambda,
  condition_clause: conditionClause,
};
