/** As much of `<chrono>` as timing a search takes. A time and a duration are both nanoseconds. */
import { machine } from "../interpreter/machine.js";
import { DOUBLE, LONG, newType } from "../interpreter/types.js";

/** @import { Code, Expression, Library, LibraryClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** The nanoseconds in each unit. @type {Record<string, number>} */
export const UNITS = {
  nanoseconds: 1,
  microseconds: 1e3,
  milliseconds: 1e6,
  seconds: 1e9,
  nano: 1,
  micro: 1e3,
  milli: 1e6,
};

/** @type {LibraryClass} */
export const TIME_POINT = {
  name: "time_point",
  typeParameters: [],
  methods: { "new(): void": () => 0 },
};

/** @type {LibraryClass} */
const DURATION = {
  name: "duration",
  typeParameters: [],
  methods: { "new(): void": () => 0, "new(long): void": Number, "from(A): void": Number },
};

/** Its `length` is its unit. @type {(unit: number, count?: Type) => Type} */
export const durationType = (unit, count = LONG) =>
  newType("class", "duration", { library: DURATION, length: unit, arguments: [count] });

/** `duration.count()` @type {(duration: Type, code: Code) => { type: Type, code: Code }} */
export function countOf({ length: unit, arguments: [count] }, code) {
  if (count.kind === "floating") return { type: DOUBLE, code: `(${code} / ${unit})` };
  return { type: LONG, code: `BigInt(Math.trunc(${code} / ${unit}))` };
}

/**
 * The difference of two times, which no signature can give a unit.
 * @type {(
 *   node: Node, operator: string, left: Expression, right: Expression
 * ) => Expression | undefined}
 */
export function elapsed(node, operator, left, right) {
  const areTimes = [left, right].every(({ type }) => type.library === TIME_POINT);
  if (!areTimes || operator !== "-") return undefined;
  return { node, type: durationType(UNITS.nanoseconds), code: `(${left.code} - ${right.code})` };
}

const now = () => machine.elapsedNanoseconds();

/** @type {Library} */
export const CLOCKS = {
  "high_resolution_clock::now(): time_point": now,
  "steady_clock::now(): time_point": now,
  "system_clock::now(): time_point": now,
  "this_thread::sleep_for(A): void": () => {},
};
