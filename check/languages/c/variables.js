/** Declarations of variables. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { isSameType } from "../interpreter/types.js";
import { addressCode } from "./code.js";
import { decayed } from "./conversions.js";
import { baseOf, declared, typeNamed } from "./declarators.js";
import { declareFunction } from "./functions.js";
import { initialCode, initializerIn, withLength } from "./initializers.js";
import { fieldsOf } from "./members.js";
import { release } from "./memory.js";
import { lookUp } from "./names.js";
import { parseExpression } from "./parse.js";
import { referenceCode } from "./passing.js";
import { AUTO, BRACES, cellType, isArithmetic, isVariableLength } from "./primitives.js";
import { cppOf, isC, isCpp } from "./standard.js";

/** @import { Code, Expression, StatementHandler, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */
/** @import { Initializer } from "./initializers.js" */

/**
 * The grammar reads `vector<int> queens(n)` as a function that takes an `n`. If so, this gives the
 * parentheses as the arguments that they are.
 * @type {(t: Translator, declarator: Node) => Node | undefined}
 */
function misreadArguments(t, { type, fields }) {
  if (type !== "function_declarator" || isC(t) || fields.declarator.type !== "identifier")
    return undefined;
  /** @param {Node} parameter */
  function isValue(parameter) {
    const name = parameter.fields.type;
    if (!name?.type.endsWith("identifier") || typeNamed(t, name)) return false;
    // Outside every function, a name that is unknown is more likely a type.
    return t.body !== t.top || !!lookUp(t, name).meaning;
  }
  const { text, line, children } = fields.parameters;
  if (!children.some(isValue)) return undefined;
  return parseExpression(t, `f${text}`, line).fields.arguments;
}

/** @type {(initializer: Initializer) => Expression | undefined} */
const firstValueOf = (initializer) => (Array.isArray(initializer) ? initializer[0] : initializer);

/**
 * `auto [row, col] = queen`
 * @type {(t: Translator, about: Declared, names: Node, value: Expression) => Code}
 */
function bindParts(t, { isReference, isConst }, names, value) {
  const whole = t.temporary();
  const code = isReference ? value.code : t.convert(value, value.type).code;
  const parts = fieldsOf(t, { node: names, type: value.type, code: whole });
  if (parts.length !== names.children.length) unsupported(names);
  const bindings = parts.map(([, part], at) => {
    const { id } = t.declare(names.children[at], part.type, { isReference: true, isConst });
    return `${id} = ${addressCode(t, part)};`;
  });
  return `${whole} = ${code}; ${bindings.join("")}`;
}

/** What `auto` stands for. @type {(about: Declared, value: Expression) => Declared} */
function withTypeOf(about, value) {
  // `auto&` takes on the `const` of what it refers to.
  if (about.isReference)
    return { ...about, type: value.type, isConst: about.isConst || value.isConst };
  return { ...about, type: decayed(value).type, isReference: value.isProxy };
}

/**
 * Sees to it that a local variable's life ends with its block.
 * @type {(t: Translator, variable: Variable) => void}
 */
function addCleanup(t, { id, type, node }) {
  const cell = `${id}[0]`;
  const destructor = cellType(type).own?.destructor;
  if (type.kind === "array") {
    if (destructor) unsupported(node.parent ?? node);
    t.scope.cleanups.unshift(`${t.call(release, cell)};`);
  } else if (destructor) {
    t.scope.cleanups.unshift(`if (${cell}) { ${destructor.id}(${cell}); ${cell} = undefined; }`);
  }
}

/**
 * C sets its globals before the program starts, so they can't read a variable or allocate.
 * @type {(t: Translator, value: Expression) => void}
 */
function checkStaticValue(t, { node, type }) {
  /** @param {Node} part */
  function isChangeable(part) {
    const meaning = part.type === "identifier" ? t.scope.find(part.text) : undefined;
    return meaning?.kind === "variable" && isArithmetic(meaning.type) && !meaning.isConst;
  }
  const isSum = isArithmetic(type) && !node.text.includes("sizeof");
  const readsVariable = isSum && node.descendants().some(isChangeable);
  if (readsVariable || /\b[mc]alloc ?\(/.test(node.text)) compileError(node, "notConstant");
}

/**
 * `defineVariable`, once the type is known.
 * @type {(
 *   t: Translator, about: Declared, name: Node, read: () => Initializer, isStatic: boolean
 * ) => Code}
 */
function defineWithType(t, about, name, read, isStatic) {
  const { type, isReference, isConst, setup } = about;
  if (isStatic && isVariableLength(type)) compileError(name, "globalLength");
  // A variable is in scope in its own initialiser, which a recursive lambda relies on.
  const variable = t.declare(name, type, { isReference, isConst }, isStatic ? t.top : t.body);
  const initializer = read();
  const value = firstValueOf(initializer);
  // In C, not even a `const` variable can be an array's constant length.
  const mayBeConstant = isCpp(t) && isConst && isArithmetic(type);
  if (!value && (isReference || mayBeConstant)) compileError(name, "noValue");
  if (value?.type.kind === "function") t.noteCall(name, value.node);
  if (value && isReference) return `${variable.id} = ${referenceCode(t, value, about)};`;
  if (value && isStatic && isC(t)) checkStaticValue(t, value);

  const code = initialCode(t, name, type, initializer, `${isStatic}`);
  if (value && mayBeConstant) variable.constant = t.convert(value, type).constant;
  if (!isStatic) addCleanup(t, variable);
  // Until its initialiser has run, it has no value, even in a loop's second round.
  return [...setup, `${variable.id}[0] = undefined`, `${variable.id}[0] = ${code};`].join(";");
}

/**
 * Declares a variable, and gives the code that sets it. `read` gives its initialiser.
 * @type {(t: Translator, about: Declared, read: () => Initializer, isStatic?: boolean) => Code}
 */
export function defineVariable(t, about, read, isStatic = t.body === t.top) {
  const name = about.name ?? unsupported(t.body.node);
  const { kind, lengthCode } = about.type;
  const isTypeOpen = kind === "deferred" || (kind === "array" && !lengthCode);
  if (!isTypeOpen) return defineWithType(t, about, name, read, isStatic);

  const initializer = read();
  if (about.type !== AUTO) {
    const type = withLength(cppOf(t)?.deduced(about.type, initializer) ?? about.type, initializer);
    return defineWithType(t, { ...about, type }, name, () => initializer, isStatic);
  }
  const value = firstValueOf(initializer) ?? compileError(name, "noValue");
  if (name.type === "structured_binding_declarator") return bindParts(t, about, name, value);
  if (value.type === BRACES) unsupported(name.parent ?? name);
  return defineWithType(t, withTypeOf(about, value), name, () => initializer, isStatic);
}

/**
 * A name that is declared again: `int Board::count = 0;`, or in C a global.
 * @type {(t: Translator, about: Declared) => Variable | undefined}
 */
function earlierVariable(t, { name, type }) {
  if (!name || t.body !== t.top) return undefined;
  const isMember = name.type === "qualified_identifier";
  if (isCpp(t) && !isMember) return undefined;
  const { meaning } = lookUp(t, name);
  if (isMember && meaning?.kind !== "variable") unsupported(name);
  return meaning?.kind === "variable" && isSameType(meaning.type, type) ? meaning : undefined;
}

/** @type {(t: Translator, variable: Variable, value?: Node) => Code} */
function setEarlierVariable(t, { id, type, owner }, value) {
  if (!value) return "";
  const scope = owner?.own?.members ?? t.scope;
  const translate = () => initialCode(t, value, type, initializerIn(t, value), "true");
  return `${id}[0] = ${t.within(scope, t.body, translate)};`;
}

/**
 * One of the names that a declaration declares.
 * @type {(t: Translator, node: Node, base: Declared, declarator: Node) => Code}
 */
function declaratorCode(t, node, base, declarator) {
  const misread = misreadArguments(t, declarator);
  const about = declared(t, base, misread ? declarator.fields.declarator : declarator);
  if (about.parameterList) {
    declareFunction(t, about, node);
    return "";
  }
  if (node.has("extern")) unsupported(node);
  const value = misread ?? declarator.fields.value;
  const earlier = earlierVariable(t, about);
  if (earlier) return setEarlierVariable(t, earlier, value);

  const read = () => initializerIn(t, value);
  if (!node.has("static") || t.body === t.top) return defineVariable(t, about, read);
  // A function's static variable is set the first time that its line is reached.
  const isSet = t.newId();
  t.top.declarations.push(isSet);
  return `if (!${isSet}) { ${isSet} = true; ${defineVariable(t, about, read, true)} }`;
}

/** @type {StatementHandler} */
export function declaration(t, node) {
  const base = baseOf(t, node);
  const codes = node.all("declarator").map((it) => declaratorCode(t, node, base, it));
  return codes.join("");
}
