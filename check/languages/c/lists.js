/**
 * Lists in braces. Inner braces may be left out, so each `take` function removes from the front of
 * `items` as many as its value needs.
 */
import { compileError, unsupported } from "../interpreter/halt.js";
import { arrayOf, isSameType } from "../interpreter/types.js";
import { converted } from "./conversions.js";
import {
  constructed,
  defaultCode,
  fieldInitializer,
  hasOwnConstructor,
  initialCode,
  isAggregate,
} from "./initializers.js";
import { newCells, withValues } from "./memory.js";
import { BRACES, cellCount, cellCountCode } from "./primitives.js";
import { callStandardConstructor, cppOf, isCpp } from "./standard.js";
import { charsOf } from "./text.js";

/** @import { Code, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** @typedef {[offset: Code, value: Code][]} Filled The cells of an array that a list gives. */

/** gcc only warns of too many items. @type {(t: Translator, items: Expression[]) => void} */
function checkAllTaken(t, [extra]) {
  if (extra && isCpp(t)) compileError(extra.node, "tooManyItems");
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
function takeValue(t, node, type, items) {
  const [first] = items;
  if (type.kind === "array") return takeArray(t, node, type, items);
  const lacksBraces = isAggregate(type) && first.type !== BRACES && !isSameType(first.type, type);
  if (lacksBraces) return takeFields(t, node, type, items);
  items.shift();
  return t.convert(first, type).code;
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
function takeFields(t, node, type, items) {
  const fields = type.own?.fields ?? [];
  const isDesignated = items.some(({ designator }) => designator);
  const namesField = (/** @type {Expression} */ item) =>
    fields.some(({ name }) => name === item.designator);
  if (isDesignated && !items.every(namesField)) unsupported(node);
  const codes = fields.map((field) => {
    const at = items.findIndex(({ designator }) => designator === field.name);
    if (at >= 0) {
      const [item] = items.splice(at, 1);
      return takeValue(t, node, field.type, [{ ...item, designator: undefined }]);
    }
    if (items.length > 0 && !isDesignated) return takeValue(t, node, field.type, items);
    return initialCode(t, node, field.type, fieldInitializer(t, field), "true");
  });
  return `[${codes.join(", ")}]`;
}

/** @type {(type: Type, item?: Expression) => boolean} */
const isStringFor = (type, item) => !!type.of.isCharacter && item?.text !== undefined;

/** @type {(t: Translator, type: Type, string: Expression, offset: Code) => Filled} */
function stringCells(t, type, string, offset) {
  const chars = charsOf(`${string.text}`);
  // C lets the closing zero be cut off, and C++ doesn't.
  if (isCpp(t) && chars.length >= Number(type.length)) compileError(string.node, "tooManyItems");
  return chars.slice(0, type.length).map((char, at) => [`${offset} + ${at}`, `${char}`]);
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[], offset: Code) => Filled} */
function takeCells(t, node, type, items, offset) {
  if (type.kind !== "array") return [[offset, takeValue(t, node, type, items)]];
  const [first] = items;
  if (!first.items) return takeElements(t, node, type, items, offset);
  items.shift();
  const inner = [...first.items];
  const filled = takeElements(t, node, type, inner, offset);
  checkAllTaken(t, inner);
  return filled;
}

/** @type {typeof takeCells} */
function takeElements(t, node, type, items, offset) {
  const [first] = items;
  if (isStringFor(type, first)) {
    items.shift();
    return stringCells(t, type, first, offset);
  }
  const elements = [];
  for (let at = 0; items.length > 0 && at < (type.length ?? Infinity); at++) {
    const start = `${offset} + ${at} * ${cellCountCode(type.of)}`;
    elements.push(takeCells(t, node, type.of, items, start));
  }
  return elements.flat();
}

/** @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Code} */
export function takeArray(t, node, type, items) {
  const filled = takeCells(t, node, type, items, "0");
  // An element without a default constructor needs none, if the list gives them all.
  const isFull = filled.length === cellCount(type);
  const cells = isFull
    ? t.call(newCells, filled.length, "() => undefined")
    : defaultCode(t, node, type, "true");
  const pairs = filled.map(([offset, value]) => `[${offset}, ${value}]`);
  return t.call(withValues, cells, `[${pairs.join(", ")}]`);
}

/**
 * A `std::array` may be given a second pair of braces, for the C array inside it.
 * @type {(array: Type, items: Expression[]) => boolean}
 */
function hasDoubleBraces(array, [first, ...others]) {
  if (!first.items || others.length > 0) return false;
  return array.of.kind !== "class" || !!first.items[0]?.items;
}

/**
 * A container takes the list as its elements if it can, and else as a constructor's arguments.
 * @type {(t: Translator, node: Node, type: Type, items: Expression[]) => Expression | undefined}
 */
function objectFromList(t, node, type, items) {
  const cpp = cppOf(t);
  const element = cpp?.elementOf(type);
  if (!cpp || !element) return constructed(t, node, type, items, false);
  const codes = items.map((item) => converted(t, item, element)?.code);
  if (codes.includes(undefined)) return constructed(t, node, type, items, false);
  const code = `[${codes.join(", ")}]`;
  const vector = { node, type: cpp.classNamed("vector", [element]), code };
  return callStandardConstructor(t, node, type, "list", [vector]) ?? { node, type, code };
}

/**
 * A list as a value of a type, if it can be one.
 * @type {(t: Translator, list: Expression, type: Type) => Expression | undefined}
 */
export function listValue(t, list, type) {
  const { node } = list;
  const items = [...(list.items ?? [])];
  if (type.kind === "array" || type.kind === "unknown") return undefined;
  if (items.length === 0)
    return { node, type, code: defaultCode(t, node, type, `${!hasOwnConstructor(type)}`) };
  if (items.length === 1 && (type.kind !== "class" || isSameType(items[0].type, type)))
    return converted(t, items[0], type);
  if (type.library?.name === "array") {
    const array = arrayOf(type.arguments[0], type.length);
    const inner = hasDoubleBraces(array, items) ? items : [list];
    return { node, type, code: takeArray(t, node, array, inner) };
  }
  if (isAggregate(type)) {
    const code = takeFields(t, node, type, items);
    checkAllTaken(t, items);
    return { node, type, code };
  }
  return type.kind === "class" ? objectFromList(t, node, type, items) : undefined;
}
