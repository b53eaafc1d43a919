/** A Java value as plain data, for the recorder and for the judge. */
import { remembered, TOO_BIG } from "../interpreter/recording.js";
import { UNKNOWN } from "../interpreter/types.js";
import { BitSet } from "./library/bit-set.js";
import { JavaList } from "./library/lists.js";
import { fieldOf } from "./members.js";
import { Boxed, Instance, isString } from "./values.js";

/** @import { Dialect, Type } from "../interpreter/model.js" */

/** Some programs make their arrays far larger than the board, so the recorder gets only a corner. */
const MAX_LIST = 64;
const MAX_SIDE = 18;
const MAX_ITEMS = 450;

/** `room` counts down the items that may still be copied. @type {(value: any, type: Type, budget: { room: number }, depth?: number) => unknown} */
function plain(value, type, budget, depth = 0) {
  if (value === null || budget.room < 0 || depth > 4) return null;
  if (value instanceof Boxed) return plain(value.value, value.type, budget);
  if (type.isCharacter) return value < 32 ? value : String.fromCharCode(value);
  if (typeof value === "boolean") return value;
  if (typeof value === "number" || typeof value === "bigint")
    return Number.isSafeInteger(Number(value)) ? Number(value) : null;
  const isWhole = budget.room === Infinity;
  if (isString(value) || value.text !== undefined)
    return `${value.text ?? value}`.slice(0, isWhole ? undefined : 100);

  /** @type {(items: unknown[], typeAt?: (at: number) => Type) => unknown[]} */
  function each(items, typeAt = () => UNKNOWN) {
    budget.room -= items.length;
    return budget.room < 0
      ? []
      : items.map((item, at) => plain(item, typeAt(at), budget, depth + 1));
  }
  const isTable = depth > 0 || type.of?.kind === "array";
  if (Array.isArray(value))
    return each(
      isWhole ? value : value.slice(0, isTable ? MAX_SIDE : MAX_LIST),
      () => type.of ?? UNKNOWN,
    );
  if (value instanceof BitSet) return { keys: each(value.members()) };
  if (value instanceof JavaList) return each(value.items);
  if (value instanceof Instance)
    return each(value.fields, (at) => value.type.own?.fields[at].type ?? UNKNOWN);
  const entries = (value.map ?? value).entries;
  if (!(entries instanceof Set)) return null;
  if (entries.size > budget.room) return each(new Array(entries.size));
  const keys = each([...entries].map(({ key }) => key));
  if (value.map) return isWhole ? keys : { keys: keys.sort() };
  return { keys, values: each([...entries].map((entry) => entry.value)) };
}

/** @type {(value: unknown, type: Type) => string} */
export const toJson = (value, type) => JSON.stringify(plain(value, type, { room: Infinity }));

/** @type {(value: unknown, type: Type) => string | typeof TOO_BIG | undefined} */
function snapshotOf(value, type) {
  if (value === undefined) return undefined;
  return remembered(value, type.name, () => {
    const budget = { room: MAX_ITEMS };
    const copy = plain(value, type, budget);
    return budget.room < 0 ? TOO_BIG : JSON.stringify(copy);
  });
}

/** @type {Dialect["snapshot"]} */
export const snapshot = (t, { type, code }) =>
  type.kind === "function" || type.kind === "floating"
    ? undefined
    : t.call(snapshotOf, code, t.link(type));

/** @type {Dialect["fieldsOf"]} */
export const fieldsOf = (t, { node, type, code }) =>
  type.own?.fields.map((field) => [field.name, fieldOf(t, node, code, field)]);
