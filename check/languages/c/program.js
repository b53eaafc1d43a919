/** A whole C or C++ file: its headers and its declarations. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { callCode, entriesFor, startCode } from "./entries.js";
import { definitionOf, nameIn } from "./functions.js";
import { isC } from "./standard.js";
import { unrecordedCode } from "./statements.js";

/** @import { Callable, Dialect } from "../interpreter/model.js" */
/** @import { Scope } from "../interpreter/scope.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const WINDOW_HEADERS = /graphics|SDL|SFML|\bGL\/|glut|GLFW|raylib|gtk|allegro|easyx|^<Q[A-Z]/;
/**
 * What is in one of the program's own headers is unknown, but these are an editor's or the
 * standard's.
 */
const KNOWN_QUOTED_HEADERS =
  /^"(stdafx\.h|pch\.h|bits\/stdc\+\+\.h|[a-z]+|(std\w+|string|math|time|conio|windows|iostream)\.h)"$/i;
const DECLARATIONS = /declaration$|definition$|specifier$|^expression_statement$/;

/** @param {Translator} t */
function supplyHeaders(t) {
  for (const name of ["using std", "bits/stdc++.h", "stdbool.h"]) t.imports.add(name);
}

/** @type {(t: Translator, node: Node) => void} */
function include(t, node) {
  const header = node.fields.path.text;
  if (WINDOW_HEADERS.test(header)) unsupported(node, header, "needsWindow");
  const isQuoted = header.startsWith('"');
  if (isQuoted && !KNOWN_QUOTED_HEADERS.test(header)) unsupported(node, header, "needsModule");
  if (isC(t) && /^<(\w+|bits\/stdc\+\+\.h)>$/.test(header))
    compileError(node.fields.path, "cppHeader");
  t.imports.add(header.slice(1, -1));
}

/**
 * Contest programs carry templates that they never use, so only a use is refused.
 * @type {(t: Translator, node: Node) => void}
 */
function declareTemplate(t, node) {
  const inner = node.children[node.children.length - 1];
  const name = (inner.fields.name ?? nameIn(inner)).text;
  // These could be used without being named.
  const isOperator = name.startsWith("operator") || !/^\w+$/.test(name);
  const isOverload = t.scope.names.get(name)?.kind === "functions";
  if (isOperator || isOverload) unsupported(node);
  t.scope.names.set(name, { kind: "unsupported", text: `template ${name}` });
}

/** @type {(t: Translator, node: Node) => void} */
function topLevel(t, node) {
  const { type, fields, line } = node;
  if (type === "preproc_include") include(t, node);
  else if (type === "template_declaration") declareTemplate(t, node);
  else if (type === "namespace_definition" && !fields.name) {
    for (const inner of fields.body.children) topLevel(t, inner);
  } else if (DECLARATIONS.test(type)) t.setup.push(`$q.line = ${line}; ${unrecordedCode(t, node)}`);
  else if (type.endsWith("statement")) compileError(node, "outsideFunction");
  else unsupported(node);
}

/**
 * The functions of a scope, and those of the classes in it.
 * @type {(scope: Scope) => Callable[]}
 */
function callablesIn(scope) {
  return [...scope.names.values()].flatMap((meaning) => {
    if (meaning.kind === "functions") return meaning.overloads;
    const own = meaning.kind === "type" ? meaning.type.own : undefined;
    if (own?.members.parent !== scope) return [];
    return [...own.constructors, ...callablesIn(own.members)];
  });
}

/** @type {Dialect["program"]} */
export function program(t, root) {
  // LeetCode and its like supply the headers, for a file that has no `main`.
  if (!definitionOf(t, "main")) supplyHeaders(t);
  for (const node of root.children) topLevel(t, node);

  const callables = callablesIn(t.globals);
  for (const { use, isDefined, name } of callables)
    if (use && !isDefined) compileError(use, "neverDefined", { name });
  const main = callables.find((it) => it.name === "main" && !it.owner && it.isDefined);
  return {
    main,
    start: main && startCode(t, main),
    entries: callables.flatMap(entriesFor),
    call(text, size) {
      supplyHeaders(t);
      return callCode(t, text, size);
    },
  };
}
