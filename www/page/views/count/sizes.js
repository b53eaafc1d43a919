/** Which sizes the Count view counts exactly, and which it estimates. */
import { MAX_OPEN_LINES } from "../../../engine/validate.js";
import { t } from "./text.js";

/**
 * What is known of one size. `plain` and `fast` are each method's time, in milliseconds.
 * @typedef {Partial<import("../../../../types/index.js").Count> & { n: number, plain?: number, fast?: number }} Row
 */

/** @typedef {Record<number, Row | undefined>} RowsBySize */

/** The picture starts here. So does the table, unless it is asked to end sooner. */
export const FIRST_SIZE = 4;
/** Sizes up to this take no time, so both methods count them unasked. */
export const LAST_QUICK_SIZE = 13;
/** The fast method goes on unasked to this size. */
export const LAST_OPENING_SIZE = 16;

/** @type {(first: number, last: number) => number[]} */
export const sizesBetween = (first, last) =>
  Array.from({ length: last + 1 - first }, (_, index) => first + index);

/** The table's sizes, for whatever is in the field. @param {string} upTo */
export function sizesUpTo(upTo) {
  const asked = Math.trunc(Number(upTo)) || FIRST_SIZE;
  const last = Math.min(Math.max(1, asked), MAX_OPEN_LINES);
  return sizesBetween(Math.min(FIRST_SIZE, last), last);
}

/** @type {(upTo: string, rowsBySize: RowsBySize) => Row[]} */
export const rowsUpTo = (upTo, rowsBySize) => sizesUpTo(upTo).map((n) => rowsBySize[n] ?? { n });

/** The largest size that has a count. Before any has, the first size with none found. @param {RowsBySize} rowsBySize */
export function largestCounted(rowsBySize) {
  const n = Math.max(FIRST_SIZE, ...Object.keys(rowsBySize).map(Number));
  return { n, found: rowsBySize[n]?.total ?? 0 };
}

/** The size that the user is offered next. @param {RowsBySize} rowsBySize */
export const nextSize = (rowsBySize) => 1 + largestCounted(rowsBySize).n;

/** Says why the table ends before the size in the field, if it does. @param {string} upTo */
export const limitMessage = (upTo) =>
  Number(upTo) > MAX_OPEN_LINES ? t("count.limit", { n: MAX_OPEN_LINES }) : "";

/** Estimates start after the table's last row that has a count, or is about to. @param {Row[]} rows */
export function firstEstimatedSize(rows) {
  const exact = rows.filter(({ n, total }) => total !== undefined || n <= LAST_QUICK_SIZE);
  return 1 + Math.max(...exact.map(({ n }) => n));
}
