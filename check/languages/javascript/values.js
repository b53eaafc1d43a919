/** JavaScript's values as plain data, and as text. */
import { wellFormed } from "../recorder.js";

const TOO_BIG = new Error();
const MAX_ITEMS = 450;
const MAX_FIELDS = 40;

const isList = (/** @type {unknown} */ value) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Whether its fields are worth watching as variables of their own. */
const isRecord = (/** @type {any} */ value) =>
  Object.prototype.toString.call(value) === "[object Object]" &&
  value !== globalThis &&
  !("0" in value || "1" in value);

/** A value as JSON, or undefined if it is too big. @param {unknown} whole */
function plain(whole) {
  let room = MAX_ITEMS;
  /** @type {(value: any, depth: number) => unknown} */
  function copy(value, depth) {
    if (typeof value === "string") return wellFormed(value.slice(0, 100));
    if (typeof value === "bigint") return copy(Number(value), depth);
    if (typeof value === "boolean" || Number.isSafeInteger(value)) return value;
    if (typeof value !== "object" || !value || depth > 4) return null;
    const each = (/** @type {any} */ items, /** @type {number} */ length) => {
      room -= length;
      if (room < 0) throw TOO_BIG;
      return [...items].map((item) => copy(item, depth + 1));
    };
    if (isList(value)) return each(value, /** @type {any} */ (value).length);
    if (value instanceof Set) return { keys: each(value, value.size).sort() };
    const pairs =
      value instanceof Map
        ? [...value]
        : Object.entries(value).map(([key, item]) => [/^\d+$/.test(key) ? +key : key, item]);
    const [keys, values] = [0, 1].map((at) =>
      each(
        pairs.map((pair) => pair[at]),
        pairs.length,
      ),
    );
    return { keys, values };
  }
  try {
    return JSON.stringify(copy(whole, 0));
  } catch (error) {
    if (error instanceof RangeError) throw error;
  }
}

/** @type {import("../recorder.js").ValueReader} */
export const VALUES = {
  fieldsOf: (value) => (isRecord(value) ? Object.keys(value).slice(0, MAX_FIELDS) : []),
  plain,
};

/** Much as Node would print it, but on one line. @type {(value: any, depth?: number) => string} */
export function shown(value, depth = 0) {
  if (typeof value === "string") return depth ? JSON.stringify(value) : value;
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 4) return "…";
  const inner = (/** @type {unknown} */ item) => shown(item, depth + 1);
  if (!(value instanceof Map) && value[Symbol.iterator])
    return `[${[...value].map(inner).join(", ")}]`;
  const pairs = value instanceof Map ? [...value] : Object.entries(value);
  return `{${pairs.map(([key, item]) => `${key}: ${inner(item)}`).join(", ")}}`;
}
