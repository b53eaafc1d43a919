/** Java's own expressions: arrays, casts and `instanceof`. */
import { SHARED_EXPRESSIONS } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { arrayOf, INT } from "../interpreter/types.js";
import { castTo } from "./conversions.js";
import { arrayIndex } from "./exceptions.js";
import { creation, invocation } from "./invocations.js";
import { lambda, methodReference } from "./lambdas.js";
import { LITERALS } from "./literals.js";
import { fieldAccess, identifier, thisOf } from "./members.js";
import { switchValue } from "./switch.js";
import { BOOLEAN, typeOf, withDimensions } from "./types.js";
import { isPrimitive, newArray } from "./values.js";
import { declareLocal, initialValue } from "./variables.js";

/** @import { ExpressionHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** @type {ExpressionHandler} */
function arrayCreation(t, node) {
  let type = withDimensions(typeOf(t, node.fields.type), node.child("dimensions"));
  if (node.fields.value) return initialValue(t, node.fields.value, type);
  const lengths = [];
  for (const size of node.children.filter((it) => it.type === "dimensions_expr")) {
    lengths.push(t.convert(t.expression(size.children[0]), INT).code);
    type = arrayOf(type);
  }
  return { node, type, code: t.call(newArray, `[${lengths}]`, t.link(type)) };
}

/** @type {ExpressionHandler} */
function arrayAccess(t, node) {
  const { type, code } = t.expression(node.fields.array);
  if (type.kind !== "array")
    compileError(node, "notIndexable", { name: node.fields.array.text, type: type.name });
  const index = t.convert(t.expression(node.fields.index), INT);
  const cells = t.temporary();
  const at = t.temporary();
  const setup = [`${cells} = ${code}`, `${at} = ${t.call(arrayIndex, cells, index.code)}`];
  return t.placed(node, type.of, { setup, cells, at });
}

/** @type {ExpressionHandler} */
function cast(t, node) {
  const type = typeOf(t, node.fields.type);
  const value = t.expression(node.fields.value);
  const result = castTo(t, value, type);
  if (result) return { ...result, node };
  // The library's classes have more relatives than the interpreter knows.
  if (type.library && !isPrimitive(value.type)) unsupported(node);
  compileError(value.node, "wrongType", { found: value.type.name, wanted: type.name });
}

/**
 * Whether it is the test in `if (!(other instanceof Queen queen))`. Its variable lives on after the
 * `if`.
 * @param {Node} node
 */
function isNegatedInIf(node) {
  const ancestors = node.ancestors();
  const statement = ancestors.find(({ type }) => type.endsWith("statement"));
  return ancestors[1]?.fields.operator?.text === "!" && statement?.type === "if_statement";
}

/**
 * Only for the program's own classes, as in an `equals` method.
 * @type {ExpressionHandler}
 */
function instanceOf(t, node) {
  const { left, right, name } = node.fields;
  const type = right ? typeOf(t, right) : undefined;
  if (!type?.own) unsupported(node);
  let { code } = t.expression(left);
  if (name) {
    const scope = isNegatedInIf(node) ? t.scope.parent : t.scope;
    const { id } = t.within(scope ?? t.scope, t.body, () => declareLocal(t, name, type));
    code = `(${id}[0] = ${code})`;
  }
  return { node, type: BOOLEAN, code: `(${code}?.type === ${t.link(type)})` };
}

/** @type {Record<string, ExpressionHandler>} */
export const EXPRESSIONS = {
  ...SHARED_EXPRESSIONS,
  ...LITERALS,
  identifier,
  this: thisOf,
  field_access: fieldAccess,
  method_invocation: invocation,
  object_creation_expression: creation,
  array_creation_expression: arrayCreation,
  array_access: arrayAccess,
  cast_expression: cast,
  instanceof_expression: instanceOf,
  switch_expression: switchValue,
  lambda_expression: lambda,
  method_reference: methodReference,
};
