/** The library's functions and methods that a signature can't describe. */
import { endCode } from "../c/code.js";
import { decayed } from "../c/conversions.js";
import { describedType } from "../c/declarators.js";
import { checkFits, initialCode } from "../c/initializers.js";
import { fitted, largestOf, SIZE } from "../c/primitives.js";
import { callStandard, callStandardMethod, standardFunctions } from "../c/standard.js";
import { promoted } from "../interpreter/arithmetic.js";
import { changedPlace } from "../interpreter/expressions.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { INT, isBig, isSameType } from "../interpreter/types.js";
import { countOf } from "./chrono.js";
import { elementOf } from "./types.js";

/** @import { Name } from "../c/names.js" */
/** @import { Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * @typedef {(t: Translator, node: Node, name: Name, values: Expression[]) => Expression |
 *   undefined} SpecialCall
 */

const CHANGING_METHODS =
  /^(push|pop|emplace|insert|erase|clear|resize|assign|append|replace|swap|fill|set|reset|flip)/;
/** Learners borrow these from other classes and languages. @type {Record<string, RegExp>} */
const BORROWED_METHODS = {
  vector:
    /^(push|pop|add|append|remove|length|get|set|contains|find|top|isEmpty|push_front|pop_front)$/,
  string: /^(push|pop|add|remove|charAt|substring|isEmpty)$/,
  set: /^(add|remove|push|pop|push_back|has|length)$/,
  unordered_set: /^(add|remove|push|pop|push_back|has|length)$/,
};

/** `numeric_limits<int>::max()` and `min()`. @type {SpecialCall} */
function numericLimit(t, node, { text, parts }) {
  const type = describedType(t, parts[0].fields.arguments.children[0]);
  if (type.kind !== "integer") unsupported(node);
  // One more than the largest wraps around to the smallest.
  const limit = text.endsWith("max") ? largestOf(type) : largestOf(type) + 1n;
  return literal(node, type, fitted(type, limit));
}

/** Both values must have one type, unless the call names it. @type {SpecialCall} */
function minOrMax(t, node, { text, templateArguments }, values) {
  if (values.length !== 2) return undefined;
  if (templateArguments.length > 0) {
    const type = describedType(t, templateArguments[0]);
    const alike = values.map((value) => t.convert(value, type));
    return callStandard(t, node, standardFunctions(t, text), alike);
  }
  const [a, b] = values.map(({ type }) => type);
  // Whether `int64_t` is `long` or `long long` depends on the system.
  const mayBeSame = isBig(a) && isBig(b) && a.isSigned === b.isSigned;
  if (!isSameType(a, b) && !mayBeSame)
    compileError(node, "noOverload", { name: text, types: `${a.name}, ${b.name}` });
  return undefined;
}

/**
 * An unsigned number fits each `std::abs` equally badly. C's own `abs` takes it as an `int`.
 * @type {SpecialCall}
 */
function absOfUnsigned(t, node, { text, isStandard }, values) {
  const [value] = values;
  if (value?.type.kind !== "integer" || promoted(value.type).isSigned) return undefined;
  if (isStandard || t.imports.has("using std")) compileError(value.node, "unsignedAbs");
  return callStandard(t, node, standardFunctions(t, text), [t.convert(value, INT)]);
}

/** Moving empties a container, unless its size is fixed. @type {SpecialCall} */
function move(_t, _node, _name, values) {
  if (values.length !== 1) return undefined;
  const [value] = values;
  const { library } = value.type;
  const canBeEmptied = !!library?.isCells && !/^(pair|array|bitset)$/.test(library.name);
  return { ...value, isMoved: canBeEmptied && !value.isConst };
}

/** @type {SpecialCall} */
function durationCast(t, node, { templateArguments }, [{ code }]) {
  const type = describedType(t, templateArguments[0]);
  if (type.arguments[0]?.kind !== "integer") return { node, type, code };
  return { node, type, code: `(Math.trunc(${code} / ${type.length}) * ${type.length})` };
}

/** `begin`, `end` and `size`, which also take a C array. @type {SpecialCall} */
function rangeFunction(t, node, { text }, values) {
  if (values.length !== 1) return undefined;
  const [range] = values;
  if (range.type.kind !== "array") return callStandardMethod(t, node, range, text, []);
  if (text === "size") return { node, type: SIZE, code: `BigInt(${range.type.lengthCode})` };
  return { node, type: decayed(range).type, code: text === "end" ? endCode(range) : range.code };
}

const SPECIAL_CALLS = new Map([
  ["numeric_limits::max", numericLimit],
  ["numeric_limits::min", numericLimit],
  ["min", minOrMax],
  ["max", minOrMax],
  ["abs", absOfUnsigned],
  ["move", move],
  ["duration_cast", durationCast],
  ["begin", rangeFunction],
  ["end", rangeFunction],
  ["size", rangeFunction],
]);

/** It gives nothing if the call is an ordinary one. @type {SpecialCall} */
export const specialCall = (t, node, name, values) =>
  SPECIAL_CALLS.get(name.text)?.(t, node, name, values);

/**
 * The method that adds a finished item where an `emplace` makes one.
 * @type {(name: string, container: Type) => string}
 */
function addingMethod(name, container) {
  if (name !== "emplace") return name.replace("emplace", "push");
  return /set|map/.test(`${container.library?.name}`) ? "insert" : "push";
}

/**
 * @type {(
 *   t: Translator, node: Node, object: Expression, name: string, values: Expression[]
 * ) => Expression | undefined}
 */
export function libraryMethodCall(t, node, object, name, values) {
  const { type, code, place, variable } = object;
  if (CHANGING_METHODS.test(name) && place) changedPlace(object);
  if (type.name === "duration" && name === "count") return { node, ...countOf(type, code) };
  const element = elementOf(type);
  if (element && name.startsWith("emplace")) {
    const item = { node, type: element, code: initialCode(t, node, element, values, "false") };
    return callStandardMethod(t, node, object, addingMethod(name, type), [item]);
  }
  const result = callStandardMethod(t, node, object, name, values);
  if (result) return result.place ? { ...result, variable } : result;

  if (BORROWED_METHODS[`${type.library?.name}`]?.test(name))
    compileError(node, "noMember", { name, type: type.name });
  if (element && name === "push_back" && values.length === 1) checkFits(t, values[0], element);
  return undefined;
}
