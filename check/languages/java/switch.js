/** `switch`, as a statement and as a value. */
import { typeOfEither } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { statementsCode, switchCode, withExit } from "../interpreter/statements.js";
import { literal } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { operand } from "./conversions.js";
import { constantsOf } from "./enums.js";
import { nonNull } from "./exceptions.js";
import { STRING } from "./types.js";
import { isEnum, plainText } from "./values.js";

/** @import { Expression, ExpressionHandler, StatementHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * What is switched on. Its type is the program's, and its code gives what JavaScript can compare.
 * @type {(t: Translator, node: Node) => Expression}
 */
function subjectOf(t, node) {
  const subject = operand(t, t.expression(node.fields.condition));
  const { type, code } = subject;
  if (type.library === STRING.library) return { ...subject, code: t.call(plainText, code) };
  if (isEnum(type)) return { ...subject, code: `${t.call(nonNull, code)}.constant.ordinal` };
  return { ...t.convert(subject, INT), type };
}

/** @type {(t: Translator, node: Node, type: Type) => Expression} */
function labelValue(t, node, type) {
  if (!isEnum(type)) return t.convert(t.expression(node), type);
  const name = (node.fields.field ?? node).text;
  const ordinal = constantsOf(type).findIndex(({ fields }) => fields.name.text === name);
  if (ordinal < 0) compileError(node, "noMember", { name, type: type.name });
  return literal(node, INT, ordinal);
}

/**
 * The labels of a group of statements, with `undefined` for the default.
 * @type {(t: Translator, group: Node, type: Type) => (Expression | undefined)[]}
 */
function labelsOf(t, group, type) {
  const labels = group.children.filter((it) => it.type === "switch_label");
  return labels.flatMap(({ children }) =>
    children.length === 0 ? [undefined] : children.map((it) => labelValue(t, it, type)),
  );
}

/** @type {StatementHandler} */
export function switchStatement(t, node) {
  const subject = subjectOf(t, node);
  const cases = node.fields.body.children.map((group) => {
    const statements = group.children.filter(({ type }) => type !== "switch_label");
    const end = group.type === "switch_rule" ? "break;" : "";
    const translate = () => statementsCode(t, statements) + end;
    return { labels: labelsOf(t, group, subject.type), translate };
  });
  return t.block(() => withExit(t, { kind: "switch" }, () => switchCode(t, subject.code, cases)));
}

/**
 * Only the form with one expression after each `->`.
 * @type {ExpressionHandler}
 */
export function switchValue(t, node) {
  const subject = subjectOf(t, node);
  const rules = node.fields.body.children;
  const values = rules.map(({ type, children: [, statement] }) => {
    if (type !== "switch_rule" || statement.type !== "expression_statement") unsupported(node);
    return t.expression(statement.children[0]);
  });
  const labels = rules.map((rule) => labelsOf(t, rule, subject.type));
  const hasDefault = labels.flat().includes(undefined);
  const hasEveryConstant =
    isEnum(subject.type) && labels.flat().length === constantsOf(subject.type).length;
  if (!hasDefault && !hasEveryConstant) compileError(node, "missing", { text: "default" });

  let { type } = values[0];
  for (const value of values)
    type = typeOfEither(t, { node, type, code: "" }, value) ?? unsupported(node);
  const cases = values.map((value, at) => ({
    labels: labels[at],
    translate: () => `return ${t.convert(value, type).code};`,
  }));
  return { node, type, code: `(() => { ${switchCode(t, subject.code, cases)} })()` };
}
