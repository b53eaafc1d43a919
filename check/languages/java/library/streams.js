/** A few stream operations. A stream is anything that can be iterated, and is as lazy as Java's. */
import { machine } from "../../interpreter/machine.js";
import { joinedText } from "../text.js";
import { javaClass } from "./class.js";
import { itemsOf } from "./collections.js";
import { JavaList } from "./lists.js";

/** @import { Library } from "../../interpreter/model.js" */

/** @typedef {Iterable<any>} Stream */

/** @type {(stream: Stream, change: (item: any) => unknown) => Stream} */
function* map(stream, change) {
  for (const item of stream) yield change(item);
}

/** @type {(stream: Stream, holds: (item: any) => boolean) => Stream} */
function* filter(stream, holds) {
  for (const item of stream) if (holds(item)) yield item;
}

/** @type {(from: number, to: number) => Stream} */
function* range(from, to) {
  for (let number = from; number < to; number++) {
    machine.spend(1);
    yield number;
  }
}

/** @type {(stream: Stream, holds: (item: any) => boolean) => boolean} */
function anyMatch(stream, holds) {
  for (const item of stream) if (holds(item)) return true;
  return false;
}

/** @type {(stream: Stream, visit: (item: any) => void) => void} */
function forEach(stream, visit) {
  for (const item of stream) visit(item);
}

/**
 * `self` is the stream's type, and `item` that of its items.
 * @type {(self: string, item: string) => Library}
 */
const operations = (self, item) => ({
  [`filter((${item}) -> boolean): ${self}`]: filter,
  [`anyMatch((${item}) -> boolean): boolean`]: anyMatch,
  [`noneMatch((${item}) -> boolean): boolean`]: (stream, holds) => !anyMatch(stream, holds),
  [`allMatch((${item}) -> boolean): boolean`]: (stream, holds) =>
    !anyMatch(stream, (it) => !holds(it)),
  [`forEach((${item}) -> void): void`]: forEach,
  "count(): long": (stream) => BigInt(itemsOf(stream).length),
});

export const STREAM_CLASSES = [
  javaClass("util.stream.Stream<T>", {
    methods: {
      ...operations("Stream<T>", "T"),
      "map((T) -> R): Stream<R>": map,
      "mapToInt((T) -> int): IntStream": map,
      "toList(): List<T>": (stream) => new JavaList(itemsOf(stream), "immutable"),
      "toArray((int) -> A[]): A[]": (stream) => itemsOf(stream),
      // Each kind of collector has a class of its own here, which gives the result its type.
      "collect(ListCollector): List<T>": (stream) => new JavaList(itemsOf(stream)),
      "collect(TextCollector): text": (stream, [separator = "", before = "", after = ""]) =>
        before + joinedText(stream, separator) + after,
    },
  }),
  javaClass("util.stream.IntStream", {
    methods: {
      ...operations("IntStream", "int"),
      "map((int) -> int): IntStream": map,
      "mapToObj((int) -> R): Stream<R>": map,
      "boxed(): Stream<Integer>": (stream) => stream,
      "sum(): int": (stream) => itemsOf(stream).reduce((sum, item) => (sum + item) | 0, 0),
      "toArray(): int[]": itemsOf,
    },
    statics: {
      "range(int, int): IntStream": range,
      "rangeClosed(int, int): IntStream": (from, last) => range(from, last + 1),
    },
  }),
  javaClass("util.stream.Collectors", {
    statics: {
      "toList(): ListCollector": () => [],
      "joining(): TextCollector": () => [],
      "joining(text): TextCollector": (...parts) => parts,
      "joining(text, text, text): TextCollector": (...parts) => parts,
    },
  }),
  javaClass("util.stream.ListCollector"),
  javaClass("util.stream.TextCollector"),
];
