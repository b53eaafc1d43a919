/** The functions that measure memory in bytes: `malloc`, `memset`, `memcpy` and their kin. */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { isSameType } from "../interpreter/types.js";
import {
  checkSpan,
  checkWritable,
  copy,
  free,
  NULL_POINTER,
  newCells,
  onHeap,
  overwrite,
} from "./memory.js";
import { cellCount, cellType, fitted, sizeOf } from "./primitives.js";

/** @import { Library, Type, Value } from "../interpreter/model.js" */
/** @import { Pointer } from "./memory.js" */

/** @type {(bytes: number, isZeroed: boolean, cells?: unknown[]) => Pointer} */
function allocate(bytes, isZeroed, cells = []) {
  if (bytes < 0) fault("negativeSize", { size: bytes });
  machine.spend(cells.length);
  return onHeap(cells, { bytes, isZeroed });
}

/** @type {(pointer: Pointer, name: string) => Type} */
function typeOfCells(pointer, name) {
  const type = pointer.type ?? pointer.cells.heap?.type ?? giveUp(name);
  return sizeOf(type) > 0 ? type : giveUp(`${name}(${type.name}*)`);
}

/** A value in which every byte is the same. @type {(type: Type, byte: number) => Value} */
function repeated(type, byte) {
  if (type.kind === "array") return newCells(cellCount(type), () => repeated(cellType(type), byte));
  if (type.own) return type.own.fields.map((field) => repeated(field.type, byte));
  if (type.kind === "boolean" && byte <= 1) return byte === 1;
  if (type.kind === "integer") return fitted(type, BigInt(byte) * 0x0101_0101_0101_0101n);
  if (byte !== 0) giveUp(`memset(${type.name}*, ${byte})`);
  return type.kind === "pointer" ? NULL_POINTER : 0;
}

/**
 * `old`, with its lowest bytes taken from `value`.
 * @type {(type: Type, old: Value, value: Value, bytes: number) => Value}
 */
function withLowBytes(type, old, value, bytes) {
  if (type.kind !== "integer") giveUp(`${bytes} < sizeof(${type.name})`);
  if (old === undefined || value === undefined) return old;
  const mask = (1n << BigInt(8 * bytes)) - 1n;
  return fitted(type, (BigInt(old) & ~mask) | (BigInt(value) & mask));
}

/**
 * Fills the cells that so many bytes cover. A count that forgot `sizeof` may end inside a cell.
 * @type {(target: Pointer, type: Type, bytes: number, valueAt: (index: number) => Value) => void}
 */
function writeBytes(target, type, bytes, valueAt) {
  const size = sizeOf(type);
  checkWritable(target);
  checkSpan(target, Math.ceil(bytes / size));
  const { cells } = target;
  for (let index = 0; index * size < bytes; index++) {
    const at = target.at + index;
    const value = valueAt(index);
    const rest = bytes - index * size;
    if (rest < size) cells[at] = withLowBytes(type, cells[at], value, rest);
    else if (type.own) overwrite(cells[at], value);
    else cells[at] = value;
  }
}

/** @type {(target: Pointer, byte: number, bytes: number) => Pointer} */
function memset(target, byte, bytes) {
  if (bytes === 0) return target;
  const type = typeOfCells(target, "memset");
  const value = repeated(type, byte & 255);
  writeBytes(target, type, bytes, () => copy(value));
  return target;
}

/** @type {(target: Pointer, source: Pointer, bytes: number) => Pointer} */
function memmove(target, source, bytes) {
  if (bytes === 0) return target;
  const type = typeOfCells(source, "memcpy");
  if (!isSameType(type, typeOfCells(target, "memcpy"))) giveUp("memcpy");
  const count = Math.ceil(bytes / sizeOf(type));
  checkSpan(source, count);
  const values = copy(source.cells.slice(source.at, source.at + count));
  writeBytes(target, type, bytes, (index) => values[index]);
  return target;
}

/** @type {Library} */
export const BYTE_FUNCTIONS = {
  "malloc(count): void*": (bytes) => allocate(bytes, false),
  "calloc(count, count): void*": (count, size) => allocate(count * size, true),
  "realloc(void*, count): void*": (old, bytes) => {
    const pointer = allocate(bytes, false, [...old.cells]);
    free(old);
    return pointer;
  },
  "free(void*): void": free,
  "memset(void*, int, count): void*": memset,
  "memcpy(void*, void*, count): void*": memmove,
  "memmove(void*, void*, count): void*": memmove,
};
