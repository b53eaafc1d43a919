/** Declarations of variables and of names for types. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { isSameType } from "../interpreter/types.js";
import { addressCode, decayed, referenceCode } from "./conversions.js";
import { baseOf, declared, describedType, typeNamed } from "./declarators.js";
import { declareFunction } from "./functions.js";
import { initialCode, initializerIn, withLength } from "./initializers.js";
import { fieldsOf } from "./members.js";
import { release } from "./memory.js";
import { lookUp } from "./names.js";
import { AUTO, BRACES, cellCount, isArithmetic } from "./primitives.js";
import { cppOf } from "./standard.js";

/** @import { Code, Expression, StatementHandler, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */
/** @import { CDialect } from "./dialect.js" */
/** @import { Initializer } from "./initializers.js" */

/**
 * The grammar reads `vector<int> queens(n)` as a function that takes an `n`. If so, this gives the
 * parentheses as the arguments that they are.
 * @type {(t: Translator, declarator: Node) => Node | undefined}
 */
function misreadArguments(t, { type, fields }) {
  if (type !== "function_declarator" || !cppOf(t) || fields.declarator.type !== "identifier")
    return undefined;
  const isValue = (/** @type {Node} */ { fields: { type: name } }) =>
    /identifier$/.test(name?.type) &&
    !typeNamed(t, name) &&
    (t.body !== t.top || !!lookUp(t, name).meaning);
  const { text, line, children } = fields.parameters;
  if (!children.some(isValue)) return undefined;
  return /** @type {CDialect} */ (t.dialect).parseExpression(`f${text}`, line, t.top.node.text)
    .fields.arguments;
}

/** `auto [row, col] = queen` @type {(t: Translator, about: Declared & { name: Node }, value: Expression) => Code} */
function bindParts(t, { name, isReference, isConst }, value) {
  const whole = t.temporary();
  const code = isReference ? value.code : t.convert(value, value.type).code;
  const parts = fieldsOf(t, { node: name, type: value.type, code: whole }) ?? [];
  if (parts.length !== name.children.length) unsupported(name);
  const bindings = parts.map(([, part], at) => {
    const { id } = t.declare(name.children[at], part.type, { isReference: true, isConst });
    return `${id} = ${addressCode(t, part)};`;
  });
  return `${whole} = ${code}; ${bindings.join("")}`;
}

/** The code that ends a local variable's life. @type {(t: Translator, variable: Variable) => Code} */
function cleanupCode(t, { id, type }) {
  if (type.kind === "array") return `${t.call(release, `${id}[0]`)};`;
  const destructor = type.own?.destructor;
  return destructor ? `if (${id}[0]) { ${destructor.id}(${id}[0]); ${id}[0] = undefined; }` : "";
}

/**
 * Declares a variable, and gives the code that sets it. `read` gives its initialiser.
 * @type {(t: Translator, about: Declared, read: () => Initializer, isStatic?: boolean) => Code}
 */
export function defineVariable(t, about, read, isStatic = t.body === t.top) {
  const { name = unsupported(t.body.node), isReference, isConst, setup } = about;
  // A variable is in scope in its own initialiser, which a recursive lambda relies on.
  const needsValue =
    about.type.kind === "deferred" || (about.type.kind === "array" && !about.type.lengthCode);
  const early = needsValue ? read() : undefined;
  let type = withLength(cppOf(t)?.deduced(about.type, early) ?? about.type, early);
  if (type === AUTO) {
    const [value] = [early ?? compileError(name, "noValue")].flat();
    if (name.type === "structured_binding_declarator")
      return bindParts(t, { ...about, name }, value);
    if (!value || value.type === BRACES) unsupported(name.parent ?? name);
    type = isReference ? value.type : decayed(value).type;
    if (value.isProxy && !isReference)
      return defineVariable(t, { ...about, type, isReference: true }, () => early, isStatic);
    // `auto&` takes on the `const` of what it refers to.
    if (isReference && value.isConst && !isConst)
      return defineVariable(t, { ...about, type, isConst: true }, () => early, isStatic);
  }
  if (isStatic && type.kind === "array" && type.lengthCode && Number.isNaN(cellCount(type)))
    compileError(name, "globalLength");

  const variable = t.declare(name, type, { isReference, isConst }, isStatic ? t.top : t.body);
  const initializer = needsValue ? early : read();
  const [first] = [initializer ?? []].flat();
  if (first?.type.kind === "function") t.noteCall(name, first.node);
  if (!first && (isReference || (isConst && isArithmetic(type) && cppOf(t))))
    compileError(name, "noValue");
  if (isReference) return `${variable.id} = ${referenceCode(t, first, { ...about, type })};`;

  const code = initialCode(t, name, type, initializer, `${isStatic}`);
  if (isConst && isArithmetic(type) && first) variable.constant = t.convert(first, type).constant;
  const cleanup = isStatic ? "" : cleanupCode(t, variable);
  if (cleanup) t.scope.cleanups.unshift(cleanup);
  // Until its initialiser has run, it has no value, even in a loop's second round.
  return [...setup, `${variable.id}[0] = undefined`, `${variable.id}[0] = ${code};`].join(";");
}

/** A name that is declared again: `int Board::count = 0;`, or in C a global. @type {(t: Translator, about: Declared) => Variable | undefined} */
function earlierVariable(t, { name, type }) {
  if (!name || t.body !== t.top) return undefined;
  const isQualified = name.type === "qualified_identifier";
  const meaning = isQualified ? lookUp(t, name).meaning : t.scope.names.get(name.text);
  if (isQualified && meaning?.kind !== "variable") unsupported(name);
  const isSame = meaning?.kind === "variable" && isSameType(meaning.type, type);
  return isSame && (isQualified || !cppOf(t)) ? meaning : undefined;
}

/** @type {StatementHandler} */
export function declaration(t, node) {
  const base = baseOf(t, node);
  const codes = node.all("declarator").map((declarator) => {
    const misread = misreadArguments(t, declarator);
    const about = declared(t, base, misread ? declarator.fields.declarator : declarator);
    const read = () => initializerIn(t, misread ?? declarator.fields.value ?? node.fields.value);
    if (about.parameterList) return declareFunction(t, about, node) && "";
    if (node.has("extern")) unsupported(node);

    const earlier = earlierVariable(t, about);
    if (earlier) {
      const scope = earlier.owner?.own?.members ?? t.scope;
      const initial = () => initialCode(t, declarator, earlier.type, read(), "true");
      return declarator.fields.value
        ? `${earlier.id}[0] = ${t.within(scope, t.body, initial)};`
        : "";
    }
    if (!node.has("static") || t.body === t.top) return defineVariable(t, about, read);
    const isSet = t.newId();
    t.top.declarations.push(isSet);
    return `if (!${isSet}) { ${isSet} = true; ${defineVariable(t, about, read, true)} }`;
  });
  return codes.join("");
}

/** @type {(t: Translator, name: Node, type: import("../interpreter/model.js").Type) => void} */
function nameType(t, name, type) {
  const old = t.scope.names.get(name.text);
  // `typedef struct Board Board;` gives a struct the name that it has already.
  if (old?.kind === "type" && isSameType(old.type, type)) return;
  if (type.own && !type.name) type.name = name.text;
  t.scope.add(name, name.text, { kind: "type", type });
}

/** @type {StatementHandler} */
export function typeDefinition(t, node) {
  const base = baseOf(t, node);
  const codes = node.all("declarator").map((declarator) => {
    const { name = unsupported(node), type, setup, isReference } = declared(t, base, declarator);
    if (isReference) unsupported(node);
    nameType(t, name, type);
    return `${setup.join(";")};`;
  });
  return codes.join("");
}

/** `using Board = vector<string>;` @type {StatementHandler} */
export function alias(t, node) {
  if (node.text.includes("&")) unsupported(node);
  nameType(t, node.fields.name, describedType(t, node.fields.type));
  return "";
}
