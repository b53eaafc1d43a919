/** Sets and maps. A hashed one gives its keys in the same order as Java's does. */
import { machine } from "../../interpreter/machine.js";
import { nonNull, raise } from "../exceptions.js";
import { listText, toText } from "../text.js";
import { areEqual, compare, hashOf, ITEMS_PER_OBJECT } from "../values.js";
import { javaClass } from "./class.js";
import { COLLECTION, itemsOf } from "./collections.js";
import { JavaList } from "./lists.js";

/** @import { LibraryClass } from "../../interpreter/model.js" */

/** @typedef {"Hash" | "LinkedHash" | "Tree"} Order */

const DEFAULT_BUCKETS = 16;
const LOAD_FACTOR = 0.75;
/** A small table grows, too, if one bucket has more than this many entries. */
const MAX_CHAIN = 8;
const MIN_BUCKETS_FOR_TREE = 64;

class Entry {
  /** @param {unknown} key @param {unknown} value @param {number} hash */
  constructor(key, value, hash) {
    this.key = key;
    this.value = value;
    this.hash = hash;
  }

  toText() {
    return `${toText(this.key)}=${toText(this.value)}`;
  }
}

export class JavaMap {
  /**
   * In the order in which they were added.
   * @type {Set<Entry>}
   */
  entries = new Set();
  /** @type {Map<number, Entry[]>} */
  byHash = new Map();
  changes = 0;

  /** @param {Order} order */
  constructor(order, buckets = DEFAULT_BUCKETS) {
    this.order = order;
    this.buckets = 2 ** Math.ceil(Math.log2(Math.max(buckets, 1)));
    machine.spend(ITEMS_PER_OBJECT + DEFAULT_BUCKETS);
  }

  get size() {
    return this.entries.size;
  }

  /** @param {unknown} key */
  find(key) {
    if (this.order === "Tree") return this.sorted().find((entry) => compare(key, entry.key) === 0);
    const candidates = this.byHash.get(hashOf(key)) ?? [];
    if (candidates.length > 1) machine.spend(candidates.length);
    return candidates.find((entry) => areEqual(key, entry.key));
  }

  /**
   * Gives the old value.
   * @type {(key: unknown, value: unknown) => unknown}
   */
  put(key, value) {
    const old = this.find(key);
    if (old) {
      const oldValue = old.value;
      old.value = value;
      return oldValue;
    }
    const entry = new Entry(key, value, hashOf(key));
    this.entries.add(entry);
    this.byHash.set(entry.hash, [...(this.byHash.get(entry.hash) ?? []), entry]);
    if (this.buckets < MIN_BUCKETS_FOR_TREE && this.#bucketSize(entry) > MAX_CHAIN)
      this.buckets *= 2;
    if (this.size > this.buckets * LOAD_FACTOR) this.buckets *= 2;
    this.changes++;
    machine.spend(ITEMS_PER_OBJECT);
    return null;
  }

  /** @param {unknown} key */
  remove(key) {
    const entry = this.find(key);
    if (!entry) return undefined;
    this.entries.delete(entry);
    this.byHash.set(entry.hash, this.byHash.get(entry.hash)?.filter((it) => it !== entry) ?? []);
    this.changes++;
    return entry;
  }

  clear() {
    this.entries.clear();
    this.byHash.clear();
    this.changes++;
  }

  /** @param {Entry} entry */
  #bucketOf({ hash }) {
    return (hash ^ (hash >>> 16)) & (this.buckets - 1);
  }

  /** @param {Entry} entry */
  #bucketSize(entry) {
    return [...this.entries].filter((it) => this.#bucketOf(it) === this.#bucketOf(entry)).length;
  }

  sorted() {
    const entries = itemsOf(this.entries);
    if (this.order === "Hash") entries.sort((a, b) => this.#bucketOf(a) - this.#bucketOf(b));
    if (this.order === "Tree") entries.sort((a, b) => compare(a.key, b.key));
    return /** @type {Entry[]} */ (entries);
  }

  toText() {
    return `{${listText(this.sorted()).slice(1, -1)}}`;
  }

  /** @param {unknown} other */
  equals(other) {
    if (!(other instanceof JavaMap) || other.size !== this.size) return false;
    return this.sorted().every(({ key, value }) => areEqual(value, other.find(key)?.value));
  }

  hashCode() {
    const hashes = this.sorted().map(({ key, value }) => hashOf(key) ^ hashOf(value));
    return hashes.reduce((sum, hash) => (sum + hash) | 0, 0);
  }
}

/** The keys of a map. */
export class JavaSet {
  /** @param {JavaMap} map @param {Iterable<unknown>} [items] */
  constructor(map, items = []) {
    /** @type {JavaMap} */
    this.map = map;
    for (const item of items) this.add(item);
  }

  get size() {
    return this.map.size;
  }

  /** @param {unknown} item */
  add(item) {
    return this.map.put(item, true) === null;
  }

  /** @param {unknown} item */
  has(item) {
    return !!this.map.find(item);
  }

  /** @param {unknown} item */
  delete(item) {
    return !!this.map.remove(item);
  }

  clear() {
    this.map.clear();
  }

  *[Symbol.iterator]() {
    const { changes } = this.map;
    for (const { key } of this.map.sorted()) {
      if (this.map.changes !== changes) raise("ConcurrentModificationException");
      yield key;
    }
  }

  toText() {
    return listText(this);
  }

  /** @param {unknown} other */
  equals(other) {
    if (!(other instanceof JavaSet) || other.size !== this.size) return false;
    return itemsOf(this).every((it) => other.has(it));
  }

  hashCode() {
    return itemsOf(this).reduce((sum, item) => (sum + hashOf(item)) | 0, 0);
  }
}

/** How many buckets Java asks for, to copy a collection of some size. */
const bucketsFor = (/** @type {number} */ size) => Math.floor(size / LOAD_FACTOR) + 1;

/** @type {(order: Order, collection: Iterable<unknown>) => JavaSet} */
function copyOfSet(order, collection) {
  const items = itemsOf(collection);
  const buckets = Math.max(bucketsFor(items.length), DEFAULT_BUCKETS);
  return new JavaSet(new JavaMap(order, buckets), items);
}

/** @type {(order: Order, other: JavaMap) => JavaMap} */
function copyOfMap(order, other) {
  const { size } = nonNull(other);
  const map = new JavaMap(order, size > 0 ? bucketsFor(size) : DEFAULT_BUCKETS);
  putAll(map, other);
  return map;
}

/** @type {(map: JavaMap, other: JavaMap) => void} */
function putAll(map, other) {
  for (const { key, value } of nonNull(other).sorted()) map.put(key, value);
}

/** @type {(map: JavaMap, key: unknown, fallback?: unknown) => unknown} */
function get(map, key, fallback = null) {
  const entry = map.find(key);
  return entry ? entry.value : fallback;
}

/** @param {JavaMap} map */
function valuesOf(map) {
  const values = map.sorted().map(({ value }) => value);
  return new JavaList(values, "view");
}

const SET = javaClass("util.Set<T>", { parents: [COLLECTION] });

const MAP = javaClass("util.Map<K, V>", {
  methods: {
    "size(): int": (map) => map.size,
    "isEmpty(): boolean": (map) => map.size === 0,
    "put(K, V): V": (map, key, value) => map.put(key, value),
    "putIfAbsent(K, V): V": (map, key, value) => get(map, key) ?? map.put(key, value),
    "putAll(Map<K, V>): void": putAll,
    "get(Object): V": get,
    "getOrDefault(Object, V): V": get,
    "containsKey(Object): boolean": (map, key) => !!map.find(key),
    "containsValue(Object): boolean": (map, value) =>
      itemsOf(map.entries).some((it) => areEqual(value, it.value)),
    "remove(Object): V": (map, key) => map.remove(key)?.value ?? null,
    "clear(): void": (map) => map.clear(),
    "keySet(): Set<K>": (map) => new JavaSet(map),
    "values(): Collection<V>": valuesOf,
    "entrySet(): Set<Entry<K, V>>": (map) => new JavaList(map.sorted(), "view"),
    "forEach((K, V) -> void): void": (map, visit) => {
      for (const key of new JavaSet(map)) visit(key, get(map, key));
    },
  },
});

/** @type {(order: Order) => LibraryClass[]} */
const classesOf = (order) => [
  javaClass(`util.${order}Set<T>`, {
    parents: [SET],
    methods: {
      "new(): void": () => new JavaSet(new JavaMap(order)),
      "new(int): void": (buckets) => new JavaSet(new JavaMap(order, buckets)),
      "new(Collection<? extends T>): void": (items) => copyOfSet(order, items),
    },
  }),
  javaClass(`util.${order}Map<K, V>`, {
    parents: [MAP],
    methods: {
      "new(): void": () => new JavaMap(order),
      "new(int): void": (buckets) => new JavaMap(order, buckets),
      "new(Map<K, V>): void": (other) => copyOfMap(order, other),
    },
  }),
];

export const MAP_CLASSES = [
  SET,
  MAP,
  javaClass("util.Entry<K, V>", {
    methods: { "getKey(): K": (entry) => entry.key, "getValue(): V": (entry) => entry.value },
  }),
  ...classesOf("Hash"),
  ...classesOf("LinkedHash"),
  ...classesOf("Tree"),
];
