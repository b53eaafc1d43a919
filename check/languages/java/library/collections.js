/** What lists and sets have in common: `Iterable`, `Iterator` and `Collection`. */
import { machine } from "../../interpreter/machine.js";
import { nonNull, raise } from "../exceptions.js";
import { javaClass } from "./class.js";

/** @type {(collection: Iterable<unknown> | null) => any[]} */
export function itemsOf(collection) {
  const items = [...nonNull(collection)];
  machine.spend(items.length);
  return items;
}

/** @type {(collection: any, holds: (item: unknown) => boolean) => boolean} */
function removeIf(collection, holds) {
  const removed = itemsOf(collection).filter(holds);
  for (const item of removed) collection.delete(item);
  return removed.length > 0;
}

/** @type {(collection: any, others: Iterable<unknown>) => boolean} */
export function addAll(collection, others) {
  const { size } = collection;
  for (const item of itemsOf(others)) collection.add(item);
  return collection.size > size;
}

/**
 * It fills the array that it is given, if that is long enough.
 * @type {(collection: Iterable<unknown>, array: unknown[]) => unknown[]}
 */
function toArray(collection, array) {
  const items = itemsOf(collection);
  return nonNull(array).length < items.length ? items : Object.assign(array, items);
}

const ITERABLE = javaClass("lang.Iterable<T>", {
  methods: {
    "forEach((T) -> void): void": (items, visit) => {
      for (const item of items) visit(item);
    },
    "iterator(): Iterator<T>": (items) => ({ items, source: items[Symbol.iterator](), taken: 0 }),
  },
});

const ITERATOR = javaClass("util.Iterator<T>", {
  methods: {
    "hasNext(): boolean": ({ items, taken }) => taken !== items.size,
    "next(): T": (iterator) => {
      const { done, value } = iterator.source.next();
      iterator.taken++;
      return done ? raise("NoSuchElementException") : value;
    },
  },
});

/** Lists and sets both have `size`, `add`, `has`, `delete` and `clear`. */
export const COLLECTION = javaClass("util.Collection<T>", {
  parents: [ITERABLE],
  methods: {
    "size(): int": (items) => items.size,
    "isEmpty(): boolean": (items) => items.size === 0,
    "add(T): boolean": (items, item) => items.add(item),
    "contains(Object): boolean": (items, item) => items.has(item),
    "remove(Object): boolean": (items, item) => items.delete(item),
    "clear(): void": (items) => items.clear(),
    "addAll(Collection<? extends T>): boolean": addAll,
    "containsAll(Collection<A>): boolean": (items, others) =>
      itemsOf(others).every((it) => items.has(it)),
    "removeAll(Collection<A>): boolean": (items, others) => removeIf(items, (it) => others.has(it)),
    "retainAll(Collection<A>): boolean": (items, others) =>
      removeIf(items, (it) => !others.has(it)),
    "removeIf((T) -> boolean): boolean": removeIf,
    "toArray(): Object[]": itemsOf,
    "toArray(T[]): T[]": toArray,
    "stream(): Stream<T>": (items) => items,
  },
});

export const COLLECTION_CLASSES = [ITERABLE, ITERATOR, COLLECTION];
