/** The functions of `<algorithm>`, `<utility>` and `<string>`, and the operators on containers. */
import { absolute } from "../c/library.js";
import { copy, Pointer, referenceTo, writeCells } from "../c/memory.js";
import { realText } from "../c/printf.js";
import { charsOf, textOfChars } from "../c/text.js";
import { fault, machine } from "../interpreter/machine.js";
import { compare, copies, itemsOf } from "./ranges.js";

/** @import { Library, Value } from "../interpreter/model.js" */

/** @typedef {(...references: Pointer[]) => Value} Callback */

/** @type {(first: Pointer, last: Pointer, holds: (item: Value) => boolean) => Pointer} */
function findWhere(first, last, holds) {
  const at = itemsOf(first, last).findIndex(holds);
  return at < 0 ? last : first.plus(at);
}

/** @type {(callback: Callback) => (item: unknown) => boolean} */
const byReference = (callback) => (item) => callback(referenceTo(item));
const equalTo = (/** @type {unknown} */ value) => (/** @type {unknown} */ item) =>
  compare(item, value) === 0;

/** @type {(first: Pointer, last: Pointer, order?: (a: Value, b: Value) => number) => void} */
function sort(first, last, order = compare) {
  const items = itemsOf(first, last);
  // Sorting takes longer than one pass, which `itemsOf` has counted.
  for (let size = items.length; size > 1; size /= 2) machine.spend(items.length);
  writeCells(first, items.sort(order));
}

/** @type {(isLess: Callback) => (a: unknown, b: unknown) => number} */
const orderBy = (isLess) => (a, b) => {
  if (isLess(referenceTo(a), referenceTo(b))) return -1;
  return isLess(referenceTo(b), referenceTo(a)) ? 1 : 0;
};

/**
 * The first item that is the largest, or with a `sign` of -1 the smallest.
 * @type {(first: Pointer, last: Pointer, sign: number) => Pointer}
 */
function extreme(first, last, sign) {
  const items = itemsOf(first, last);
  let best = 0;
  for (const [at, item] of items.entries()) if (sign * compare(item, items[best]) > 0) best = at;
  return first.plus(best);
}

/**
 * Gives each item of a range a new value.
 * @type {(first: Pointer, last: Pointer, valueAt: (at: number) => unknown) => void}
 */
function refill(first, last, valueAt) {
  const values = itemsOf(first, last).map((_, at) => valueAt(at));
  writeCells(first, values);
}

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
  const tail = items.splice(pivot + 1);
  writeCells(first, items.concat(tail.reverse()));
  return pivot >= 0;
}

/** @type {(first: Pointer, last: Pointer, start: number) => number} */
const sum = (first, last, start) =>
  itemsOf(first, last).reduce((total, item) => (total + item) | 0, start);
/** @type {(a: number[], b: number[]) => number[]} */
const joined = (a, b) => copy(a.concat(b));
const digitsOf = (/** @type {number | bigint} */ value) => charsOf(`${value}`);

/** @type {Record<string, (order: number) => boolean>} */
const RELATIONS = {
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
  "operator+(string, string): string": joined,
  "operator+(string, char): string": (text, char) => joined(text, [char]),
  "operator+(char, string): string": (char, text) => joined([char], text),
};
for (const [operator, holds] of Object.entries(RELATIONS)) {
  for (const type of COMPARABLE)
    OPERATORS[`operator${operator}(${type}, ${type}): bool`] = (a, b) => holds(compare(a, b));
}

/** @type {Library} */
export const ALGORITHMS = {
  ...OPERATORS,
  "abs(long): long": absolute,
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
  "to_string(double): string": (value) => charsOf(realText(value, "f", 6)),
  "stoi(string): int": (chars) => {
    const text = textOfChars(chars);
    const value = Number.parseInt(text, 10);
    const fitsInt = value === (value | 0);
    if (!fitsInt) fault("notANumber", { text });
    return value;
  },
  "fill(A*, A*, A): void": (first, last, value) => refill(first, last, () => copy(value)),
  "fill_n(A*, count, A): A*": (first, count, value) =>
    writeCells(first, copies(Math.max(count, 0), value)),
  "iota(int*, int*, int): void": (first, last, start) => refill(first, last, (at) => start + at),
  "copy(A*, A*, A*): A*": (first, last, target) => writeCells(target, copy(itemsOf(first, last))),
  "reverse(A*, A*): void": (first, last) => writeCells(first, itemsOf(first, last).reverse()),
  "sort(A*, A*): void": sort,
  "sort(A*, A*, (A&, A&) -> bool): void": (first, last, isLess) =>
    sort(first, last, orderBy(isLess)),
  "next_permutation(A*, A*): bool": nextPermutation,
  "remove(A*, A*, A): A*": (first, last, value) =>
    writeCells(first, copy(itemsOf(first, last).filter((it) => compare(it, value) !== 0))),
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
  "max_element(A*, A*): A*": (first, last) => extreme(first, last, 1),
  "min_element(A*, A*): A*": (first, last) => extreme(first, last, -1),
  "accumulate(int*, int*, int): int": sum,
  "accumulate(bool*, bool*, int): int": sum,
  "distance(A*, A*): long": (first, last) => last.at - first.at,
  "next(A*): A*": (iterator) => iterator.plus(1),
  "prev(A*): A*": (iterator) => iterator.plus(-1),
};
