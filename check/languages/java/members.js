/** Names and fields: what `board`, `this.size` and `Math.PI` stand for. */
import { checkAccess } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { parseType } from "../interpreter/signatures.js";
import { literal } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { nonNull } from "./exceptions.js";
import { CLASSES } from "./library/index.js";
import { classAt, classNamed, unknownClass } from "./types.js";
import { isPrimitive } from "./values.js";

/** @import { Code, Dialect, Expression, ExpressionHandler, Field, Type, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * The object of a class that the present method can reach without naming it.
 * @type {(t: Translator, type?: Type) => Code | undefined}
 */
export function selfCode({ body }, type) {
  let code = "self";
  for (let at = body.hasSelf ? body.owner : undefined; at; at = at.own?.outer) {
    if (at === type) return code;
    code += ".outer";
  }
  return undefined;
}

/** @type {(t: Translator, node: Node, object: Code, field: Field) => Expression} */
export function fieldOf(t, node, object, { type, slot, isConst, initializer }) {
  const fields = t.temporary();
  const setup = [`${fields} = ${t.call(nonNull, object)}.fields`];
  // A final field without a value gets it in a constructor.
  const isBeingSet = !initializer && t.body.isConstructor;
  const place = { setup, cells: fields, at: `${slot}` };
  return t.placed(node, type, place, { isConst: isConst && !isBeingSet });
}

/** @type {Dialect["ownField"]} */
export function ownField(t, node, field) {
  const { owner, type, constant } = field;
  const self = selfCode(t, owner);
  if (!self) return undefined;
  const value = fieldOf(t, node, self, field);
  return constant === undefined ? value : { ...value, ...literal(node, type, constant) };
}

/**
 * A class is loaded when it is first used.
 * @type {(t: Translator, node: Node, variable: Variable) => Expression}
 */
function variableValue(t, node, variable) {
  checkAccess(t, node, variable);
  const value = t.use(node, variable);
  const { place, type, isConst, constant } = value;
  const load = variable.owner?.own?.load;
  const isLoaded = variable.owner === t.body.owner;
  if (!load || isLoaded || !place || constant !== undefined) return value;
  return t.placed(node, type, { ...place, setup: [`${load}()`] }, { isConst });
}

/** @type {(t: Translator, node: Node, type: Type, name: string) => Expression | undefined} */
function libraryConstant(t, node, { library }, name) {
  const constants = library?.constants ?? {};
  if (!Object.hasOwn(constants, name)) return undefined;
  const [typeText, value] = constants[name];
  const type = parseType(typeText, t.dialect);
  return isPrimitive(type) ? literal(node, type, value) : { node, type, code: t.link(value) };
}

/**
 * The library's classes from which `import static` may have brought a name.
 * @type {(t: Translator, node: Node, name: string) => Type[]}
 */
export function staticImports({ imports }, node, name) {
  const classes = [];
  for (const path of imports) {
    const [member, className] = path.split(".").reverse();
    if (!path.startsWith("static ") || (member !== "*" && member !== name)) continue;
    if (!CLASSES.has(className)) unsupported(node, className, "needsModule");
    classes.push(classNamed(className));
  }
  return classes;
}

/** @type {(t: Translator, node: Node) => Expression | undefined} */
function importedConstant(t, node) {
  const classes = staticImports(t, node, node.text);
  return classes.map((type) => libraryConstant(t, node, type, node.text)).find(Boolean);
}

const isAssigned = (/** @type {Node} */ { field, parent }) =>
  field === "left" && parent?.type === "assignment_expression";

/**
 * A field's initialiser can't name a later field of its class, if both are static or neither is.
 * @type {(use: Node, field: Field | Variable) => void}
 */
function checkOrder(use, { node, name }) {
  if (node.start <= use.start || isAssigned(use)) return;
  const isField = (/** @type {Node} */ { type }) => type === "field_declaration";
  const user = use.ancestors().find(isField);
  const used = node.ancestors().find(isField);
  if (!user || !used || user.parent !== used.parent) return;
  if (user.has("static") === used.has("static")) compileError(use, "usedTooEarly", { name });
}

/** @type {ExpressionHandler} */
export function identifier(t, node) {
  const name = node.text;
  const meaning = t.scope.find(name);
  if (meaning?.kind !== "variable" && meaning?.kind !== "field")
    return importedConstant(t, node) ?? compileError(node, "undeclared", { name });
  checkOrder(node, meaning);
  if (meaning.kind === "variable") return variableValue(t, node, meaning);
  return ownField(t, node, meaning) ?? compileError(node, "needsObject", { name });
}

/**
 * What stands before a dot, if it is a class and no value.
 * @type {(t: Translator, node: Node) => Type | undefined}
 */
export function classBefore(t, node) {
  const isNamesOnly = /^[\p{L}\w$.\s]+$/u.test(node.text);
  const names = node.text.split(/\s*\.\s*/);
  const [first] = names;
  const last = names[names.length - 1];
  const isValue = first === "this" || first === "super" || t.scope.find(first);
  if (!isNamesOnly || isValue) return undefined;
  const isFullName = /^java(x|fx)?$/.test(first) && /^[A-Z]+[a-z]/.test(last);
  if (isFullName) return classAt(t, node) ?? unknownClass(t, node, last);
  if (names.length > 1) return classAt(t, node);
  if (importedConstant(t, node)) return undefined;
  return classAt(t, node) ?? unknownClass(t, node, first);
}

/** @type {(t: Translator, node: Node, type?: Type) => Expression} */
export function thisOf(t, node, type = t.body.owner) {
  const code = selfCode(t, type);
  if (!code || !type) compileError(node, "needsObject", { name: "this" });
  return { node, type, code };
}

/** @type {ExpressionHandler} */
export function fieldAccess(t, node) {
  const { object: before, field } = node.fields;
  const name = field.text;
  const named = classBefore(t, before);
  if (named && name === "this") return thisOf(t, node, named);
  const object = named ? undefined : t.expression(before);
  const type = named ?? /** @type {Expression} */ (object).type;
  if (object && type.kind === "array" && name === "length")
    return { node, type: INT, code: `${t.call(nonNull, object.code)}.length` };
  if (named?.library) return libraryConstant(t, node, named, name) ?? unsupported(node);
  const member = type.own?.members.names.get(name);
  if (member?.kind === "variable") return variableValue(t, node, member);
  if (member?.kind !== "field") compileError(node, "noField", { name, type: type.name });
  checkAccess(t, node, member);
  if (!object) compileError(node, "needsObject", { name });
  return fieldOf(t, node, object.code, member);
}
