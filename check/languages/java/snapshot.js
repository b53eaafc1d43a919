/** A Java value as plain data, for the recorder and for the judge. */
import { remembered, TOO_BIG } from "../interpreter/recording.js";
import {
  MAX_DEPTH,
  MAX_ITEMS,
  MAX_LIST,
  MAX_SIDE,
  MAX_TEXT,
} from "../interpreter/snapshot-limits.js";
import { UNKNOWN } from "../interpreter/types.js";
import { BitSet } from "./library/bit-set.js";
import { Builder } from "./library/builders.js";
import { JavaList } from "./library/lists.js";
import { JavaMap, JavaSet } from "./library/maps.js";
import { fieldOf } from "./members.js";
import { toText } from "./text.js";
import { Boxed, Instance, isEnum, isString } from "./values.js";

/** @import { Dialect, Type } from "../interpreter/model.js" */

/** A `char` below this is used as a number. */
const SPACE = 32;

/** Copies one value. */
class Copier {
  /** @param {number} room How many items may be copied. With Infinity, nothing is cut short. */
  constructor(room) {
    this.room = room;
    this.isWhole = room === Infinity;
  }

  /** @type {(value: any, type: Type, depth: number) => unknown} */
  copy(value, type, depth) {
    if (value === null || this.room < 0 || depth > MAX_DEPTH) return null;
    if (value instanceof Boxed) return this.copy(value.value, value.type, depth);
    if (type.isCharacter) return value < SPACE ? value : String.fromCharCode(value);
    if (typeof value === "boolean") return value;
    if (typeof value === "number" || typeof value === "bigint")
      return Number.isSafeInteger(Number(value)) ? Number(value) : null;
    if (isString(value) || value instanceof Builder)
      return this.isWhole ? toText(value) : toText(value).slice(0, MAX_TEXT);
    if (Array.isArray(value)) return this.#array(value, type.of ?? UNKNOWN, depth);
    if (value instanceof Instance) return this.#instance(value, depth);
    if (value instanceof JavaList) return this.#each(value.items, depth);
    if (value instanceof BitSet) return { keys: this.#each(value.members(), depth) };
    if (value instanceof JavaSet) {
      const keys = this.#column(value.map, "key", depth);
      return this.isWhole ? keys : { keys: keys.sort() };
    }
    if (!(value instanceof JavaMap)) return null;
    return { keys: this.#column(value, "key", depth), values: this.#column(value, "value", depth) };
  }

  /** @type {(items: unknown[], depth: number, typeAt?: (at: number) => Type) => unknown[]} */
  #each(items, depth, typeAt = () => UNKNOWN) {
    this.room -= items.length;
    if (this.room < 0) return [];
    return items.map((item, at) => this.copy(item, typeAt(at), depth + 1));
  }

  /** @type {(array: unknown[], element: Type, depth: number) => unknown[]} */
  #array(array, element, depth) {
    const isTable = depth > 0 || element.kind === "array";
    const items = this.isWhole ? array : array.slice(0, isTable ? MAX_SIDE : MAX_LIST);
    return this.#each(items, depth, () => element);
  }

  /** @type {(instance: Instance, depth: number) => unknown} */
  #instance({ constant, fields, type }, depth) {
    if (constant) return constant.ordinal;
    return this.#each(fields, depth, (at) => type.own?.fields[at].type ?? UNKNOWN);
  }

  /** @type {(map: JavaMap, part: "key" | "value", depth: number) => unknown[]} */
  #column(map, part, depth) {
    if (map.size > this.room) {
      this.room -= map.size;
      return [];
    }
    const items = [...map.entries].map((entry) => entry[part]);
    return this.#each(items, depth);
  }
}

/** @type {(value: unknown, type: Type) => string} */
export const toJson = (value, type) => JSON.stringify(new Copier(Infinity).copy(value, type, 0));

/** @type {(value: unknown, type: Type) => string | typeof TOO_BIG | undefined} */
function snapshotOf(value, type) {
  if (value === undefined) return undefined;
  return remembered(value, type.name, () => {
    const copier = new Copier(MAX_ITEMS);
    const copy = copier.copy(value, type, 0);
    return copier.room < 0 ? TOO_BIG : JSON.stringify(copy);
  });
}

/** @type {Dialect["snapshot"]} */
export function snapshot(t, { type, code }) {
  if (type.kind === "function" || type.kind === "floating") return undefined;
  return t.call(snapshotOf, code, t.link(type));
}

/** @type {Dialect["fieldsOf"]} */
export function fieldsOf(t, { node, type, code }) {
  if (isEnum(type)) return undefined;
  return type.own?.fields.map((field) => [field.name, fieldOf(t, node, code, field)]);
}
