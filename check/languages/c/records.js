/** The program's own structs, classes and enums. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { Scope } from "../interpreter/scope.js";
import { INT, newType } from "../interpreter/types.js";
import { baseOf, declared } from "./declarators.js";
import { declareFunction, defineFunction } from "./functions.js";
import { initializerIn } from "./initializers.js";
import { cellCount, cellType } from "./primitives.js";
import { cppOf } from "./standard.js";
import { defineVariable } from "./variables.js";

/** @import { Field, OwnClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @typedef {Type & { own: OwnClass }} OwnType */

/** In C, `struct queen` and a variable called `queen` don't clash. @type {(t: Translator, name: Node) => string} */
const tagOf = (t, name) => (cppOf(t) ? name.text : `struct ${name.text}`);

/** @type {(t: Translator, node: Node) => Type} */
export function enumType(t, { fields: { name, body }, parts }) {
  if (!body) return INT;
  const isScoped = parts.some(({ text }) => text === "class" || text === "struct");
  const constants = new Scope(t.scope);
  let next = 0;
  for (const { fields } of body.children) {
    const value =
      fields.value && t.within(constants, t.body, () => t.convert(t.expression(fields.value), INT));
    const constant = value ? (value.constant ?? compileError(value.node, "notConstant")) : next;
    const variable = t.within(constants, t.body, () =>
      t.declare(fields.name, INT, { isConst: true, constant }, t.top),
    );
    if (!isScoped) t.scope.add(fields.name, fields.name.text, variable);
    next = constant + 1;
  }
  if (name) t.scope.add(name, tagOf(t, name), { kind: "type", type: INT, constants });
  return INT;
}

/**
 * Adds what one declaration in a class declares. A method may use members that come after it, so its
 * translation is only added to `later`.
 * @type {(t: Translator, type: OwnType, node: Node, isPrivate: boolean, later: (() => void)[]) => void}
 */
function addMembers(t, type, node, isPrivate, later) {
  const base = baseOf(t, node);
  for (const declarator of node.all("declarator")) {
    const about = declared(t, base, declarator);
    const name = about.name ?? unsupported(node);
    if (about.parameterList) {
      if (node.child("delete_method_clause") || (node.has("virtual") && node.has("0")))
        unsupported(node);
      const callable = declareFunction(t, about, node, type);
      callable.isPrivate = isPrivate;
      // `= default` is as if it weren't written.
      if (node.child("default_method_clause") && callable.name === type.name)
        callable.node = undefined;
      if (node.type === "function_definition")
        later.push(() => defineFunction(t, callable, node, about.parameterList));
      continue;
    }
    const following = node.parts
      .slice(node.parts.indexOf(declarator) + 1)
      .find(({ field }) => field);
    const initializer = following?.field === "default_value" ? following : undefined;
    if (node.has("static")) {
      t.setup.push(defineVariable(t, about, () => initializerIn(t, initializer), true));
      Object.assign(t.scope.names.get(name.text) ?? {}, { owner: type, isPrivate });
      continue;
    }
    if (about.isReference || node.child("bitfield_clause") || cellType(about.type).own?.destructor)
      unsupported(node);
    if (about.type.kind === "array" && !about.type.lengthCode) unsupported(node);
    if (Number.isNaN(cellCount(about.type))) compileError(name, "globalLength");
    const slot = type.own.fields.length;
    /** @type {Field} */
    const field = {
      kind: "field",
      name: name.text,
      node: name,
      type: about.type,
      owner: type,
      slot,
      isPrivate,
      isConst: about.isConst,
      initializer,
    };
    type.own.fields.push(field);
    t.scope.add(name, name.text, field);
  }
}

/** @type {(t: Translator, type: OwnType, node: Node) => void} */
function defineRecord(t, type, node) {
  const { own } = type;
  /** @type {(() => void)[]} */
  const later = [];
  let isPrivate = node.type === "class_specifier";
  for (const member of node.fields.body.children) {
    if (member.type === "access_specifier") isPrivate = member.text !== "public";
    else if (/^(field_declaration|declaration|function_definition)$/.test(member.type))
      addMembers(t, type, member, isPrivate, later);
    else if (/^(type_definition|alias_declaration)$/.test(member.type))
      t.dialect.statements[member.type](t, member);
    else unsupported(member);
  }
  own.isComplete = true;
  // A plain struct's fields may lack default constructors, if it is only ever filled from a list.
  const canBeEmpty = own.fields.every(
    ({ type: { own: inner }, initializer }) =>
      initializer ||
      !inner ||
      inner.constructors.some(({ parameters }) => parameters.every((it) => it.defaultValue)),
  );
  if (own.constructors.length === 0 && canBeEmpty) {
    const callable = {
      name: type.name,
      parameters: [],
      result: type,
      owner: type,
      isMethod: true,
      scope: own.members,
      id: t.newId(),
    };
    own.constructors.push(callable);
    defineFunction(t, callable, node);
  }
  for (const translate of later) translate();
}

/** @type {(t: Translator, node: Node) => Type} */
export function recordType(t, node) {
  const { name, body } = node.fields;
  if (node.child("base_class_clause")) unsupported(node);
  const known = name && (body ? t.scope.names.get(tagOf(t, name)) : t.scope.find(tagOf(t, name)));
  let type = known?.kind === "type" ? known.type : undefined;
  if (!type) {
    const own = { node, members: new Scope(t.scope), fields: [], constructors: [] };
    type = newType("class", name?.text ?? "", { own });
    if (name) t.scope.add(name, tagOf(t, name), { kind: "type", type });
  }
  const ownType = /** @type {OwnType} */ (type);
  if (body && ownType.own.isComplete) compileError(name, "declaredTwice", { name: name.text });
  if (body) t.within(ownType.own.members, t.top, () => defineRecord(t, ownType, node));
  return type;
}
