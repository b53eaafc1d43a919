/** The lists, stacks and queues. One class runs them all. */
import { giveUp, machine } from "../../interpreter/machine.js";
import { checkedIndex, checkRange, nonNull, raise } from "../exceptions.js";
import { listText } from "../text.js";
import {
  areEqual,
  areEqualLists,
  combinedHash,
  compare,
  hashOf,
  ITEMS_PER_OBJECT,
} from "../values.js";
import { javaClass } from "./class.js";
import { COLLECTION, itemsOf } from "./collections.js";

/** @import { Library, LibraryClass } from "../../interpreter/model.js" */

/**
 * A `fixed` list, from `Arrays.asList`, keeps its size. A `view` is a copy where Java's is live, so
 * it is never changed.
 * @typedef {"growing" | "fixed" | "immutable" | "view"} Kind
 */

/** Moving this many items along takes as long as making one. */
const MOVES_PER_ITEM = 16;

export class JavaList {
  /** Counts the changes of its size, so that a loop over it can notice one. */
  changes = 0;

  /** @param {any[]} items @param {Kind} kind */
  constructor(items = [], kind = "growing") {
    this.items = items;
    this.kind = kind;
    machine.spend(ITEMS_PER_OBJECT + items.length);
  }

  get size() {
    return this.items.length;
  }

  #checkResizable() {
    if (this.kind === "view") giveUp("subList / values / entrySet");
    if (this.kind !== "growing") raise("UnsupportedOperationException");
  }

  /** @param {number} at Where an item is added or removed. */
  #noteChange(at) {
    machine.spend(1 + (this.size - at) / MOVES_PER_ITEM);
    this.changes++;
  }

  /** @param {number} at */
  get(at) {
    return this.items[checkedIndex(at, this.size)];
  }

  /** @type {(at: number, item: unknown) => void} */
  insert(at, item) {
    this.#checkResizable();
    if (at < 0 || at > this.size)
      raise("IndexOutOfBoundsException", `Index: ${at}, Size: ${this.size}`);
    this.#noteChange(at);
    if (at === this.size) this.items.push(item);
    else this.items.splice(at, 0, item);
  }

  /** @param {number} at */
  removeAt(at) {
    this.#checkResizable();
    const item = this.get(at);
    this.#noteChange(at);
    this.items.splice(at, 1);
    return item;
  }

  /** @param {unknown} item */
  add(item) {
    this.insert(this.size, item);
    return true;
  }

  /** @type {(at: number, item: unknown) => unknown} */
  set(at, item) {
    if (this.kind === "view") giveUp("subList");
    if (this.kind === "immutable") raise("UnsupportedOperationException");
    const old = this.get(at);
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
    if (at >= 0) this.removeAt(at);
    return at >= 0;
  }

  clear() {
    this.#checkResizable();
    this.#noteChange(this.size);
    this.items.length = 0;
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

/** @type {(list: JavaList, order?: ((a: any, b: any) => number) | null) => void} */
export const sortList = (list, order) => list.setAll(itemsOf(list).sort(order ?? compare));

/** @typedef {(list: JavaList) => unknown} Take */

/** @type {Take} */
const first = (list) => list.get(0);
/** @type {Take} */
const last = (list) => list.get(list.size - 1);
/** @type {Take} */
const removeFirst = (list) => list.removeAt(0);
/** @type {Take} */
const removeLast = (list) => list.removeAt(list.size - 1);

/** @type {(take: Take) => Take} */
const orNull = (take) => (list) => (list.size > 0 ? take(list) : null);
/** @type {(take: Take, exception?: string) => Take} */
const orThrow =
  (take, exception = "NoSuchElementException") =>
  (list) =>
    list.size > 0 ? take(list) : raise(exception);

/** @type {(list: JavaList, item: unknown) => void} */
const addFirst = (list, item) => list.insert(0, item);
/** @type {(list: JavaList, item: unknown) => boolean} */
const addLast = (list, item) => list.add(item);

/**
 * Lists have these too, since Java 21.
 * @type {Library}
 */
const ENDS = {
  "addFirst(T): void": addFirst,
  "addLast(T): void": addLast,
  "getFirst(): T": orThrow(first),
  "getLast(): T": orThrow(last),
  "removeFirst(): T": orThrow(removeFirst),
  "removeLast(): T": orThrow(removeLast),
};

const LIST = javaClass("util.List<T>", {
  parents: [COLLECTION],
  methods: {
    ...ENDS,
    "get(int): T": (list, at) => list.get(at),
    "set(int, T): T": (list, at, item) => list.set(at, item),
    "add(int, T): void": (list, at, item) => list.insert(at, item),
    "remove(int): T": (list, at) => list.removeAt(at),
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
    "peek(): T": orNull(first),
    "poll(): T": orNull(removeFirst),
    "remove(): T": orThrow(removeFirst),
  },
});

const DEQUE = javaClass("util.Deque<T>", {
  parents: [QUEUE],
  methods: {
    ...ENDS,
    "push(T): void": addFirst,
    "pop(): T": orThrow(removeFirst),
    "offerFirst(T): void": addFirst,
    "offerLast(T): boolean": addLast,
    "peekFirst(): T": orNull(first),
    "peekLast(): T": orNull(last),
    "pollFirst(): T": orNull(removeFirst),
    "pollLast(): T": orNull(removeLast),
  },
});

/** @type {(declaration: string, parents: LibraryClass[], more?: Library) => LibraryClass} */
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
  "elementAt(int): T": (list, at) => list.get(at),
  "lastElement(): T": orThrow(last),
});

export const LIST_CLASSES = [
  LIST,
  QUEUE,
  DEQUE,
  VECTOR,
  listClass("ArrayList", [LIST]),
  listClass("LinkedList", [LIST, DEQUE]),
  listClass("ArrayDeque", [DEQUE]),
  listClass("Stack", [VECTOR], {
    "push(T): T": (list, item) => {
      list.add(item);
      return item;
    },
    "pop(): T": orThrow(removeLast, "EmptyStackException"),
    "peek(): T": orThrow(last, "EmptyStackException"),
    "empty(): boolean": (list) => list.size === 0,
  }),
];
