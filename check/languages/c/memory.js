/**
 * The memory of a running C or C++ program.
 *
 * Memory is lists of cells, with one number or pointer in each. An array, a struct, a vector and a
 * string are each such a list, held in one cell of another. A cell that was never given a value is
 * `undefined`. A pointer knows its list, so it can't stray into another.
 */
import { fault, giveUp, machine } from "../interpreter/machine.js";
import { isSameType } from "../interpreter/types.js";
import { sizeOf } from "./primitives.js";

/** @import { Type, Value } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/**
 * What `malloc` and `new` give. From `malloc`, it has no cells until a cast shows their type.
 * @typedef {{ bytes?: number, isZeroed?: boolean, type?: Type }} Heap
 */

/** @typedef {Value[] & { isReleased?: boolean, heap?: Heap }} Cells */

export class Pointer {
  /**
   * A `void*` remembers the `type` of its cells.
   * @param {Cells} cells
   * @param {number} at
   * @param {Type} [type]
   */
  constructor(cells, at, type) {
    this.cells = cells;
    this.at = at;
    this.type = type;
  }

  /** @type {(offset: number) => Pointer} */
  plus(offset) {
    return new Pointer(this.cells, this.at + offset);
  }
}

export const NULL_POINTER = new Pointer([], 0);

/** A pointer to a new cell that holds the value. @param {unknown} value */
export const referenceTo = (value) => new Pointer([value], 0);

export const isNull = (/** @type {Pointer} */ pointer) => pointer.cells === NULL_POINTER.cells;

/** @type {(a: Pointer, b: Pointer) => boolean} */
export const isSamePointer = (a, b) => a.cells === b.cells && a.at === b.at;

/** @type {(node: Node) => never} */
export function uninitialised(node) {
  fault("uninitialised", {}, node);
}

/** @type {(index: number, length: number, node?: Node) => number} */
export function checkedIndex(index, length, node) {
  if (index >= 0 && index < length) return index;
  const key = length > 0 ? "outOfBounds" : "empty";
  return fault(key, { index, last: length - 1 }, node, "outOfBounds");
}

/**
 * Where an element is among a pointer's cells. Each element has `stride` cells.
 * @type {(pointer: Pointer, index: number, stride: number, node?: Node) => number}
 */
export function cellIndex(pointer, index, stride, node) {
  const { cells } = pointer;
  const at = pointer.at + index * stride;
  if (at >= 0 && at < cells.length) return at;
  if (isNull(pointer)) fault("nullPointer", {}, node);
  if (cells.isReleased) fault("released", {}, node);
  return checkedIndex(Math.floor(at / stride), Math.ceil(cells.length / stride), node);
}

/**
 * Checks that so many cells follow a pointer, and counts the work.
 * @type {(pointer: Pointer, count: number) => void}
 */
export function checkSpan(pointer, count) {
  if (count === 0) return;
  cellIndex(pointer, 0, 1);
  cellIndex(pointer, count - 1, 1);
  machine.spend(count);
}

/** A string literal's cells are frozen. @type {(pointer: Pointer, node?: Node) => void} */
export function checkWritable({ cells }, node) {
  if (Object.isFrozen(cells)) fault("literalChanged", {}, node);
}

/** @type {(pointer: Pointer, index: number) => Value} */
export const readCell = (pointer, index) => pointer.cells[cellIndex(pointer, index, 1)];

/** @type {(pointer: Pointer, index: number, value: unknown) => void} */
export function writeCell(pointer, index, value) {
  checkWritable(pointer);
  pointer.cells[cellIndex(pointer, index, 1)] = value;
}

/**
 * Writes values from a pointer on, and gives the place after them.
 * @type {(first: Pointer, values: unknown[]) => Pointer}
 */
export function writeCells(first, values) {
  checkWritable(first);
  checkSpan(first, values.length);
  for (const [offset, value] of values.entries()) first.cells[first.at + offset] = value;
  return first.plus(values.length);
}

/** `make` gives each cell's first value. @type {(count: number, make: () => unknown) => Cells} */
export function newCells(count, make) {
  if (count < 0) fault("negativeSize", { size: count });
  const cells = new Array(machine.spend(count));
  for (let at = 0; at < count; at++) cells[at] = make();
  return cells;
}

/** @type {(cells: Cells, values: [at: number, value: unknown][]) => Cells} */
export function withValues(cells, values) {
  for (const [at, value] of values) cells[checkedIndex(at, cells.length)] = value;
  return cells;
}

/** @type {<T>(value: T) => T} */
export function copy(value) {
  if (!Array.isArray(value)) return value;
  machine.spend(value.length);
  return /** @type {any} */ (value.map(copy));
}

/**
 * Assigns a struct or a container in place, so that references into it stay good.
 * @type {(target: Cells, source: Cells) => void}
 */
export function overwrite(target, source) {
  target.length = source.length;
  for (const [at, value] of source.entries()) {
    if (Array.isArray(value) && Array.isArray(target[at])) overwrite(target[at], value);
    else target[at] = value;
  }
}

/**
 * Ends the life of an array, so that a pointer that outlives it is caught.
 * @param {Cells} [cells]
 */
export function release(cells) {
  if (!cells) return;
  cells.length = 0;
  cells.isReleased = true;
}

/** @type {(cells: Cells, heap?: Heap) => Pointer} */
export const onHeap = (cells, heap = {}) => new Pointer(Object.assign(cells, { heap }), 0);

/** `free` and `delete`. @type {(pointer: Pointer, destroy?: (object: unknown) => void) => void} */
export function free(pointer, destroy) {
  if (isNull(pointer)) return;
  const { cells, at } = pointer;
  if (!cells.heap || cells.isReleased || at !== 0) fault("badFree");
  if (destroy) for (const object of cells) destroy(object);
  release(cells);
}

/** @type {(pointer: Pointer, type: Type) => Pointer} */
export const toVoidPointer = ({ cells, at }, type) => new Pointer(cells, at, type);

/**
 * Casts a `void*`. `make` gives a new cell, zeroed or not.
 * @type {(pointer: Pointer, type: Type, make: (isZeroed: boolean) => unknown) => Pointer}
 */
export function fromVoidPointer(pointer, type, make) {
  const { cells, at } = pointer;
  const { heap } = cells;
  if (isNull(pointer)) return pointer;
  const known = pointer.type ?? heap?.type;
  if (known && !isSameType(known, type)) giveUp(`(${type.name}*) of ${known.name}*`);
  if (heap?.bytes !== undefined && !heap.type) {
    heap.type = type;
    const count = machine.spend(Math.floor(heap.bytes / sizeOf(type)));
    // `realloc` has put the old cells there.
    cells.length = Math.min(cells.length, count);
    while (cells.length < count) cells.push(make(!!heap.isZeroed));
  }
  return new Pointer(cells, at);
}
