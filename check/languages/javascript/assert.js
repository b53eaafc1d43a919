/** The usual parts of Node's `assert`. Its messages are code, since a verdict in any language quotes them. */
import { dequal } from "dequal";
import { shown } from "./values.js";

class AssertionError extends Error {
  name = "AssertionError";
}

/** @type {(value: unknown, message?: string) => void} */
export function ok(value, message = `assert(${shown(value)})`) {
  if (!value) throw new AssertionError(message);
}

/** @type {(same: (a: any, b: any) => boolean, wanted: boolean) => (given: unknown, expected: unknown, message?: string) => void} */
const comparison = (same, wanted) => (given, expected, message) => {
  if (same(given, expected) === wanted) return;
  ok(false, message ?? `${shown(given)} ${wanted ? "!==" : "==="} ${shown(expected)}`);
};

// biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
const isLooselyEqual = (/** @type {unknown} */ a, /** @type {unknown} */ b) => a == b;
/** @type {(a: unknown, b: unknown) => boolean} */
const isLooselyDeepEqual = (a, b) =>
  dequal(a, b) || shown(a).replaceAll('"', "") === shown(b).replaceAll('"', "");

export const assert = Object.assign(ok.bind(null), {
  ok,
  equal: comparison(isLooselyEqual, true),
  notEqual: comparison(isLooselyEqual, false),
  strictEqual: comparison(Object.is, true),
  notStrictEqual: comparison(Object.is, false),
  deepEqual: comparison(isLooselyDeepEqual, true),
  deepStrictEqual: comparison(dequal, true),
  notDeepStrictEqual: comparison(dequal, false),
});
