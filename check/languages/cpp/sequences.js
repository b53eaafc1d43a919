/** The containers that keep their items in a row: `vector`, `array` and their kin. */
import { checkedIndex, copy, newCells, overwrite, Pointer, readCell } from "../c/memory.js";
import { machine } from "../interpreter/machine.js";
import { copies, elementAt, itemsOf, spendOnGap } from "./ranges.js";

/** @import { Library, LibraryClass, Value } from "../interpreter/model.js" */

/**
 * Replaces `count` items, at any place up to the end. A negative count is `npos`: all the rest.
 * @type {(cells: Value[], at: number, count: number, items?: Value[]) => Pointer}
 */
export function splice(cells, at, count, items = []) {
  checkedIndex(at, cells.length + 1);
  const tail = cells.splice(at);
  const kept = count < 0 ? [] : tail.slice(count);
  machine.spend(items.length + kept.length);
  for (const item of items.concat(kept)) cells.push(item);
  return new Pointer(cells, at);
}

/** @type {(cells: Value[], at: number) => Pointer} */
const removeAt = (cells, at) => splice(cells, elementAt(cells, at).at, 1);

/** @type {(cells: Value[], item: unknown) => unknown} */
const pushBack = (cells, item) => cells.push(item);

const popBack = (/** @type {Value[]} */ cells) => removeAt(cells, cells.length - 1);

/** @param {Value[]} cells */
function popFront(cells) {
  checkedIndex(0, cells.length);
  spendOnGap(cells, 0);
  cells.shift();
}

/** @type {(cells: Value[], count: number, make: () => unknown) => void} */
function resize(cells, count, make) {
  if (count >= 0 && count < cells.length) cells.length = count;
  else splice(cells, cells.length, 0, newCells(count - cells.length, make));
}

/** @type {Library} */
const SIZED = {
  "size(): size_t": (cells) => cells.length,
  "empty(): bool": (cells) => cells.length === 0,
};

/** `self` is the container's own type. @type {(self: string) => Library} */
export const containerMethods = (self) => ({
  ...SIZED,
  "new(): void": () => [],
  "clear(): void": (cells) => cells.splice(0),
  [`swap(${self}&): void`]: (cells, reference) => {
    const other = readCell(reference, 0);
    const mine = cells.splice(0);
    splice(cells, 0, 0, other.splice(0));
    splice(other, 0, 0, mine);
  },
});

/** @type {Library} */
const ROW = {
  "begin(): T*": (cells) => new Pointer(cells, 0),
  "end(): T*": (cells) => new Pointer(cells, cells.length),
  "cbegin(): T*": (cells) => new Pointer(cells, 0),
  "cend(): T*": (cells) => new Pointer(cells, cells.length),
  "data(): T*": (cells) => new Pointer(cells, 0),
  "at(count): T&": elementAt,
  "front(): T&": (cells) => elementAt(cells, 0),
  "back(): T&": (cells) => elementAt(cells, cells.length - 1),
};

/**
 * The methods of a sequence that can change its length anywhere.
 * @type {(self: string) => Library}
 */
export const growingMethods = (self) => ({
  ...containerMethods(self),
  ...ROW,
  "new(count, T): void": copies,
  "new(T*, T*): void": (first, last) => copy(itemsOf(first, last)),
  "push_back(T): void": pushBack,
  "pop_back(): void": popBack,
  "reserve(count): void": () => {},
  "shrink_to_fit(): void": () => {},
  "resize(count, new T): void": resize,
  "resize(count, T): void": (cells, count, item) => resize(cells, count, () => copy(item)),
  "assign(count, T): void": (cells, count, item) => overwrite(cells, copies(count, item)),
  "assign(T*, T*): void": (cells, first, last) => overwrite(cells, copy(itemsOf(first, last))),
  "insert(T*, T): T*": (cells, { at }, item) => splice(cells, at, 0, [item]),
  "insert(T*, count, T): T*": (cells, { at }, count, item) =>
    splice(cells, at, 0, copies(count, item)),
  "insert(T*, T*, T*): T*": (cells, { at }, first, last) =>
    splice(cells, at, 0, copy(itemsOf(first, last))),
  "erase(T*): T*": (cells, { at }) => removeAt(cells, at),
  "erase(T*, T*): T*": (cells, first, last) => splice(cells, first.at, itemsOf(first, last).length),
});

/** @type {Library} */
const DOUBLE_ENDED = {
  "push_front(T): void": (cells, item) => splice(cells, 0, 0, [item]),
  "pop_front(): void": popFront,
};

/** @type {(name: string, methods: Library, isIndexed?: boolean) => LibraryClass} */
const sequence = (name, methods, isIndexed = false) => ({
  name,
  typeParameters: ["T"],
  methods,
  isIndexed,
  isCells: true,
});

const OF_COUNT = { "new(count, new T): void": newCells };

export const SEQUENCES = [
  sequence("vector", { ...growingMethods("vector<T>"), ...OF_COUNT }, true),
  sequence("deque", { ...growingMethods("deque<T>"), ...OF_COUNT, ...DOUBLE_ENDED }, true),

  sequence(
    "array",
    {
      ...SIZED,
      ...ROW,
      "fill(T): void": (cells, item) => overwrite(cells, copies(cells.length, item)),
    },
    true,
  ),

  // A list's iterators outlive changes to it, and a `Pointer` doesn't. So only its back can change.
  sequence("list", {
    ...containerMethods("list<T>"),
    ...ROW,
    "push_back(T): void": pushBack,
    "pop_back(): void": popBack,
  }),
  sequence("stack", {
    ...containerMethods("stack<T>"),
    "push(T): void": pushBack,
    "top(): T&": ROW["back(): T&"],
    "pop(): void": popBack,
  }),
  sequence("queue", {
    ...containerMethods("queue<T>"),
    "push(T): void": pushBack,
    "front(): T&": ROW["front(): T&"],
    "back(): T&": ROW["back(): T&"],
    "pop(): void": popFront,
  }),
];
