/** The program's own structs, classes and enums. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { Scope } from "../interpreter/scope.js";
import { INT, newType } from "../interpreter/types.js";
import { baseOf, declared, described, specifiedType } from "./declarators.js";
import { declareFunction, defineFunction, nameIn } from "./functions.js";
import { initializerIn } from "./initializers.js";
import { STRUCTS } from "./library.js";
import { parseDeclaration } from "./parse.js";
import { cellType, fitted, isVariableLength } from "./primitives.js";
import { isCpp } from "./standard.js";
import { unrecordedCode } from "./statements.js";
import { defineVariable } from "./variables.js";

/** @import { Field, OwnClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */

/** @typedef {Type & { own: OwnClass }} OwnType */

/**
 * A class while its members are read. A method may use members that come after it, so each is only
 * translated at the end.
 * @typedef {{ type: OwnType, isPrivate: boolean, definitions: (() => void)[] }} OpenClass
 */

/**
 * In C, `struct queen` and a variable called `queen` don't clash.
 * @type {(t: Translator, name: Node) => string}
 */
const tagOf = (t, name) => (isCpp(t) ? name.text : `struct ${name.text}`);

/**
 * Declares an enum's constants in the present scope.
 * @type {(t: Translator, body: Node, type: Type) => void}
 */
function declareConstants(t, body, type) {
  let next = 0n;
  for (const { fields } of body.children) {
    if (fields.value) {
      const { constant } = t.convert(t.expression(fields.value), type);
      next = BigInt(constant ?? compileError(fields.value, "notConstant"));
    }
    t.declare(fields.name, type, { isConst: true, constant: fitted(type, next) }, t.top);
    next++;
  }
}

/** An enum is just its integer type. @type {(t: Translator, node: Node) => Type} */
export function enumType(t, node) {
  const { name, base, body } = node.fields;
  const type = base ? specifiedType(t, base) : INT;
  if (type.kind !== "integer") unsupported(node);
  if (!body) return type;
  const isScoped = node.has("class") || node.has("struct");
  const constants = isScoped ? new Scope(t.scope) : t.scope;
  t.within(constants, t.body, () => declareConstants(t, body, type));
  if (name) t.scope.add(name, tagOf(t, name), { kind: "type", type, constants });
  return type;
}

/** @type {(t: Translator, open: OpenClass, node: Node, about: Declared) => void} */
function addMethod(t, { type, isPrivate, definitions }, node, about) {
  const isAbstract = node.has("virtual") && node.has("0");
  if (isAbstract || node.child("delete_method_clause")) unsupported(node);
  // `= default` is as if it weren't written.
  const isDefault = node.child("default_method_clause");
  if (isDefault && about.name?.type === "destructor_name") return;
  const callable = declareFunction(t, about, node, type);
  callable.isPrivate = isPrivate;
  if (isDefault && callable.name === type.name) callable.node = undefined;
  if (node.type === "function_definition")
    definitions.push(() => defineFunction(t, callable, node, about.parameterList));
}

/**
 * @type {(t: Translator, open: OpenClass, node: Node, about: Declared, initializer?: Node) => void}
 */
function addField(t, { type: owner, isPrivate }, node, about, initializer) {
  const { type, isConst, isReference } = about;
  const name = about.name ?? unsupported(node);
  if (node.has("static")) {
    t.setup.push(defineVariable(t, about, () => initializerIn(t, initializer), true));
    Object.assign(t.scope.names.get(name.text) ?? {}, { owner, isPrivate });
    return;
  }
  const isUnusual = isReference || node.child("bitfield_clause") || node.has("mutable");
  const lacksLength = type.kind === "array" && !type.lengthCode;
  if (isUnusual || lacksLength || cellType(type).own?.destructor) unsupported(node);
  if (isVariableLength(type)) compileError(name, "globalLength");
  /** @type {Field} */
  const field = {
    kind: "field",
    name: name.text,
    node: name,
    type,
    owner,
    slot: owner.own.fields.length,
    isPrivate,
    isConst,
    initializer,
  };
  owner.own.fields.push(field);
  t.scope.add(name, name.text, field);
}

/**
 * The grammar puts a field's initialiser beside its declarator.
 * @type {(node: Node, declarator: Node) => Node | undefined}
 */
function initializerAfter({ parts }, declarator) {
  const next = parts.slice(parts.indexOf(declarator) + 1).find(({ field }) => field);
  return next?.field === "default_value" ? next : undefined;
}

/**
 * Adds what one declaration in a class declares.
 * @type {(t: Translator, open: OpenClass, node: Node) => void}
 */
function addMembers(t, open, node) {
  const base = baseOf(t, node);
  for (const declarator of node.all("declarator")) {
    const about = declared(t, base, declarator);
    if (about.parameterList) addMethod(t, open, node, about);
    else addField(t, open, node, about, initializerAfter(node, declarator));
  }
}

/** @type {(t: Translator, open: OpenClass, friend: Node) => void} */
function addFriend(t, { type, definitions }, { children: [node] }) {
  type.own.friends ??= [];
  if (node.type === "type_identifier") {
    type.own.friends.push(node.text);
    return;
  }
  if (!node.fields.declarator || nameIn(node).type === "qualified_identifier") unsupported(node);
  const about = described(t, node);
  const callable = declareFunction(t, about, node);
  type.own.friends.push(callable.name);
  if (node.type !== "function_definition") return;
  callable.scope = type.own.members;
  definitions.push(() => defineFunction(t, callable, node, about.parameterList));
}

/** @param {Field} field */
function needsNoArguments({ type, initializer }) {
  if (initializer || !type.own) return true;
  return type.own.constructors.some(({ parameters }) => parameters.every((it) => it.defaultValue));
}

/**
 * A class without a constructor gets one, unless a field can only be filled from a list.
 * @type {(t: Translator, type: OwnType, node: Node) => void}
 */
function supplyConstructor(t, type, node) {
  const { constructors, fields, members } = type.own;
  if (constructors.length > 0 || !fields.every(needsNoArguments)) return;
  const callable = {
    name: type.name,
    parameters: [],
    result: type,
    owner: type,
    isMethod: true,
    scope: members,
    id: t.newId(),
  };
  constructors.push(callable);
  defineFunction(t, callable, node);
}

/** @type {(t: Translator, type: OwnType, node: Node) => void} */
function defineRecord(t, type, node) {
  /** @type {OpenClass} */
  const open = { type, isPrivate: node.type === "class_specifier", definitions: [] };
  for (const member of node.fields.body.children) {
    if (member.type === "access_specifier") open.isPrivate = member.text !== "public";
    else if (member.type === "friend_declaration") addFriend(t, open, member);
    else if (/^(type_definition|alias_declaration)$/.test(member.type)) unrecordedCode(t, member);
    else if (/^(field_declaration|declaration|function_definition)$/.test(member.type))
      addMembers(t, open, member);
    else unsupported(member);
  }
  type.own.isComplete = true;
  supplyConstructor(t, type, node);
  for (const define of open.definitions) define();
}

/**
 * The struct that a name has been given to already. A definition looks only in its own scope.
 * @type {(t: Translator, node: Node) => Type | undefined}
 */
function knownRecord(t, { fields: { name, body } }) {
  if (!name) return undefined;
  const meaning = body ? t.scope.names.get(tagOf(t, name)) : t.scope.find(tagOf(t, name));
  if (meaning?.kind === "type") return meaning.type;
  const standard = !body && STRUCTS.get(name.text);
  if (!standard) return undefined;
  return t.within(t.globals, t.top, () => recordType(t, parseDeclaration(t, standard)));
}

/** @type {(t: Translator, node: Node) => Type} */
function newRecord(t, node) {
  const { name } = node.fields;
  const own = { node, members: new Scope(t.scope), fields: [], constructors: [] };
  const type = newType("class", name?.text ?? "", { own });
  if (name) t.scope.add(name, tagOf(t, name), { kind: "type", type });
  return type;
}

/** @type {(t: Translator, node: Node) => Type} */
export function recordType(t, node) {
  const { name, body } = node.fields;
  if (node.child("base_class_clause")) unsupported(node);
  const type = /** @type {OwnType} */ (knownRecord(t, node) ?? newRecord(t, node));
  if (!body) return type;
  if (!type.own || type.own.isComplete) compileError(name, "declaredTwice", { name: name.text });
  t.within(type.own.members, t.top, () => defineRecord(t, type, node));
  return type;
}
