/** `Arrays`, `Collections` and `Objects`. */
import { machine } from "../../interpreter/machine.js";
import { arrayOf } from "../../interpreter/types.js";
import { checkRange, nonNull, raise } from "../exceptions.js";
import { listText, toText } from "../text.js";
import {
  areEqual,
  areEqualLists,
  box,
  combinedHash,
  compare,
  hashOf,
  newArray,
} from "../values.js";
import { javaClass } from "./class.js";
import { addAll, itemsOf } from "./collections.js";
import { JavaList, sortList } from "./lists.js";

/** @import { Type } from "../../interpreter/model.js" */

/** @type {(array: unknown[], from: number, to: number, type: Type) => unknown[]} */
function copyOfRange(array, from, to, type) {
  checkRange(from, from, nonNull(array).length);
  return Object.assign(newArray([to - from], arrayOf(type)), array.slice(from, to));
}

/** @type {(array: unknown[], from: number, to: number, item: unknown) => unknown} */
function fill(array, from, to, item) {
  checkRange(from, to, nonNull(array).length);
  return array.fill(item, from, to);
}

/** @type {(array: any[] | null, element: Type) => string} */
const arrayText = (array, element) =>
  array ? listText(array.map((item) => box(item, element))) : "null";

/** @type {(array: any[] | null, element: Type) => string} */
function deepText(array, element) {
  if (!array || element.kind !== "array") return arrayText(array, element);
  return listText(array.map((item) => deepText(item, element.of)));
}

/** @type {(a: any[] | null, b: any[] | null) => boolean} */
const areEqualArrays = (a, b) => (a && b ? areEqualLists(a, b) : a === b);

/** @type {(a: any, b: any) => boolean} */
function areDeeplyEqual(a, b) {
  if (!Array.isArray(a) || !Array.isArray(b)) return areEqual(a, b);
  return a.length === b.length && itemsOf(a).every((it, at) => areDeeplyEqual(it, b[at]));
}

/** @type {(items: unknown[]) => number} */
const hashOfAll = (items) => combinedHash(itemsOf(items).map(hashOf));

/** @type {(array: unknown[], order?: (a: any, b: any) => number) => void} */
const sortArray = (array, order) => sortList(new JavaList(nonNull(array)), order);

/** @type {(array: unknown[], make: (at: number) => unknown) => void} */
function setAll(array, make) {
  for (const at of nonNull(array).keys()) array[at] = make(at);
}

/** @type {(list: JavaList, i: number, j: number) => void} */
function swap(list, i, j) {
  const item = nonNull(list).get(i);
  list.set(i, list.get(j));
  list.set(j, item);
}

/** @param {JavaList} list */
function shuffle(list) {
  machine.spend(nonNull(list).size);
  for (let at = list.size - 1; at > 0; at--)
    swap(list, at, Math.floor(machine.random() * (at + 1)));
}

/** @type {(count: number, item: unknown) => JavaList} */
function copies(count, item) {
  if (count < 0) raise("IllegalArgumentException", `List length = ${count}`);
  machine.spend(count);
  return new JavaList(new Array(count).fill(item), "immutable");
}

/** @type {(collection: Iterable<unknown>) => unknown[]} */
function inOrder(collection) {
  const items = itemsOf(collection);
  if (items.length === 0) raise("NoSuchElementException");
  return items.sort(compare);
}

export const UTILITY_CLASSES = [
  javaClass("util.Arrays", {
    statics: {
      "fill(A[], A): void": (array, item) => fill(array, 0, nonNull(array).length, item),
      "fill(A[], int, int, A): void": fill,
      // This compiles, and is a common attempt to fill a whole board.
      "fill(A[][], Object): void": (array) => {
        if (nonNull(array).length > 0) raise("ArrayStoreException");
      },
      "copyOf(A[], int, type A): A[]": (array, length, type) => copyOfRange(array, 0, length, type),
      "copyOfRange(A[], int, int, type A): A[]": copyOfRange,
      "toString(A[], type A): text": arrayText,
      "deepToString(A[], type A): text": deepText,
      "equals(A[], A[]): boolean": areEqualArrays,
      "deepEquals(A[], A[]): boolean": areDeeplyEqual,
      "hashCode(A[]): int": hashOfAll,
      "sort(A[]): void": sortArray,
      "sort(A[], (A, A) -> int): void": sortArray,
      "setAll(A[], (int) -> A): void": setAll,
      "asList(A...): List<A>": (array) => new JavaList(nonNull(array), "fixed"),
      "stream(int[]): IntStream": nonNull,
      "stream(A[]): Stream<A>": nonNull,
    },
  }),
  javaClass("util.Collections", {
    statics: {
      "addAll(Collection<A>, A...): boolean": (items, others) => addAll(nonNull(items), others),
      "sort(List<A>): void": (list) => sortList(nonNull(list)),
      "sort(List<A>, (A, A) -> int): void": (list, order) => sortList(nonNull(list), order),
      "reverse(List<A>): void": (list) => list.setAll(itemsOf(list).reverse()),
      "swap(List<A>, int, int): void": swap,
      "shuffle(List<A>): void": shuffle,
      "fill(List<A>, A): void": (list, item) => list.setAll(itemsOf(list).fill(item)),
      "nCopies(int, A): List<A>": copies,
      "emptyList(): List<A>": () => new JavaList([], "immutable"),
      "singletonList(A): List<A>": (item) => new JavaList([item], "immutable"),
      "unmodifiableList(List<A>): List<A>": (list) =>
        new JavaList(nonNull(list).items, "immutable"),
      "frequency(Collection<A>, Object): int": (items, item) =>
        itemsOf(items).filter((it) => areEqual(item, it)).length,
      "min(Collection<A>): A": (items) => inOrder(items).at(0),
      "max(Collection<A>): A": (items) => inOrder(items).at(-1),
    },
  }),
  javaClass("util.Objects", {
    statics: {
      "equals(Object, Object): boolean": areEqual,
      "hash(Object...): int": hashOfAll,
      "hashCode(Object): int": hashOf,
      "toString(Object): text": toText,
      "requireNonNull(A): A": nonNull,
    },
  }),
];
