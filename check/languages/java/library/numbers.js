/** `Math`, `Random`, and the classes of boxed numbers. */
import { truncated } from "../../interpreter/arithmetic.js";
import { machine } from "../../interpreter/machine.js";
import { nonZero, raise } from "../exceptions.js";
import { compare, unbox } from "../values.js";
import { javaClass } from "./class.js";

/** @import { Library } from "../../interpreter/model.js" */

/** @type {(text: string, bits: number, radix?: number) => bigint} */
function parsed(text, bits, radix = 10) {
  const refuse = () => raise("NumberFormatException", `For input string: "${text}"`);
  const digits = text.replace(/^[-+]/, "");
  const sign = text.startsWith("-") ? -1n : 1n;
  if (!digits) refuse();
  machine.spend(digits.length);
  let value = 0n;
  for (const character of digits) {
    const digit = Number.parseInt(character, radix);
    if (Number.isNaN(digit)) refuse();
    value = value * BigInt(radix) + sign * BigInt(digit);
    if (value !== BigInt.asIntN(bits, value)) refuse();
  }
  return value;
}

/** @type {(text: string, radix?: number) => number} */
const parseInteger = (text, radix) => Number(parsed(text, 32, radix));

/**
 * What `Integer` and `Long` share.
 * @type {(name: string, type: string, bits: number) => Library}
 */
function wholeStatics(name, type, bits) {
  const unsigned = (/** @type {number | bigint} */ value) => BigInt.asUintN(bits, BigInt(value));
  const binary = (/** @type {number | bigint} */ value) => unsigned(value).toString(2);
  return {
    [`valueOf(${type}): ${name}`]: (value) => value,
    [`toString(${type}): text`]: String,
    [`toString(${type}, int): text`]: (value, radix) => value.toString(radix),
    [`toBinaryString(${type}): text`]: binary,
    [`toHexString(${type}): text`]: (value) => unsigned(value).toString(16),
    [`compare(${type}, ${type}): int`]: compare,
    [`signum(${type}): int`]: (value) => Math.sign(Number(value)),
    [`bitCount(${type}): int`]: (value) => binary(value).replaceAll("0", "").length,
    [`lowestOneBit(${type}): ${type}`]: (value) => value & -value,
    [`numberOfLeadingZeros(${type}): int`]: (value) => (value ? bits - binary(value).length : bits),
    [`numberOfTrailingZeros(${type}): int`]: (value) =>
      value ? binary(value & -value).length - 1 : bits,
  };
}

/**
 * `Math.min` takes no BigInt.
 * @type {(a: number | bigint, b: number | bigint) => number | bigint}
 */
const smaller = (a, b) => (compare(a, b) <= 0 ? a : b);
/** @type {typeof smaller} */
const larger = (a, b) => (compare(a, b) >= 0 ? a : b);

/** @type {Library} */
const EXTREMES = Object.fromEntries(
  ["int", "long", "float", "double"].flatMap((type) => [
    [`min(${type}, ${type}): ${type}`, smaller],
    [`max(${type}, ${type}): ${type}`, larger],
  ]),
);

const MATH = javaClass("lang.Math", {
  constants: { PI: ["double", Math.PI], E: ["double", Math.E] },
  statics: {
    ...EXTREMES,
    "abs(int): int": (value) => Math.abs(value) | 0,
    "abs(long): long": (value) => BigInt.asIntN(64, value < 0 ? -value : value),
    "abs(float): float": Math.abs,
    "abs(double): double": Math.abs,
    "floorDiv(int, int): int": (a, b) => Math.floor(a / nonZero(b)) | 0,
    "floorMod(int, int): int": (a, b) => (((a % nonZero(b)) + b) % b) | 0,
    "round(float): int": (value) => Number(truncated(Math.round(value), 32, true)),
    "round(double): long": (value) => truncated(Math.round(value), 64, true),
    "pow(double, double): double": Math.pow,
    "sqrt(double): double": Math.sqrt,
    "floor(double): double": Math.floor,
    "ceil(double): double": Math.ceil,
    "log(double): double": Math.log,
    "log10(double): double": Math.log10,
    "signum(double): double": Math.sign,
    "random(): double": () => machine.random(),
  },
});

/** The generator that Java's documentation specifies, so a seed gives the same numbers. */
class Random {
  constructor(seed = BigInt(Math.floor(machine.random() * 2 ** 31))) {
    this.state = seed ^ 0x5deece66dn;
  }

  /** @param {number} bits */
  next(bits) {
    this.state = BigInt.asUintN(48, this.state * 0x5deece66dn + 0xbn);
    return Number(this.state >> BigInt(48 - bits)) | 0;
  }

  /** @type {(bound: number) => number} */
  below(bound) {
    if (bound <= 0) raise("IllegalArgumentException", "bound must be positive");
    const value = this.next(31);
    if ((bound & -bound) === bound) return Math.floor((bound * value) / 2 ** 31);
    // The last, incomplete run of remainders would favour the small ones.
    const isInWholeRun = value - (value % bound) + bound <= 2 ** 31;
    return isInWholeRun ? value % bound : this.below(bound);
  }
}

/** @type {(name: string, type: string) => Library} */
const unboxing = (name, type) => ({
  [`${type}Value(): ${type}`]: unbox,
  [`compareTo(${name}): int`]: compare,
});

/** @type {(char: number, pattern: RegExp) => boolean} */
const matches = (char, pattern) => pattern.test(String.fromCharCode(char));

export const NUMBER_CLASSES = [
  MATH,
  javaClass("lang.Integer", {
    methods: { ...unboxing("Integer", "int"), "new(int): void": (value) => value },
    constants: { MAX_VALUE: ["int", 2 ** 31 - 1], MIN_VALUE: ["int", -(2 ** 31)] },
    statics: {
      ...wholeStatics("Integer", "int", 32),
      ...EXTREMES,
      "sum(int, int): int": (a, b) => (a + b) | 0,
      "parseInt(text): int": parseInteger,
      "parseInt(text, int): int": parseInteger,
      "valueOf(text): Integer": parseInteger,
      "highestOneBit(int): int": (value) => (value === 0 ? 0 : 1 << (31 - Math.clz32(value))),
    },
  }),
  javaClass("lang.Long", {
    methods: unboxing("Long", "long"),
    constants: { MAX_VALUE: ["long", 2n ** 63n - 1n], MIN_VALUE: ["long", -(2n ** 63n)] },
    statics: {
      ...wholeStatics("Long", "long", 64),
      "parseLong(text): long": (text) => parsed(text, 64),
    },
  }),
  javaClass("lang.Boolean", {
    methods: unboxing("Boolean", "boolean"),
    constants: { TRUE: ["Boolean", true], FALSE: ["Boolean", false] },
  }),
  javaClass("lang.Character", {
    methods: unboxing("Character", "char"),
    statics: {
      "toString(char): text": (char) => String.fromCharCode(char),
      "isDigit(char): boolean": (char) => matches(char, /\p{Nd}/u),
      "isLetter(char): boolean": (char) => matches(char, /\p{L}/u),
      "toUpperCase(char): char": (char) => String.fromCharCode(char).toUpperCase().charCodeAt(0),
      "toLowerCase(char): char": (char) => String.fromCharCode(char).toLowerCase().charCodeAt(0),
      "getNumericValue(char): int": (char) =>
        matches(char, /[\da-z]/i) ? Number.parseInt(String.fromCharCode(char), 36) : -1,
    },
  }),
  javaClass("lang.Double", { methods: unboxing("Double", "double") }),
  javaClass("lang.Float"),
  javaClass("lang.Short"),
  javaClass("lang.Byte"),
  javaClass("util.Random", {
    methods: {
      "new(): void": () => new Random(),
      "new(long): void": (seed) => new Random(seed),
      "nextInt(): int": (random) => random.next(32),
      "nextInt(int): int": (random, bound) => random.below(bound),
      "nextBoolean(): boolean": (random) => random.next(1) !== 0,
    },
  }),
];
