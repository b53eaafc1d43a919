/** What containers and algorithms share. An iterator is a `Pointer`, and a range is two of them. */
import { cellIndex, checkSpan, copy, newCells, Pointer } from "../c/memory.js";
import { fault, giveUp, machine } from "../interpreter/machine.js";

/** @import { Value } from "../interpreter/model.js" */

/**
 * Numbers by value, and strings, vectors and pairs item by item.
 * @type {(a: Value, b: Value) => number}
 */
export function compare(a, b) {
  if (a === undefined || b === undefined) fault("uninitialised");
  if (a instanceof Pointer) giveUp("less<T*>");
  if (!Array.isArray(a)) return Number(a > b) - Number(a < b);
  const shared = machine.spend(Math.min(a.length, b.length));
  for (let at = 0; at < shared; at++) {
    const order = compare(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** The items of a range, in a new list. @type {(first: Pointer, last: Pointer) => Value[]} */
export function itemsOf(first, last) {
  if (first.cells !== last.cells || last.at < first.at) fault("badRange");
  checkSpan(first, last.at - first.at);
  return first.cells.slice(first.at, last.at);
}

/** A reference to an element that must exist. @type {(cells: Value[], index: number) => Pointer} */
export const elementAt = (cells, index) =>
  new Pointer(cells, cellIndex(new Pointer(cells, 0), index, 1));

/** @type {(count: number, value: unknown) => Value[]} */
export const copies = (count, value) => newCells(count, () => copy(value));

/** Moving items along in a list is far quicker than copying them. */
const MOVES_PER_ITEM = 16;

/**
 * Counts the work of making or closing a gap in a list.
 * @type {(cells: Value[], at: number) => void}
 */
export function spendOnGap(cells, at) {
  machine.spend((cells.length - at) / MOVES_PER_ITEM);
}
