/** Calls, and the casts and constructions that are written like them. */
import { bestMatch, callOwn, callValue } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { fault, machine } from "../interpreter/machine.js";
import { INT, isBig, VOID } from "../interpreter/types.js";
import { discardedCode, referred } from "./code.js";
import { converted, isPointerLike, toPointer } from "./conversions.js";
import { describedType, typeNamed } from "./declarators.js";
import { declareFromDefinition } from "./functions.js";
import { initialCode } from "./initializers.js";
import { objectOf } from "./members.js";
import { lookUp, unknownName } from "./names.js";
import { isArithmetic } from "./primitives.js";
import { callStandard, cppOf, isC, standardFunctions } from "./standard.js";

/** @import { Callable, Dialect, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Name } from "./names.js" */

/** These wait for a key, if nothing is done with their result. */
const PAUSES = /^(getchar|(std::)?cin\s*\.\s*(get|ignore))$/;
const NAME_NODES = /^(\w*identifier|template_function|primitive_type)$/;

const pause = () => machine.pause();
const isDiscarded = (/** @type {Node} */ node) => node.parent?.type === "expression_statement";

/** @type {(t: Translator, node: Node, value: Expression, type: Type) => Expression} */
export function castTo(t, node, value, type) {
  if (type.kind === "void") return { node, type, code: discardedCode(value) };
  if (type.kind === "class")
    return { node, type, code: initialCode(t, node, type, [value], "false") };
  const isPointer = type.kind === "pointer";
  const result = isPointer ? toPointer(t, value, type, true) : converted(t, value, type);
  if (!result) unsupported(node);
  return { ...result, node };
}

/** `Type(…)` @type {(t: Translator, node: Node, type: Type, values: Expression[]) => Expression} */
function construction(t, node, type, values) {
  if (values.length === 1) return castTo(t, node, values[0], type);
  return { node, type, code: initialCode(t, node, type, values, "false") };
}

/** For a call on a `const` object. @type {(node: Node, overloads: Callable[]) => void} */
function checkConstMethod(node, overloads) {
  if (overloads.every(({ isMethod, isConst }) => isMethod && !isConst))
    compileError(node, "notConstMethod", { name: overloads[0].name });
}

/**
 * `object.method(…)`
 * @type {(t: Translator, node: Node, callee: Node, values: Expression[]) => Expression}
 */
function methodCall(t, node, callee, values) {
  const object = objectOf(t, callee);
  const { type, variable } = object;
  const name = callee.fields.field.text;
  if (!type.own)
    return cppOf(t)?.libraryMethodCall(t, node, object, name, values) ?? unsupported(node);
  const member = type.own.members.names.get(name);
  if (!member) compileError(node, "noMember", { name, type: type.name });
  if (member.kind !== "functions") return valueCall(t, node, values);
  if (object.isConst) checkConstMethod(node, member.overloads);
  if (variable) variable.isChanged = true;
  return callOwn(t, node, member.overloads, values, object.code);
}

/** @type {(t: Translator, node: Node, values: Expression[]) => Expression} */
function valueCall(t, node, values) {
  const target = t.expression(node.fields.function);
  if (target.type.kind === "class") unsupported(node);
  if (target.type.kind !== "function")
    compileError(node, "notCallable", { name: target.node.text });
  return callValue(t, node, target, values);
}

/**
 * gcc assumes that a function it hasn't seen returns an `int`.
 * @type {(t: Translator, node: Node, name: string) => Callable[]}
 */
function implicitlyDeclared(t, node, name) {
  const callable = isC(t) && declareFromDefinition(t, name);
  if (!callable) return [];
  if (callable.result !== INT && callable.result !== VOID)
    compileError(node, "declaredLater", { name });
  return [callable];
}

/**
 * @type {(t: Translator, node: Node, overloads: Callable[], values: Expression[]) => Expression}
 */
function ownCall(t, node, overloads, values) {
  const [{ owner, parameters }] = overloads;
  // In C, `f()` says nothing of the parameters, so any arguments compile.
  if (isC(t) && parameters.length === 0 && values.length > 0) unsupported(node);
  const isOnSelf = t.body.hasSelf && t.body.owner === owner;
  if (isOnSelf && t.body.isConst) checkConstMethod(node, overloads);
  return callOwn(t, node, overloads, values, isOnSelf ? "self" : undefined);
}

/**
 * In C++, a program's function shares its name with the library's.
 * @type {(t: Translator, own: Callable[], values: Expression[]) => boolean}
 */
function onlyLibraryFits(t, own, values) {
  const [{ owner, name }] = own;
  if (isC(t) || owner || bestMatch(t, own, values)) return false;
  return !!bestMatch(t, standardFunctions(t, name), values);
}

const scanWithoutAddress = () => fault("scanAddress", { specifier: "scanf" });

/**
 * @type {(t: Translator, node: Node, callee: Node, name: Name, values: Expression[]) => Expression}
 */
function libraryCall(t, node, callee, name, values) {
  const overloads = standardFunctions(t, name.text);
  const special = cppOf(t)?.specialCall(t, node, name, values);
  if (!special && overloads.length === 0) unknownName(t, callee, name, "function");
  cppOf(t)?.checkIncluded(t, callee, name);
  if (special) return special;

  const [first, second] = values;
  // This is named before the variable is read, which is likely to be uninitialised too.
  if (/^scanf(_s)?$/.test(name.text) && second && isArithmetic(second.type))
    return { node, type: INT, code: t.call(scanWithoutAddress) };
  const needsText = /^(printf|puts|scanf)$/.test(name.text);
  if (needsText && first && !isPointerLike(first))
    compileError(first.node, "wrongType", { found: first.type.name, wanted: "char*" });
  return callStandard(t, node, overloads, values) ?? unsupported(node);
}

/** @type {(t: Translator, node: Node, callee: Node, values: Expression[]) => Expression} */
function namedCall(t, node, callee, values) {
  const name = lookUp(t, callee);
  const { meaning, text, templateArguments } = name;
  if (/^(static|reinterpret|const)_cast$/.test(text))
    return castTo(t, node, values[0], describedType(t, templateArguments[0]));
  const type = typeNamed(t, callee);
  if (type) return construction(t, node, cppOf(t)?.deduced(type, values) ?? type, values);
  if (meaning && meaning.kind !== "functions") return valueCall(t, node, values);

  const own = meaning?.overloads ?? implicitlyDeclared(t, node, text);
  if (own.length > 0 && !onlyLibraryFits(t, own, values)) return ownCall(t, node, own, values);
  return libraryCall(t, node, callee, name, values);
}

/** @type {ExpressionHandler} */
export function callExpression(t, node) {
  const written = node.fields.function;
  const callee = written.type === "parenthesized_expression" ? written.children[0] : written;
  if (PAUSES.test(callee.text) && isDiscarded(node))
    return { node, type: VOID, code: t.call(pause) };
  const values = node.fields.arguments.children.map((it) => t.expression(it));
  if (callee.type === "field_expression") return methodCall(t, node, callee, values);
  if (NAME_NODES.test(callee.type)) return namedCall(t, node, callee, values);
  return valueCall(t, node, values);
}

/** @type {(name: string, node: Node) => never} */
function noResult(name, node) {
  fault("noResult", { name }, node);
}

/** @type {Dialect["result"]} */
export function callResult(t, node, { result: type, returnsReference, run, name }, code) {
  if (type.kind === "deferred" || type.kind === "unknown") unsupported(node);
  if (returnsReference) return referred(t, node, type, code);
  // A library's function may give any kind of number.
  if (run) return { node, type, code: isBig(type) ? `BigInt(${code})` : code };
  if (type.kind === "void" || isDiscarded(node)) return { node, type, code };
  const complaint = t.call(noResult, t.link(name), t.link(node));
  return { node, type, code: `(${code} ?? ${complaint})` };
}
