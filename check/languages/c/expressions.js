/** The expressions of C and C++: names, calls, casts, addresses, `new` and `sizeof`. */
import { bestMatch, callOwn, callValue, checkAccess } from "../interpreter/calls.js";
import { changedPlace, SHARED_EXPRESSIONS } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { fault, machine } from "../interpreter/machine.js";
import { literal } from "../interpreter/translator.js";
import { functionType, INT, isBig, NULL, pointerTo, VOID } from "../interpreter/types.js";
import { addressCode, decayed, referred, toPointer } from "./conversions.js";
import { arrayType, described, describedType, specifiedType, typeNamed } from "./declarators.js";
import { declareFromDefinition } from "./functions.js";
import { initialCode, initializerIn, withLength } from "./initializers.js";
import { LITERALS } from "./literals.js";
import { fieldExpression, objectOf, ownField, pointee, subscript } from "./members.js";
import { free, onHeap, Pointer } from "./memory.js";
import { lookUp, unknownName } from "./names.js";
import { moved } from "./operators.js";
import { BRACES, cellCountCode, cellType, SIZE, sizeOf } from "./primitives.js";
import {
  callStandard,
  callStandardMethod,
  cppOf,
  standardFunctions,
  standardValue,
} from "./standard.js";

/** @import { Dialect, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const CHANGING_METHODS =
  /^(push|pop|emplace|insert|erase|clear|resize|assign|append|replace|swap|fill|set|reset|flip)/;
/** Learners borrow these from other classes and languages. @type {Record<string, RegExp>} */
const BORROWED_METHODS = {
  vector:
    /^(push|pop|add|append|remove|length|get|set|contains|find|top|isEmpty|push_front|pop_front)$/,
  string: /^(push|pop|add|remove|charAt|substring|isEmpty)$/,
  set: /^(add|remove|push|pop|push_back|has|length)$/,
  unordered_set: /^(add|remove|push|pop|push_back|has|length)$/,
};
/** These wait for a key, if nothing is done with their result. */
const PAUSES = /^(getchar|(std::)?cin\s*\.\s*(get|ignore))$/;

const pause = () => machine.pause();
const isDiscarded = (/** @type {Node} */ node) => node.parent?.type === "expression_statement";

/** @type {ExpressionHandler} */
function nameExpression(t, node) {
  const name = lookUp(t, node);
  const { meaning } = name;
  if (!meaning) {
    const value =
      standardValue(t, node, name.text) ??
      unknownName(t, node, name, standardFunctions(t, name.text).length > 0 ? "type" : "value");
    cppOf(t)?.checkIncluded(t, node, name);
    return value;
  }
  if (meaning.kind === "field")
    return ownField(t, node, meaning) ?? compileError(node, "needsObject", { name: name.text });
  if (meaning.kind === "variable") {
    checkAccess(t, node, meaning);
    cppOf(t)?.checkUnambiguous(t, node, meaning);
    return t.use(node, meaning);
  }
  if (meaning.kind !== "functions" || meaning.overloads.length > 1 || meaning.overloads[0].isMethod)
    unsupported(node.parent ?? node);
  const [callable] = meaning.overloads;
  callable.use ??= node;
  if (callable.node) t.noteCall(t.body.node, callable.node);
  return { node, type: functionType(callable.result, callable.parameters), code: `${callable.id}` };
}

/** @type {(t: Translator, node: Node, value: Expression, type: Type) => Expression} */
function castTo(t, node, value, type) {
  if (type.kind === "void") return { node, type, code: discardedCode(value) };
  if (type.kind === "class")
    return { node, type, code: initialCode(t, node, type, [value], "false") };
  const result =
    type.kind === "pointer" ? toPointer(t, value, type, true) : t.dialect.converted(t, value, type);
  return { ...(result ?? unsupported(node)), node };
}

/** `Type(…)` @type {(t: Translator, node: Node, type: Type, values: Expression[]) => Expression} */
function construction(t, node, type, values) {
  if (values.length === 1) return castTo(t, node, values[0], type);
  return { node, type, code: initialCode(t, node, type, values, "false") };
}

/** @type {(t: Translator, node: Node, values: Expression[]) => Expression} */
function methodCall(t, node, values) {
  const object = objectOf(t, node.fields.function);
  const { type } = object;
  const name = node.fields.function.fields.field.text;
  if (!type.own) {
    if (CHANGING_METHODS.test(name) && object.place) changedPlace(object);
    const result =
      cppOf(t)?.methodCall(t, node, object, name, values) ??
      callStandardMethod(t, node, object, name, values);
    if (!result && BORROWED_METHODS[`${type.library?.name}`]?.test(name))
      compileError(node, "noMember", { name, type: type.name });
    return { ...(result ?? unsupported(node)), variable: result?.place && object.variable };
  }
  const member =
    type.own.members.names.get(name) ?? compileError(node, "noMember", { name, type: type.name });
  if (member.kind !== "functions") return valueCall(t, node, values);
  if (object.variable) object.variable.isChanged = true;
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

/** @type {(t: Translator, node: Node, callee: Node, values: Expression[]) => Expression} */
function namedCall(t, node, callee, values) {
  const name = lookUp(t, callee);
  if (/^(static|reinterpret|const)_cast$/.test(name.text))
    return castTo(t, node, values[0], describedType(t, name.templateArguments[0]));
  const type = typeNamed(t, callee);
  if (type) return construction(t, node, cppOf(t)?.deduced(type, values) ?? type, values);
  const { meaning } = name;
  if (meaning && meaning.kind !== "functions") return valueCall(t, node, values);

  // gcc assumes that a function it hasn't seen returns an `int`.
  const implicit = meaning || cppOf(t) ? undefined : declareFromDefinition(t, name.text);
  if (implicit && implicit.result !== INT && implicit.result !== VOID)
    compileError(node, "declaredLater", { name: name.text });
  const own = meaning?.overloads ?? (implicit ? [implicit] : []);
  // In C, `f()` says nothing of the parameters, so any arguments compile.
  if (!cppOf(t) && own[0]?.parameters.length === 0 && values.length > 0) unsupported(node);
  const standard = own[0]?.owner || (own[0] && !cppOf(t)) ? [] : standardFunctions(t, name.text);
  const self = t.body.hasSelf && t.body.owner === own[0]?.owner ? "self" : undefined;
  if (own.length > 0 && (bestMatch(t, own, values) || !bestMatch(t, standard, values)))
    return callOwn(t, node, own, values, self);

  const special = cppOf(t)?.call(t, node, name, values);
  if (!special && standard.length === 0) unknownName(t, callee, name, "function");
  cppOf(t)?.checkIncluded(t, callee, name);
  return special ?? callStandard(t, node, standard, values) ?? unsupported(node);
}

/** @type {ExpressionHandler} */
function call(t, node) {
  const written = node.fields.function;
  const callee = written.type === "parenthesized_expression" ? written.children[0] : written;
  if (PAUSES.test(callee.text) && isDiscarded(node))
    return { node, type: VOID, code: t.call(pause) };
  const values = node.fields.arguments.children.map((it) => t.expression(it));
  if (callee.type === "field_expression") return methodCall(t, node, values);
  const isName = /^(\w*identifier|template_function|primitive_type)$/.test(callee.type);
  return isName ? namedCall(t, node, callee, values) : valueCall(t, node, values);
}

/** @type {(name: string, node: Node) => never} */
function noResult(name, node) {
  fault("noResult", { name }, node);
}

/** @type {Dialect["result"]} */
export function callResult(t, node, { result: type, returnsReference, run, name }, code) {
  if (type.kind === "deferred" || type.kind === "unknown") unsupported(node);
  if (returnsReference) return referred(t, node, type, code);
  if (run) return { node, type, code: isBig(type) ? `BigInt(${code})` : code };
  const isUsed = type.kind !== "void" && !isDiscarded(node);
  return {
    node,
    type,
    code: isUsed ? `(${code} ?? ${t.call(noResult, t.link(name), t.link(node))})` : code,
  };
}

/** `&` and `*` before a value. @type {ExpressionHandler} */
function pointerExpression(t, node) {
  const { argument, operator } = node.fields;
  const value = t.expression(argument);
  if (operator.text === "*") return pointee(t, node, value);
  if (value.type.kind === "function") return value;
  // `&queens[n]` may be one past the end.
  const base =
    argument.type === "subscript_expression" && decayed(t.expression(argument.fields.argument));
  if (base && base.type.kind === "pointer")
    return moved(t, node, base, "+", t.expression(indexIn(argument)));
  if (!value.place && value.type.kind !== "array") compileError(argument, "notAssignable");
  if (value.variable) value.variable.isChanged = true;
  return { node, type: pointerTo(value.type, value.isConst), code: addressCode(t, value) };
}

/** @type {(node: Node) => Node} */
function indexIn(node) {
  const { index, indices } = node.fields;
  return index ?? (indices.children.length === 1 ? indices.children[0] : unsupported(node));
}

/** @type {ExpressionHandler} */
function sizeofExpression(t, node) {
  const { value, type: descriptor } = node.fields;
  // The grammar can't tell a type's name from a variable's.
  const name = descriptor?.children.length === 1 ? descriptor.children[0] : value?.children[0];
  const isName =
    name?.type.endsWith("identifier") && (descriptor || value.type === "parenthesized_expression");
  const named = isName ? (typeNamed(t, name) ?? nameExpression(t, name).type) : undefined;
  const { type, setup = [] } = named
    ? { type: named }
    : descriptor
      ? described(t, descriptor)
      : { type: t.expression(value).type };
  if (sizeOf(type) >= 0) return literal(node, SIZE, BigInt(sizeOf(type)));
  const cell = sizeOf(cellType(type)) || unsupported(node);
  return { node, type: SIZE, code: `(${[...setup, `BigInt(${cellCountCode(type)} * ${cell})`]})` };
}

/** @type {ExpressionHandler} */
function newExpression(t, node) {
  const { type: specifier, declarator, arguments: written, placement } = node.fields;
  if (placement) unsupported(node);
  let type = specifiedType(t, specifier);
  // The parser was shown spaces in place of these stars: see parse.js.
  const between = node.text.slice(
    specifier.end - node.start,
    (declarator ?? specifier).start - node.start,
  );
  for (const _ of between.match(/\*/g) ?? []) type = pointerTo(type);
  /** @type {string[]} */
  const setup = [];
  const sizes =
    declarator
      ?.descendants()
      .filter((it) => it.field === "length" && it.parent?.type === "new_declarator") ?? [];
  for (const size of sizes.reverse()) type = arrayType(t, type, size, setup);
  if (type.kind === "array" && type.of.kind === "array" && !type.of.length)
    compileError(node, "innerLength");
  const initializer = initializerIn(t, written);
  const code = initialCode(t, node, withLength(type, initializer), initializer, "false");
  const [target, cells] = type.kind === "array" ? [type.of, code] : [type, `[${code}]`];
  return { node, type: pointerTo(target), code: `(${[...setup, t.call(onHeap, cells)]})` };
}

/** @type {ExpressionHandler} */
function deleteExpression(t, node) {
  const { type, code } = decayed(t.expression(node.children[0]));
  if (type.kind !== "pointer")
    compileError(node, "wrongType", { found: type.name, wanted: "void*" });
  return {
    node,
    type: VOID,
    code: t.call(free, code, cellType(type.of).own?.destructor?.id ?? "undefined"),
  };
}

/** `(Type) {…}` in C, and `Type {…}` in C++. @type {ExpressionHandler} */
function compoundLiteral(t, node) {
  const { type: written, value } = node.fields;
  const list = t.expression(value);
  const type = withLength(
    written.type === "type_descriptor" ? describedType(t, written) : specifiedType(t, written),
    list,
  );
  const code = initialCode(t, node, type, list, "false");
  return { node, type, code: type.kind === "array" ? `new ${t.link(Pointer)}(${code}, 0)` : code };
}

/** @type {ExpressionHandler} */
function thisExpression(t, node) {
  const { hasSelf, owner } = t.body;
  if (!hasSelf || !owner) compileError(node, "needsObject", { name: "this" });
  return { node, type: pointerTo(owner), code: `new ${t.link(Pointer)}([self], 0)` };
}

/** @type {Record<string, ExpressionHandler>} */
export const EXPRESSIONS = {
  ...SHARED_EXPRESSIONS,
  ...LITERALS,
  identifier: nameExpression,
  qualified_identifier: nameExpression,
  null: (_, node) => ({ node, type: NULL, code: "null" }),
  this: thisExpression,
  call_expression: call,
  field_expression: fieldExpression,
  subscript_expression: (t, node) =>
    subscript(t, node, t.expression(node.fields.argument), t.expression(indexIn(node))),
  pointer_expression: pointerExpression,
  cast_expression(t, node) {
    const { type, setup } = described(t, node.fields.type);
    const value = castTo(t, node, t.expression(node.fields.value), type);
    return { ...value, code: `(${[...setup, value.code]})` };
  },
  sizeof_expression: sizeofExpression,
  new_expression: newExpression,
  delete_expression: deleteExpression,
  compound_literal_expression: compoundLiteral,
  initializer_list: (t, node) => ({
    node,
    type: BRACES,
    code: "undefined",
    items: node.children.map((it) => t.expression(it)),
  }),
  initializer_pair(t, node) {
    const [designator, ...others] = node.all("designator");
    if (designator.type !== "field_designator" || others.length > 0) unsupported(node);
    return { ...t.expression(node.fields.value), designator: designator.children[0].text };
  },
  comma_expression(t, node) {
    const [left, right] = node.children.map((it) => t.expression(it));
    return { node, type: decayed(right).type, code: `(${discardedCode(left)}, ${right.code})` };
  },
};

/** An expression whose value isn't used isn't read, so it may have none. @type {(value: Expression) => string} */
export const discardedCode = ({ place, code }) => (place ? `(${[...place.setup, 0]})` : code);
