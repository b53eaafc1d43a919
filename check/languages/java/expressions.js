/** Java's own expressions: arrays, casts, `instanceof` and `switch`. */
import { SHARED_EXPRESSIONS, typeOfEither } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { switchCode } from "../interpreter/statements.js";
import { literalCode } from "../interpreter/translator.js";
import { arrayOf, INT } from "../interpreter/types.js";
import { castTo } from "./conversions.js";
import { arrayIndex } from "./exceptions.js";
import { creation, invocation } from "./invocations.js";
import { LAMBDAS } from "./lambdas.js";
import { defaultOf, newArray } from "./library/utilities.js";
import { LITERALS } from "./literals.js";
import { fieldAccess, identifier, thisOf } from "./members.js";
import { declareLocal, labelsOf, subjectOf } from "./statements.js";
import { BOOLEAN, typeOf, withDimensions } from "./types.js";

/** @import { Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** A variable's initialiser, which may be a list in braces. @type {(t: Translator, node: Node, type: Type) => Expression} */
export function initialValue(t, node, type) {
  if (node.type !== "array_initializer") return t.convert(t.expression(node), type);
  if (type.kind !== "array") compileError(node, "wrongType", { found: "{…}", wanted: type.name });
  return { node, type, code: `[${node.children.map((it) => initialValue(t, it, type.of).code)}]` };
}

/** @type {ExpressionHandler} */
function arrayCreation(t, node) {
  const element = withDimensions(typeOf(t, node.fields.type), node.child("dimensions"));
  if (node.fields.value) return initialValue(t, node.fields.value, element);
  const sizes = node.children.filter(({ type }) => type === "dimensions_expr");
  const lengths = sizes.map(({ children }) => t.convert(t.expression(children[0]), INT).code);
  const type = sizes.reduce((inner) => arrayOf(inner), element);
  return { node, type, code: t.call(newArray, `[${lengths}]`, literalCode(defaultOf(element))) };
}

/** @type {ExpressionHandler} */
function arrayAccess(t, node) {
  const { type, code } = t.expression(node.fields.array);
  if (type.kind !== "array")
    compileError(node, "notIndexable", { name: node.fields.array.text, type: type.name });
  const index = t.convert(t.expression(node.fields.index), INT);
  const [cells, at] = [t.temporary(), t.temporary()];
  return t.placed(node, type.of, {
    setup: [`${cells} = ${code}`, `${at} = ${t.call(arrayIndex, cells, index.code)}`],
    cells,
    at,
  });
}

/** @type {ExpressionHandler} */
function cast(t, node) {
  const type = typeOf(t, node.fields.type);
  const value = t.expression(node.fields.value);
  const result =
    castTo(t, value, type) ??
    (type.library && !value.type.bits ? unsupported(node) : t.convert(value, type));
  return { ...result, node };
}

/** Only for the program's own classes, as in an `equals` method. @type {ExpressionHandler} */
function instanceOf(t, node) {
  const { left, right, name } = node.fields;
  const type = right ? typeOf(t, right) : undefined;
  if (!type?.own) unsupported(node);
  const { code } = t.expression(left);
  const value = name ? `(${declareLocal(t, name, type).id}[0] = ${code})` : code;
  return { node, type: BOOLEAN, code: `(${value}?.type === ${t.link(type)})` };
}

/** A `switch` that gives a value, with one expression for each case. @type {ExpressionHandler} */
function switchValue(t, node) {
  const subject = subjectOf(t, node);
  const rules = node.fields.body.children;
  const values = rules.map(({ type, children }) =>
    type === "switch_rule" && children[1].type === "expression_statement"
      ? t.expression(children[1].children[0])
      : unsupported(node),
  );
  if (!rules.some(({ text }) => text.startsWith("default"))) unsupported(node);
  let { type } = values[0];
  for (const value of values)
    type = typeOfEither(t, { node, type, code: "" }, value) ?? unsupported(node);
  const cases = rules.map((rule, at) => ({
    labels: labelsOf(t, rule, subject),
    translate: () => `return ${t.convert(values[at], type).code};`,
  }));
  return { node, type, code: `(() => { ${switchCode(t, subject.code, cases)} })()` };
}

/** @type {Record<string, ExpressionHandler>} */
export const EXPRESSIONS = {
  ...SHARED_EXPRESSIONS,
  ...LITERALS,
  ...LAMBDAS,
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
};
