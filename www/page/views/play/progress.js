/**
 * A player's progress, in local storage: one solution of each family that they found in free
 * play, and the furthest challenge that they solved in each grade.
 */
import { readSquares, toChess } from "../../../engine/board.js";
import { family } from "../../../engine/play.js";

/** @import { Square } from "../../../../types/index.js" */

/** @typedef {"found" | "solved"} Table Lists of chess squares by size, and seeds by grade. */

const STORAGE_KEY = "nqueens-found";
const VERSION = 1;

/** A copy of what was saved, for where storage is denied. @type {Record<Table, Record<string, unknown>>} */
const inMemory = { found: {}, solved: {} };

/** Storage is read each time, since another tab may add to it. @returns {{ version?: number } & Partial<typeof inMemory>} */
function readStorage() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

/** The value in storage and the one in memory. Either may be anything. @type {(table: Table, key: string | number) => unknown[]} */
function savedValues(table, key) {
  const record = readStorage();
  const stored = record.version === VERSION ? record[table]?.[key] : undefined;
  return [stored, inMemory[table][key]];
}

/** @type {(table: Table, key: string | number, value: unknown) => void} */
function save(table, key, value) {
  inMemory[table][key] = value;
  const { version = VERSION, found, solved } = readStorage();
  // What a later release has stored is left as it is.
  if (version > VERSION) return;
  const record = { version: VERSION, found, solved };
  record[table] = { ...record[table], [key]: value };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(record));
  } catch {
    // Storage is switched off or full: progress lasts until a reload.
  }
}

/** By family, oldest first. @param {number} n */
export function foundSolutions(n) {
  /** @type {Map<string, Square[]>} */
  const families = new Map();
  for (const queens of savedValues("found", n).flat()) {
    const name = family(n, queens);
    if (name && !families.has(name)) families.set(name, readSquares("queens", queens, n));
  }
  return families;
}

/** Saves a solution if its family is new, and tells whether it was. @type {(n: number, queens: Square[]) => boolean} */
export function addSolution(n, queens) {
  const found = foundSolutions(n);
  if (found.has(family(n, queens) ?? "")) return false;
  const solutions = [...found.values(), queens].map((solution) => toChess(solution, n));
  save("found", n, solutions);
  return true;
}

/** @param {number} n */
export const forgetSolutions = (n) => save("found", n, []);

/** The highest seed solved, or 0. @param {string} grade */
export const furthestSolved = (grade) =>
  Math.max(0, ...savedValues("solved", grade).filter(Number.isSafeInteger).map(Number));

/** @param {import("./challenge.js").Challenge} challenge */
export const markSolved = ({ grade, seed }) =>
  save("solved", grade, Math.max(seed, furthestSolved(grade)));
