/** The containers that keep their items in a row: `vector`, `array`, `string` and their kin. */
import { compareTexts } from "../c/library.js";
import { checkedIndex, copy, newCells, overwrite, Pointer } from "../c/memory.js";
import { charsOf, newCString, readCString, textOfChars } from "../c/text.js";
import { machine } from "../interpreter/machine.js";
import { elementAt, itemsOf } from "./ranges.js";

/** @import { Library, LibraryClass } from "../interpreter/model.js" */

/** Replaces `count` items, at any place up to the end. @type {(cells: any[], at: number, count: number, items?: any[]) => Pointer} */
function splice(cells, at, count, items = []) {
  checkedIndex(at, cells.length + 1);
  const rest = cells.splice(at).slice(count < 0 ? Infinity : count);
  machine.spend(items.length + rest.length);
  for (const item of [...items, ...rest]) cells.push(item);
  return new Pointer(cells, at);
}

/** @type {(cells: any[], at: number) => Pointer} */
const removeAt = (cells, at) => splice(cells, elementAt(cells, at).at, 1);
/** @type {(count: number, value: unknown) => any[]} */
const copies = (count, value) => newCells(count, () => copy(value));
/** @type {(cells: any[], count: number, make: () => unknown) => unknown} */
const resize = (cells, count, make) =>
  count >= 0 && count < cells.length
    ? cells.splice(count)
    : splice(cells, cells.length, 0, newCells(count - cells.length, make));

/** @type {Library} */
const SIZED = {
  "size(): size_t": (cells) => cells.length,
  "empty(): bool": (cells) => cells.length === 0,
};

/** `self` is the container's own type. @type {(self: string) => Library} */
export const common = (self) => ({
  ...SIZED,
  "new(): void": () => [],
  "clear(): void": (cells) => cells.splice(0),
  [`swap(${self}&): void`]: (cells, { cells: holder, at }) => {
    const mine = cells.splice(0);
    splice(cells, 0, 0, holder[at].splice(0));
    splice(holder[at], 0, 0, mine);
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

/** @type {(self: string) => Library} */
const growing = (self) => ({
  ...common(self),
  ...ROW,
  "new(count, T): void": copies,
  "new(T*, T*): void": (first, last) => copy(itemsOf(first, last)),
  "push_back(T): void": (cells, item) => cells.push(item),
  "pop_back(): void": (cells) => removeAt(cells, cells.length - 1),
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
  "pop_front(): void": (cells) => removeAt(cells, 0),
};

/** @type {(name: string, methods: Library, isIndexed?: boolean) => LibraryClass} */
const sequence = (name, methods, isIndexed = false) => ({
  name,
  typeParameters: ["T"],
  methods,
  isIndexed,
  isCells: true,
});

/** @type {(methods: Library) => Library} */
const withChars = (methods) =>
  Object.fromEntries(
    Object.entries(methods).map(([signature, run]) => [signature.replace(/\bT\b/g, "char"), run]),
  );

/** `npos` is the largest `size_t`. @param {number} index */
const position = (index) => BigInt.asUintN(64, BigInt(index));
/** @type {(chars: number[], text: number[], from?: number) => bigint} */
const find = (chars, text, from = 0) =>
  position(textOfChars(chars).indexOf(textOfChars(text), from));
/** @type {(chars: number[], text: number[]) => number[]} */
function append(chars, text) {
  splice(chars, chars.length, 0, text);
  return chars;
}
/** @type {(chars: number[], at: number, count: number, text?: number[]) => number[]} */
const replace = (chars, at, count, text) => splice(chars, at, count, text).cells;
/** @type {(chars: number[], at?: number, count?: number) => number[]} */
function substring(chars, at = 0, count = -1) {
  checkedIndex(at, chars.length + 1);
  return copy(chars.slice(at, count < 0 ? undefined : at + count));
}

/** A constructor named `from` also converts implicitly. @type {Library} */
const STRING = {
  ...growing("string"),
  "from(char*): void": (text) => charsOf(readCString(text)),
  "new(char*, count): void": (text, count) => itemsOf(text, text.plus(count)),
  "length(): size_t": (chars) => chars.length,
  "c_str(): char*": (chars) => newCString(textOfChars(chars)),
  "operator+=(string): string": append,
  "operator+=(char): string": (chars, char) => append(chars, [char]),
  "append(string): string": append,
  "append(count, char): string": (chars, count, char) => append(chars, copies(count, char)),
  "assign(string): void": overwrite,
  "insert(count, string): string": (chars, at, text) => replace(chars, at, 0, text),
  "insert(count, count, char): string": (chars, at, count, char) =>
    replace(chars, at, 0, copies(count, char)),
  "erase(count): string": (chars, at) => replace(chars, at, -1),
  "erase(count, count): string": replace,
  "replace(count, count, string): string": replace,
  "replace(count, count, count, char): string": (chars, at, length, count, char) =>
    replace(chars, at, length, copies(count, char)),
  "substr(count): string": substring,
  "substr(count, count): string": substring,
  "find(string): size_t": find,
  "find(string, count): size_t": find,
  "find(char): size_t": (chars, char) => find(chars, [char]),
  "find(char, count): size_t": (chars, char, from) => find(chars, [char], from),
  "compare(string): int": (a, b) => compareTexts(textOfChars(a), textOfChars(b)),
};

/** @type {(bits: boolean[], at: number, value: boolean) => void} */
function setBit(bits, at, value) {
  bits[checkedIndex(at, bits.length)] = value;
}

/** @type {Library} */
const BITSET = {
  "size(): size_t": (bits) => bits.length,
  "set(count): void": (bits, at) => setBit(bits, at, true),
  "set(count, bool): void": setBit,
  "reset(count): void": (bits, at) => setBit(bits, at, false),
  "flip(count): void": (bits, at) => setBit(bits, at, !bits[at]),
  "set(): void": (bits) => bits.fill(true),
  "reset(): void": (bits) => bits.fill(false),
  "test(count): bool": (bits, at) => bits[checkedIndex(at, bits.length)],
  "count(): size_t": (bits) => bits.filter(Boolean).length,
  "any(): bool": (bits) => bits.includes(true),
  "none(): bool": (bits) => !bits.includes(true),
  "all(): bool": (bits) => !bits.includes(false),
};

const PUSH = {
  "push(T): void": (/** @type {any[]} */ cells, /** @type {unknown} */ item) => cells.push(item),
};
const OF_COUNT = { "new(count, new T): void": newCells };

export const SEQUENCES = [
  sequence("vector", { ...growing("vector<T>"), ...OF_COUNT }, true),
  sequence("deque", { ...growing("deque<T>"), ...OF_COUNT, ...DOUBLE_ENDED }, true),
  { ...sequence("string", withChars(STRING), true), typeParameters: [] },
  sequence(
    "array",
    {
      ...SIZED,
      ...ROW,
      "fill(T): void": (cells, item) => overwrite(cells, copies(cells.length, item)),
    },
    true,
  ),
  sequence("bitset", BITSET, true),
  // A list's iterators outlive changes to it, which a `Pointer` doesn't. So it changes only at its back.
  sequence("list", {
    ...common("list<T>"),
    ...ROW,
    "push_back(T): void": PUSH["push(T): void"],
    "pop_back(): void": (cells) => removeAt(cells, cells.length - 1),
  }),
  sequence("stack", {
    ...common("stack<T>"),
    ...PUSH,
    "top(): T&": ROW["back(): T&"],
    "pop(): void": (cells) => removeAt(cells, cells.length - 1),
  }),
  sequence("queue", {
    ...common("queue<T>"),
    ...PUSH,
    "front(): T&": ROW["front(): T&"],
    "back(): T&": ROW["back(): T&"],
    "pop(): void": (cells) => elementAt(cells, 0) && cells.shift(),
  }),
];
