/** Declares the program's own classes and their members, before any of them is used. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { Scope } from "../interpreter/scope.js";
import { literalCode } from "../interpreter/translator.js";
import { areSameParameters, arrayOf, INT, newType } from "../interpreter/types.js";
import { constantsOf } from "./enums.js";
import { EXCEPTIONS } from "./exceptions.js";
import { methodKey, STRING, typeKey, typeOf, withDimensions } from "./types.js";
import { defaultOf, isEnum, withType } from "./values.js";

/** @import { Callable, Field, OwnClass, Parameter, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Instance } from "./values.js" */

/** @typedef {Type & { own: OwnClass }} OwnType */
/** @typedef {Pick<Field, "type" | "isConst" | "isPrivate" | "initializer">} AboutField */

const CLASS = /^(class|record|enum)_declaration$/;
const METHOD = /^(method|constructor)_declaration$/;
/** Outside every class, the parser takes a field for a local variable. */
export const FIELD = /^(field|local_variable)_declaration$/;
const ALWAYS_STATIC = /^(record_declaration|enum_declaration|enum_constant)$/;
const OTHER_MEMBER =
  /^(block|static_initializer|enum_constant|(package|import|interface)_declaration)$/;
/** A class may implement these, since nothing but its own methods depends on them. */
const HARMLESS_INTERFACE = /^(Comparable<\w+>|Serializable|Cloneable)$/;

/** @type {(type: OwnType) => Node[]} */
export function membersOf({ own: { node } }) {
  const { children } = node.fields.body ?? node;
  return children.flatMap((it) => (it.type === "enum_body_declarations" ? it.children : it));
}

/** @type {(type: OwnType) => Callable[]} */
export const methodsIn = ({ own }) =>
  [...own.members.names.values()].flatMap((it) => (it.kind === "functions" ? it.overloads : []));

/**
 * What is outside every class is static, as if it were in a class around them all.
 * @type {(member: Node) => boolean}
 */
export const isStatic = (member) =>
  member.has("static") || member.parent?.type === "program" || ALWAYS_STATIC.test(member.type);

/** @type {(scope: Scope, node: Node, type: Type) => void} */
function addType(scope, node, type) {
  const key = typeKey(type.name);
  if (scope.names.has(key)) compileError(node, "declaredTwice", { name: type.name });
  scope.add(node, key, { kind: "type", type });
}

/** @type {(type: OwnType) => Node[]} */
const interfacesIn = (type) => membersOf(type).filter((it) => it.type === "interface_declaration");

/**
 * Names a class and the types inside it, and gives all those that are classes.
 * @type {(node: Node, members: Scope, outer?: Type) => OwnType[]}
 */
export function declareClasses(node, members, outer) {
  const { name, type_parameters: typeParameters, interfaces } = node.fields;
  if (typeParameters) unsupported(typeParameters);
  const implemented = interfaces?.children[0].children ?? [];
  if (!implemented.every(({ text }) => HARMLESS_INTERFACE.test(text))) unsupported(interfaces);

  const overrides = Object.create(null);
  const own = { node, members, outer, overrides, fields: [], constructors: [] };
  const type = /** @type {OwnType} */ (newType("class", name?.text ?? "", { own }));
  if (members.parent) addType(members.parent, node, type);
  for (const inner of interfacesIn(type))
    addType(members, inner, newType("function", inner.fields.name.text));

  const classes = [type];
  for (const inner of membersOf(type).filter((it) => CLASS.test(it.type))) {
    const owner = isStatic(inner) ? undefined : type;
    classes.push(...declareClasses(inner, new Scope(members), owner));
  }
  return classes;
}

/** @type {(t: Translator, list?: Node) => (Parameter & { node: Node })[]} */
function parametersOf(t, list) {
  return (list?.children ?? []).map((parameter) => {
    const { name, dimensions } = (parameter.child("variable_declarator") ?? parameter).fields;
    const [written] = parameter.children.filter(({ type }) => type !== "modifiers");
    const type = withDimensions(typeOf(t, written), dimensions);
    return { node: name, name: name.text, type, isVariadic: parameter.type === "spread_parameter" };
  });
}

/**
 * Inside its method, `int... rows` is an array.
 * @type {(parameter: Parameter) => Type}
 */
export const variableType = ({ type, isVariadic }) => (isVariadic ? arrayOf(type) : type);

/**
 * An interface runs only as the type of a lambda, so it must have one method and nothing else.
 * @type {(t: Translator, owner: OwnType) => void}
 */
export function declareInterfaces(t, owner) {
  for (const node of interfacesIn(owner)) {
    const [method, ...others] = node.fields.body.children;
    const hasOneMethod = method?.type === "method_declaration" && others.length === 0;
    const hasMore = /^(type_parameters|extends_interfaces|throws|block|spread_parameter)$/;
    if (!hasOneMethod || node.descendants().some(({ type }) => hasMore.test(type)))
      unsupported(node);
    Object.assign(typeOf(t, node.fields.name), {
      methodName: method.fields.name.text,
      of: typeOf(t, method.fields.type),
      parameters: parametersOf(t, method.fields.parameters),
    });
  }
}

/** @type {(a: Callable, b: Callable) => boolean} */
function haveSameSignature(a, b) {
  const [first, second] = [a, b].map(({ parameters }) => ({
    parameters: parameters.map((it) => ({ type: variableType(it) })),
  }));
  return areSameParameters(first, second);
}

/**
 * `node` is a method, a constructor, or the class itself for a constructor that isn't written.
 * @type {(t: Translator, owner: OwnType, node: Node) => void}
 */
function addCallable(t, owner, node) {
  const { type: written, dimensions, parameters, type_parameters: typeParameters } = node.fields;
  const name = node.fields.name.text;
  const isConstructor = !written;
  if (typeParameters) unsupported(typeParameters);
  if (isConstructor && name !== owner.name) compileError(node, "noReturnType", { name });
  // An exception after `throws` needs its import, like any other class.
  for (const thrown of node.child("throws")?.children ?? [])
    if (EXCEPTIONS.has(thrown.text)) typeOf(t, thrown);

  const callable = {
    name,
    node,
    owner,
    id: t.newId(),
    result: isConstructor ? owner : withDimensions(typeOf(t, written), dimensions),
    parameters: parametersOf(t, parameters),
    isMethod: isConstructor || !isStatic(node),
    isPrivate: node !== owner.own.node && node.has("private"),
  };
  const overloads = isConstructor
    ? owner.own.constructors
    : t.scope.overloads(node, methodKey(name));
  if (overloads.some((it) => haveSameSignature(it, callable)))
    compileError(node, "declaredTwice", { name });
  overloads.push(callable);
}

/**
 * A method without parameters that Java writes itself, unless the program has.
 * @type {(owner: OwnType, about: Pick<Callable, "name" | "result" | "id" | "isMethod">) => void}
 */
function addImplicitMethod(owner, about) {
  const overloads = owner.own.members.overloads(owner.own.node, methodKey(about.name));
  if (overloads.some(({ parameters }) => parameters.length === 0)) return;
  overloads.push({ owner, parameters: [], isMethod: true, ...about });
}

/** @type {(t: Translator, owner: OwnType, name: Node, about: AboutField) => void} */
function addField(t, owner, name, about) {
  const slot = owner.own.fields.length;
  /** @type {Field} */
  const field = { kind: "field", name: name.text, node: name, owner, slot, ...about };
  owner.own.fields.push(field);
  t.scope.add(name, name.text, field);
}

/** @type {(t: Translator, owner: OwnType, node: Node) => void} */
function addFields(t, owner, node) {
  const isPrivate = node.has("private");
  const isFinal = node.has("final");
  for (const declarator of node.all("declarator")) {
    const { name, dimensions, value } = declarator.fields;
    const type = withDimensions(typeOf(t, node.fields.type), dimensions);
    if (isStatic(node)) {
      const { id } = t.declare(
        name,
        type,
        { owner, isPrivate, isConst: isFinal && !!value },
        t.top,
      );
      t.setup.push(`${id}[0] = ${literalCode(defaultOf(type))};`);
    } else {
      addField(t, owner, name, { type, isPrivate, isConst: isFinal, initializer: value });
    }
  }
}

/**
 * A record's header gives it fields, and a method to read each.
 * @type {(t: Translator, owner: OwnType) => void}
 */
function addComponents(t, owner) {
  const components = parametersOf(t, owner.own.node.fields.parameters);
  for (const [slot, { node, type }] of components.entries()) {
    addField(t, owner, node, { type, isConst: true, isPrivate: true });
    const read = (/** @type {Instance} */ self) => self.fields[slot];
    addImplicitMethod(owner, { name: node.text, result: type, id: t.link(read) });
  }
}

const nameOfConstant = (/** @type {Instance} */ self) => self.constant?.name;
const ordinalOfConstant = (/** @type {Instance} */ self) => self.constant?.ordinal;

/**
 * An enum's constants are static fields.
 * @type {(t: Translator, owner: OwnType) => void}
 */
function addConstants(t, owner) {
  const cells = constantsOf(owner).map(({ fields: { name } }) => {
    const { id } = t.declare(name, owner, { owner, isConst: true }, t.top);
    return `${id}[0]`;
  });
  const result = arrayOf(owner);
  const values = `(() => (${owner.own.load}(), ${t.call(withType, `[${cells}]`, t.link(result))}))`;
  addImplicitMethod(owner, { name: "values", result, id: values, isMethod: false });
  addImplicitMethod(owner, { name: "name", result: STRING, id: t.link(nameOfConstant) });
  addImplicitMethod(owner, { name: "ordinal", result: INT, id: t.link(ordinalOfConstant) });
}

/** @type {(t: Translator, type: OwnType) => void} */
export function declareMembers(t, type) {
  const { node, constructors } = type.own;
  const { name, superclass, parameters: components } = node.fields;
  type.own.load = t.newId();
  type.own.initialize = t.newId();
  if (superclass) {
    // If the parent is a window, looking it up says so.
    typeOf(t, superclass.children[0]);
    unsupported(superclass);
  }
  for (const member of membersOf(type)) {
    if (FIELD.test(member.type)) addFields(t, type, member);
    else if (METHOD.test(member.type)) addCallable(t, type, member);
    else if (member.type.endsWith("statement")) compileError(member, "outsideFunction");
    else if (!CLASS.test(member.type) && !OTHER_MEMBER.test(member.type)) unsupported(member);
  }
  if (isEnum(type)) addConstants(t, type);
  if (components) {
    addComponents(t, type);
    if (constructors.length > 0) unsupported(constructors[0].node ?? node);
  }
  if (name && constructors.length === 0) addCallable(t, type, node);
}
