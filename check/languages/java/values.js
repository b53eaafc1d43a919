/**
 * Java's objects, and what every one of them can do: be printed, compared and hashed.
 *
 * An `Integer`, a `Long` or a `Boolean` is the plain JavaScript value. A string literal is a plain
 * string, and any other string a `String` object, so `==` tells them apart just as Java's does.
 */
import { giveUp, machine } from "../interpreter/machine.js";
import { JavaException, nonNull } from "./exceptions.js";

/** @import { Type } from "../interpreter/model.js" */

/** An object of one of the program's own classes. */
export class Instance {
  /** `outer` is the object that an inner class's belongs to. @param {Type} type @param {unknown[]} fields @param {Instance} [outer] */
  constructor(type, fields, outer) {
    this.type = type;
    this.fields = fields;
    this.outer = outer;
    machine.spend(8 + fields.length);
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

const isPlain = (/** @type {Type} */ { name, bits }) => !bits || /^(int|long|boolean)$/.test(name);

/** @type {(value: any, type: Type) => unknown} */
export const box = (value, type) => (isPlain(type) ? value : new Boxed(value, type));
/** @type {(value: unknown) => unknown} */
export const unbox = (value) => (value instanceof Boxed ? value.value : nonNull(value));

/** @type {(value: unknown) => boolean} */
export const isString = (value) => typeof value === "string" || value instanceof String;

/** A method that changes nothing gives back its own string, `self`. @type {(text: string, self?: unknown) => unknown} */
export function newString(text, self) {
  machine.spend(text.length / 4);
  return isString(self) && `${self}` === text ? self : Object(text);
}

/** A string as JavaScript's. @type {(value: unknown) => string} */
export const plainText = (value) => `${nonNull(value)}`;

/** The program's own `toString`, `equals`, `hashCode` or `compareTo`. @type {(value: unknown, name: string) => Function | undefined} */
const overrideOf = (value, name) =>
  value instanceof Instance ? value.type.own?.overrides?.[name] : undefined;

/** The fields of a record, which its methods go by. @type {(value: unknown) => unknown[] | undefined} */
function componentsOf(value) {
  if (!(value instanceof Instance) || value.type.own?.node.type !== "record_declaration")
    return undefined;
  return value.type.own.fields.map(({ type, slot }) => box(value.fields[slot], type));
}

/** @type {(value: number, bits: number) => string} */
function realText(value, bits) {
  if (!Number.isFinite(value)) return `${value}`;
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  let shortest = value;
  for (let digits = 9; bits === 32 && digits > 0; digits--)
    if (Math.fround(Number(value.toPrecision(digits))) === value)
      shortest = Number(value.toPrecision(digits));
  const isPlainSize = Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7;
  const [digits, exponent] = isPlainSize ? [`${shortest}`] : shortest.toExponential().split("e");
  return (digits.includes(".") ? digits : `${digits}.0`) + (exponent ? `E${Number(exponent)}` : "");
}

/** @type {(value: any) => string} */
export function toText(value) {
  if (
    typeof value !== "object" ||
    value === null ||
    isString(value) ||
    value instanceof JavaException
  )
    return `${value}`;
  if (value instanceof Boxed) {
    const { type } = value;
    if (type.kind === "floating") return realText(value.value, type.bits);
    return type.isCharacter ? String.fromCharCode(value.value) : `${value.value}`;
  }
  if (value.toText) return value.toText();
  const override = overrideOf(value, "toString");
  if (override) return toText(override(value));
  const components = componentsOf(value)?.map(
    (it, at) => `${value.type.own.fields[at].name}=${toText(it)}`,
  );
  if (components) return `${value.type.name}[${components.join(", ")}]`;
  return `${Array.isArray(value) ? "[I" : (value.type?.name ?? "java.lang.Object")}@${hashOf(value).toString(16)}`;
}

/** @type {(items: Iterable<unknown>) => string} */
export function listText(items) {
  const text = `[${Array.from(items, toText).join(", ")}]`;
  machine.spend(text.length);
  return text;
}

/** @type {(a: any[], b: any[]) => boolean} */
export const areEqualLists = (a, b) =>
  a.length === b.length && machine.spend(a.length) >= 0 && a.every((it, at) => areEqual(it, b[at]));

/** @type {(a: any, b: any) => boolean} */
export function areEqual(a, b) {
  if (a === null || typeof a !== "object") return a === (isString(b) ? `${b}` : b);
  if (isString(a)) return isString(b) && `${a}` === `${b}`;
  if (a instanceof Boxed)
    return b instanceof Boxed && a.type === b.type && Object.is(a.value, b.value);
  const override = overrideOf(a, "equals");
  if (override) return override(a, b);
  const components = componentsOf(a);
  if (components) return a.type === b?.type && areEqualLists(components, componentsOf(b) ?? []);
  return a === b || !!a.equals?.(b);
}

/** `==` on two objects. Java shares boxed numbers only up to 127, but here they are all plain. @type {(a: any, b: any) => boolean} */
export function areSame(a, b) {
  const isBox = a instanceof Boxed || typeof a === "number" || typeof a === "bigint";
  if (!isBox || !areEqual(a, b)) return a === b;
  const value = Number(unbox(a));
  const isReal = a instanceof Boxed && a.type.kind === "floating";
  return (!isReal && value >= -128 && value <= 127) || giveUp(`Integer == Integer, at ${value}`);
}

/** @type {(hashes: number[], start?: number) => number} */
export const combinedHash = (hashes, start = 1) =>
  hashes.reduce((all, hash) => (Math.imul(all, 31) + hash) | 0, start);

/** @type {(value: any) => number} */
export function hashOf(value) {
  if (typeof value === "number") return value;
  if (value === null) return 0;
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (isString(value)) return combinedHash(charsOf(`${value}`), 0);
  if (value instanceof Boxed)
    return value.type.kind === "floating" ? giveUp("Double.hashCode") : value.value;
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
export const charsOf = (text) =>
  Array.from({ length: machine.spend(text.length) }, (_, at) => text.charCodeAt(at));
/** @type {(chars: number[]) => string} */
export const textOfChars = (chars) =>
  nonNull(chars)
    .map((char) => String.fromCharCode(char))
    .join("");

/** The natural order. @type {(a: any, b: any) => number} */
export function compare(a, b) {
  if (isString(nonNull(a))) {
    const [x, y] = [a, b].map((it) => charsOf(plainText(it)));
    const at = x.findIndex((char, index) => index < y.length && char !== y[index]);
    return at < 0 ? x.length - y.length : x[at] - y[at];
  }
  const override = overrideOf(a, "compareTo");
  if (override) return override(a, b);
  const [x, y] = /** @type {number[]} */ ([a, b].map(unbox));
  return typeof x === "object" ? giveUp("compareTo") : Number(x > y) - Number(x < y);
}
