/** `Collection`, and the lists, stacks and queues. One class runs them all. */
import { giveUp, machine } from "../../interpreter/machine.js";
import { checkedIndex, checkRange, nonNull, raise } from "../exceptions.js";
import { areEqual, areEqualLists, combinedHash, compare, hashOf, listText } from "../values.js";
import { javaClass } from "./class.js";

/** @import { Library } from "../../interpreter/model.js" */

export class JavaList {
  /** Counts the changes of its size, so that a loop over it can notice one. */
  changes = 0;

  /** `Arrays.asList` gives one that is `fixed`. A `view` is a copy where Java's is live, so it is never changed. @param {any[]} items @param {"growing" | "fixed" | "immutable" | "view"} kind */
  constructor(items = [], kind = "growing") {
    this.items = items;
    this.kind = kind;
    machine.spend(8 + items.length);
  }

  get size() {
    return this.items.length;
  }

  /** Removes `count` items, and puts others in their place. @type {(at: number, count: number, items?: unknown[]) => any} */
  splice(at, count, items = []) {
    if (this.kind === "view") giveUp("subList, values or entrySet");
    if (this.kind !== "growing") raise("UnsupportedOperationException");
    const rest = this.items.splice(checkedIndex(at, count > 0 ? this.size : this.size + 1));
    machine.spend(items.length + rest.length / 16);
    for (const item of [...items, ...rest.slice(count)]) this.items.push(item);
    this.changes++;
    return rest[0];
  }

  /** @param {unknown} item */
  add(item) {
    this.splice(this.size, 0, [item]);
    return true;
  }

  /** @type {(at: number, item: unknown) => unknown} */
  set(at, item) {
    if (this.kind === "view") giveUp("subList");
    if (this.kind === "immutable") raise("UnsupportedOperationException");
    const old = this.items[checkedIndex(at, this.size)];
    this.items[at] = item;
    return old;
  }

  /** @param {unknown[]} items */
  setAll(items) {
    for (const [at, item] of items.entries()) this.set(at, item);
  }

  /** @param {unknown} item */
  indexOf(item) {
    machine.spend(this.size);
    return this.items.findIndex((other) => areEqual(item, other));
  }

  /** @param {unknown} item */
  has(item) {
    return this.indexOf(item) >= 0;
  }

  /** @param {unknown} item */
  delete(item) {
    const at = this.indexOf(item);
    if (at >= 0) this.splice(at, 1);
    return at >= 0;
  }

  clear() {
    this.splice(0, this.size);
  }

  *[Symbol.iterator]() {
    const { changes } = this;
    for (let at = 0; at !== this.size; at++) {
      if (this.changes !== changes) raise("ConcurrentModificationException");
      yield this.items[at];
    }
  }

  toText() {
    return listText(this.items);
  }

  /** @param {unknown} other */
  equals(other) {
    return other instanceof JavaList && areEqualLists(this.items, other.items);
  }

  hashCode() {
    return combinedHash(this.items.map(hashOf));
  }
}

/** @type {(collection: Iterable<unknown> | null) => any[]} */
export function itemsOf(collection) {
  const items = [...nonNull(collection)];
  machine.spend(items.length);
  return items;
}

/** @type {(list: JavaList, order?: ((a: any, b: any) => number) | null) => void} */
export const sortList = (list, order) => list.setAll(itemsOf(list).sort(order ?? compare));

/** @type {(collection: any, holds: (item: unknown) => boolean) => boolean} */
const removeIf = (collection, holds) =>
  itemsOf(collection)
    .filter(holds)
    .map((it) => collection.delete(it)).length > 0;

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
    "addAll(Collection<? extends T>): boolean": (items, others) =>
      itemsOf(others).filter((it) => items.add(it)).length > 0,
    "containsAll(Collection<A>): boolean": (items, others) =>
      itemsOf(others).every((it) => items.has(it)),
    "removeAll(Collection<A>): boolean": (items, others) => removeIf(items, (it) => others.has(it)),
    "retainAll(Collection<A>): boolean": (items, others) =>
      removeIf(items, (it) => !others.has(it)),
    "removeIf((T) -> boolean): boolean": removeIf,
    "toArray(): Object[]": itemsOf,
    "toArray(T[]): T[]": (items, array) =>
      Object.assign(array.length < items.size ? [] : array, itemsOf(items)),
    "stream(): Stream<T>": (items) => items,
  },
});

/** `at` is 0 for the first item, and -1 for the last. @type {(at: number, removes: boolean, ifEmpty: () => unknown) => (list: JavaList) => unknown} */
const end = (at, removes, ifEmpty) => (list) => {
  if (list.size === 0) return ifEmpty();
  return removes ? list.splice(at && list.size - 1, 1) : list.items.at(at);
};
const noElement = () => raise("NoSuchElementException");
const emptyStack = () => raise("EmptyStackException");
const nothing = () => null;
/** @type {(list: JavaList, item: unknown) => boolean} */
const addFirst = (list, item) => list.splice(0, 0, [item]) || true;
/** @type {(list: JavaList, item: unknown) => boolean} */
const addLast = (list, item) => list.add(item);

/** Lists have these too, since Java 21. @type {Library} */
const ENDS = {
  "addFirst(T): void": addFirst,
  "addLast(T): void": addLast,
  "getFirst(): T": end(0, false, noElement),
  "getLast(): T": end(-1, false, noElement),
  "removeFirst(): T": end(0, true, noElement),
  "removeLast(): T": end(-1, true, noElement),
};

const LIST = javaClass("util.List<T>", {
  parents: [COLLECTION],
  methods: {
    ...ENDS,
    "get(int): T": (list, at) => list.items[checkedIndex(at, list.size)],
    "set(int, T): T": (list, at, item) => list.set(at, item),
    "add(int, T): void": (list, at, item) => list.splice(at, 0, [item]),
    "remove(int): T": (list, at) => list.splice(at, 1),
    "indexOf(Object): int": (list, item) => list.indexOf(item),
    "lastIndexOf(Object): int": (list, item) =>
      itemsOf(list).findLastIndex((it) => areEqual(item, it)),
    "subList(int, int): List<T>": (list, from, to) => {
      checkRange(from, to, list.size, "IndexOutOfBoundsException");
      return new JavaList(list.items.slice(from, to), "view");
    },
    "sort((T, T) -> int): void": sortList,
  },
  statics: {
    "of(A...): List<A>": (items) => new JavaList(items.map(nonNull), "immutable"),
    "copyOf(Collection<A>): List<A>": (items) => new JavaList(itemsOf(items), "immutable"),
  },
});

const QUEUE = javaClass("util.Queue<T>", {
  parents: [COLLECTION],
  methods: {
    "offer(T): boolean": addLast,
    "peek(): T": end(0, false, nothing),
    "poll(): T": end(0, true, nothing),
    "remove(): T": end(0, true, noElement),
  },
});

const DEQUE = javaClass("util.Deque<T>", {
  parents: [QUEUE],
  methods: {
    ...ENDS,
    "push(T): void": addFirst,
    "pop(): T": end(0, true, noElement),
    "offerFirst(T): void": addFirst,
    "offerLast(T): boolean": addLast,
    "peekFirst(): T": end(0, false, nothing),
    "peekLast(): T": end(-1, false, nothing),
    "pollFirst(): T": end(0, true, nothing),
    "pollLast(): T": end(-1, true, nothing),
  },
});

/** @type {(declaration: string, parents: import("../../interpreter/model.js").LibraryClass[], more?: Library) => import("../../interpreter/model.js").LibraryClass} */
const listClass = (declaration, parents, more) =>
  javaClass(`util.${declaration}<T>`, {
    parents,
    methods: {
      "new(): void": () => new JavaList(),
      "new(int): void": (room) =>
        room < 0 ? raise("IllegalArgumentException", `Illegal Capacity: ${room}`) : new JavaList(),
      "new(Collection<? extends T>): void": (items) => new JavaList(itemsOf(items)),
      "clone(): Object": (list) => new JavaList(itemsOf(list)),
      ...more,
    },
  });

const VECTOR = listClass("Vector", [LIST], {
  "addElement(T): void": addLast,
  "elementAt(int): T": LIST.methods["get(int): T"],
  "lastElement(): T": end(-1, false, noElement),
});

export const LIST_CLASSES = [
  ITERABLE,
  ITERATOR,
  COLLECTION,
  LIST,
  QUEUE,
  DEQUE,
  VECTOR,
  listClass("ArrayList", [LIST]),
  listClass("LinkedList", [LIST, DEQUE]),
  listClass("ArrayDeque", [DEQUE]),
  listClass("Stack", [VECTOR], {
    "push(T): T": (list, item) => list.add(item) && item,
    "pop(): T": end(-1, true, emptyStack),
    "peek(): T": end(-1, false, emptyStack),
    "empty(): boolean": (list) => list.size === 0,
  }),
];
