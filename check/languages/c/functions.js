/** Declarations and definitions of functions, methods and constructors. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { fault } from "../interpreter/machine.js";
import { parameterKey } from "../interpreter/survey.js";
import { areSameParameters, isSameType, VOID } from "../interpreter/types.js";
import { baseOf, declared, declareParameters } from "./declarators.js";
import { initialCode, initializerIn } from "./initializers.js";
import { lookUp } from "./names.js";
import { AUTO } from "./primitives.js";
import { cppOf } from "./standard.js";
import { sequenceCode } from "./statements.js";

/** @import { Callable, Code, Parameter, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */

const SUPPORTED_OPERATOR = /^operator(<<|[-+*/<>]|[<>=!]=)$/;

/** The innermost name in a declarator, such as `solve` or `Board::solve`. @type {(node: Node) => Node} */
export function nameIn(node) {
  const inner =
    node.fields.declarator ?? (/declarator$/.test(node.type) ? node.children[0] : undefined);
  return inner ? nameIn(inner) : node;
}

/** The definitions outside classes. @param {Translator} t */
export const definitionsIn = (t) =>
  t.top.node.children.filter(({ type }) => type === "function_definition");

/** The class that a name such as `Board::solve` is in. @type {(t: Translator, name: Node) => Type | undefined} */
function classBefore(t, name) {
  if (name.type !== "qualified_identifier") return undefined;
  const { meaning } = lookUp(t, name.fields.scope ?? name);
  const isOwn =
    meaning?.kind === "type" &&
    meaning.type.own &&
    name.fields.name.type !== "qualified_identifier";
  return isOwn ? meaning.type : unsupported(name);
}

/** In a trial, the judge has some parameters passed by reference. @type {(t: Translator, name: string) => (parameter: Parameter, at: number) => Parameter} */
const inTrial = (t, name) => (parameter, at) =>
  t.references.has(parameterKey(name, at))
    ? { ...parameter, isReference: true, takesTemporary: true }
    : parameter;

/** C may call a function that it hasn't seen, or whose prototype has no parameters. @type {(t: Translator, name: string) => Callable | undefined} */
export function declareFromDefinition(t, name) {
  const node = definitionsIn(t).find((it) => nameIn(it).text === name);
  if (!node) return undefined;
  return t.within(t.globals, t.top, () =>
    addFunction(t, declared(t, baseOf(t, node), node.fields.declarator), node),
  );
}

/** Finds a function that was declared before, or else adds it. @type {(t: Translator, about: Declared, node: Node, inClass?: Type) => Callable} */
function addFunction(
  t,
  { name: written = unsupported(t.body.node), type, isReference },
  node,
  inClass,
) {
  const owner = inClass ?? classBefore(t, written);
  const name = (written.fields.name ?? written).text.replace(/\s/g, "");
  if (/^operator\W/.test(name) && !SUPPORTED_OPERATOR.test(name)) unsupported(written);
  const own = owner?.own;
  const isConstructor = name === owner?.name;
  const scope = own?.members ?? t.globals;
  const overloads = own && isConstructor ? own.constructors : scope.overloads(written, name);
  const parameters = type.parameters.map(inTrial(t, name));
  if (parameters.some((it) => it.type === AUTO)) unsupported(node);
  if (isConstructor && parameters.some((it) => it.type === owner))
    unsupported(written.parent ?? node);

  const result = isConstructor && owner ? owner : type.of;
  const earlier = overloads.find((it) => !cppOf(t) || areSameParameters(it, { parameters }));
  if (earlier) {
    const isSame =
      areSameParameters(earlier, { parameters }) &&
      (isSameType(earlier.result, result) || result === AUTO);
    return isSame ? earlier : compileError(written, "conflicting", { name });
  }
  if (owner && !inClass) compileError(written, "noMember", { name, type: owner.name });
  const isMethod = !!owner && !node.has("static");
  /** @type {Callable} */
  const callable = {
    name,
    parameters,
    result,
    returnsReference: isReference,
    isMethod,
    owner,
    scope,
    node: written,
    id: t.newId(),
  };
  callable.isExplicit = node.has("explicit");
  overloads.push(callable);
  if (own && name.startsWith("~")) own.destructor = callable;
  return callable;
}

/** @type {(t: Translator, about: Declared, node: Node, inClass?: Type) => Callable} */
export function declareFunction(t, about, node, inClass) {
  const isVague =
    !cppOf(t) && about.type.parameters.length === 0 && node.type !== "function_definition";
  return (
    (isVague && declareFromDefinition(t, `${about.name?.text}`)) ||
    addFunction(t, about, node, inClass)
  );
}

/** Sets each field, from a constructor's list or else from the field's own initialiser. @type {(t: Translator, type: Type, node: Node) => Code} */
function fieldsCode(t, { own, name: className }, node) {
  const listed = node.child("field_initializer_list")?.children ?? [];
  const fields = own?.fields ?? [];
  for (const item of listed) {
    const name = item.children[0].text;
    if (name === className) unsupported(item);
    if (!fields.some((field) => field.name === name))
      compileError(item, "noMember", { name, type: className });
  }
  const codes = fields.map((field) => {
    const item = listed.find(({ children }) => children[0].text === field.name);
    // A field's own initialiser can't see the constructor's parameters.
    const read = () => initializerIn(t, item?.children[1] ?? field.initializer);
    const initializer = item ? read() : t.within(own?.members ?? t.scope, t.body, read);
    return `self[${field.slot}] = ${initialCode(t, item ?? field.node, field.type, initializer, "isZeroed")};`;
  });
  // A constructor is given, in place of an object, whether to zero the new one.
  return `const isZeroed = self; self = []; ${codes.join("")}`;
}

/** @type {(name: string, line: number) => never} */
function missingReturn(name, line) {
  fault("missingReturn", { name }, /** @type {Node} */ ({ line, text: "" }));
}

/** In C++ a function that should return a value must. In C, only if the value is used. @type {(t: Translator, body: Node) => Code} */
export function bodyCode(t, body) {
  const code = sequenceCode(t, body);
  const { result = VOID, name, isConstructor } = t.body;
  if (isConstructor) return `${code} return self;`;
  if (result.kind === "void" || name === "main" || !cppOf(t)) return code;
  return `${code} ${t.call(missingReturn, t.link(name), body.lastLine)};`;
}

/** `node` is its definition, or the class for a constructor that isn't written. @type {(t: Translator, callable: Callable, node: Node, parameterList?: Node) => void} */
export function defineFunction(t, callable, node, parameterList) {
  const { name, owner, isMethod, returnsReference } = callable;
  if (callable.isDefined) compileError(nameIn(node), "declaredTwice", { name });
  callable.isDefined = true;
  const isConstructor = name === owner?.name;
  const key = callable.node ?? node;
  const result = callable.result === AUTO ? undefined : callable.result;
  const about = {
    node: key,
    line: node.line,
    name,
    result,
    returnsReference,
    owner,
    hasSelf: isMethod,
    isConstructor,
  };
  const body = node.type === "function_definition" ? node.fields.body : undefined;
  function translate() {
    const start = isConstructor && owner ? fieldsCode(t, owner, node) : "";
    const code = body ? bodyCode(t, body) : "return self;";
    if (!result) callable.result = t.body.result ?? VOID;
    return start + code;
  }
  const bind = () => declareParameters(t, parameterList, inTrial(t, name)).code;
  const code = t.within(callable.scope ?? t.globals, t.top, () =>
    t.functionCode(about, bind, translate),
  );
  t.functions.push(`const ${callable.id} = ${code};`);
}

/** A definition outside a class. @type {(t: Translator, node: Node) => Code} */
export function functionDefinition(t, node) {
  if (t.body !== t.top) unsupported(node);
  // C's oldest form of a definition names its parameters without their types.
  if (node.fields.declarator.type === "parenthesized_declarator" || node.child("declaration"))
    unsupported(node);
  const base = baseOf(t, node);
  const owner = classBefore(t, nameIn(node));
  const about = t.within(owner?.own?.members ?? t.scope, t.body, () =>
    declared(t, base, node.fields.declarator),
  );
  if (!about.parameterList || (!node.fields.type && !owner)) unsupported(node);
  defineFunction(t, declareFunction(t, about, node), node, about.parameterList);
  return "";
}
