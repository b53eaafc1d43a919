/** The functions of `<algorithm>`, `<utility>` and `<string>`, and the operators on containers. */
import { copy, Pointer } from "../c/memory.js";
import { realText } from "../c/printf.js";
import { charsOf, textOfChars } from "../c/text.js";
import { fault, machine } from "../interpreter/machine.js";
import { compare, itemsOf, referenceTo, writeItems } from "./ranges.js";

/** @import { Library } from "../interpreter/model.js" */

/** @typedef {(...references: Pointer[]) => any} Callback */

/** @type {(first: Pointer, last: Pointer, holds: (item: any) => boolean) => Pointer} */
function findWhere(first, last, holds) {
  const at = itemsOf(first, last).findIndex(holds);
  return at < 0 ? last : first.plus(at);
}

/** @type {(callback: Callback) => (item: unknown) => boolean} */
const byReference = (callback) => (item) => callback(referenceTo(item));
const equalTo = (/** @type {unknown} */ value) => (/** @type {unknown} */ item) =>
  compare(item, value) === 0;

/** @type {(first: Pointer, last: Pointer, order?: (a: any, b: any) => number) => unknown} */
const sort = (first, last, order = compare) => writeItems(first, itemsOf(first, last).sort(order));

/** @type {(isLess: Callback) => (a: unknown, b: unknown) => number} */
const orderBy = (isLess) => (a, b) =>
  Number(isLess(referenceTo(b), referenceTo(a))) - Number(isLess(referenceTo(a), referenceTo(b)));

/** The first item that is the largest, or with a `sign` of -1 the smallest. @type {(sign: number) => (first: Pointer, last: Pointer) => Pointer} */
const extreme = (sign) => (first, last) => {
  const items = itemsOf(first, last);
  return first.plus(
    items.reduce((best, item, at) => (sign * compare(item, items[best]) > 0 ? at : best), 0),
  );
};

/** @type {(first: Pointer, last: Pointer) => boolean} */
function nextPermutation(first, last) {
  const items = itemsOf(first, last);
  const pivot = items.findLastIndex(
    (item, at) => at + 1 < items.length && compare(item, items[at + 1]) < 0,
  );
  if (pivot >= 0) {
    const next = items.findLastIndex((item) => compare(items[pivot], item) < 0);
    [items[pivot], items[next]] = [items[next], items[pivot]];
  }
  writeItems(first, [...items.slice(0, pivot + 1), ...items.slice(pivot + 1).reverse()]);
  return pivot >= 0;
}

/** @type {(first: Pointer, last: Pointer, start: number) => number} */
const sum = (first, last, start) =>
  itemsOf(first, last).reduce((total, item) => (total + item) | 0, start);
/** @type {(a: number[], b: number[]) => number[]} */
const joined = (a, b) => copy(a.concat(b));
const digitsOf = (/** @type {number | bigint} */ value) => charsOf(`${value}`);

/** @type {Record<string, (order: number) => boolean>} */
const COMPARISONS = {
  "==": (order) => order === 0,
  "!=": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};
const COMPARABLE = ["string", "vector<A>", "set<A>", "pair<A, B>", "map<A, B>"];

/** @type {Library} */
const OPERATORS = {
  ...Object.fromEntries(
    Object.entries(COMPARISONS).flatMap(([operator, holds]) =>
      COMPARABLE.map((type) => [
        `operator${operator}(${type}, ${type}): bool`,
        (/** @type {unknown} */ a, /** @type {unknown} */ b) => holds(compare(a, b)),
      ]),
    ),
  ),
  "operator+(string, string): string": joined,
  "operator+(string, char): string": (text, char) => joined(text, [char]),
  "operator+(char, string): string": (char, text) => joined([char], text),
};

/** @type {Library} */
export const ALGORITHMS = {
  ...OPERATORS,
  "abs(long): long": (value) => (value < 0 ? -value : value),
  "abs(double): double": Math.abs,
  "min(A, A): A": (a, b) => (compare(b, a) < 0 ? b : a),
  "max(A, A): A": (a, b) => (compare(a, b) < 0 ? b : a),
  "swap(A&, A&): void": (a, b) => {
    [a.cells[a.at], b.cells[b.at]] = [b.cells[b.at], a.cells[a.at]];
  },
  "make_pair(A, B): pair<A, B>": (first, second) => [first, second],
  "to_string(int): string": digitsOf,
  "to_string(unsigned): string": digitsOf,
  "to_string(long): string": digitsOf,
  "to_string(size_t): string": digitsOf,
  "to_string(double): string": (value) =>
    charsOf((value < 0 ? "-" : "") + realText(Math.abs(value), "f", 6)),
  "stoi(string): int": (chars) => {
    const value = Number.parseInt(textOfChars(chars), 10);
    return value === (value | 0) ? value : fault("notANumber", { text: textOfChars(chars) });
  },
  "fill(A*, A*, A): void": (first, last, value) =>
    writeItems(
      first,
      itemsOf(first, last).map(() => copy(value)),
    ),
  "fill_n(A*, count, A): A*": (first, count, value) =>
    writeItems(
      first,
      Array.from({ length: machine.spend(count) }, () => copy(value)),
    ),
  "iota(int*, int*, int): void": (first, last, start) =>
    writeItems(
      first,
      itemsOf(first, last).map((_, at) => start + at),
    ),
  "copy(A*, A*, A*): A*": (first, last, target) => writeItems(target, copy(itemsOf(first, last))),
  "reverse(A*, A*): void": (first, last) => writeItems(first, itemsOf(first, last).reverse()),
  "sort(A*, A*): void": sort,
  "sort(A*, A*, (A&, A&) -> bool): void": (first, last, isLess) =>
    sort(first, last, orderBy(isLess)),
  "next_permutation(A*, A*): bool": nextPermutation,
  "remove(A*, A*, A): A*": (first, last, value) =>
    writeItems(first, copy(itemsOf(first, last).filter((it) => compare(it, value) !== 0))),
  "find(A*, A*, A): A*": (first, last, value) => findWhere(first, last, equalTo(value)),
  "find_if(A*, A*, (A&) -> bool): A*": (first, last, holds) =>
    findWhere(first, last, byReference(holds)),
  "count(A*, A*, A): long": (first, last, value) =>
    itemsOf(first, last).filter(equalTo(value)).length,
  "count_if(A*, A*, (A&) -> bool): long": (first, last, holds) =>
    itemsOf(first, last).filter(byReference(holds)).length,
  "any_of(A*, A*, (A&) -> bool): bool": (first, last, holds) =>
    itemsOf(first, last).some(byReference(holds)),
  "all_of(A*, A*, (A&) -> bool): bool": (first, last, holds) =>
    itemsOf(first, last).every(byReference(holds)),
  "none_of(A*, A*, (A&) -> bool): bool": (first, last, holds) =>
    !itemsOf(first, last).some(byReference(holds)),
  "for_each(A*, A*, (A&) -> void): void": (first, last, visit) => {
    for (const at of itemsOf(first, last).keys()) visit(new Pointer(first.cells, first.at + at));
  },
  "max_element(A*, A*): A*": extreme(1),
  "min_element(A*, A*): A*": extreme(-1),
  "accumulate(int*, int*, int): int": sum,
  "accumulate(bool*, bool*, int): int": sum,
  "distance(A*, A*): long": (first, last) => last.at - first.at,
  "next(A*): A*": (iterator) => iterator.plus(1),
  "prev(A*): A*": (iterator) => iterator.plus(-1),
};
