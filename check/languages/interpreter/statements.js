/** The statements that Java, C and C++ share: branches, loops and jumps. */
import { compileError } from "./halt.js";
import { stepCode } from "./recording.js";

/** @import { Code, Exit, Expression, StatementHandler } from "./model.js" */
/** @import { Node } from "./syntax.js" */
/** @import { Translator } from "./translator.js" */

/** @type {(t: Translator, nodes: Node[]) => Code} */
export const statementsCode = (t, nodes) => nodes.map((node) => t.statement(node)).join("\n");

/** The statement under an `if` or a loop. @type {(t: Translator, node: Node) => Code} */
const branch = (t, node) => t.block(() => t.statement(node));

/** @type {(t: Translator, exit: Omit<Exit, "id">, translate: () => Code) => Code} */
export function withExit(t, exit, translate) {
  const id = t.newId();
  t.body.exits.push({ id, ...exit });
  const code = translate();
  t.body.exits.pop();
  return `${id}: ${code}`;
}

/**
 * `head` is that of a JavaScript loop. `start` runs at the start of each round.
 * @type {(t: Translator, node: Node, head: Code, start?: Code, tail?: () => Code) => Code}
 */
export function loop(t, node, head, start = "", tail = () => "") {
  const { parent, fields } = node;
  const label = parent?.type === "labeled_statement" ? parent.children[0].text : undefined;
  // A round must count as work, and show its variable, even if it has no statement.
  const hasStatement = fields.body.descendants().some(({ type }) => type === ";");
  return withExit(t, { kind: "loop", label }, () => {
    const step = hasStatement ? "" : stepCode(t, node.line);
    return `${head} {${start} ${step} ${branch(t, fields.body)}} ${tail()}`;
  });
}

/**
 * The body's lines have run since the loop's own, so an error needs the line again.
 * @type {(t: Translator, node?: Node) => Code}
 */
const loopCondition = (t, node) => (node ? `($q.line = ${node.line}, ${t.condition(node)})` : "");

/** @type {StatementHandler} */
function forStatement(t, node) {
  return t.block(() => {
    const starts = [...node.all("init"), ...node.all("initializer")].map((it) =>
      it.type.endsWith("declaration") ? t.statement(it) : `${t.expression(it).code};`,
    );
    const condition = loopCondition(t, node.fields.condition);
    const updates = node.all("update").map((it) => t.expression(it).code);
    const update = [`$q.line = ${node.line}`, ...updates].join(", ");
    return starts.join("") + loop(t, node, `for (; ${condition}; ${update})`);
  });
}

/** @type {StatementHandler} */
function ifStatement(t, { fields: { condition, consequence, alternative } }) {
  return t.block(() => {
    const otherwise = alternative?.type === "else_clause" ? alternative.children[0] : alternative;
    const code = `if (${t.condition(condition)}) {${branch(t, consequence)}}`;
    return otherwise ? `${code} else {${branch(t, otherwise)}}` : code;
  });
}

/** `break` or `continue`. @type {StatementHandler} */
function jump(t, node) {
  const word = node.parts[0].text;
  const label = node.children[0]?.text;
  const kinds = word === "continue" ? ["loop"] : ["loop", label ? "label" : "switch"];
  const exit = t.body.exits.findLast(
    (it) => kinds.includes(it.kind) && (!label || it.label === label),
  );
  return `${word} ${(exit ?? compileError(node, "nowhereToJump")).id};`;
}

/**
 * A JavaScript `switch`. Each case has its constants, and `undefined` among them for the default.
 * @type {(t: Translator, subject: Code, cases: { labels: (Expression | undefined)[], translate: () => Code }[]) => Code}
 */
export function switchCode(t, subject, cases) {
  const seen = new Set();
  /** @param {Expression | undefined} label */
  function labelCode(label) {
    if (label && label.constant === undefined) compileError(label.node, "notConstant");
    const code = label ? `case ${label.code}:` : "default:";
    if (seen.has(code)) compileError(label?.node ?? t.body.node, "repeatedCase", { text: code });
    seen.add(code);
    return code;
  }
  const codes = cases.map(({ labels, translate }) => labels.map(labelCode).join("") + translate());
  return `switch (${subject}) {${codes.join("\n")}}`;
}

/** @type {Record<string, StatementHandler>} */
export const SHARED_STATEMENTS = {
  if_statement: ifStatement,
  for_statement: forStatement,
  while_statement: (t, node) =>
    t.block(() => loop(t, node, `while (${loopCondition(t, node.fields.condition)})`)),
  do_statement: (t, node) =>
    loop(t, node, "do", "", () => `while (${loopCondition(t, node.fields.condition)});`),
  break_statement: jump,
  continue_statement: jump,
};
