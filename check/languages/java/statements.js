/** Java's own statements. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { methodsOf } from "../interpreter/signatures.js";
import {
  loop,
  SHARED_STATEMENTS,
  statementsCode,
  switchCode,
  withExit,
} from "../interpreter/statements.js";
import { INT, lineageOf } from "../interpreter/types.js";
import { boxed, operand } from "./conversions.js";
import { isSubclass, JavaException, nonNull } from "./exceptions.js";
import { initialValue } from "./expressions.js";
import { checkHandled } from "./invocations.js";
import { OBJECT, STRING, typeOf, withDimensions } from "./types.js";
import { plainText } from "./values.js";

/** @import { Code, Expression, StatementHandler, Type, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const STATEMENT_EXPRESSIONS =
  /^(assignment|update|object_creation)_expression$|^method_invocation$/;

/** A local variable may hide a field, but no other local. @type {(t: Translator, name: Node, type: Type, isConst?: boolean) => Variable} */
export function declareLocal(t, name, type, isConst) {
  const other = t.scope.find(name.text);
  if (other?.kind === "variable" && other.body)
    compileError(name, "declaredTwice", { name: name.text });
  return t.declare(name, type, { isConst });
}

/** @type {(t: Translator, name: Node, type: Type) => Code} */
export function declareParameter(t, name, type) {
  const variable = declareLocal(t, name, type, name.parent?.has("final"));
  return `${variable.id}[0] = passed[${t.body.parameters.push(variable) - 1}];`;
}

/** `declarator` has the name and the value, and `node` the type. @type {(t: Translator, node: Node, declarator: Node) => Code} */
function defineLocal(t, node, declarator) {
  const { name, value: written, dimensions } = declarator.fields;
  const inferred =
    node.fields.type.text === "var"
      ? t.expression(written ?? compileError(name, "noValue"))
      : undefined;
  const type = inferred?.type ?? withDimensions(typeOf(t, node.fields.type), dimensions);
  const variable = declareLocal(t, name, type, node.has("final") && !!written);
  const value = inferred ?? (written && initialValue(t, written, type));
  if (variable.isConst) variable.constant = value.constant;
  if (type.kind === "function" && written) t.noteCall(name, written);
  return `${variable.id}[0] = ${value?.code};`;
}

/** @type {StatementHandler} */
function localDeclaration(t, node) {
  const isAlone =
    /^(if|while|for|enhanced_for|do)_statement$/.test(`${node.parent?.type}`) &&
    node.field !== "init";
  if (isAlone || node.has("static") || node.has("private") || node.has("public"))
    compileError(node, "syntax");
  return node
    .all("declarator")
    .map((it) => defineLocal(t, node, it))
    .join("");
}

/** @type {StatementHandler} */
function forEach(t, node) {
  const { type: written, name, dimensions, value } = node.fields;
  const { type, code } = t.expression(value);
  const isIterable = type.library && lineageOf(type.library).some((it) => it.name === "Iterable");
  if (type.kind !== "array" && !isIterable) compileError(value, "notIterable", { type: type.name });
  const given = type.of ?? type.arguments[0];
  const item = { node: value, type: given.kind === "unknown" ? OBJECT : given, code: t.newId() };
  return t.block(() => {
    const variable = declareLocal(
      t,
      name,
      written.text === "var" ? item.type : withDimensions(typeOf(t, written), dimensions),
    );
    return loop(
      t,
      node,
      `for (const ${item.code} of ${t.call(nonNull, code)})`,
      `${variable.id}[0] = ${t.convert(item, variable.type).code};`,
    );
  });
}

/** @type {(t: Translator, node: Node) => Expression} */
export function subjectOf(t, node) {
  const subject = operand(t, t.expression(node.fields.condition));
  if (subject.type.library === STRING.library)
    return { ...subject, code: t.call(plainText, subject.code) };
  return { ...t.convert(subject, INT), type: subject.type };
}

/** @type {(t: Translator, group: Node, subject: Expression) => (Expression | undefined)[]} */
export const labelsOf = (t, group, { type }) =>
  group.children
    .filter((it) => it.type === "switch_label")
    .flatMap(({ children }) =>
      children.length === 0 ? [undefined] : children.map((it) => t.convert(t.expression(it), type)),
    );

/** @type {StatementHandler} */
function switchStatement(t, node) {
  const subject = subjectOf(t, node);
  const cases = node.fields.body.children.map((group) => {
    const statements = group.children.filter(({ type }) => type !== "switch_label");
    return {
      labels: labelsOf(t, group, subject),
      translate: () =>
        statementsCode(t, statements) + (group.type === "switch_rule" ? "break;" : ""),
    };
  });
  return t.block(() => withExit(t, { kind: "switch" }, () => switchCode(t, subject.code, cases)));
}

/** @type {(thrown: unknown, names: string[]) => boolean} */
const isCaught = (thrown, names) =>
  thrown instanceof JavaException && names.some((name) => isSubclass(thrown.name, name));

/** @type {(t: Translator, clause: Node) => Code} */
function catchCode(t, { children: [parameter], fields: { body } }) {
  const types = parameter.child("catch_type")?.children.map((it) => typeOf(t, it)) ?? [];
  const code = t.block(
    () =>
      `${declareLocal(t, parameter.fields.name, types[0]).id}[0] = thrown; ${t.statement(body)}`,
  );
  return `if (${t.call(isCaught, "thrown", t.link(types.map(({ name }) => name)))}) {${code}} else `;
}

/** @type {(t: Translator, resource: Node) => Code} */
function openResource(t, resource) {
  const code = resource.fields.type ? defineLocal(t, resource, resource) : unsupported(resource);
  const { type, code: value } = t.expression(resource.fields.name);
  const [close] = methodsOf(type, "close", t.dialect);
  t.scope.cleanups.unshift(`${t.call(close?.run ?? unsupported(resource), value)};`);
  return code;
}

/** @type {StatementHandler} */
function tryStatement(t, node) {
  const { resources, body } = node.fields;
  const tried = t.block(
    () => (resources?.children ?? []).map((it) => openResource(t, it)).join("") + t.statement(body),
  );
  const catches = node.children
    .filter(({ type }) => type === "catch_clause")
    .map((it) => catchCode(t, it));
  const last = node.child("finally_clause")?.children[0];
  return t.withCleanup(
    `try {${tried}} catch (thrown) { ${catches.join("")} throw thrown; }`,
    last ? t.statement(last) : "",
  );
}

/** @type {StatementHandler} */
function throwStatement(t, node) {
  const { type, code } = t.expression(node.children[0]);
  if (!isSubclass(type.name, "Throwable"))
    compileError(node, "wrongType", { found: type.name, wanted: "Throwable" });
  // A caught exception that is thrown again needs only what the `try` could throw.
  if (node.children[0].type !== "identifier") checkHandled(node, type.name);
  return `throw ${t.call(nonNull, code)};`;
}

/** @type {StatementHandler} */
function returnStatement(t, node) {
  const { body } = t;
  const [written] = node.children;
  const { name, result, isConstructor } = body;
  const isVoid = isConstructor || result?.kind === "void";
  if (!written)
    return isVoid || !result
      ? `return ${isConstructor ? "self" : ""};`
      : compileError(node, "returnNeedsValue", { name, type: result.name });
  if (isVoid) compileError(node, "returnHasValue", { name });
  const value = t.expression(written);
  body.result ??= boxed(t, value).type;
  return `return ${t.convert(value, body.result).code};`;
}

/** @type {Record<string, StatementHandler>} */
export const STATEMENTS = {
  ...SHARED_STATEMENTS,
  ";": () => ";",
  block: (t, node) => t.block(() => statementsCode(t, node.children)),
  expression_statement(t, { children: [expression] }) {
    if (expression.type === "switch_expression") return switchStatement(t, expression);
    const { code } = t.expression(expression);
    return STATEMENT_EXPRESSIONS.test(expression.type)
      ? `${code};`
      : compileError(expression, "notAStatement");
  },
  local_variable_declaration: localDeclaration,
  enhanced_for_statement: forEach,
  switch_expression: switchStatement,
  labeled_statement: (t, { children: [label, statement] }) =>
    withExit(
      t,
      { kind: "label", label: label.text },
      () => `{${statement ? t.statement(statement) : ""}}`,
    ),
  try_statement: tryStatement,
  try_with_resources_statement: tryStatement,
  throw_statement: throwStatement,
  return_statement: returnStatement,
  // Java runs assertions only when it is told to.
  assert_statement: (t, node) => t.condition(node.children[0]) && ";",
};
