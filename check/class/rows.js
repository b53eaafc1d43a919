/** The rows of a class's table, and their order. */
import { translate } from "../view/strings.js";
import { isHeader, reasonToSkip } from "./file-types.js";
import { GROUPS } from "./groups.js";
import { refused, skipped } from "./outcome.js";
import { studentsOf } from "./students.js";

/** @import { ClassFile } from "./listing.js" */
/** @import { Outcome } from "./outcome.js" */

/**
 * @typedef {object} Row
 * @property {number} id Its place in the order of names.
 * @property {ClassFile} file
 * @property {string} [student]
 * @property {string} name The file's name, without the student's.
 * @property {{ id: string, name?: string }} [language] The one that its extension names.
 * @property {boolean} hasCompanions Whether the student has a header, or other files in that language.
 * @property {boolean} hasProgram Whether the student has a file in a language that Check runs.
 * @property {Outcome} [skipped] For a file that need not be read to be skipped.
 */

/** @typedef {{ row: Row, outcome?: Outcome }} MarkedRow */
/** @typedef {{ column: "file" | "language" | "verdict", isDescending: boolean }} Order */

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** @type {(file: ClassFile, hasLanguage: boolean) => Outcome | undefined} */
function skippedUnread({ path, refusal }, hasLanguage) {
  if (refusal) return refused(refusal);
  const reason = hasLanguage ? undefined : reasonToSkip(path);
  return reason ? skipped(reason) : undefined;
}

/** @type {(files: ClassFile[], languageOfFile: (name: string) => Row["language"]) => Row[]} */
export function rowsOf(files, languageOfFile) {
  const owners = studentsOf(files.map(({ path }) => path));
  const rows = files.map((file, at) => {
    const language = languageOfFile(file.path);
    return { file, ...owners[at], language, skipped: skippedUnread(file, !!language) };
  });
  rows.sort((a, b) => compare(a.student ?? a.name, b.student ?? b.name) || compare(a.name, b.name));

  /** @type {Map<string | undefined, typeof rows>} */
  const byStudent = new Map();
  for (const row of rows.filter(({ student }) => student)) {
    if (!byStudent.has(row.student)) byStudent.set(row.student, []);
    byStudent.get(row.student)?.push(row);
  }
  return rows.map((row, id) => {
    const ownRows = byStudent.get(row.student) ?? [];
    const isCompanion = (/** @type {typeof row} */ other) =>
      other !== row && (other.language?.id === row.language?.id || isHeader(other.name));
    return {
      ...row,
      id,
      hasProgram: ownRows.some(({ language }) => language?.name),
      hasCompanions: !!row.language && ownRows.some(isCompanion),
    };
  });
}

/** @param {MarkedRow} marked */
export const languageOf = ({ row, outcome }) => outcome?.language?.() ?? row.language?.name ?? "";

/** @param {MarkedRow} marked */
export const verdictTitleOf = ({ outcome }) =>
  translate(outcome ? `kind.${outcome.kind}` : "class.waiting");

/** @param {MarkedRow} marked */
const rankOf = ({ outcome }) => (outcome ? GROUPS.indexOf(outcome.group) : GROUPS.length);

/** @type {Record<Order["column"], (a: MarkedRow, b: MarkedRow) => number>} */
const COMPARISONS = {
  file: (a, b) => a.row.id - b.row.id,
  language: (a, b) => compare(languageOf(a), languageOf(b)),
  verdict: (a, b) => rankOf(a) - rankOf(b),
};

/** Skipped files come last in any order. @type {(rows: MarkedRow[], order: Order) => MarkedRow[]} */
export function sorted(rows, { column, isDescending }) {
  const direction = isDescending ? -1 : 1;
  const isSkipped = (/** @type {MarkedRow} */ { outcome }) => Number(outcome?.kind === "skipped");
  return rows.toSorted(
    (a, b) => isSkipped(a) - isSkipped(b) || direction * COMPARISONS[column](a, b),
  );
}
