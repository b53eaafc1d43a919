/** Adds the log line to a program that can't run here, if the usual shape shows where it goes. */
import { Halt } from "./halt.js";

/** @import { LoggedSource } from "built:judge" */
/** @import { Dialect } from "./model.js" */
/** @import { Node } from "./syntax.js" */

/** `for (int col = 0; col < n; …)`, with the variable and its limit. */
const COUNTING_LOOP = /^for\s*\([^;]*;\s*(\w+)\s*<=?\s*([\w.>-]+(?:\(\))?)\s*;/;

/** The name in a function's definition, or in a call. @type {(node: Node) => string | undefined} */
function nameIn({ fields }) {
  const named = fields.name ?? fields.function ?? fields.declarator;
  return /(\w+)\s*(\(|$)/.exec(named?.text ?? "")?.[1];
}

/** For a call of the function that it is in, with `row + 1`, inside a loop: the log's three names. @param {Node} call */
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

/** @type {(root: Node, source: string, dialect: Dialect) => LoggedSource | undefined} */
function logged(root, source, dialect) {
  const calls = root
    .descendants()
    .filter(({ type }) => /^(method_invocation|call_expression)$/.test(type));
  const [call, ...others] = calls.filter(namesAround);
  const names = call && namesAround(call);
  if (!names || others.length > 0) return undefined;
  // The line goes before a whole statement of a block. Before any other, it would change the program.
  const statement = call.ancestors().find(({ type }) => /(statement|declaration)$/.test(type));
  const block = statement?.parent;
  if (!statement || block?.parts[0].type !== "{") return undefined;
  const previous = block.parts[block.parts.indexOf(statement) - 1];
  // In `if (isSafe(…) && solve(…))`, the statement also runs for squares that get no queen.
  const isConditional = call.ancestors().some((it) => it.start >= statement.start && it.has("&&"));
  const isInBranch = call
    .ancestors()
    .some((it) => it.parent === statement && it.field === "consequence");
  if (previous.lastLine === statement.line || isConditional || isInBranch) return undefined;

  const lines = source.split("\n");
  const indent = /^\s*/.exec(lines[statement.line - 1])?.[0];
  lines.splice(
    statement.line - 1,
    0,
    indent + dialect.logLine(names.size, names.row, names.column),
  );
  return { text: lines.join("\n"), line: statement.line };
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
