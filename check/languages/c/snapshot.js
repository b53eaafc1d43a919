/** A C or C++ value as plain data, for the recorder and for the judge. */
import { remembered, TOO_BIG } from "../interpreter/recording.js";
import {
  MAX_DEPTH,
  MAX_ITEMS,
  MAX_LIST,
  MAX_SIDE,
  MAX_TEXT,
} from "../interpreter/snapshot-limits.js";
import { inOrder } from "./code.js";
import { fieldsOf, pointee } from "./members.js";
import { isNull, Pointer } from "./memory.js";
import { isArithmetic } from "./primitives.js";
import { textOfChars } from "./text.js";

/** @import { Dialect, Type, Value } from "../interpreter/model.js" */

const isList = (/** @type {Type} */ { kind }) => kind === "array" || kind === "pointer";
const wholeOrNull = (/** @type {number} */ value) => (Number.isSafeInteger(value) ? value : null);

/**
 * Copies values. One that `isWhole` is neither cropped nor limited, and its `char*` are strings.
 */
class Copier {
  /**
   * `lengths` has those of the arrays whose type doesn't say.
   * @param {boolean} isWhole
   * @param {number[]} [lengths]
   */
  constructor(isWhole, lengths = []) {
    this.isWhole = isWhole;
    this.lengths = lengths;
    /** How many more items may be copied. */
    this.room = isWhole ? Infinity : MAX_ITEMS;
  }

  /** @type {(value: Value, type: Type, depth?: number) => unknown} */
  plain(value, type, depth = 0) {
    if (value === undefined || this.room < 0 || depth > MAX_DEPTH) return null;
    if (type.isCharacter) return value < 32 ? value : String.fromCharCode(value);
    if (type.kind === "boolean") return value;
    if (isArithmetic(type)) return wholeOrNull(Number(value));
    if (isList(type))
      return this.#list(Array.isArray(value) ? new Pointer(value, 0) : value, type, depth);
    if (type.name === "string" && type.library)
      return textOfChars(this.isWhole ? value : value.slice(0, MAX_TEXT));
    return Array.isArray(value) ? this.#object(value, type, depth) : null;
  }

  /** A struct or a container. @type {(cells: Value[], type: Type, depth: number) => unknown} */
  #object(cells, type, depth) {
    this.room -= cells.length;
    if (this.room < 0) return null;
    /** @type {(item: unknown, itemType: Type) => unknown} */
    const inner = (item, itemType) => this.plain(item, itemType, depth + 1);
    if (type.own) return type.own.fields.map((field) => inner(cells[field.slot], field.type));
    const name = type.library?.name ?? "";
    const [first, second] = type.arguments;
    if (name === "pair") return [inner(cells[0], first), inner(cells[1], second)];
    if (name.endsWith("map")) {
      const keys = cells.map(([key]) => inner(key, first));
      const values = cells.map(([, value]) => inner(value, second));
      return { keys, values };
    }
    const items = cells.map((item) => inner(item, first));
    const isSet = name === "set" || name === "unordered_set";
    return isSet && !this.isWhole ? { keys: items } : items;
  }

  /** The number of cells in one element of a list. @type {(type: Type, depth: number) => number} */
  #stride({ of: element }, depth) {
    if (element.kind !== "array") return 1;
    const length = element.length ?? this.lengths[depth + 1];
    return length * this.#stride(element, depth + 1);
  }

  /**
   * The number of a list's elements to copy.
   * @type {(pointer: Pointer, type: Type, depth: number) => number}
   */
  #count({ cells, at }, type, depth) {
    const declared = type.kind === "array" ? (type.length ?? this.lengths[depth]) : undefined;
    const length = declared ?? (cells.length - at) / this.#stride(type, depth);
    if (this.isWhole) return length;
    const isTable = depth > 0 || isList(type.of);
    return Math.min(length, isTable ? MAX_SIDE : MAX_LIST);
  }

  /** @type {(pointer: Pointer, type: Type, depth: number) => unknown} */
  #list(pointer, type, depth) {
    const { cells, at } = pointer;
    if (isNull(pointer) || type.of.kind === "void") return null;
    if (this.isWhole && type.of.isCharacter) {
      const end = cells.indexOf(0, at);
      return textOfChars(cells.slice(at, end < 0 ? undefined : end));
    }
    const stride = this.#stride(type, depth);
    const count = this.#count(pointer, type, depth);
    this.room -= count;
    const items = [];
    for (let index = 0; index < count && this.room >= 0; index++) {
      const item = type.of.kind === "array" ? pointer.plus(index * stride) : cells[at + index];
      items.push(this.plain(item, type.of, depth + 1));
    }
    return items;
  }
}

/** What a call returned. @type {(value: unknown, type: Type) => unknown} */
export const wholeValue = (value, type) => new Copier(true).plain(value, type);

/**
 * @type {(value: unknown, type: Type, lengths: number[]) => string | typeof TOO_BIG | undefined}
 */
function snapshotOf(value, type, lengths) {
  if (value === undefined) return undefined;
  function take() {
    const copier = new Copier(false, lengths);
    const plain = copier.plain(value, type);
    return copier.room < 0 ? TOO_BIG : JSON.stringify(plain);
  }
  if (!(value instanceof Pointer)) return remembered(value, type.name, take);
  // A pointer to one variable sees changes that aren't counted.
  if (value.cells.length === 1) return take();
  return remembered(value.cells, `${type.name} ${value.at}`, take);
}

/** @type {(type: Type) => string[]} */
const lengthCodes = (type) =>
  isList(type) ? [type.lengthCode ?? "undefined", ...lengthCodes(type.of)] : [];

/** @type {Dialect["snapshot"]} */
export function snapshot(t, { type, place, code, constant }) {
  const isOpaque = type.library && !type.library.isCells;
  if (isOpaque || type.kind === "function" || type.kind === "floating") return undefined;
  // A cell is read directly, since it may have no value yet.
  const isCell = place && constant === undefined;
  const value = isCell ? inOrder(...place.setup, `${place.cells}[${place.at}]`) : code;
  return t.call(snapshotOf, value, t.link(type), `[${lengthCodes(type).join(", ")}]`);
}

/**
 * A struct is followed field by field, and so is a pointer to one that may hold a board.
 * @type {Dialect["fieldsOf"]}
 */
export function followedFields(t, value) {
  const { type, node, variable } = value;
  if (type.own) return fieldsOf(t, value);
  if (type.kind !== "pointer" || !variable) return undefined;
  const mayHoldBoard = type.of.own?.fields.some((field) => !isArithmetic(field.type));
  return mayHoldBoard ? fieldsOf(t, pointee(t, node, value)) : undefined;
}
