/** The statements of C. */
import { promoted } from "../interpreter/arithmetic.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import {
  SHARED_STATEMENTS,
  statementsCode,
  switchCode,
  withExit,
} from "../interpreter/statements.js";
import { VOID } from "../interpreter/types.js";
import { discardedCode } from "./code.js";
import { decayed, operand } from "./conversions.js";
import { specifiedType } from "./declarators.js";
import { functionDefinition, nameIn } from "./functions.js";
import { referenceCode } from "./passing.js";
import { isCpp } from "./standard.js";
import { typeDefinition } from "./typedefs.js";
import { declaration } from "./variables.js";

/** @import { Code, StatementHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The labels before a statement. @type {(node: Node) => string[]} */
const labelsOf = ({ type, children }) =>
  type === "labeled_statement" ? [children[0].text, ...labelsOf(children[1])] : [];

/** A declaration or a statement that is no step of its own. @type {StatementHandler} */
export function unrecordedCode(t, node) {
  const handler = t.dialect.statements[node.type] ?? unsupported(node);
  return handler(t, node);
}

/**
 * A block's statements, in the present scope. JavaScript has no `goto`, so a block with labels
 * becomes a `switch` in a loop, which a `goto` starts again at another case.
 * @type {(t: Translator, block: Node) => Code}
 */
export function sequenceCode(t, { children }) {
  const labels = children.flatMap(labelsOf);
  if (labels.length === 0) return statementsCode(t, children);
  const loopId = t.newId();
  const target = t.temporary();
  for (const [at, label] of labels.entries())
    t.scope.labels.set(label, `${target} = ${at + 1}; continue ${loopId};`);
  const caseCode = (/** @type {string} */ label) => `case ${labels.indexOf(label) + 1}:`;
  const codes = children.map((node) => labelsOf(node).map(caseCode).join("") + t.statement(node));
  const cases = `switch (${target}) { case 0: ${codes.join("\n")} }`;
  return `${target} = 0; ${loopId}: for (;;) { ${cases} break; }`;
}

/** @type {StatementHandler} */
function gotoStatement(t, node) {
  const label = node.fields.label.text;
  for (const { labels } of t.scope.chain()) {
    const jump = labels.get(label);
    if (jump) return jump;
  }
  const isInOtherBlock = t.top.node.descendants().some((it) => labelsOf(it).includes(label));
  if (isInOtherBlock) unsupported(node);
  return compileError(node, "undeclared", { name: label });
}

/** C++ lets no case jump past a variable that is given a value. @param {Node[]} cases */
function checkNoneSkipped(cases) {
  for (const statement of cases.slice(0, -1).flatMap(({ children }) => children)) {
    const declarator = statement.type === "declaration" && statement.child("init_declarator");
    if (declarator && !statement.has("static")) compileError(nameIn(declarator), "skippedByCase");
  }
}

/** @type {StatementHandler} */
function switchStatement(t, node) {
  const subject = operand(t, t.expression(node.fields.condition));
  if (subject.type.kind !== "integer")
    compileError(subject.node, "wrongType", { found: subject.type.name, wanted: "int" });
  const { children } = node.fields.body;
  if (isCpp(t)) checkNoneSkipped(children);
  const cases = children.map((child) => {
    if (child.type !== "case_statement") unsupported(child);
    const { value } = child.fields;
    const label = value && t.convert(t.expression(value), promoted(subject.type));
    const statements = child.children.filter((it) => it !== value);
    return { labels: [label], translate: () => statementsCode(t, statements) };
  });
  return t.block(() => withExit(t, { kind: "switch" }, () => switchCode(t, subject.code, cases)));
}

/** @type {StatementHandler} */
function returnStatement(t, node) {
  const { body } = t;
  const [written] = node.children;
  const value = written && t.expression(written);
  if (body.isConstructor) return "return self;";
  body.result ??= value ? decayed(value).type : VOID;
  const { result: type, name } = body;
  // gcc only warns of a value that is missing or not wanted.
  if (!value) {
    if (isCpp(t) && type !== VOID)
      compileError(node, "returnNeedsValue", { name, type: type.name });
    return "return;";
  }
  if (type === VOID) {
    if (isCpp(t) && value.type !== VOID) compileError(node, "returnHasValue", { name });
    return `${discardedCode(value)}; return;`;
  }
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
export function typeOnly(t, node) {
  specifiedType(t, node);
  return "";
}

/** @type {Record<string, StatementHandler>} */
export const STATEMENTS = {
  ...SHARED_STATEMENTS,
  compound_statement: (t, node) => t.block(() => sequenceCode(t, node)),
  expression_statement: expressionStatement,
  declaration,
  type_definition: typeDefinition,
  function_definition: functionDefinition,
  struct_specifier: typeOnly,
  enum_specifier: typeOnly,
  switch_statement: switchStatement,
  return_statement: returnStatement,
  labeled_statement: (t, node) => t.statement(node.children[1]),
  goto_statement: gotoStatement,
};
