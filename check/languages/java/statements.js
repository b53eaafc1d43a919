/** Java's own statements. */
import { compileError } from "../interpreter/halt.js";
import { loop, SHARED_STATEMENTS, statementsCode, withExit } from "../interpreter/statements.js";
import { lineageOf } from "../interpreter/types.js";
import { boxed } from "./conversions.js";
import { nonNull } from "./exceptions.js";
import { switchStatement } from "./switch.js";
import { throwStatement, tryStatement } from "./try.js";
import { OBJECT, typeOf, withDimensions } from "./types.js";
import { declareLocal, defineLocal } from "./variables.js";

/** @import { Expression, StatementHandler, Type } from "../interpreter/model.js" */

const STATEMENT_EXPRESSION = /^(assignment|update|object_creation)_expression$|^method_invocation$/;
const BRANCH_OR_LOOP = /^(if|while|for|enhanced_for|do)_statement$/;
const MEMBER_MODIFIERS = ["static", "private", "protected", "public"];

/** @type {StatementHandler} */
function localDeclaration(t, node) {
  const needsBraces = BRANCH_OR_LOOP.test(`${node.parent?.type}`) && node.field !== "init";
  if (needsBraces || MEMBER_MODIFIERS.some((word) => node.has(word))) compileError(node, "syntax");
  const codes = node.all("declarator").map((it) => defineLocal(t, node, it));
  return codes.join("");
}

/** @type {StatementHandler} */
function expressionStatement(t, { children: [expression] }) {
  if (expression.type === "switch_expression") return switchStatement(t, expression);
  const { code } = t.expression(expression);
  if (!STATEMENT_EXPRESSION.test(expression.type)) compileError(expression, "notAStatement");
  return `${code};`;
}

/** @type {(items: Expression) => Type} */
function itemTypeOf({ node, type }) {
  if (type.kind === "array") return type.of;
  const isIterable = type.library && lineageOf(type.library).some((it) => it.name === "Iterable");
  if (!isIterable) compileError(node, "notIterable", { type: type.name });
  const [item] = type.arguments;
  return item.kind === "unknown" ? OBJECT : item;
}

/** @type {StatementHandler} */
function forEach(t, node) {
  const { type: written, name, dimensions, value } = node.fields;
  const items = t.expression(value);
  const item = { node: value, type: itemTypeOf(items), code: t.newId() };
  const type = written.text === "var" ? item.type : withDimensions(typeOf(t, written), dimensions);
  return t.block(() => {
    const { id } = declareLocal(t, name, type, node.has("final"));
    const head = `for (const ${item.code} of ${t.call(nonNull, items.code)})`;
    return loop(t, node, head, `${id}[0] = ${t.convert(item, type).code};`);
  });
}

/** @type {StatementHandler} */
function labeledStatement(t, { children: [label, statement] }) {
  const translate = () => `{${statement ? t.statement(statement) : ""}}`;
  return withExit(t, { kind: "label", label: label.text }, translate);
}

/** @type {StatementHandler} */
function returnStatement(t, node) {
  const { body } = t;
  const { name, result, isConstructor } = body;
  const [written] = node.children;
  const isVoid = isConstructor || result?.kind === "void";
  if (!written) {
    if (result && !isVoid) compileError(node, "returnNeedsValue", { name, type: result.name });
    return isConstructor ? "return self;" : "return;";
  }
  if (isVoid) compileError(node, "returnHasValue", { name });
  const value = t.expression(written);
  // A lambda's first `return` of an object may be what shows its type.
  if (!result && value.type.kind === "null") return "return null;";
  body.result ??= boxed(t, value).type;
  return `return ${t.convert(value, body.result).code};`;
}

/**
 * Java checks an assertion's type, but runs it only when it is told to.
 * @type {StatementHandler}
 */
function assertStatement(t, node) {
  t.condition(node.children[0]);
  return ";";
}

/** @type {Record<string, StatementHandler>} */
export const STATEMENTS = {
  ...SHARED_STATEMENTS,
  ";": () => ";",
  block: (t, node) => t.block(() => statementsCode(t, node.children)),
  expression_statement: expressionStatement,
  local_variable_declaration: localDeclaration,
  enhanced_for_statement: forEach,
  switch_expression: switchStatement,
  labeled_statement: labeledStatement,
  try_statement: tryStatement,
  try_with_resources_statement: tryStatement,
  throw_statement: throwStatement,
  return_statement: returnStatement,
  assert_statement: assertStatement,
};
