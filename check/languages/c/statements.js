/** The statements of C and C++. */
import { promoted } from "../interpreter/arithmetic.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import {
  loop,
  SHARED_STATEMENTS,
  statementsCode,
  switchCode,
  withExit,
} from "../interpreter/statements.js";
import { VOID } from "../interpreter/types.js";
import { decayed, operand, referenceCode } from "./conversions.js";
import { baseOf, declared, specifiedType } from "./declarators.js";
import { discardedCode } from "./expressions.js";
import { functionDefinition } from "./functions.js";
import { hasProxies, pointee } from "./members.js";
import { isSamePointer } from "./memory.js";
import { cellCountCode } from "./primitives.js";
import { callStandardMethod, cppOf } from "./standard.js";
import { alias, declaration, defineVariable, typeDefinition } from "./variables.js";

/** @import { Code, Expression, ExpressionHandler, StatementHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The labels before a statement. @type {(node: Node) => string[]} */
const labelsOf = ({ type, children }) =>
  type === "labeled_statement" ? [children[0].text, ...labelsOf(children[1])] : [];

/**
 * A block's statements, in the present scope. JavaScript has no `goto`, so a block with labels
 * becomes a `switch` in a loop, which a `goto` starts again at another case.
 * @type {(t: Translator, block: Node) => Code}
 */
export function sequenceCode(t, { children }) {
  const labels = children.flatMap(labelsOf);
  if (labels.length === 0) return statementsCode(t, children);
  const [id, target] = [t.newId(), t.temporary()];
  for (const [at, label] of labels.entries())
    t.scope.labels.set(label, `${target} = ${at + 1}; continue ${id};`);
  const caseCode = (/** @type {string} */ label) => `case ${labels.indexOf(label) + 1}:`;
  const codes = children.map((node) => labelsOf(node).map(caseCode).join("") + t.statement(node));
  return `${target} = 0; ${id}: for (;;) { switch (${target}) { case 0: ${codes.join("\n")} } break; }`;
}

/** @type {StatementHandler} */
function gotoStatement(t, node) {
  const label = node.fields.label.text;
  const scope = t.scope.chain().find(({ labels }) => labels.has(label));
  const exists = t.top.node.descendants().some((it) => labelsOf(it).includes(label));
  if (!exists) compileError(node, "undeclared", { name: label });
  return scope?.labels.get(label) ?? unsupported(node);
}

/** The parentheses of an `if` or a `while`, which may declare a variable in C++. @type {ExpressionHandler} */
export function conditionClause(t, node) {
  const { initializer, value } = node.fields;
  return initializer || value.type === "declaration" ? unsupported(node) : t.expression(value);
}

/** @type {StatementHandler} */
function switchStatement(t, node) {
  const subject = operand(t, t.expression(node.fields.condition));
  if (subject.type.kind !== "integer")
    compileError(subject.node, "wrongType", { found: subject.type.name, wanted: "int" });
  const type = promoted(subject.type);
  const cases = node.fields.body.children.map((it) => {
    if (it.type !== "case_statement") unsupported(it);
    const { value } = it.fields;
    const labels = [value && t.convert(t.expression(value), type)];
    return {
      labels,
      translate: () =>
        statementsCode(
          t,
          it.children.filter((child) => child !== value),
        ),
    };
  });
  return t.block(() => withExit(t, { kind: "switch" }, () => switchCode(t, subject.code, cases)));
}

/** Pointers to the first element of a range, and past its last. @type {(t: Translator, range: Expression) => [Expression, Code]} */
function endsOf(t, range) {
  const { node, type, code } = range;
  if (type.kind === "array") return [decayed(range), `${code}.plus(${cellCountCode(type)})`];
  if (!type.library) compileError(node, "notIterable", { type: type.name });
  const [begin, end] = ["begin", "end"].map(
    (name) => callStandardMethod(t, node, range, name, []) ?? unsupported(node),
  );
  return [begin, end.code];
}

/** `for (int col : columns)` @type {StatementHandler} */
function rangeLoop(t, node) {
  if (node.fields.initializer) unsupported(node);
  let range = t.expression(node.fields.right);
  const firstItem = range.items?.[0];
  if (firstItem) range = t.convert(range, cppOf(t)?.vectorOf(decayed(firstItem).type) ?? VOID);
  const [whole, at, end] = [t.temporary(), t.temporary(), t.temporary()];
  const [first, last] = endsOf(t, { ...range, code: whole });
  const current = {
    ...pointee(t, range.node, { ...first, code: at }),
    isConst: range.isConst,
    variable: range.variable,
    isProxy: hasProxies(range),
  };
  const start = `${whole} = ${range.code}, ${at} = ${first.code}, ${end} = ${last}`;
  const head = `for (${start}; !${t.call(isSamePointer, at, end)}; ${at} = ${at}.plus(${cellCountCode(first.type.of)}))`;
  return t.block(() => {
    const about = declared(t, baseOf(t, node), node.fields.declarator);
    return loop(
      t,
      node,
      head,
      defineVariable(t, about, () => current),
    );
  });
}

/** @type {StatementHandler} */
function returnStatement(t, node) {
  const { body } = t;
  const value = node.children[0] && t.expression(node.children[0]);
  if (body === t.top) compileError(node, "outsideFunction");
  if (body.isConstructor) return "return self;";
  body.result ??= value ? decayed(value).type : VOID;
  const { result: type, name } = body;
  // gcc only warns of these two.
  if (!value)
    return type.kind !== "void" && cppOf(t)
      ? compileError(node, "returnNeedsValue", { name, type: type.name })
      : "return;";
  if (type.kind === "void")
    return value.type.kind !== "void" && cppOf(t)
      ? compileError(node, "returnHasValue", { name })
      : `${discardedCode(value)}; return;`;
  if (body.returnsReference)
    return `return ${referenceCode(t, value, { type, takesTemporary: true })};`;
  return `return ${t.convert(value, type).code};`;
}

/** @type {StatementHandler} */
function expressionStatement(t, node) {
  if (node.children.length === 0) return ";";
  if (t.body === t.top) compileError(node, "outsideFunction");
  return `${discardedCode(t.expression(node.children[0]))};`;
}

/** A struct or an enum that is defined without a variable. @type {StatementHandler} */
const typeOnly = (t, node) => specifiedType(t, node) && "";

/** @type {StatementHandler} */
function usingDeclaration(t, node) {
  const name = node.children[0].text;
  if (!/^(std|chrono)\b/.test(name)) unsupported(node);
  t.imports.add(`using ${name.split("::").at(-1)}`);
  return "";
}

/** @type {Record<string, StatementHandler>} */
export const STATEMENTS = {
  ...SHARED_STATEMENTS,
  compound_statement: (t, node) => t.block(() => sequenceCode(t, node)),
  expression_statement: expressionStatement,
  declaration,
  type_definition: typeDefinition,
  alias_declaration: alias,
  using_declaration: usingDeclaration,
  function_definition: functionDefinition,
  struct_specifier: typeOnly,
  class_specifier: typeOnly,
  enum_specifier: typeOnly,
  switch_statement: switchStatement,
  for_range_loop: rangeLoop,
  return_statement: returnStatement,
  labeled_statement: (t, node) => t.statement(node.children[1]),
  goto_statement: gotoStatement,
};
