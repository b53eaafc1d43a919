/** `try` and `throw`, and the compiler's rules for checked exceptions. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { methodsOf } from "../interpreter/signatures.js";
import { EXCEPTIONS, isSubclass, JavaException, nonNull } from "./exceptions.js";
import { typeOf } from "./types.js";
import { declareLocal, defineLocal } from "./variables.js";

/** @import { Code, StatementHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The library's methods that throw each checked exception. */
const THROWERS = {
  IOException: /^(Buffered\w+|OutputStreamWriter|Writer|\w*InputStream\w*)\.(?!toString|equals)/,
  InterruptedException: /^Thread\.sleep$/,
};

/**
 * The `catch` clauses whose `try` has something that may throw a checked exception.
 * @type {WeakSet<Node>}
 */
const reachable = new WeakSet();

/**
 * The `catch` clauses and the `throws` that an exception from a node would meet.
 * @type {(node: Node) => Node[]}
 */
function handlersAround(node) {
  const guarded = node.ancestors().filter(({ field }) => field === "body" || field === "resources");
  const neighbours = guarded.flatMap(({ parent }) => parent?.children ?? []);
  return neighbours.filter(({ type }) => type === "throws" || type === "catch_clause");
}

/** @type {(handler: Node) => string[]} */
function namesIn(handler) {
  const list = handler.child("catch_formal_parameter")?.child("catch_type") ?? handler;
  return list.children.map(({ text }) => text.replace(/.*\./, ""));
}

/**
 * A checked exception must be caught or declared. Check's own call, on line 0, may throw any.
 * @type {(node: Node, name: string) => void}
 */
function checkHandled(node, name) {
  if (isSubclass(name, "RuntimeException") || isSubclass(name, "Error") || node.line === 0) return;
  if (!EXCEPTIONS.has(name)) unsupported(node, name);
  const handlers = handlersAround(node);
  for (const handler of handlers) reachable.add(handler);
  const isHandled = handlers.flatMap(namesIn).some((it) => isSubclass(name, it));
  if (!isHandled) compileError(node, "unhandled", { name });
}

/**
 * `declaration` is that of the program's own method or constructor.
 * @type {(call: Node, declaration: Node) => void}
 */
export function checkOwnThrows(call, declaration) {
  const list = declaration.child("throws");
  for (const name of list ? namesIn(list) : []) checkHandled(call, name);
}

/** @type {(call: Node, type: Type, method: string) => void} */
export function checkLibraryThrows(call, type, method) {
  for (const [name, methods] of Object.entries(THROWERS))
    if (type.library && methods.test(`${type.name}.${method}`)) checkHandled(call, name);
}

/**
 * Each `catch` must have something left to catch.
 * @type {(clauses: Node[]) => void}
 */
function checkCatches(clauses) {
  for (const [at, clause] of clauses.entries()) {
    const earlier = clauses.slice(0, at).flatMap(namesIn);
    for (const name of namesIn(clause)) {
      const isTaken = earlier.some((it) => isSubclass(name, it));
      const isNeverThrown = Object.hasOwn(THROWERS, name) && !reachable.has(clause);
      if (isTaken || isNeverThrown) compileError(clause, "neverCaught", { name });
    }
  }
}

/** @type {(thrown: unknown, names: string[]) => boolean} */
const isCaught = (thrown, names) =>
  thrown instanceof JavaException && names.some((name) => isSubclass(thrown.name, name));

/** @type {(t: Translator, clause: Node) => Code} */
function catchCode(t, clause) {
  const [parameter] = clause.children;
  const types = parameter.child("catch_type")?.children.map((it) => typeOf(t, it)) ?? [];
  const code = t.block(() => {
    const { id } = declareLocal(t, parameter.fields.name, types[0]);
    return `${id}[0] = thrown; ${t.statement(clause.fields.body)}`;
  });
  return `if (${t.call(isCaught, "thrown", t.link(namesIn(clause)))}) {${code}} else `;
}

/** @type {(t: Translator, resource: Node) => Code} */
function openResource(t, resource) {
  if (!resource.fields.type) unsupported(resource);
  const code = defineLocal(t, resource, resource);
  const opened = t.expression(resource.fields.name);
  const [close] = methodsOf(opened.type, "close", t.dialect);
  if (!close?.run) unsupported(resource);
  checkLibraryThrows(resource, opened.type, "close");
  t.scope.cleanups.unshift(`${t.call(close.run, opened.code)};`);
  return code;
}

/** @type {StatementHandler} */
export function tryStatement(t, node) {
  const { resources, body } = node.fields;
  const tried = t.block(() => {
    const opening = resources?.children.map((it) => openResource(t, it)) ?? [];
    return opening.join("") + t.statement(body);
  });
  const clauses = node.children.filter(({ type }) => type === "catch_clause");
  const catches = clauses.map((it) => catchCode(t, it));
  checkCatches(clauses);
  const code = `try {${tried}} catch (thrown) { ${catches.join("")} throw thrown; }`;
  const last = node.child("finally_clause")?.children[0];
  return t.withCleanup(code, last ? t.statement(last) : "");
}

/** @type {StatementHandler} */
export function throwStatement(t, node) {
  const [written] = node.children;
  const { type, code } = t.expression(written);
  if (!isSubclass(type.name, "Throwable"))
    compileError(node, "wrongType", { found: type.name, wanted: "Throwable" });
  // A caught exception that is thrown again needs only what its `try` could throw.
  const mayBeRethrown = written.type === "identifier";
  if (mayBeRethrown) {
    for (const handler of handlersAround(node)) reachable.add(handler);
  } else {
    checkHandled(node, type.name);
  }
  return `throw ${t.call(nonNull, code)};`;
}
