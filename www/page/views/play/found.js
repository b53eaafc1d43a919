/** A player's record: a solution of each family found in free play, and the last challenge solved in each grade. */
import { places, toChess } from "../../engine/validate.js";
import { family } from "../../engine/play.js";

/** @import { Square } from "../../../types/index.js" */

/** @typedef {"found" | "solved"} Table Lists of chess squares by size, and seeds by grade. */

const [KEY, VERSION] = ["nqueens-found", 1];

/** It is all there is where storage is denied. @type {Record<Table, Record<string, unknown>>} */
const sinceLoading = { found: {}, solved: {} };

/** Storage is read each time, since another tab may add to it. @returns {{ version?: number } & Partial<typeof sinceLoading>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** What storage has, and then what memory has. @type {(table: Table, key: string | number) => unknown[]} */
function recall(table, key) {
  const record = stored();
  return [record.version === VERSION && record[table]?.[key], sinceLoading[table][key]];
}

/** @type {(table: Table, key: string | number, value: unknown) => void} */
function keep(table, key, value) {
  sinceLoading[table][key] = value;
  const { version = VERSION, found, solved } = stored();
  // What a later release has stored is left as it is.
  if (version > VERSION) return;
  const record = { version: VERSION, found, solved };
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ ...record, [table]: { ...record[table], [key]: value } }),
    );
  } catch {
    // Storage is switched off or full: it lasts until a reload.
  }
}

/** By family, oldest first. @param {number} n */
export function foundOn(n) {
  /** @type {Map<string, Square[]>} */
  const families = new Map();
  for (const queens of recall("found", n).flat()) {
    const name = family(n, queens);
    if (name && !families.has(name)) families.set(name, places("queens", queens, n));
  }
  return families;
}

/** @type {(n: number, solutions: Square[][]) => void} */
export const keepFound = (n, solutions) =>
  keep(
    "found",
    n,
    solutions.map((queens) => toChess(queens, n)),
  );

/** 0 if there is none. @param {string} grade */
export const lastSolved = (grade) =>
  Math.max(0, Number(recall("solved", grade).find(Number.isSafeInteger) ?? 0));

/** @param {import("./challenge.js").Challenge} challenge */
export const keepSolved = ({ grade, seed }) => keep("solved", grade, seed);
