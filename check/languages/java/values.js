/**
 * Java's objects, and how they are made, compared and hashed.
 *
 * An `Integer`, a `Long` or a `Boolean` is the plain JavaScript value. A string literal is a plain
 * string, and any other string a `String` object, so `==` tells them apart just as Java's does.
 */
import { zeroOf } from "../interpreter/arithmetic.js";
import { giveUp, machine } from "../interpreter/machine.js";
import { nonNull, raise } from "./exceptions.js";

/** @import { Type } from "../interpreter/model.js" */

/** Work is counted in items: making an object is worth several, and a character only a part. */
export const ITEMS_PER_OBJECT = 8;
export const CHARACTERS_PER_ITEM = 4;

export const isPrimitive = (/** @type {Type} */ { bits }) => bits !== undefined;
export const isEnum = (/** @type {Type} */ { own }) => own?.node.type === "enum_declaration";

/**
 * What a field or an element starts as.
 * @type {(type: Type) => unknown}
 */
export const defaultOf = (type) => (isPrimitive(type) ? zeroOf(type) : null);

/** An object of one of the program's own classes. */
export class Instance {
  /**
   * Only a constant of an enum has this.
   * @type {{ name: string, ordinal: number } | undefined}
   */
  constant;

  /**
   * @param {Type} type
   * @param {unknown[]} fields
   * @param {Instance} [outer] The object that an inner class's object belongs to.
   */
  constructor(type, fields, outer) {
    this.type = type;
    this.fields = fields;
    this.outer = outer;
    machine.spend(ITEMS_PER_OBJECT + fields.length);
  }
}

/** A `Character`, or any other number whose type a JavaScript number doesn't show. */
export class Boxed {
  /** @param {number} value @param {Type} type */
  constructor(value, type) {
    this.value = value;
    this.type = type;
  }
}

/** @type {Record<string, string>} */
const BOX_NAMES = { int: "Integer", char: "Character" };
export const boxName = (/** @type {Type} */ { name }) =>
  BOX_NAMES[name] ?? name[0].toUpperCase() + name.slice(1);

const BOXED_TYPES = new Set(["char", "byte", "short", "float", "double"]);

/** @type {(value: any, type: Type) => unknown} */
export const box = (value, type) => (BOXED_TYPES.has(type.name) ? new Boxed(value, type) : value);
/** @type {(value: unknown) => unknown} */
export const unbox = (value) => (value instanceof Boxed ? value.value : nonNull(value));

/** @type {(value: unknown) => boolean} */
export const isString = (value) => typeof value === "string" || value instanceof String;

/**
 * A method that changes nothing gives back its own string, `self`.
 * @type {(text: string, self?: unknown) => unknown}
 */
export function newString(text, self) {
  machine.spend(text.length / CHARACTERS_PER_ITEM);
  return isString(self) && `${self}` === text ? self : Object(text);
}

/**
 * A string as JavaScript's.
 * @type {(value: unknown) => string}
 */
export const plainText = (value) => `${nonNull(value)}`;

/**
 * An array keeps its type only to print it.
 * @type {(array: any, type: Type) => unknown[]}
 */
export function withType(array, type) {
  if (array) array.type ??= type;
  return array;
}

/**
 * An array with these lengths, one for each dimension.
 * @type {(lengths: number[], type: Type) => unknown[]}
 */
export function newArray(lengths, type) {
  const negative = lengths.find((it) => it < 0);
  if (negative) raise("NegativeArraySizeException", `${negative}`);
  const [length, ...inner] = lengths;
  machine.spend(length);
  const array = new Array(length).fill(defaultOf(type.of));
  return withType(inner.length > 0 ? array.map(() => newArray(inner, type.of)) : array, type);
}

/**
 * The program's own `toString`, `equals`, `hashCode` or `compareTo`.
 * @type {(value: unknown, name: string) => Function | undefined}
 */
export const overrideOf = (value, name) =>
  value instanceof Instance ? value.type.own?.overrides?.[name] : undefined;

/**
 * The fields of a record, which its methods go by.
 * @type {(value: unknown) => unknown[] | undefined}
 */
export function componentsOf(value) {
  if (!(value instanceof Instance) || value.type.own?.node.type !== "record_declaration")
    return undefined;
  return value.type.own.fields.map(({ type, slot }) => box(value.fields[slot], type));
}

/** @type {(a: any[], b: any[]) => boolean} */
export function areEqualLists(a, b) {
  if (a.length !== b.length) return false;
  machine.spend(a.length);
  return a.every((it, at) => areEqual(it, b[at]));
}

/** @type {(a: any, b: any) => boolean} */
export function areEqual(a, b) {
  if (isString(a)) return isString(b) && `${a}` === `${b}`;
  if (a === null || typeof a !== "object") return a === b;
  if (a instanceof Boxed)
    return b instanceof Boxed && a.type === b.type && Object.is(a.value, b.value);
  const override = overrideOf(a, "equals");
  if (override) return override(a, b);
  const components = componentsOf(a);
  if (components) return a.type === b?.type && areEqualLists(components, componentsOf(b) ?? []);
  return a === b || !!a.equals?.(b);
}

/**
 * `==` on two objects. Java shares boxed numbers only up to 127, but here they are all plain.
 * @type {(a: any, b: any) => boolean}
 */
export function areSame(a, b) {
  const isBox = a instanceof Boxed || typeof a === "number" || typeof a === "bigint";
  if (!isBox || !areEqual(a, b)) return a === b;
  const value = Number(unbox(a));
  const isReal = a instanceof Boxed && a.type.kind === "floating";
  if (isReal || value < -128 || value > 127) giveUp(`Integer == Integer (${value})`);
  return true;
}

/** @type {(hashes: number[], start?: number) => number} */
export function combinedHash(hashes, start = 1) {
  machine.spend(hashes.length);
  return hashes.reduce((all, hash) => (Math.imul(all, 31) + hash) | 0, start);
}

/** @type {(value: any) => number} */
export function hashOf(value) {
  if (typeof value === "number") return value;
  if (value === null) return 0;
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (isString(value)) return combinedHash(charsOf(`${value}`), 0);
  if (value instanceof Boxed) {
    if (value.type.kind === "floating") giveUp("Double.hashCode");
    return value.value;
  }
  if (value.hashCode) return value.hashCode();
  const override = overrideOf(value, "hashCode");
  if (override) return override(value);
  const components = componentsOf(value);
  if (components) return combinedHash(components.map(hashOf), 0);
  // Java leaves this to each machine.
  value.identity ??= Math.floor(machine.random() * 2 ** 31);
  return value.identity;
}

/** @type {(text: string) => number[]} */
export function charsOf(text) {
  machine.spend(text.length);
  return Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
}

/** @type {(a: string, b: string) => number} */
function compareTexts(a, b) {
  const shared = Math.min(a.length, b.length);
  machine.spend(shared);
  for (let at = 0; at < shared; at++)
    if (a[at] !== b[at]) return a.charCodeAt(at) - b.charCodeAt(at);
  return a.length - b.length;
}

/**
 * The natural order.
 * @type {(a: any, b: any) => number}
 */
export function compare(a, b) {
  if (isString(a)) return compareTexts(plainText(a), plainText(b));
  if (a instanceof Instance && a.constant) return a.constant.ordinal - nonNull(b).constant.ordinal;
  const override = overrideOf(a, "compareTo");
  if (override) return override(a, b);
  const [x, y] = /** @type {number[]} */ ([a, b].map(unbox));
  if (typeof x === "object") giveUp("compareTo");
  if (x === y) return 0;
  return x < y ? -1 : 1;
}
