/** The built-in types of C and C++, with the sizes that they have on 64-bit Linux and macOS. */
import { unsupported } from "../interpreter/halt.js";
import {
  DOUBLE,
  FLOAT,
  INT,
  integerType,
  isBig,
  LONG,
  newType,
  pointerTo,
  VOID,
} from "../interpreter/types.js";

/** @import { Code, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

export const BOOL = newType("boolean", "bool", { bits: 8 });
export const CHAR = integerType("char", 8);
export const UNSIGNED = integerType("unsigned", 32, false);
export const SIZE = integerType("unsigned long", 64, false);
/** A length or a position that a library's function takes as a JavaScript number. */
export const COUNT = integerType("count", 64);
export const AUTO = newType("deferred", "auto");
export const BRACES = newType("deferred", "{…}");

/** These are as wide as `long`, but a function can be overloaded on both. */
export const LONG_LONG = integerType("long long", 64);
export const UNSIGNED_LONG_LONG = integerType("unsigned long long", 64, false);

const SHORT = integerType("short", 16);
const UNSIGNED_CHAR = integerType("unsigned char", 8, false);
const UNSIGNED_SHORT = integerType("unsigned short", 16, false);
const POINTER_BYTES = 8;
const INTEGER_WORDS = /^(signed|unsigned|char|short|int|long|const)$/;

/** @type {[Type, string][]} */
const NAMES = [
  [VOID, "void"],
  [BOOL, "bool _Bool"],
  [CHAR, "char int8_t"],
  [UNSIGNED_CHAR, "uint8_t"],
  [SHORT, "short int16_t"],
  [UNSIGNED_SHORT, "uint16_t"],
  [INT, "int int32_t"],
  [UNSIGNED, "unsigned uint uint32_t"],
  [LONG, "long int64_t ssize_t ptrdiff_t intptr_t intmax_t clock_t time_t"],
  [SIZE, "size_t uint64_t uintptr_t uintmax_t uint_fast32_t uint_fast64_t"],
  [LONG_LONG, "__int64"],
  [FLOAT, "float"],
  [DOUBLE, "double"],
  [pointerTo(VOID), "FILE"],
];
export const PRIMITIVES = new Map(
  NAMES.flatMap(([type, names]) =>
    names.split(" ").map((name) => /** @type {const} */ ([name, type])),
  ),
);

/** Such as `unsigned long long int`. @param {Node} node */
export function sizedType(node) {
  const words = node.text.split(/\s+/);
  if (!words.every((word) => INTEGER_WORDS.test(word))) unsupported(node);
  const isUnsigned = words.includes("unsigned");
  const longs = words.filter((word) => word === "long").length;
  if (words.includes("char")) return isUnsigned ? UNSIGNED_CHAR : CHAR;
  if (words.includes("short")) return isUnsigned ? UNSIGNED_SHORT : SHORT;
  if (longs > 1) return isUnsigned ? UNSIGNED_LONG_LONG : LONG_LONG;
  if (longs === 1) return isUnsigned ? SIZE : LONG;
  return isUnsigned ? UNSIGNED : INT;
}

export const isArithmetic = (/** @type {Type} */ { kind }) =>
  kind === "integer" || kind === "floating" || kind === "boolean";

/**
 * An array of arrays is one row of cells. This is the type of each.
 * @type {(type: Type) => Type}
 */
export const cellType = (type) => (type.kind === "array" ? cellType(type.of) : type);

/** @type {(type: Type) => Code} */
export const cellCountCode = (type) =>
  type.kind === "array" ? `${type.lengthCode} * ${cellCountCode(type.of)}` : "1";

/** NaN for an array whose length isn't constant. @type {(type: Type) => number} */
export const cellCount = (type) =>
  type.kind === "array" ? Number(type.length) * cellCount(type.of) : 1;

export const isVariableLength = (/** @type {Type} */ type) =>
  !!type.lengthCode && Number.isNaN(cellCount(type));

/** @type {(type: Type) => number} */
function alignmentOf(type) {
  if (type.kind === "array") return alignmentOf(type.of);
  if (type.own) return Math.max(1, ...type.own.fields.map((field) => alignmentOf(field.type)));
  return Math.min(sizeOf(type), POINTER_BYTES);
}

/**
 * The first offset from `offset` on at which a value of the type may start.
 * @type {(offset: number, type: Type) => number}
 */
function aligned(offset, type) {
  const alignment = alignmentOf(type);
  return Math.ceil(offset / alignment) * alignment;
}

/** In bytes. NaN where that is unknown or isn't constant. @type {(type: Type) => number} */
export function sizeOf(type) {
  if (isArithmetic(type)) return type.bits / 8;
  if (type.kind === "pointer") return POINTER_BYTES;
  if (type.kind === "array") return Number(type.length) * sizeOf(type.of);
  if (!type.own) return Number.NaN;
  let end = 0;
  for (const field of type.own.fields) end = aligned(end, field.type) + sizeOf(field.type);
  return aligned(Math.max(end, 1), type);
}

/**
 * A whole number, cut down to an integer type.
 * @type {(type: Type, whole: bigint) => number | bigint}
 */
export function fitted(type, whole) {
  const value = type.isSigned ? BigInt.asIntN(type.bits, whole) : BigInt.asUintN(type.bits, whole);
  return isBig(type) ? value : Number(value);
}

/** @type {(type: Type) => bigint} */
export const largestOf = ({ bits, isSigned }) => 2n ** BigInt(isSigned ? bits - 1 : bits) - 1n;
