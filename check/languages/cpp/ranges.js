/** What containers and algorithms share. An iterator is a `Pointer`, and a range is two of them. */
import { cellIndex, checkSpan, Pointer } from "../c/memory.js";
import { fault, giveUp, machine } from "../interpreter/machine.js";

/** Numbers by value, and strings, vectors and pairs item by item. @type {(a: any, b: any) => number} */
export function compare(a, b) {
  if (a === undefined || b === undefined) fault("uninitialised");
  if (a instanceof Pointer) giveUp("an order of pointers");
  if (!Array.isArray(a)) return Number(a > b) - Number(a < b);
  const shared = machine.spend(Math.min(a.length, b.length));
  for (let at = 0; at < shared; at++) {
    const order = compare(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

/** The items of a range, in a new list. @type {(first: Pointer, last: Pointer) => any[]} */
export function itemsOf(first, last) {
  if (first.cells !== last.cells || last.at < first.at) fault("badRange");
  checkSpan(first, last.at - first.at);
  return first.cells.slice(first.at, last.at);
}

/** Writes items from a pointer on, and gives the place after them. @type {(first: Pointer, items: unknown[]) => Pointer} */
export function writeItems(first, items) {
  checkSpan(first, items.length);
  for (const [offset, item] of items.entries()) first.cells[first.at + offset] = item;
  return first.plus(items.length);
}

/** A reference to an element that must exist. @type {(cells: any[], index: number) => Pointer} */
export const elementAt = (cells, index) =>
  new Pointer(cells, cellIndex(new Pointer(cells, 0), index, 1));

/** A reference to a value, for a function of the program. @param {unknown} value */
export const referenceTo = (value) => new Pointer([value], 0);
