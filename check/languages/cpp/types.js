/** The types of C++'s library. */
import { decayed } from "../c/conversions.js";
import { describedType } from "../c/declarators.js";
import { nameExpression } from "../c/expressions.js";
import { BOOL, BRACES, CHAR, SIZE } from "../c/primitives.js";
import { callStandardMethod, hasOwnClass } from "../c/standard.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { libraryType, newType } from "../interpreter/types.js";
import { BITSET } from "./bitset.js";
import { durationType, TIME_POINT, UNITS } from "./chrono.js";
import { EXCEPTION, EXCEPTION_NAMES } from "./exceptions.js";
import { checkIncluded } from "./headers.js";
import { SEQUENCES } from "./sequences.js";
import { SORTED } from "./sorted.js";
import { STREAMS } from "./streams.js";
import { STRING } from "./string.js";

/** @import { Initializer } from "../c/initializers.js" */
/** @import { Name } from "../c/names.js" */
/** @import { LibraryClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

const CLASSES = new Map(
  [...SEQUENCES, ...SORTED, ...STREAMS, STRING, BITSET, TIME_POINT, EXCEPTION].map((it) => [
    it.name,
    it,
  ]),
);
/** `vector` without its type argument. */
const BARE_VECTOR = newType("deferred", "vector");

/** @type {(name: string, typeArguments?: Type[]) => Type} */
export function classNamed(name, typeArguments = []) {
  const type = libraryType(/** @type {LibraryClass} */ (CLASSES.get(name)), typeArguments);
  return name === "string" ? { ...type, arguments: [CHAR] } : type;
}

/** The type of the items that a container holds. @type {(type: Type) => Type | undefined} */
export function elementOf({ library, arguments: given }) {
  if (!library?.isCells || library.name === "pair") return undefined;
  return library.name.endsWith("map") ? classNamed("pair", given) : given[0];
}

/**
 * `vector board(n, '.')` takes its items' type from its initialiser.
 * @type {(type: Type, initializer: Initializer) => Type}
 */
export function deduced(type, initializer = []) {
  if (type !== BARE_VECTOR) return type;
  const item = Array.isArray(initializer) ? initializer.at(1) : initializer.items?.at(0);
  if (!item || item.type.kind === "pointer" || item.type === BRACES) return type;
  return classNamed("vector", [decayed(item).type]);
}

/**
 * The grammar takes a constant's name for a type's.
 * @type {(t: Translator, node: Node) => number}
 */
function lengthArgument(t, node) {
  const isName = node.type === "type_descriptor";
  const { constant } = isName ? nameExpression(t, node.children[0]) : t.expression(node);
  return Number(constant ?? compileError(node, "notConstant"));
}

/**
 * Whether a container of these types needs no code of the program's: no order, hash or destructor.
 * @type {(name: string, types: Type[]) => boolean}
 */
function canHold(name, types) {
  if (types.some(({ kind, own }) => kind === "array" || own?.destructor)) return false;
  if (!/set|map/.test(name)) return true;
  const [key] = types;
  if (hasOwnClass(key) || key.kind === "pointer") return false;
  return !name.startsWith("unordered") || !key.library || key.name === "string";
}

/**
 * `given` are the template's arguments.
 * @type {(t: Translator, node: Node, name: string, given: Node[]) => Type | undefined}
 */
function templateType(t, node, name, given) {
  /** @param {number} at */
  function typeAt(at) {
    if (given[at]?.type !== "type_descriptor") unsupported(node);
    return describedType(t, given[at]);
  }
  if (name === "function") return typeAt(0);
  if (name === "duration") {
    const unit = given[1]?.text.replace("std::", "") ?? "seconds";
    return durationType(UNITS[unit] ?? unsupported(node), typeAt(0));
  }
  if (name === "time_point" || name === "string") return classNamed(name);
  if (name === "bitset" && given[0])
    return { ...classNamed(name, [BOOL]), length: lengthArgument(t, given[0]) };
  if (name === "array" && given[1])
    return { ...classNamed(name, [typeAt(0)]), length: lengthArgument(t, given[1]) };
  if (name === "vector" && given.length === 0) return BARE_VECTOR;
  const library = CLASSES.get(name);
  if (!library || name === "manipulator") return undefined;
  if (given.length !== library.typeParameters.length) unsupported(node);
  const types = given.map((_, at) => typeAt(at));
  if (!canHold(name, types)) unsupported(node);
  return classNamed(name, types);
}

/**
 * Such as `vector<int>::iterator`.
 * @type {(t: Translator, node: Node, name: Name) => Type | undefined}
 */
function memberType(t, node, { text, parts }) {
  const [outer, member] = text.split("::");
  if (member === "size_type") return SIZE;
  if (member === "time_point") return classNamed(member);
  if (member !== "iterator" && member !== "const_iterator") return undefined;
  const given = parts[0].fields.arguments?.children ?? [];
  const type = templateType(t, node, outer, given) ?? unsupported(node);
  return callStandardMethod(t, node, { type, code: "" }, "begin", [])?.type;
}

/** @type {(t: Translator, node: Node, name: Name) => Type | undefined} */
export function standardType(t, node, name) {
  const { text, parts, templateArguments } = name;
  if (parts.length > 1) return memberType(t, node, name);
  if (text.endsWith("seconds") && text in UNITS) return durationType(UNITS[text]);
  if (EXCEPTION_NAMES.test(text)) return classNamed("exception");
  // `array` and `list` are also names that programs forget to declare.
  if (node.type === "identifier" && text !== "string" && text !== "vector") return undefined;
  const isStringStream = text === "stringstream" || text === "ostringstream";
  const type = templateType(t, node, isStringStream ? "ostream" : text, templateArguments);
  if (type) checkIncluded(t, node, name);
  return type;
}
