/** Adds the log line to a program that can't run here, if the usual shape shows where it goes. */
import { Halt } from "./halt.js";

/** @import { LoggedSource } from "built:judge" */
/** @import { Dialect } from "./model.js" */
/** @import { Node } from "./syntax.js" */

const CALL = /^(method_invocation|call_expression)$/;
/** `for (int col = 0; col < n; …)`, with the variable and its limit. */
const COUNTING_LOOP = /^for\s*\([^;]*;\s*(\w+)\s*<=?\s*([\w.>-]+(?:\(\))?)\s*;/;

/** The name in a function's definition, or in a call. @type {(node: Node) => string | undefined} */
function nameIn({ fields }) {
  const named = fields.name ?? fields.function ?? fields.declarator;
  return /(\w+)\s*(\(|$)/.exec(named?.text ?? "")?.[1];
}

/**
 * For a call of the function that it is in, with `row + 1`, inside a loop: the log's three names.
 * @param {Node} call
 */
function namesAround(call) {
  const ancestors = call.ancestors();
  const caller = ancestors.find(({ type }) =>
    /^(method_declaration|function_definition)$/.test(type),
  );
  if (!caller || nameIn(caller) !== nameIn(call)) return undefined;
  const rows = call.fields.arguments.children.flatMap(
    ({ text }) => /^(\w+)\s*\+\s*1$/.exec(text)?.[1] ?? [],
  );
  const loop = ancestors.find(({ type }) => type === "for_statement");
  const [, column, size] = COUNTING_LOOP.exec(loop?.text ?? "") ?? [];
  return rows.length === 1 && column ? { size, row: rows[0], column } : undefined;
}

/**
 * The statement that a call is in, if a line before it would run just when the call does.
 * @type {(call: Node) => Node | undefined}
 */
function statementOf(call) {
  const ancestors = call.ancestors();
  const depth = ancestors.findIndex(({ type }) => /(statement|declaration)$/.test(type));
  const statement = ancestors[depth];
  const siblings = statement.parent?.parts ?? [];
  const isInBlock = siblings[0]?.type === "{";
  const startsLine = siblings[siblings.indexOf(statement) - 1]?.lastLine !== statement.line;
  // `if (isSafe(…) && solve(…))` also runs for squares that get no queen.
  const isConditional = ancestors.slice(0, depth).some((it) => it.has("&&") || it.has("?"));
  return isInBlock && startsLine && !isConditional ? statement : undefined;
}

/** @type {(root: Node, source: string, dialect: Dialect) => LoggedSource | undefined} */
function logged(root, source, dialect) {
  const calls = root.descendants().filter(({ type }) => CALL.test(type));
  const [call, ...others] = calls.filter(namesAround);
  if (!call || others.length > 0) return undefined;
  const names = namesAround(call);
  const line = statementOf(call)?.line;
  if (!names || !line) return undefined;

  const lines = source.split("\n");
  const indent = /^\s*/.exec(lines[line - 1])?.[0];
  lines.splice(line - 1, 0, indent + dialect.logLine(names.size, names.row, names.column, source));
  return { text: lines.join("\n"), line };
}

/** @type {(dialect: Dialect, source: string) => LoggedSource | undefined} */
export function withLogLine(dialect, source) {
  try {
    return logged(dialect.parseAsWritten(source), source, dialect);
  } catch (thrown) {
    if (thrown instanceof Halt) return undefined;
    throw thrown;
  }
}
