/** Calls of methods and constructors. */
import { bestMatch, callMatch, callOwn, callValue } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { machine } from "../interpreter/machine.js";
import { bindingsOf, methodsOf, overloadsIn } from "../interpreter/signatures.js";
import { literalCode } from "../interpreter/translator.js";
import { libraryType, UNKNOWN, VOID } from "../interpreter/types.js";
import { isSubclass, nonNull } from "./exceptions.js";
import { itemsOf } from "./library/lists.js";
import { defaultOf } from "./library/utilities.js";
import { classBefore, selfCode, staticImports } from "./members.js";
import { methodKey, OBJECT, STRING, TEXT, typeOf } from "./types.js";
import { Instance, newString } from "./values.js";

/** @import { Callable, Code, Dialect, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** Each functional interface calls its one method by one of these names. */
const FUNCTION_METHODS = /^(run|get|accept|test|apply|applyAsInt|compare)$/;
/** Learners borrow these from other classes. Where the interpreter's class lacks one, so does Java's. */
const BORROWED_METHODS = /^(length|size|push|pop|append|charAt|get|set|add)$/;
/** The checked exceptions of the library's methods. @type {Record<string, string>} */
const THROWS = { "BufferedReader.readLine": "IOException", "Thread.sleep": "InterruptedException" };

const pause = () => machine.line && machine.readLine();

/** A checked exception must be caught or declared. @type {(node: Node, name: string) => void} */
export function checkHandled(node, name) {
  if (isSubclass(name, "RuntimeException") || isSubclass(name, "Error") || node.line === 0) return;
  const handlers = node
    .ancestors()
    .flatMap((it) =>
      it.children.filter(({ type }) => type === "throws" || type === "catch_clause"),
    );
  const names = handlers.flatMap(
    (it) => (it.child("catch_formal_parameter") ?? it).text.match(/\w+/g) ?? [],
  );
  if (!names.some((it) => isSubclass(name, it))) compileError(node, "unhandled", { name });
}

/** @type {(t: Translator, node: Node, overloads: Callable[], values: Expression[], self?: Code) => Expression} */
function callDeclared(t, node, overloads, values, self) {
  const thrown = bestMatch(t, overloads, values)?.callable.node?.child("throws")?.children ?? [];
  for (const { text } of thrown) checkHandled(node, text.replace(/.*\./, ""));
  return callOwn(t, node, overloads, values, self);
}

/** @type {(t: Translator, node: Node, type: Type, values: Expression[], self?: Code) => Expression | undefined} */
function callLibrary(t, node, type, values, self) {
  const name = node.fields.name.text;
  const methods = self ? [type, OBJECT].flatMap((it) => methodsOf(it, name, t.dialect)) : [];
  const overloads = [...methods, ...overloadsIn(type.library?.statics ?? {}, name, t.dialect)];
  const match = bestMatch(t, overloads, values, bindingsOf(type));
  const thrown = THROWS[`${type.name}.${name}`];
  if (thrown) checkHandled(node, thrown);
  if (match) return callMatch(t, node, match, self);
  // The interpreter has every overload of these, so a wrong argument is the program's.
  if (type.arguments.length > 0 && /^(add|get|set|put|push)$/.test(name) && overloads.length > 0)
    compileError(node, "noOverload", { name, types: values.map((it) => it.type.name).join(", ") });
  return undefined;
}

/** @type {(t: Translator, node: Node, values: Expression[]) => Expression} */
function unqualifiedCall(t, node, values) {
  const name = node.fields.name.text;
  const meaning = t.scope.find(methodKey(name));
  if (meaning?.kind === "functions")
    return callDeclared(
      t,
      node,
      meaning.overloads,
      values,
      selfCode(t, meaning.overloads[0].owner),
    );
  const classes = staticImports(t, node, name);
  const results = classes.flatMap((type) => callLibrary(t, node, type, values) ?? []);
  const inherited = t.body.hasSelf ? callLibrary(t, node, OBJECT, values, "self") : undefined;
  return (
    results[0] ??
    inherited ??
    (classes.length > 0 ? unsupported(node) : compileError(node, "undeclared", { name }))
  );
}

/** @type {ExpressionHandler} */
export function invocation(t, node) {
  const {
    object: before,
    name: { text: name },
  } = node.fields;
  const named = before && classBefore(t, before);
  const object = before && !named ? t.expression(before) : undefined;
  const values = node.fields.arguments.children.map((it) => t.expression(it));
  const type = named ?? object?.type;
  if (!type) return unqualifiedCall(t, node, values);

  const self = object && t.call(nonNull, object.code);
  const own = type.own?.members.names.get(methodKey(name));
  if (own?.kind === "functions" && (name !== "equals" || bestMatch(t, own.overloads, values)))
    return callDeclared(t, node, own.overloads, values, self);
  if (object && type.kind === "function" && FUNCTION_METHODS.test(name))
    return callValue(t, node, { ...object, code: `${self}` }, values);
  if (self && type.kind === "array" && name === "clone")
    return { node, type, code: t.call(itemsOf, self) };
  // A line that is read and thrown away only clears the input, or waits for Enter.
  if (
    type.name === "Scanner" &&
    name === "nextLine" &&
    node.parent?.type === "expression_statement"
  )
    return { node, type: VOID, code: t.call(pause) };
  const result = type.bits ? undefined : callLibrary(t, node, type, values, self);
  if (result) return result;
  const isBorrowed =
    BORROWED_METHODS.test(name) &&
    methodsOf(type, name, t.dialect).length === 0 &&
    /^(String|\w*List<|\w*Set<)/.test(type.name);
  const isWhollyKnown = type.bits || type.kind === "array" || (type.own && name !== "clone");
  return isWhollyKnown || isBorrowed
    ? compileError(node, "noMember", { name, type: type.name })
    : unsupported(node, `${type.library?.name ?? type.name}.${name}`);
}

/** `new Board(8)` @type {ExpressionHandler} */
export function creation(t, node) {
  if (node.child("class_body") || node.parts[0].text !== "new") unsupported(node);
  const type = typeOf(t, node.fields.type);
  const values = node.fields.arguments.children.map((it) => t.expression(it));
  if (type.own) {
    const { fields, outer, constructors } = type.own;
    const owner =
      outer && (selfCode(t, outer) ?? compileError(node, "needsObject", { name: type.name }));
    const defaults = fields.map((field) => literalCode(defaultOf(field.type)));
    return callDeclared(
      t,
      node,
      constructors,
      values,
      `new ${t.link(Instance)}(${t.link(type)}, [${defaults}], ${owner})`,
    );
  }
  const library = type.library ?? unsupported(node);
  const match = bestMatch(
    t,
    overloadsIn(library.methods, "new", t.dialect),
    values,
    bindingsOf(type),
  );
  if (!match && /^(List|Set|Map|Queue|Deque)$/.test(library.name))
    compileError(node, "interface", { name: library.name });
  const { code } = callMatch(t, node, match ?? unsupported(node));
  // With `<>`, the arguments may have shown the type. A raw type stays unknown.
  const isRaw = node.fields.type.type !== "generic_type";
  return {
    node,
    code,
    type: isRaw
      ? type
      : libraryType(
          library,
          library.typeParameters.map((name) => match?.bindings[name] ?? UNKNOWN),
        ),
  };
}

/** @type {Dialect["result"]} */
export function callResult(t, node, { result: type }, code, self) {
  if (type.arguments.some(({ bits }) => bits)) unsupported(node);
  return type === TEXT
    ? { node, type: STRING, code: t.call(newString, code, self ?? "undefined") }
    : { node, type, code };
}
