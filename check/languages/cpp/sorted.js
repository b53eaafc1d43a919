/**
 * Sets, maps and pairs. A set is a sorted list of keys, and a map one of pairs. The standard gives
 * the unordered ones no order, so they are sorted too.
 */
import { copy, Pointer } from "../c/memory.js";
import { fault } from "../interpreter/machine.js";
import { compare, itemsOf, spendOnGap } from "./ranges.js";
import { containerMethods } from "./sequences.js";

/** @import { Library, LibraryClass, Value } from "../interpreter/model.js" */

/** @typedef {(item: Value) => unknown} KeyOf */

/**
 * The index of the first item that isn't below a key.
 * @type {(items: Value[], key: unknown, keyOf: KeyOf) => number}
 */
function lowerBound(items, key, keyOf) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (compare(keyOf(items[middle]), key) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Gives the index of a key's item, which `make` makes if there is none.
 * @type {(items: Value[], key: unknown, keyOf: KeyOf, make: () => unknown) => number}
 */
function findOrAdd(items, key, keyOf, make) {
  const at = lowerBound(items, key, keyOf);
  if (at < items.length && compare(keyOf(items[at]), key) === 0) return at;
  spendOnGap(items, at);
  items.splice(at, 0, make());
  return at;
}

/** @type {(items: Value[], at: number) => void} */
function erase(items, at) {
  if (at >= items.length) fault("erasedIterator");
  spendOnGap(items, at);
  items.splice(at, 1);
}

/** -1 if it isn't there. @type {typeof lowerBound} */
function indexOf(items, key, keyOf) {
  const at = lowerBound(items, key, keyOf);
  return at < items.length && compare(keyOf(items[at]), key) === 0 ? at : -1;
}

/**
 * An iterator that stays at its item, or at the end, while others come and go.
 * @type {(cells: Value[], at: number, keyOf: KeyOf) => Pointer}
 */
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
  /** @type {(items: Value[], value: unknown) => [Pointer, boolean]} */
  function insert(items, value) {
    const oldSize = items.length;
    const at = findOrAdd(items, keyOf(value), keyOf, () => value);
    return [iterator(items, at, keyOf), items.length > oldSize];
  }
  /** @param {unknown[]} values */
  function fromList(values) {
    /** @type {unknown[]} */
    const items = [];
    for (const value of values) insert(items, value);
    return items;
  }
  return {
    ...containerMethods(self),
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
      if (at < 0) return 0;
      erase(items, at);
      return 1;
    },
    [`erase(${item}*): ${item}*`]: (items, { at }) => {
      erase(items, at);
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
      const at = findOrAdd(pairs, key, firstOf, () => [key, make()]);
      return new Pointer(pairs[at], 1);
    },
    "at(K): V&": (pairs, key) => {
      const at = indexOf(pairs, key, firstOf);
      if (at < 0) fault("missingKey");
      return new Pointer(pairs[at], 1);
    },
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
