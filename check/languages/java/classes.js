/** The program's own classes and records. Their members may be used before they are declared. */
import { callOwn } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { Scope } from "../interpreter/scope.js";
import { statementsCode } from "../interpreter/statements.js";
import { literalCode } from "../interpreter/translator.js";
import { areSameParameters, arrayOf, newType, VOID } from "../interpreter/types.js";
import { initialValue } from "./expressions.js";
import { checkFlow } from "./flow.js";
import { defaultOf } from "./library/utilities.js";
import { declareParameter } from "./statements.js";
import { methodKey, OBJECT, typeKey, typeOf, withDimensions } from "./types.js";

/** @import { Callable, Code, Field, OwnClass, Parameter, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @typedef {Type & { own: OwnClass }} OwnType */

const isClass = (/** @type {Node} */ { type }) =>
  type === "class_declaration" || type === "record_declaration";
const isField = (/** @type {Node} */ { type }) =>
  type === "field_declaration" || type === "local_variable_declaration";
const membersOf = (/** @type {OwnType} */ { own: { node } }) => (node.fields.body ?? node).children;
/** What is outside every class is static, as if it were in a class around them all. */
const isStatic = (/** @type {Node} */ member) =>
  member.has("static") || member.parent?.type === "program" || member.type === "record_declaration";

/** Names a class and those inside it, and gives them all. @type {(node: Node, members: Scope, outer?: Type) => OwnType[]} */
export function declareClasses(node, members, outer) {
  const interfaces = node.fields.interfaces?.text.replace(
    /implements|Comparable<\w+>|Serializable|Cloneable|[,\s]/g,
    "",
  );
  if (node.fields.type_parameters || interfaces)
    unsupported(node.fields.type_parameters ?? node.fields.interfaces);
  const own = {
    node,
    members,
    fields: [],
    constructors: [],
    outer,
    overrides: Object.create(null),
  };
  const type = /** @type {OwnType} */ (newType("class", node.fields.name?.text ?? "", { own }));
  members.parent?.add(node, typeKey(type.name), { kind: "type", type });
  const inner = membersOf(type).filter(isClass);
  return [
    type,
    ...inner.flatMap((it) =>
      declareClasses(it, new Scope(members), isStatic(it) ? undefined : type),
    ),
  ];
}

/** @type {(t: Translator, list?: Node) => (Parameter & { node: Node })[]} */
function parametersOf(t, list) {
  return (list?.children ?? []).map((it) => {
    const isVariadic = it.type === "spread_parameter";
    const { name, dimensions } = (it.child("variable_declarator") ?? it).fields;
    const written = it.fields.type ?? it.children.find(({ type }) => type !== "modifiers");
    return {
      node: name,
      name: name.text,
      type: withDimensions(typeOf(t, written), dimensions),
      isVariadic,
    };
  });
}

/** @type {(t: Translator, type: OwnType, node: Node, list?: Node) => Callable} */
function addCallable(t, type, node, list) {
  if (node.fields.type_parameters) unsupported(node.fields.type_parameters);
  const {
    name: { text: name },
    type: written,
    dimensions,
  } = node.fields;
  if (!written && name !== type.name) compileError(node, "noReturnType", { name });
  const result = written ? withDimensions(typeOf(t, written), dimensions) : type;
  const about = {
    name,
    parameters: parametersOf(t, list),
    result,
    owner: type,
    node,
    id: t.newId(),
  };
  const callable = {
    ...about,
    isMethod: !written || !isStatic(node),
    isPrivate: node !== type.own.node && node.has("private"),
  };
  const overloads = written ? t.scope.overloads(node, methodKey(name)) : type.own.constructors;
  if (overloads.some((it) => areSameParameters(it, callable)))
    compileError(node, "declaredTwice", { name });
  overloads.push(callable);
  return callable;
}

/** @type {(t: Translator, owner: OwnType, name: Node, about: Pick<Field, "type" | "isConst" | "isPrivate" | "initializer">) => void} */
function addField(t, owner, name, about) {
  /** @type {Field} */
  const field = {
    kind: "field",
    name: name.text,
    node: name,
    owner,
    slot: owner.own.fields.length,
    ...about,
  };
  owner.own.fields.push(field);
  t.scope.add(name, name.text, field);
}

/** @type {(t: Translator, owner: OwnType, node: Node) => void} */
function addFields(t, owner, node) {
  for (const {
    fields: { name, dimensions, value },
  } of node.all("declarator")) {
    const type = withDimensions(typeOf(t, node.fields.type), dimensions);
    const isPrivate = node.has("private");
    if (isStatic(node)) {
      const { id } = t.declare(
        name,
        type,
        { owner, isPrivate, isConst: node.has("final") && !!value },
        t.top,
      );
      t.setup.push(`${id}[0] = ${literalCode(defaultOf(type))};`);
    } else
      addField(t, owner, name, { type, isPrivate, isConst: node.has("final"), initializer: value });
  }
}

/** @type {(t: Translator, type: OwnType) => void} */
export function declareMembers(t, type) {
  const { node, constructors, members } = type.own;
  type.own.load = t.newId();
  if (node.fields.superclass)
    typeOf(t, node.fields.superclass.children[0]) && unsupported(node.fields.superclass);
  for (const member of membersOf(type)) {
    if (isField(member)) addFields(t, type, member);
    else if (/^(method|constructor)_declaration$/.test(member.type))
      addCallable(t, type, member, member.fields.parameters);
    else if (member.type.endsWith("statement")) compileError(member, "outsideFunction");
    else if (
      !isClass(member) &&
      !/^(block|static_initializer|(package|import)_declaration)$/.test(member.type)
    )
      unsupported(member);
  }
  // A record's header gives it fields, a method to read each, and a constructor.
  const components = parametersOf(t, node.fields.parameters);
  for (const [slot, { node: name, type: result }] of components.entries()) {
    addField(t, type, name, { type: result, isConst: true, isPrivate: true });
    if (members.names.has(methodKey(name.text))) continue;
    const run = (/** @type {{ fields: unknown[] }} */ self) => self.fields[slot];
    members.overloads(name, methodKey(name.text)).push({
      name: name.text,
      parameters: [],
      result,
      owner: type,
      isMethod: true,
      id: t.link(run),
    });
  }
  if (node.fields.name && (constructors.length === 0 || components.length > 0))
    addCallable(t, type, node, node.fields.parameters);
}

/** A function that runs a class's initialisers in order: the static ones, or those of an object. @type {(t: Translator, type: OwnType, hasSelf: boolean) => Code} */
function initializerCode(t, type, hasSelf) {
  /** @param {Node} declarator */
  function assignment({ fields: { name, value }, line }) {
    const meaning = t.scope.find(name.text);
    if (!value || (meaning?.kind !== "variable" && meaning?.kind !== "field")) return "";
    const { code, constant } = initialValue(t, value, meaning.type);
    if (meaning.kind === "variable" && meaning.isConst) meaning.constant = constant;
    return `$q.line = ${line}; ${meaning.kind === "field" ? `self.fields[${meaning.slot}]` : `${meaning.id}[0]`} = ${code};`;
  }
  /** @param {Node} member */
  function memberCode(member) {
    if (isField(member)) return member.all("declarator").map(assignment).join("");
    return /^(block|static_initializer)$/.test(member.type)
      ? t.statement(member.child("block") && !hasSelf ? member.children[0] : member)
      : "";
  }
  const members = membersOf(type).filter((it) => isStatic(it) !== hasSelf);
  const about = {
    node: type.own.node.parts[0] ?? type.own.node,
    name: type.name,
    result: VOID,
    owner: type,
    hasSelf,
    isConstructor: true,
  };
  return t.functionCode(
    about,
    () => "",
    () => members.map(memberCode).join(""),
  );
}

/** @type {(t: Translator, type: OwnType) => void} */
export function defineStatics(t, type) {
  const isLoaded = t.newId();
  t.top.declarations.push(isLoaded);
  const initialize = initializerCode(t, type, false);
  t.functions.push(
    `const ${type.own.load} = () => { if (${isLoaded}) return; ${isLoaded} = true; (${initialize})(); };`,
  );
}

/** The statements of a constructor. `initialize` sets the fields. @type {(t: Translator, type: OwnType, callable: Callable, initialize: Code) => Code} */
function constructorCode(t, { own }, { node, parameters }, initialize) {
  if (node === own.node)
    return `${initialize}(self); ${parameters.map((_, at) => `self.fields[${at}] = passed[${at}];`).join("")}`;
  const statements = node?.fields.body.children ?? [];
  const [first] = statements;
  if (first?.type !== "explicit_constructor_invocation")
    return `${initialize}(self); ${statementsCode(t, statements)}`;
  const values = first.fields.arguments.children.map((it) => t.expression(it));
  const start = first.text.startsWith("this")
    ? callOwn(t, first, own.constructors, values, "self").code
    : `${initialize}(self)`;
  return `${start}; ${statementsCode(t, statements.slice(1))}`;
}

/** @type {(t: Translator, type: OwnType, callable: Callable, initialize: Code) => void} */
function defineCallable(t, type, callable, initialize) {
  const { node, name, parameters, result, isMethod, id } = callable;
  if (!node) return;
  const isConstructor = type.own.constructors.includes(callable);
  const block =
    node === type.own.node
      ? undefined
      : (node.fields.body ?? compileError(node, "missing", { text: "{" }));
  const bind = () =>
    parameters
      .map((it) => declareParameter(t, it.node ?? node, it.isVariadic ? arrayOf(it.type) : it.type))
      .join("");
  function translate() {
    const code = isConstructor
      ? `${constructorCode(t, type, callable, initialize)} return self;`
      : statementsCode(t, block?.children ?? []);
    if (block) checkFlow(block, t.body);
    return code;
  }
  const about = {
    node,
    line: node.fields.name.line,
    name,
    result,
    owner: type,
    hasSelf: isMethod,
    isConstructor,
  };
  const load = isMethod && !isConstructor ? "" : `${type.own.load}();`;
  t.functions.push(`const ${id} = ${t.functionCode(about, () => load + bind(), translate)};`);

  const takesObject = parameters[0]?.type.library === OBJECT.library;
  const counts = { toString: 0, hashCode: 0, compareTo: 1, equals: takesObject ? 1 : -1 };
  if (
    isMethod &&
    Object.entries(counts).some(([it, count]) => it === name && count === parameters.length)
  )
    t.setup.push(`${t.link(type.own.overrides)}.${name} = ${id};`);
}

/** @type {(type: OwnType) => Callable[]} */
export const methodsIn = ({ own }) =>
  [...own.members.names.values()].flatMap((it) => (it.kind === "functions" ? it.overloads : []));

/** @type {(t: Translator, type: OwnType) => void} */
export function defineMethods(t, type) {
  const initialize = t.newId();
  t.functions.push(`const ${initialize} = ${initializerCode(t, type, true)};`);
  for (const callable of [...type.own.constructors, ...methodsIn(type)])
    defineCallable(t, type, callable, initialize);
}
