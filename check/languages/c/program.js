/** A whole C or C++ file: its headers, its declarations, and the ways to start it. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { machine } from "../interpreter/machine.js";
import { Scope } from "../interpreter/scope.js";
import { literalCode } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { decayed } from "./conversions.js";
import { definitionsIn, nameIn } from "./functions.js";
import { cellIndex, NULL_POINTER, Pointer } from "./memory.js";
import { Copier } from "./snapshot.js";
import { newCString } from "./text.js";

/** @import { Callable, Code, Dialect, Program, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { CDialect } from "./dialect.js" */

const WINDOW_HEADERS = /graphics|SDL|SFML|\bGL\/|glut|GLFW|raylib|gtk|allegro|easyx|^<Q[A-Z]/;
/** What is in one of the program's own headers is unknown, but these are an editor's or the standard's. */
const KNOWN_QUOTED_HEADERS =
  /^"(stdafx\.h|pch\.h|bits\/stdc\+\+\.h|[a-z]+|(std\w+|string|math|time|conio|windows|iostream)\.h)"$/i;
const DECLARATIONS = /declaration$|definition$|specifier$|^expression_statement$/;
/** LeetCode's C functions return their lists' lengths through these. */
const LENGTH_PARAMETERS = ["returnSize", "returnColumnSizes"];

const supplyHeaders = (/** @type {Translator} */ t) =>
  t.imports.add("using std").add("bits/stdc++.h").add("stdbool.h");

/** @type {(t: Translator, node: Node) => void} */
function include(t, node) {
  const header = node.fields.path.text;
  if (WINDOW_HEADERS.test(header)) unsupported(node, header, "needsWindow");
  const isQuoted = header.startsWith('"');
  if (isQuoted && !KNOWN_QUOTED_HEADERS.test(header)) unsupported(node, header, "needsModule");
  t.imports.add(header.slice(1, -1));
}

/** @type {(t: Translator, node: Node) => void} */
function topLevel(t, node) {
  if (node.type === "preproc_include") include(t, node);
  else if (node.type === "namespace_definition" && !node.fields.name)
    for (const inner of node.fields.body.children) topLevel(t, inner);
  else if (node.type === "template_declaration") {
    // Contest programs carry templates that they never use. Only a use is refused.
    const inner = node.children[node.children.length - 1];
    const name = (inner.fields.name ?? nameIn(inner)).text;
    if (name.startsWith("operator") || !/^\w+$/.test(name)) unsupported(node);
    if (t.scope.names.get(name)?.kind === "functions") unsupported(node);
    t.scope.names.set(name, { kind: "unsupported" });
  } else if (DECLARATIONS.test(node.type) && node.type in t.dialect.statements)
    t.setup.push(`$q.line = ${node.line}; ${t.dialect.statements[node.type](t, node)}`);
  else if (node.type.endsWith("statement")) compileError(node, "outsideFunction");
  else unsupported(node);
}

/** The functions of a scope, and those of the classes in it. @type {(scope: Scope) => Callable[]} */
const callablesIn = (scope) =>
  [...scope.names.values()].flatMap((meaning) => {
    if (meaning.kind === "functions") return meaning.overloads;
    const own =
      meaning.kind === "type" && meaning.type.own?.members.parent === scope && meaning.type.own;
    return own ? [...own.constructors, ...callablesIn(own.members)] : [];
  });

/** The names of the parameters that a call must give, if they are all numbers. @type {(callable: Callable) => string[] | undefined} */
function numberParameters({ parameters }) {
  const needed = parameters.filter(
    ({ name = "", defaultValue }) => !defaultValue && !LENGTH_PARAMETERS.includes(name),
  );
  const areNumbers = needed.every(
    ({ type, isReference, isConst }) => type.kind === "integer" && (!isReference || isConst),
  );
  return areNumbers ? needed.map(({ name = "" }) => name) : undefined;
}

/** @type {(callable: Callable) => Program["entries"]} */
function entriesFor(callable) {
  const { name, owner, isMethod, isPrivate, isDefined } = callable;
  const required = numberParameters(callable);
  if (
    !required ||
    !isDefined ||
    isPrivate ||
    name === "main" ||
    name === owner?.name ||
    !/^\w+$/.test(name)
  )
    return [];
  if (!owner || !isMethod)
    return [
      {
        callable,
        owner: null,
        signature: { name: owner ? `${owner.name}::${name}` : name, required, optional: [] },
      },
    ];
  const maker = owner.own?.constructors.map(numberParameters).find(Boolean);
  if (!maker) return [];
  return [
    {
      callable,
      signature: { name, required, optional: [] },
      owner: { name: owner.name, required: maker, optional: [] },
    },
  ];
}

/** @param {boolean} areRead */
function commandLine(areRead) {
  if (areRead) machine.recorder.facts.readArguments = true;
  const words = ["program", ...machine.arguments()].map(newCString);
  return [words.length, new Pointer([...words, NULL_POINTER], 0)];
}

/** @type {(t: Translator, main: Callable) => Code} */
function startCode(t, { id, parameters }) {
  const definition = definitionsIn(t).find((node) => nameIn(node).text === "main");
  const words = definition?.fields.body.descendants().map(({ text }) => text) ?? [];
  const areRead = parameters.some(({ name }) => name && words.includes(name));
  return `${id}(...${t.call(commandLine, `${areRead}`)})`;
}

/** @type {(value: unknown, type: Type) => string} */
const toJson = (value, type) => JSON.stringify(new Copier(true).plain(value, type));

/** Calls a function in LeetCode's C style, and reads as much as it says that it returned. @type {(run: Function, size: number, type: Type) => string} */
function callWithLengths(run, size, type) {
  const [count, columns] = [[0], [NULL_POINTER]];
  /** @type {Pointer} */
  const lists = run(size, new Pointer(count, 0), new Pointer(columns, 0)) ?? NULL_POINTER;
  const item = (/** @type {Pointer} */ { cells, at }, /** @type {number} */ index) =>
    cells[cellIndex(new Pointer(cells, at), index, 1)] ?? NULL_POINTER;
  const listAt = (/** @type {number} */ index) => {
    const length = Number(columns[0] === NULL_POINTER ? size : item(columns[0], index));
    return Array.from({ length: machine.spend(length || 0) }, (_, at) =>
      new Copier(true).plain(item(item(lists, index), at), type.of.of),
    );
  };
  return JSON.stringify(
    Array.from({ length: machine.spend(count[0]) }, (_, index) => listAt(index)),
  );
}

/** @type {(t: Translator, text: string, size: number) => Code} */
function callCode(t, text, size) {
  const meaning = t.globals.find(/^(\w+)\(n\)$/.exec(text)?.[1] ?? "");
  const [callable] = meaning?.kind === "functions" ? meaning.overloads : [];
  if (callable?.parameters[1]?.name === LENGTH_PARAMETERS[0] && callable.result.of?.of)
    return t.call(callWithLengths, `${callable.id}`, size, t.link(callable.result));

  const node = /** @type {CDialect} */ (t.dialect).parseExpression(text, 0);
  supplyHeaders(t);
  return t.within(new Scope(t.globals), t.top, () => {
    const { id } = t.declare(node, INT, { name: "n" });
    const { type, code } = decayed(t.expression(node));
    const value = type.kind === "void" ? `void ${code}` : t.call(toJson, code, t.link(type));
    return `(${id}[0] = ${literalCode(size)}, ${value})`;
  });
}

/** @type {Dialect["program"]} */
export function program(t, root) {
  // LeetCode and its like supply the headers, for a file that has no `main`.
  const hasMain = definitionsIn(t).some((node) => nameIn(node).text === "main");
  if (!hasMain) supplyHeaders(t);
  for (const node of root.children) topLevel(t, node);

  const callables = callablesIn(t.globals);
  for (const { use, isDefined, name } of callables)
    if (use && !isDefined) compileError(use, "neverDefined", { name });
  const main = callables.find(
    ({ name, owner, isDefined }) => name === "main" && !owner && isDefined,
  );
  return {
    main,
    start: main && startCode(t, main),
    entries: callables.flatMap(entriesFor),
    call: (text, size) => callCode(t, text, size),
  };
}
