/** Calls of methods and constructors. */
import { bestMatch, callMatch, callOwn, callValue } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { bindingsOf, methodsOf, overloadsIn } from "../interpreter/signatures.js";
import { literalCode } from "../interpreter/translator.js";
import { libraryType, UNKNOWN, VOID } from "../interpreter/types.js";
import { nonNull } from "./exceptions.js";
import { itemsOf } from "./library/collections.js";
import { skipLine } from "./library/system.js";
import { classBefore, selfCode, staticImports } from "./members.js";
import { refuseCall } from "./refusals.js";
import { checkLibraryThrows, checkOwnThrows } from "./try.js";
import { methodKey, OBJECT, STRING, TEXT, typeOf } from "./types.js";
import { defaultOf, Instance, isEnum, isPrimitive, newString, withType } from "./values.js";

/** @import { Callable, Code, Dialect, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { OwnType } from "./classes.js" */

/**
 * A call and its arguments. `self` is code for its object, if it has one.
 * @typedef {{ node: Node, values: Expression[], self?: Code }} Call
 */

const INTERFACES = ["List", "Set", "Map", "Queue", "Deque"];

/** @type {(t: Translator, node: Node) => Expression[]} */
export const argumentsOf = (t, node) =>
  node.fields.arguments?.children.map((it) => t.expression(it)) ?? [];

/** @type {(t: Translator, overloads: Callable[], call: Call) => Expression} */
function callDeclared(t, overloads, { node, values, self }) {
  const declaration = bestMatch(t, overloads, values)?.callable.node;
  if (declaration) checkOwnThrows(node, declaration);
  return callOwn(t, node, overloads, values, self);
}

/**
 * Gives nothing if the library's class has no method that fits.
 * @type {(t: Translator, type: Type, call: Call) => Expression | undefined}
 */
function callLibrary(t, type, { node, values, self }) {
  const name = node.fields.name.text;
  const methods = self ? [type, OBJECT].flatMap((it) => methodsOf(it, name, t.dialect)) : [];
  const statics = overloadsIn(type.library?.statics ?? {}, name, t.dialect);
  const bindings = bindingsOf(type);
  // `Arrays.asList(int[])` is a list of one array, since no list holds an `int`.
  const takesItems = statics.some(({ parameters }) => parameters[0]?.isVariadic);
  const given = values[0]?.type;
  if (takesItems && given?.kind === "array" && isPrimitive(given.of)) bindings.A = given;

  const match = bestMatch(t, [...methods, ...statics], values, bindings);
  if (!match) return undefined;
  checkLibraryThrows(node, type, name);
  const isInferred = !match.callable.isMethod || name === "collect";
  return { ...callMatch(t, node, match, self), isInferred };
}

/**
 * The program's own `toString(int)` or `equals(Queen)` doesn't hide the method of `Object`.
 * @type {(t: Translator, overloads: Callable[], call: Call) => Expression}
 */
function callOwnOrInherited(t, overloads, call) {
  const fits = bestMatch(t, overloads, call.values);
  const inherited = fits ? undefined : callLibrary(t, OBJECT, call);
  return inherited ?? callDeclared(t, overloads, call);
}

/**
 * A call without a dot before it.
 * @type {(t: Translator, node: Node, values: Expression[]) => Expression}
 */
function unqualifiedCall(t, node, values) {
  const name = node.fields.name.text;
  const meaning = t.scope.find(methodKey(name));
  if (meaning?.kind === "functions") {
    const self = selfCode(t, meaning.overloads[0].owner);
    return callOwnOrInherited(t, meaning.overloads, { node, values, self });
  }
  const imported = staticImports(t, node, name);
  for (const type of imported) {
    const result = callLibrary(t, type, { node, values });
    if (result) return result;
  }
  if (t.body.hasSelf) {
    const inherited = callLibrary(t, OBJECT, { node, values, self: "self" });
    if (inherited) return inherited;
  }
  if (imported.length > 0) unsupported(node);
  compileError(node, "undeclared", { name });
}

/**
 * The calls on an object that no class describes.
 * @type {(t: Translator, object: Expression, call: Call) => Expression | undefined}
 */
function specialCall(t, object, { node, values }) {
  const { type } = object;
  const name = node.fields.name.text;
  const code = t.call(nonNull, object.code);
  if (name === type.methodName) return callValue(t, node, { ...object, code }, values);
  if (type.kind === "array" && name === "clone")
    return { node, type, code: t.call(withType, t.call(itemsOf, code), t.link(type)) };
  const isThrownAway = node.parent?.type === "expression_statement";
  if (type.name === "Scanner" && name === "nextLine" && isThrownAway)
    return { node, type: VOID, code: t.call(skipLine) };
  return undefined;
}

/** @type {ExpressionHandler} */
export function invocation(t, node) {
  const before = node.fields.object;
  if (!before) return unqualifiedCall(t, node, argumentsOf(t, node));
  const name = node.fields.name.text;
  const named = classBefore(t, before);
  const object = named ? undefined : t.expression(before);
  const type = /** @type {Type} */ (named ?? object?.type);
  const call = { node, values: argumentsOf(t, node), self: object && t.call(nonNull, object.code) };

  const own = type.own?.members.names.get(methodKey(name));
  if (own?.kind === "functions") return callOwnOrInherited(t, own.overloads, call);
  const special = object && specialCall(t, object, call);
  if (special) return special;
  const result = isPrimitive(type) ? undefined : callLibrary(t, type, call);
  return result ?? refuseCall(node, type, call.values);
}

/**
 * Code for an object that no constructor has run on yet.
 * @type {(t: Translator, type: OwnType, outer?: Code) => Code}
 */
export function instanceCode(t, type, outer = "undefined") {
  const fields = type.own.fields.map((field) => literalCode(defaultOf(field.type)));
  return `new ${t.link(Instance)}(${t.link(type)}, [${fields}], ${outer})`;
}

/** @type {(t: Translator, type: OwnType, call: Call) => Expression} */
function createOwn(t, type, { node, values }) {
  const { outer, constructors, node: declaration } = type.own;
  if (isEnum(type) || declaration.has("abstract")) unsupported(node);
  const outerCode = outer && selfCode(t, outer);
  if (outer && !outerCode) compileError(node, "needsObject", { name: type.name });
  return callDeclared(t, constructors, { node, values, self: instanceCode(t, type, outerCode) });
}

/**
 * `new Board(8)`
 * @type {ExpressionHandler}
 */
export function creation(t, node) {
  if (node.child("class_body") || node.parts[0].text !== "new") unsupported(node);
  const written = node.fields.type;
  const type = typeOf(t, written);
  const values = argumentsOf(t, node);
  if (type.own) return createOwn(t, /** @type {OwnType} */ (type), { node, values });

  const library = type.library ?? unsupported(node);
  if (INTERFACES.includes(library.name)) compileError(node, "interface", { name: library.name });
  const constructors = overloadsIn(library.methods, "new", t.dialect);
  const match = bestMatch(t, constructors, values, bindingsOf(type)) ?? unsupported(node);
  const { code } = callMatch(t, node, match);
  const hasDiamond = written.child("type_arguments")?.children.length === 0;
  if (!hasDiamond) return { node, type, code };
  const inferred = library.typeParameters.map((name) => match.bindings[name] ?? UNKNOWN);
  return { node, type: libraryType(library, inferred), code, isInferred: true };
}

/** @type {Dialect["result"]} */
export function callResult(t, node, { result: type, run }, code, self = "undefined") {
  // Such as `Arrays.stream(long[])`, which has a class of its own in Java.
  if (type.arguments.some(isPrimitive)) unsupported(node);
  if (type === TEXT) return { node, type: STRING, code: t.call(newString, code, self) };
  const isLibraryArray = run && type.kind === "array";
  return { node, type, code: isLibraryArray ? t.call(withType, code, t.link(type)) : code };
}
