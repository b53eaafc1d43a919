/** `Arrays`, `Collections` and `Objects`. */
import { zeroOf } from "../../interpreter/arithmetic.js";
import { machine } from "../../interpreter/machine.js";
import { checkRange, nonNull, raise } from "../exceptions.js";
import {
  areEqual,
  areEqualLists,
  box,
  combinedHash,
  compare,
  hashOf,
  listText,
  toText,
} from "../values.js";
import { javaClass } from "./class.js";
import { itemsOf, JavaList, sortList } from "./lists.js";

/** @import { Type } from "../../interpreter/model.js" */

/** What a field or an element starts as. @type {(type: Type) => unknown} */
export const defaultOf = (type) => (type.bits ? zeroOf(type) : null);

/** An array with these lengths, one for each dimension. @type {(lengths: number[], item: unknown) => unknown[]} */
export function newArray([length, ...inner], item) {
  const negative = [length, ...inner].find((it) => it < 0);
  if (negative) raise("NegativeArraySizeException", `${negative}`);
  const array = new Array(machine.spend(length)).fill(item);
  return inner.length > 0 ? array.map(() => newArray(inner, item)) : array;
}

/** @type {(array: unknown[], from: number, to: number, type: Type) => unknown[]} */
function copyOfRange(array, from, to, type) {
  checkRange(from, from, nonNull(array).length);
  return Object.assign(newArray([to - from], defaultOf(type)), array.slice(from, to));
}

/** @type {(array: unknown[], from: number, to: number, item: unknown) => unknown} */
function fill(array, from, to, item) {
  checkRange(from, to, nonNull(array).length);
  return array.fill(item, from, to);
}

/** @type {(array: any[] | null, type: Type) => string} */
const arrayText = (array, type) =>
  array ? listText(array.map((item) => box(item, type))) : "null";
/** @type {(array: any[] | null, type: Type) => string} */
const deepText = (array, type) =>
  array && type.kind === "array"
    ? listText(array.map((item) => deepText(item, type.of)))
    : arrayText(array, type);
/** @type {(a: any, b: any) => boolean} */
const areDeeplyEqual = (a, b) =>
  Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && itemsOf(a).every((it, at) => areDeeplyEqual(it, b[at]))
    : areEqual(a, b);
/** @type {(items: unknown[]) => number} */
const hashOfAll = (items) => combinedHash(itemsOf(items).map(hashOf));

/** @type {(sign: number) => (items: Iterable<unknown>) => unknown} */
const extreme = (sign) => (items) =>
  itemsOf(items).sort((a, b) => sign * compare(a, b))[0] ?? raise("NoSuchElementException");

export const UTILITY_CLASSES = [
  javaClass("util.Arrays", {
    statics: {
      "fill(A[], A): void": (array, item) => fill(array, 0, nonNull(array).length, item),
      "fill(A[], int, int, A): void": fill,
      // This compiles, and is a common attempt to fill a whole board.
      "fill(A[][], Object): void": (array) => array.length > 0 && raise("ArrayStoreException"),
      "copyOf(A[], int, type A): A[]": (array, length, type) => copyOfRange(array, 0, length, type),
      "copyOfRange(A[], int, int, type A): A[]": copyOfRange,
      "toString(A[], type A): text": arrayText,
      "deepToString(A[], type A): text": deepText,
      "equals(A[], A[]): boolean": (a, b) => a === b || (!!a && !!b && areEqualLists(a, b)),
      "deepEquals(A[], A[]): boolean": areDeeplyEqual,
      "hashCode(A[]): int": hashOfAll,
      "sort(A[]): void": (array) => sortList(new JavaList(nonNull(array))),
      "sort(A[], (A, A) -> int): void": (array, order) =>
        sortList(new JavaList(nonNull(array)), order),
      "setAll(A[], (int) -> A): void": (array, make) =>
        Object.assign(
          array,
          itemsOf(array).map((_, at) => make(at)),
        ),
      "asList(A...): List<A>": (array) => new JavaList(nonNull(array), "fixed"),
      "stream(int[]): IntStream": nonNull,
      "stream(A[]): Stream<A>": nonNull,
    },
  }),
  javaClass("util.Collections", {
    statics: {
      "sort(List<A>): void": (list) => sortList(nonNull(list)),
      "sort(List<A>, (A, A) -> int): void": (list, order) => sortList(nonNull(list), order),
      "reverse(List<A>): void": (list) => list.setAll(itemsOf(list).reverse()),
      "swap(List<A>, int, int): void": (list, i, j) => list.set(i, list.set(j, list.items[i])),
      "shuffle(List<A>): void": (list) => {
        for (let at = list.size - 1; at > 0; at--)
          list.set(at, list.set(Math.floor(machine.random() * (at + 1)), list.items[at]));
      },
      "fill(List<A>, A): void": (list, item) => list.setAll(itemsOf(list).fill(item)),
      "nCopies(int, A): List<A>": (count, item) =>
        new JavaList(newArray([count], item), "immutable"),
      "emptyList(): List<A>": () => new JavaList([], "immutable"),
      "singletonList(A): List<A>": (item) => new JavaList([item], "immutable"),
      "unmodifiableList(List<A>): List<A>": (list) =>
        new JavaList(nonNull(list).items, "immutable"),
      "frequency(Collection<A>, Object): int": (items, item) =>
        itemsOf(items).filter((it) => areEqual(item, it)).length,
      "min(Collection<A>): A": extreme(1),
      "max(Collection<A>): A": extreme(-1),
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
