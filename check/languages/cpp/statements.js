/** The statements that C lacks. */
import { endCode } from "../c/code.js";
import { decayed } from "../c/conversions.js";
import { described } from "../c/declarators.js";
import { hasProxies, pointee } from "../c/members.js";
import { isSamePointer } from "../c/memory.js";
import { cellCountCode } from "../c/primitives.js";
import { callStandardMethod } from "../c/standard.js";
import { typeOnly } from "../c/statements.js";
import { aliasDeclaration } from "../c/typedefs.js";
import { defineVariable } from "../c/variables.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { loop } from "../interpreter/statements.js";
import { throwStatement, tryStatement } from "./exceptions.js";
import { classNamed } from "./types.js";

/** @import { Code, Expression, StatementHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * What a loop goes through. A list in braces becomes a vector.
 * @type {(t: Translator, node: Node) => Expression}
 */
function rangeIn(t, node) {
  const range = t.expression(node);
  const first = range.items?.[0];
  return first ? t.convert(range, classNamed("vector", [decayed(first).type])) : range;
}

/**
 * Pointers to the first element of a range, and past its last.
 * @type {(t: Translator, range: Expression) => [Expression, Code]}
 */
function endsOf(t, range) {
  const { node, type } = range;
  if (type.kind === "array") return [decayed(range), endCode(range)];
  if (!type.library) compileError(node, "notIterable", { type: type.name });
  const begin = callStandardMethod(t, node, range, "begin", []) ?? unsupported(node);
  const end = callStandardMethod(t, node, range, "end", []) ?? unsupported(node);
  return [begin, end.code];
}

/** `for (int col : columns)` @type {StatementHandler} */
function rangeLoop(t, node) {
  if (node.fields.initializer) unsupported(node);
  const range = rangeIn(t, node.fields.right);
  const [whole, at, end] = [t.temporary(), t.temporary(), t.temporary()];
  const [first, last] = endsOf(t, { ...range, code: whole });
  const current = {
    ...pointee(t, range.node, { ...first, code: at }),
    isConst: range.isConst,
    variable: range.variable,
    isProxy: hasProxies(range),
  };
  const start = `${whole} = ${range.code}, ${at} = ${first.code}, ${end} = ${last}`;
  const condition = `!${t.call(isSamePointer, at, end)}`;
  const update = `${at} = ${at}.plus(${cellCountCode(first.type.of)})`;
  return t.block(() => {
    const setVariable = defineVariable(t, described(t, node), () => current);
    return loop(t, node, `for (${start}; ${condition}; ${update})`, setVariable);
  });
}

/** @type {StatementHandler} */
function usingDeclaration(t, node) {
  const name = node.children[0].text;
  if (!/^(std|chrono)\b/.test(name)) unsupported(node);
  t.imports.add(`using ${name.split("::").at(-1)}`);
  return "";
}

/** @type {Record<string, StatementHandler>} */
export const CPP_STATEMENTS = {
  for_range_loop: rangeLoop,
  using_declaration: usingDeclaration,
  alias_declaration: aliasDeclaration,
  class_specifier: typeOnly,
  throw_statement: throwStatement,
  try_statement: tryStatement,
};
