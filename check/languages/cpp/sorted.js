/**
 * Sets, maps and pairs. A set is a sorted list of keys, and a map one of pairs. The standard gives
 * the unordered ones no order, so they are sorted too.
 */
import { copy, Pointer } from "../c/memory.js";
import { fault, machine } from "../interpreter/machine.js";
import { compare, itemsOf } from "./ranges.js";
import { common } from "./sequences.js";

/** @import { Library, LibraryClass } from "../interpreter/model.js" */

/** @typedef {(item: any) => unknown} KeyOf */

/** The index of the first item that isn't below a key. @type {(items: any[], key: unknown, keyOf: KeyOf) => number} */
function lowerBound(items, key, keyOf) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (compare(keyOf(items[middle]), key) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** -1 if it isn't there. @type {typeof lowerBound} */
function indexOf(items, key, keyOf) {
  const at = lowerBound(items, key, keyOf);
  return at < items.length && compare(keyOf(items[at]), key) === 0 ? at : -1;
}

/** An iterator that stays at its item, or at the end, while others come and go. @type {(cells: any[], at: number, keyOf: KeyOf) => Pointer} */
function iterator(cells, at, keyOf) {
  const key = at >= 0 && at < cells.length ? keyOf(cells[at]) : undefined;
  return {
    cells,
    type: undefined,
    get at() {
      const index = key === undefined ? cells.length : indexOf(cells, key, keyOf);
      return index < 0 ? fault("erasedIterator") : index;
    },
    plus(offset) {
      return iterator(cells, this.at + offset, keyOf);
    },
  };
}

/** @type {(self: string, item: string, keyOf: KeyOf) => Library} */
function sortedMethods(self, item, keyOf) {
  /** @type {(items: any[], value: unknown) => [Pointer, boolean]} */
  function insert(items, value) {
    const at = lowerBound(items, keyOf(value), keyOf);
    const isNew = at === items.length || compare(keyOf(items[at]), keyOf(value)) !== 0;
    if (isNew) items.splice(at, 0, value);
    machine.spend((items.length - at) / 16);
    return [iterator(items, at, keyOf), isNew];
  }
  /** @param {unknown[]} values */
  function fromList(values) {
    /** @type {unknown[]} */
    const items = [];
    for (const value of values) insert(items, value);
    return items;
  }
  return {
    ...common(self),
    [`list(vector<${item}>): void`]: fromList,
    [`new(${item}*, ${item}*): void`]: (first, last) => fromList(copy(itemsOf(first, last))),
    [`begin(): ${item}*`]: (items) => iterator(items, 0, keyOf),
    [`end(): ${item}*`]: (items) => iterator(items, -1, keyOf),
    [`find(K): ${item}*`]: (items, key) => iterator(items, indexOf(items, key, keyOf), keyOf),
    [`insert(${item}): pair<${item}*, bool>`]: insert,
    "count(K): size_t": (items, key) => Number(indexOf(items, key, keyOf) >= 0),
    "contains(K): bool": (items, key) => indexOf(items, key, keyOf) >= 0,
    "erase(K): size_t": (items, key) => {
      const at = indexOf(items, key, keyOf);
      return at < 0 ? 0 : items.splice(at, 1).length;
    },
    [`erase(${item}*): ${item}*`]: (items, { at }) => {
      if (items.splice(at, 1).length === 0) fault("erasedIterator");
      return iterator(items, at, keyOf);
    },
    "reserve(count): void": () => {},
  };
}

const firstOf = (/** @type {unknown[]} */ pair) => pair[0];

/** @type {(name: string) => LibraryClass} */
const setClass = (name) => ({
  name,
  typeParameters: ["K"],
  isCells: true,
  methods: sortedMethods(`${name}<K>`, "K", (key) => key),
});

/** @type {(name: string) => LibraryClass} */
const mapClass = (name) => ({
  name,
  typeParameters: ["K", "V"],
  isCells: true,
  methods: {
    ...sortedMethods(`${name}<K, V>`, "pair<K, V>", firstOf),
    "operator[](K, new V): V&": (pairs, key, make) => {
      const at = lowerBound(pairs, key, firstOf);
      if (at === pairs.length || compare(pairs[at][0], key) !== 0)
        pairs.splice(at, 0, [key, make()]);
      return new Pointer(pairs[at], 1);
    },
    "at(K): V&": (pairs, key) =>
      new Pointer(pairs[indexOf(pairs, key, firstOf)] ?? fault("missingKey"), 1),
  },
});

/** @type {LibraryClass[]} */
export const SORTED = [
  ...["set", "unordered_set"].map(setClass),
  ...["map", "unordered_map"].map(mapClass),
  {
    name: "pair",
    typeParameters: ["T", "U"],
    isCells: true,
    methods: {
      "new(new T, new U): void": (makeFirst, makeSecond) => [makeFirst(), makeSecond()],
      "new(T, U): void": (first, second) => [first, second],
    },
  },
];
