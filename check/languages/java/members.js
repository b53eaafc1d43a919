/** Names and fields: what `board`, `this.size` and `Math.PI` stand for. */
import { checkAccess } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { parseType } from "../interpreter/signatures.js";
import { literal } from "../interpreter/translator.js";
import { INT } from "../interpreter/types.js";
import { nonNull } from "./exceptions.js";
import { CLASSES } from "./library/index.js";
import { classAt, classNamed, unknownClass } from "./types.js";

/** @import { Code, Dialect, Expression, ExpressionHandler, Field, Type, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** The object of a class that the present method can reach without naming it. @type {(t: Translator, type?: Type) => Code | undefined} */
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
  const place = {
    setup: [`${fields} = ${t.call(nonNull, object)}.fields`],
    cells: fields,
    at: `${slot}`,
  };
  return t.placed(node, type, place, {
    isConst: isConst && (!!initializer || !t.body.isConstructor),
  });
}

/** @type {Dialect["ownField"]} */
export function ownField(t, node, field) {
  const self = selfCode(t, field.owner);
  const value = self ? fieldOf(t, node, self, field) : undefined;
  // A final field with a literal for its value is a constant, and can label a `case`.
  const isLiteral = field.isConst && field.type.bits && field.initializer?.type.endsWith("literal");
  const constant =
    isLiteral && field.initializer
      ? t.convert(t.expression(field.initializer), field.type).constant
      : undefined;
  return value && { ...value, constant };
}

/** A class is loaded when it is first used. @type {(t: Translator, node: Node, variable: Variable) => Expression} */
function variableValue(t, node, variable) {
  checkAccess(t, node, variable);
  const value = t.use(node, variable);
  const load = variable.owner !== t.body.owner && variable.owner?.own?.load;
  if (!load || !value.place || value.constant !== undefined) return value;
  return t.placed(
    node,
    value.type,
    { ...value.place, setup: [`${load}()`] },
    { isConst: value.isConst },
  );
}

/** @type {(t: Translator, node: Node, type: Type, name: string) => Expression | undefined} */
function libraryConstant(t, node, { library }, name) {
  if (!Object.hasOwn(library?.constants ?? {}, name)) return undefined;
  const [typeText, value] = library?.constants?.[name] ?? [];
  const type = parseType(`${typeText}`, t.dialect);
  return type.bits ? literal(node, type, value) : { node, type, code: t.link(value) };
}

/** The library's classes from which `import static` may have brought a name. @type {(t: Translator, node: Node, name: string) => Type[]} */
export function staticImports({ imports }, node, name) {
  const classes = [...imports].flatMap(
    (it) => new RegExp(`^static .*\\.(\\w+)\\.(?:\\*|${name})$`).exec(it)?.[1] ?? [],
  );
  return classes.map((it) =>
    CLASSES.has(it) ? classNamed(it) : unsupported(node, it, "needsModule"),
  );
}

/** @type {ExpressionHandler} */
export function identifier(t, node) {
  const name = node.text;
  const meaning = t.scope.find(name);
  if (meaning?.kind === "variable") return variableValue(t, node, meaning);
  if (meaning?.kind === "field")
    return ownField(t, node, meaning) ?? compileError(node, "needsObject", { name });
  const imported = staticImports(t, node, name).flatMap(
    (type) => libraryConstant(t, node, type, name) ?? [],
  );
  return imported[0] ?? compileError(node, "undeclared", { name });
}

/** What stands before a dot, if it is a class and no value. @type {(t: Translator, node: Node) => Type | undefined} */
export function classBefore(t, node) {
  const [first, ...rest] = node.text.split(/\s*\.\s*/);
  if (!/^[\p{L}\w$.\s]+$/u.test(node.text) || first === "this" || t.scope.find(first))
    return undefined;
  const name = rest.at(-1) ?? first;
  if (first === "java" && /^[A-Z][a-z]/.test(name)) return classAt(t, node) ?? unsupported(node);
  if (rest.length > 0) return /^[A-Z][a-z]/.test(name) ? classAt(t, node) : undefined;
  if (staticImports(t, node, name).some((type) => libraryConstant(t, node, type, name)))
    return undefined;
  return classAt(t, node) ?? unknownClass(t, node, name);
}

/** @type {(t: Translator, node: Node, type?: Type) => Expression} */
export function thisOf(t, node, type = t.body.owner) {
  const code = selfCode(t, type);
  return code && type ? { node, type, code } : compileError(node, "needsObject", { name: "this" });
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
  return object
    ? fieldOf(t, node, object.code, member)
    : compileError(node, "needsObject", { name });
}
