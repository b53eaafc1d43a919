/** A C or C++ value as plain data, for the recorder and for the judge. */
import { remembered, TOO_BIG } from "../interpreter/recording.js";
import { pointee, fieldsOf as structFields } from "./members.js";
import { isNull, Pointer } from "./memory.js";
import { isArithmetic } from "./primitives.js";
import { textOfChars } from "./text.js";

/** @import { Dialect, Type } from "../interpreter/model.js" */

/**
 * C programs declare arrays far larger than they need, so the recorder gets only the corner that a
 * board could use: this much of a list, and this many rows and columns of a table.
 */
const MAX_LIST = 64;
const MAX_SIDE = 18;
const MAX_ITEMS = 450;

const isList = (/** @type {Type} */ { kind }) => kind === "array" || kind === "pointer";

/** Copies values. One that is `whole` is neither cropped nor limited, and its `char*` are strings. */
export class Copier {
  room = MAX_ITEMS;

  /** `lengths` has those of the arrays whose type doesn't say. @param {boolean} isWhole @param {number[]} [lengths] */
  constructor(isWhole, lengths = []) {
    this.isWhole = isWhole;
    this.lengths = lengths;
    if (isWhole) this.room = Infinity;
  }

  /** @type {(value: any, type: Type, depth?: number) => unknown} */
  plain(value, type, depth = 0) {
    if (value === undefined || this.room < 0 || depth > 4) return null;
    if (type.isCharacter) return value < 32 ? value : String.fromCharCode(value);
    if (isArithmetic(type)) return type.kind === "boolean" ? value : wholeOrNull(Number(value));
    if (isList(type))
      return this.#cells(Array.isArray(value) ? new Pointer(value, 0) : value, type, depth);
    const name = type.library?.name ?? "";
    if (name === "string") return textOfChars(this.isWhole ? value : value.slice(0, 100));
    if (!Array.isArray(value)) return null;
    this.room -= value.length;
    if (this.room < 0) return null;
    const [first, second] = type.arguments;
    const inner = (/** @type {unknown} */ item, itemType = first) =>
      this.plain(item, itemType, depth + 1);
    if (type.own) return type.own.fields.map((field) => inner(value[field.slot], field.type));
    if (name === "pair") return [inner(value[0]), inner(value[1], second)];
    if (name.endsWith("map"))
      return {
        keys: value.map((pair) => inner(pair[0])),
        values: value.map((pair) => inner(pair[1], second)),
      };
    const items = value.map((item) => inner(item));
    return name.endsWith("set") && name !== "bitset" && !this.isWhole ? { keys: items } : items;
  }

  /** The number of cells in one element of a list. @type {(type: Type, depth: number) => number} */
  #stride({ of }, depth) {
    return of.kind === "array"
      ? (of.length ?? this.lengths[depth + 1]) * this.#stride(of, depth + 1)
      : 1;
  }

  /** @type {(pointer: Pointer, type: Type, depth: number) => unknown} */
  #cells(pointer, type, depth) {
    const { cells, at } = pointer;
    if (isNull(pointer) || type.of.kind === "void") return null;
    if (this.isWhole && type.of.isCharacter) {
      const end = cells.indexOf(0, at);
      return textOfChars(cells.slice(at, end < 0 ? undefined : end));
    }
    const stride = this.#stride(type, depth);
    const most = this.isWhole ? Infinity : depth > 0 || isList(type.of) ? MAX_SIDE : MAX_LIST;
    const length =
      type.length ??
      (type.kind === "array" ? this.lengths[depth] : undefined) ??
      (cells.length - at) / stride;
    const count = Math.min(length, most);
    this.room -= count;
    const items = [];
    for (let index = 0; index < count && this.room >= 0; index++) {
      const item = type.of.kind === "array" ? pointer.plus(index * stride) : cells[at + index];
      items.push(this.plain(item, type.of, depth + 1));
    }
    return items;
  }
}

const wholeOrNull = (/** @type {number} */ value) => (Number.isSafeInteger(value) ? value : null);

/** @type {(value: unknown, type: Type, lengths: number[]) => string | typeof TOO_BIG | undefined} */
function snapshotOf(value, type, lengths) {
  if (value === undefined) return undefined;
  function take() {
    const copier = new Copier(false, lengths);
    const plain = copier.plain(value, type);
    return copier.room < 0 ? TOO_BIG : JSON.stringify(plain);
  }
  if (!(value instanceof Pointer)) return remembered(value, type.name, take);
  // A pointer to one variable sees changes that aren't counted.
  return value.cells.length === 1
    ? take()
    : remembered(value.cells, `${type.name} ${value.at}`, take);
}

/** @type {(type: Type) => string[]} */
const lengthCodes = (type) =>
  isList(type) ? [type.lengthCode ?? "undefined", ...lengthCodes(type.of)] : [];

/** @type {Dialect["snapshot"]} */
export function snapshot(t, { type, place, code, constant }) {
  if (
    type.kind === "function" ||
    type.kind === "floating" ||
    (type.library && !type.library.isCells)
  )
    return undefined;
  // The cell is read directly, since it may have no value yet.
  const raw =
    place && constant === undefined ? `(${[...place.setup, `${place.cells}[${place.at}]`]})` : code;
  return t.call(snapshotOf, raw, t.link(type), `[${lengthCodes(type)}]`);
}

/** A parameter that points to a struct is followed as that struct. @type {Dialect["fieldsOf"]} */
export function fieldsOf(t, value) {
  const { type, node, variable } = value;
  const isBoard =
    type.kind === "pointer" &&
    type.of.own &&
    type.of.own.fields.some((it) => !isArithmetic(it.type));
  if (isBoard && variable) return structFields(t, pointee(t, node, value));
  return type.own ? structFields(t, value) : undefined;
}
