/** Code for a new value: an array, a struct or an object, with or without an initialiser. */
import { zeroOf } from "../interpreter/arithmetic.js";
import { bestMatch, callMatch, noMatch } from "../interpreter/calls.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { isTooLarge } from "../interpreter/machine.js";
import { literalCode } from "../interpreter/translator.js";
import { arrayOf, isSameType } from "../interpreter/types.js";
import { NULL_POINTER, newCells, withValues } from "./memory.js";
import { BRACES, cellCount, cellCountCode, cellType, isArithmetic } from "./primitives.js";
import { callStandardMethod, cppOf } from "./standard.js";
import { charsOf } from "./text.js";

/** @import { Code, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @typedef {Expression | Expression[] | undefined} Initializer A value, arguments in parentheses, or neither. */

/** A struct with no constructor of its own is filled field by field. @param {Type} type */
const isAggregate = ({ own }) => !!own && own.constructors.every(({ node }) => !node);

/** `std::array` is a C array in a class's clothes. @type {(type: Type) => Type | undefined} */
const innerArray = ({ library, arguments: [of], length }) =>
  library?.name === "array" || library?.name === "bitset" ? arrayOf(of, length) : undefined;

/** A value without an initialiser. `isZeroed` is code: numbers are zero if it holds, and unset if not. @type {(t: Translator, node: Node, type: Type, isZeroed: Code) => Code} */
export function defaultCode(t, node, type, isZeroed) {
  const array = type.kind === "array" ? type : innerArray(type);
  if (array) {
    if (!array.lengthCode) compileError(node, "noLength");
    if (isTooLarge(cellCount(array))) unsupported(node, array.name);
    const cell = defaultCode(
      t,
      node,
      cellType(array),
      type.library?.name === "bitset" ? "true" : isZeroed,
    );
    return t.call(newCells, cellCountCode(array), `() => ${cell}`);
  }
  if (type.kind === "class") return objectCode(t, node, type, [], isZeroed);
  if (type.kind === "void" || type.kind === "deferred")
    compileError(node, "wrongType", { found: type.name, wanted: "int" });
  if (type.kind === "function") return "undefined";
  const zero = isArithmetic(type) ? literalCode(zeroOf(type)) : t.link(NULL_POINTER);
  return `(${isZeroed} ? ${zero} : undefined)`;
}

/**
 * Calls a constructor, if one fits. An implicit conversion may use only some.
 * @type {(t: Translator, node: Node, type: Type, values: Expression[], isImplicit: boolean, isZeroed?: Code) => Expression | undefined}
 */
export function constructed(t, node, type, values, isImplicit, isZeroed = "false") {
  if (type.own) {
    const usable = type.own.constructors.filter((it) => !(isImplicit && it.isExplicit));
    const match = bestMatch(t, usable, values);
    return match && callMatch(t, node, match, isZeroed);
  }
  const made = callStandardMethod(t, node, { type, code: "" }, isImplicit ? "from" : "new", values);
  return made && { node, type, code: made.code };
}

/** @type {(t: Translator, node: Node, type: Type, values: Expression[], isZeroed: Code) => Code} */
function objectCode(t, node, type, values, isZeroed) {
  if (type.own && !type.own.isComplete) unsupported(node);
  const made = constructed(t, node, type, values, false, isZeroed);
  if (made) return made.code;
  const only = values.length === 1 && t.dialect.converted(t, values[0], type);
  if (only) return only.code;
  // Since C++20, parentheses fill a plain struct too.
  if (!type.own || isAggregate(type)) unsupported(node);
  return noMatch(t, node, type.own.constructors, values);
}

/** Takes from `items` what one value needs. A struct's own braces may be left out. @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
function takeValue(t, node, type, items) {
  const [first] = items;
  if (type.kind === "array") return takeArray(t, node, type, items);
  if (isAggregate(type) && first.type !== BRACES && !isSameType(first.type, type))
    return takeFields(t, node, type, items);
  items.shift();
  return t.convert(first, type).code;
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
function takeFields(t, node, { own }, items) {
  const isDesignated = items.some(({ designator }) => designator);
  if (isDesignated && items.some(({ designator }) => !own?.members.names.has(`${designator}`)))
    unsupported(node);
  const codes = (own?.fields ?? []).map((field) => {
    const at = items.findIndex(({ designator }) => designator === field.name);
    if (at >= 0)
      return takeValue(t, node, field.type, [{ ...items.splice(at, 1)[0], designator: undefined }]);
    if (items.length > 0 && !isDesignated) return takeValue(t, node, field.type, items);
    const initializer =
      field.initializer &&
      t.within(own?.members ?? t.scope, t.body, () => initializerIn(t, field.initializer));
    return initialCode(t, node, field.type, initializer, "true");
  });
  return `[${codes.join(", ")}]`;
}

/** gcc only warns of too many items. @type {(t: Translator, items: Expression[]) => void} */
function checkAllTaken(t, [extra]) {
  if (extra && cppOf(t)) compileError(extra.node, "tooManyItems");
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
function takeArray(t, node, type, items) {
  /** @type {Code[]} */
  const values = [];
  /** @type {(part: Type, list: Expression[], offset: Code) => void} */
  function takePart(part, list, offset) {
    const [first] = list;
    if (part.kind !== "array") values.push(`[${offset}, ${takeValue(t, node, part, list)}]`);
    else if (part.of.isCharacter && first.text !== undefined) {
      const chars = charsOf(`${list.shift()?.text}`);
      if (chars.length + Number(!!cppOf(t)) > Number(part.length)) checkAllTaken(t, [first]);
      for (const [at, char] of chars.slice(0, part.length).entries())
        values.push(`[${offset} + ${at}, ${char}]`);
    } else if (first.items) {
      const inner = [...(list.shift()?.items ?? [])];
      if (part.of.isCharacter && inner[0]?.text !== undefined) takePart(part, inner, offset);
      else takeElements(part, inner, offset);
      checkAllTaken(t, inner);
    } else takeElements(part, list, offset);
  }
  /** @type {typeof takePart} */
  function takeElements(part, list, offset) {
    for (let at = 0; list.length > 0 && at < (part.length ?? Infinity); at++)
      takePart(part.of, list, `${offset} + ${at} * ${cellCountCode(part.of)}`);
  }
  takePart(type, items, "0");
  // An element without a default constructor needs none, if the list gives them all.
  const isFull = values.length === cellCount(type);
  const cells = isFull
    ? t.call(newCells, values.length, "() => undefined")
    : defaultCode(t, node, type, "true");
  return t.call(withValues, cells, `[${values.join(", ")}]`);
}

/** A list in braces as a value of a type, if it can be one. @type {(t: Translator, list: Expression, type: Type) => Expression | undefined} */
export function listValue(t, list, type) {
  const { node } = list;
  const items = [...(list.items ?? [])];
  const array = innerArray(type);
  const value = (/** @type {Code} */ code) => ({ node, type, code });
  if (type.kind === "array" || type.kind === "unknown") return undefined;
  if (items.length === 0)
    return value(defaultCode(t, node, type, `${!type.own || isAggregate(type)}`));
  if (items.length === 1 && (type.kind !== "class" || isSameType(items[0].type, type)))
    return t.dialect.converted(t, items[0], type);
  if (type.library?.name === "array" && array) {
    const hasOuterBraces = items.length === 1 && items[0].items && array.of.kind !== "class";
    const isDouble = hasOuterBraces || (items.length === 1 && items[0].items?.[0]?.items);
    return value(takeArray(t, node, array, isDouble ? items : [list]));
  }
  if (isAggregate(type)) {
    const code = takeFields(t, node, type, items);
    checkAllTaken(t, items);
    return value(code);
  }
  const element = cppOf(t)?.listElement(type);
  const elements = element ? items.map((item) => t.dialect.converted(t, item, element)) : [];
  if (!element || elements.includes(undefined))
    return type.kind === "class" ? constructed(t, node, type, items, false) : undefined;
  const cells = {
    node,
    type: cppOf(t)?.vectorOf(element) ?? type,
    code: `[${elements.map((it) => it?.code)}]`,
  };
  return value(
    callStandardMethod(t, node, { type, code: "" }, "list", [cells])?.code ?? cells.code,
  );
}

/** @type {(t: Translator, node?: Node) => Initializer} */
export function initializerIn(t, node) {
  if (node?.type !== "argument_list") return node && t.expression(node);
  return node.children.map((child) => t.expression(child));
}

/** An array whose length is left out takes it from its initialiser. @type {(type: Type, initializer: Initializer) => Type} */
export function withLength(type, initializer) {
  if (type.kind !== "array" || type.lengthCode || !initializer || Array.isArray(initializer))
    return type;
  if (initializer.text !== undefined) return arrayOf(type.of, initializer.text.length + 1);
  const items = initializer.items ?? [];
  const isFlat = items.every(
    (item) => !item.items && item.text === undefined && item.type.kind !== "class",
  );
  const perElement = isFlat ? cellCount(type.of) * (cellType(type).own?.fields.length ?? 1) : 1;
  return arrayOf(type.of, Math.ceil(items.length / perElement));
}

/** What a new variable's or field's cell holds. @type {(t: Translator, node: Node, type: Type, initializer: Initializer, isZeroed: Code) => Code} */
export function initialCode(t, node, type, initializer, isZeroed) {
  if (type.kind === "deferred") unsupported(node.parent ?? node);
  if (!initializer) return defaultCode(t, node, type, isZeroed);
  if (Array.isArray(initializer)) {
    // Empty parentheses zero whatever has no constructor of its own.
    if (initializer.length === 0)
      return defaultCode(t, node, type, type.own && !isAggregate(type) ? isZeroed : "true");
    if (type.kind === "class") return objectCode(t, node, type, initializer, isZeroed);
    if (initializer.length > 1) compileError(node, "tooManyItems");
    return initialCode(t, node, type, initializer[0], isZeroed);
  }
  if (type.kind === "array") {
    if (!initializer.items && initializer.text === undefined)
      compileError(initializer.node, "wrongType", {
        found: initializer.type.name,
        wanted: type.name,
      });
    if (Number.isNaN(cellCount(type)) && !cppOf(t) && initializer.items?.length)
      compileError(node, "variableLength");
    return takeArray(t, node, type, [initializer]);
  }
  const isLibraryList = initializer.items && type.library;
  const value = isLibraryList
    ? (listValue(t, initializer, type) ?? unsupported(initializer.node))
    : t.convert(initializer, type);
  return value.code;
}
