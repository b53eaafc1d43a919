/** Local variables and parameters, and the values that variables start with. */
import { compileError } from "../interpreter/halt.js";
import { typeOf, withDimensions } from "./types.js";
import { withType } from "./values.js";

/** @import { Code, Expression, Type, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * A variable's initialiser, which may be a list in braces.
 * @type {(t: Translator, node: Node, type: Type) => Expression}
 */
export function initialValue(t, node, type) {
  if (node.type !== "array_initializer") return t.convert(t.expression(node), type);
  if (type.kind !== "array") compileError(node, "wrongType", { found: "{…}", wanted: type.name });
  const items = node.children.map((it) => initialValue(t, it, type.of).code);
  return { node, type, code: t.call(withType, `[${items}]`, t.link(type)) };
}

/**
 * A local variable may hide a field, but no other local.
 * @type {(t: Translator, name: Node, type: Type, isConst?: boolean) => Variable}
 */
export function declareLocal(t, name, type, isConst) {
  const other = t.scope.find(name.text);
  if (other?.kind === "variable" && other.body)
    compileError(name, "declaredTwice", { name: name.text });
  return t.declare(name, type, { isConst });
}

/** @type {(t: Translator, name: Node, type: Type) => Code} */
export function declareParameter(t, name, type) {
  const variable = declareLocal(t, name, type, name.parent?.has("final"));
  const position = t.body.parameters.length;
  t.body.parameters.push(variable);
  return `${variable.id}[0] = passed[${position}];`;
}

/**
 * The value of a variable that is declared with `var`.
 * @type {(t: Translator, declarator: Node) => Expression}
 */
function inferredValue(t, { fields: { name, value: written } }) {
  if (!written) compileError(name, "noValue");
  const value = t.expression(written);
  const { kind, name: found } = value.type;
  if (kind === "null" || kind === "void" || kind === "deferred")
    compileError(written, "wrongType", { found, wanted: "Object" });
  return value;
}

/**
 * `node` has the type, and `declarator` the name and the value.
 * @type {(t: Translator, node: Node, declarator: Node) => Code}
 */
export function defineLocal(t, node, declarator) {
  const { name, value: written, dimensions } = declarator.fields;
  const inferred = node.fields.type.text === "var" ? inferredValue(t, declarator) : undefined;
  const type = inferred?.type ?? withDimensions(typeOf(t, node.fields.type), dimensions);
  const variable = declareLocal(t, name, type, node.has("final") && !!written);
  if (!written) return `${variable.id}[0] = undefined;`;

  const value = inferred ?? initialValue(t, written, type);
  if (variable.isConst) variable.constant = value.constant;
  if (type.kind === "function") t.noteCall(name, written);
  return `${variable.id}[0] = ${value.code};`;
}
