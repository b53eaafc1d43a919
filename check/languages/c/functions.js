/** Declarations and definitions of functions, methods and constructors. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { fault } from "../interpreter/machine.js";
import { parameterKey } from "../interpreter/survey.js";
import { areSameParameters, isSameType, VOID } from "../interpreter/types.js";
import { baseOf, declared, described } from "./declarators.js";
import { fieldInitializer, initialCode, initializerIn } from "./initializers.js";
import { lookUp } from "./names.js";
import { declareParameters } from "./parameters.js";
import { AUTO } from "./primitives.js";
import { isC } from "./standard.js";
import { sequenceCode } from "./statements.js";

/** @import { Callable, Code, StatementHandler, Type } from "../interpreter/model.js" */
/** @import { Scope } from "../interpreter/scope.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */
/** @import { Adjust } from "./parameters.js" */

const SUPPORTED_OPERATOR = /^operator(<<|[-+*/<>]|[<>=!]=)$/;

/**
 * The innermost name in a declarator, such as `solve` or `Board::solve`.
 * @type {(node: Node) => Node}
 */
export function nameIn(node) {
  if (node.fields.declarator) return nameIn(node.fields.declarator);
  const isWrapper = node.type.endsWith("declarator") && node.children.length > 0;
  return isWrapper ? nameIn(node.children[0]) : node;
}

/**
 * A function's definition, if it is outside every class.
 * @type {(t: Translator, name: string) => Node | undefined}
 */
export const definitionOf = (t, name) =>
  t.top.node.children.find((it) => it.type === "function_definition" && nameIn(it).text === name);

/**
 * The class that a name such as `Board::solve` is in.
 * @type {(t: Translator, name: Node) => Type | undefined}
 */
function classBefore(t, name) {
  if (name.type !== "qualified_identifier") return undefined;
  const { meaning } = lookUp(t, name.fields.scope ?? name);
  const isNested = name.fields.name.type === "qualified_identifier";
  if (meaning?.kind !== "type" || !meaning.type.own || isNested) unsupported(name);
  return meaning.type;
}

/**
 * The judge may try the program with some of a function's copies turned into references.
 * @type {(t: Translator, name: string) => Adjust}
 */
const withTrialReferences = (t, name) => (parameter, at) => {
  if (!t.references.has(parameterKey(name, at))) return parameter;
  return { ...parameter, isReference: true, takesTemporary: true };
};

/**
 * C may call a function that it hasn't seen, or whose prototype has no parameters.
 * @type {(t: Translator, name: string) => Callable | undefined}
 */
export function declareFromDefinition(t, name) {
  const node = definitionOf(t, name);
  if (!node) return undefined;
  return t.within(t.globals, t.top, () => declareFunction(t, described(t, node), node));
}

/**
 * The function that one declaration describes.
 * @type {(
 *   t: Translator, about: Declared, node: Node, inClass?: Type
 * ) => Callable & { node: Node, scope: Scope }}
 */
function callableOf(t, about, node, inClass) {
  const written = about.name ?? unsupported(node);
  const owner = inClass ?? classBefore(t, written);
  const name = (written.fields.name ?? written).text.replace(/\s/g, "");
  if (/^operator\W/.test(name) && !SUPPORTED_OPERATOR.test(name)) unsupported(written);
  const parameters = about.type.parameters.map(withTrialReferences(t, name));
  if (parameters.some(({ type }) => type === AUTO)) unsupported(node);
  const isConstructor = owner && name === owner.name;
  const isCopyConstructor = isConstructor && parameters.some(({ type }) => type === owner);
  if (isCopyConstructor) unsupported(written.parent ?? node);
  return {
    name,
    parameters,
    result: isConstructor ? owner : about.type.of,
    returnsReference: about.isReference,
    isMethod: !!owner && !node.has("static"),
    isConst: !!about.parameterList?.parent?.has("const"),
    isExplicit: node.has("explicit"),
    owner,
    scope: owner?.own?.members ?? t.globals,
    node: written,
    id: t.newId(),
  };
}

/**
 * Checks a function's later declaration against its first, and adds its default values.
 * @type {(first: Callable, later: Callable & { node: Node }) => void}
 */
function redeclare(first, later) {
  const { name, node, result, isConst, parameters } = later;
  const isSameResult = result === AUTO || isSameType(first.result, result);
  if (!areSameParameters(first, later) || !isSameResult || first.isConst !== isConst)
    compileError(node, "conflicting", { name });
  for (const [at, { defaultValue }] of parameters.entries()) {
    const parameter = first.parameters[at];
    if (defaultValue && parameter.defaultValue) compileError(defaultValue, "defaultTwice");
    parameter.defaultValue ??= defaultValue;
  }
}

/**
 * Finds a function that was declared before, or else adds it.
 * @type {(t: Translator, about: Declared, node: Node, inClass?: Type) => Callable}
 */
export function declareFunction(t, about, node, inClass) {
  const isVague = isC(t) && node.type === "declaration" && about.type.parameters.length === 0;
  const defined = isVague && declareFromDefinition(t, `${about.name?.text}`);
  if (defined) return defined;

  const callable = callableOf(t, about, node, inClass);
  const { name, owner, scope } = callable;
  const own = owner?.own;
  const isConstructor = own && name === owner.name;
  const overloads = isConstructor ? own.constructors : scope.overloads(callable.node, name);
  const earlier = overloads.find((it) => isC(t) || areSameParameters(it, callable));
  if (earlier) {
    // A class may have a method both with and without `const`.
    if (inClass && earlier.isConst !== callable.isConst) unsupported(node);
    redeclare(earlier, callable);
    return earlier;
  }
  if (owner && !inClass) compileError(callable.node, "noMember", { name, type: owner.name });
  overloads.push(callable);
  if (own && name.startsWith("~")) own.destructor = callable;
  return callable;
}

/**
 * Sets each field, from a constructor's list or else from the field's own initialiser.
 * @type {(t: Translator, type: Type, node: Node) => Code}
 */
function fieldsCode(t, type, node) {
  const fields = type.own?.fields ?? [];
  const listed = node.child("field_initializer_list")?.children ?? [];
  for (const item of listed) {
    const name = item.children[0].text;
    if (name === type.name) unsupported(item);
    if (!fields.some((field) => field.name === name))
      compileError(item, "noMember", { name, type: type.name });
  }
  const codes = fields.map((field) => {
    const item = listed.find(({ children }) => children[0].text === field.name);
    const initializer = item ? initializerIn(t, item.children[1]) : fieldInitializer(t, field);
    const code = initialCode(t, item ?? field.node, field.type, initializer, "isZeroed");
    return `self[${field.slot}] = ${code};`;
  });
  // A constructor is given, in place of an object, whether to zero the new one.
  return `const isZeroed = self; self = []; ${codes.join("")}`;
}

/** @type {(name: string, line: number) => never} */
function missingReturn(name, line) {
  fault("missingReturn", { name }, /** @type {Node} */ ({ line, text: "" }));
}

/**
 * In C++ a function that should return a value must. In C, only if the value is used.
 * @type {(t: Translator, body: Node) => Code}
 */
export function bodyCode(t, body) {
  const code = sequenceCode(t, body);
  const { result = VOID, name, isConstructor } = t.body;
  if (isConstructor) return `${code} return self;`;
  if (result.kind === "void" || name === "main" || isC(t)) return code;
  return `${code} ${t.call(missingReturn, t.link(name), body.lastLine)};`;
}

/**
 * `node` is its definition, or the class for a constructor that isn't written.
 * @type {(t: Translator, callable: Callable, node: Node, parameterList?: Node) => void}
 */
export function defineFunction(t, callable, node, parameterList) {
  const { name, owner, isMethod, isConst, returnsReference } = callable;
  if (callable.isDefined) compileError(nameIn(node), "declaredTwice", { name });
  callable.isDefined = true;
  const isConstructor = name === owner?.name;
  const isDeduced = callable.result === AUTO;
  const about = {
    node: callable.node ?? node,
    line: node.line,
    name,
    result: isDeduced ? undefined : callable.result,
    returnsReference,
    owner,
    hasSelf: isMethod,
    isConst,
    isConstructor,
  };
  const body = node.type === "function_definition" ? node.fields.body : undefined;
  function translate() {
    const start = isConstructor && owner ? fieldsCode(t, owner, node) : "";
    const code = body ? bodyCode(t, body) : "return self;";
    if (isDeduced) callable.result = t.body.result ?? VOID;
    return start + code;
  }
  const bind = () => declareParameters(t, parameterList, withTrialReferences(t, name)).code;
  const scope = callable.scope ?? t.globals;
  const code = t.within(scope, t.top, () => t.functionCode(about, bind, translate));
  t.functions.push(`const ${callable.id} = ${code};`);
}

/**
 * C's oldest form of a definition names its parameters without their types.
 * @type {(t: Translator, node: Node) => boolean}
 */
function isOldStyle(t, node) {
  const { type, fields } = node.fields.declarator;
  if (type === "parenthesized_declarator" || node.child("declaration")) return true;
  const first = fields.parameters?.children[0];
  const isOneWord = !!first && /^\w+$/.test(first.text) && first.text !== "void";
  return isC(t) && isOneWord;
}

/** A definition outside a class. @type {StatementHandler} */
export function functionDefinition(t, node) {
  const { declarator, type } = node.fields;
  if (isOldStyle(t, node) || t.body !== t.top) unsupported(node);
  const base = baseOf(t, node);
  const owner = classBefore(t, nameIn(node));
  // After `Board::`, the class's own names are in scope.
  const scope = owner?.own?.members ?? t.scope;
  const about = t.within(scope, t.body, () => declared(t, base, declarator));
  if (!about.parameterList || (!type && !owner)) unsupported(node);
  defineFunction(t, declareFunction(t, about, node), node, about.parameterList);
  return "";
}
