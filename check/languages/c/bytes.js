/** The functions that measure memory in bytes: `malloc`, `memset`, `memcpy` and their kin. */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { isBig, isSameType } from "../interpreter/types.js";
import { checkSpan, copy, free, NULL_POINTER, onHeap, overwrite } from "./memory.js";
import { cellCount, cellType, sizeOf } from "./primitives.js";

/** @import { Library, Type } from "../interpreter/model.js" */
/** @import { Pointer } from "./memory.js" */

/** @type {(bytes: number, isZeroed: boolean, cells?: unknown[]) => Pointer} */
function allocate(bytes, isZeroed, cells = []) {
  if (bytes < 0) fault("negativeSize", { size: bytes });
  machine.spend(0);
  return onHeap(cells, { bytes, isZeroed });
}

/** @type {(pointer: Pointer, name: string) => Type} */
function typeOfCells(pointer, name) {
  const type = pointer.type ?? pointer.cells.heap?.type ?? giveUp(name);
  return sizeOf(type) > 0 ? type : giveUp(`${name}(${type.name}*)`);
}

/** A value in which every byte is the same. @type {(type: Type, byte: number) => any} */
function repeated(type, byte) {
  if (type.kind === "array")
    return Array.from({ length: cellCount(type) }, () => repeated(cellType(type), byte));
  if (type.own) return type.own.fields.map((field) => repeated(field.type, byte));
  if (type.kind === "boolean" && byte <= 1) return byte === 1;
  if (type.kind === "integer")
    return fitted(type, BigInt(`0x${byte.toString(16).padStart(2, "0").repeat(8)}`));
  if (byte !== 0) giveUp(`memset(${type.name}*, ${byte})`);
  return type.kind === "pointer" ? NULL_POINTER : 0;
}

/** @type {(type: Type, bits: bigint) => number | bigint} */
function fitted(type, bits) {
  const value = (type.isSigned ? BigInt.asIntN : BigInt.asUintN)(type.bits, bits);
  return isBig(type) ? value : Number(value);
}

/**
 * Fills the cells that so many bytes cover. A count that forgot `sizeof` may end inside a cell, and
 * then changes only its low bytes.
 * @type {(target: Pointer, type: Type, bytes: number, valueAt: (index: number) => any) => void}
 */
function writeBytes(target, type, bytes, valueAt) {
  const size = sizeOf(type);
  checkSpan(target, Math.ceil(bytes / size));
  const { cells, at } = target;
  for (let index = 0; index * size < bytes; index++) {
    const [old, value] = [cells[at + index], valueAt(index)];
    const rest = bytes - index * size;
    if (rest >= size && type.own) overwrite(old, value);
    else if (rest >= size) cells[at + index] = value;
    else if (type.kind !== "integer") giveUp(`${bytes} bytes of ${type.name}`);
    else if (old !== undefined && value !== undefined) {
      const mask = (1n << BigInt(8 * rest)) - 1n;
      cells[at + index] = fitted(type, (BigInt(old) & ~mask) | (BigInt(value) & mask));
    }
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
  "free(void*): void": (pointer) => free(pointer),
  "memset(void*, int, count): void*": memset,
  "memcpy(void*, void*, count): void*": memmove,
  "memmove(void*, void*, count): void*": memmove,
};
