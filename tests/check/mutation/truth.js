// What a program really does: it is run in real Python or Node, and its output is read by a
// reader that is told the format. Nothing here is shared with Check.
//
// A subject describes one right program:
//   task    "first", "all", "count", "leetcode-51" or "leetcode-52"
//   size    "stdin", "argv", { find, put } to rewrite the source, { call } to print what a call
//           returns, or a number where it has only that size. In `put` and `call`, {n} is the size
//   boards  { marks }, the queen's character and then those of empty squares; "lists"; or "pairs"
//   count   a regular expression whose group is the number of solutions that it states
//   denial  a regular expression for its way of saying that there is no solution
//   labels  a regular expression for text to pass over
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** From OEIS A000170, by size. */
const TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];
/** One size more than Check tries. */
const SIZES = [4, 5, 6, 7, 8, 9];
/** A right program needs a few hundredths of a second for 4×4, and at most a few seconds for 9×9. */
const secondsFor = (n) => (n <= 4 ? 4 : 40);

/**
 * Starts a program that may never end. Its limit is in processor time, which a busy machine doesn't
 * use up. Windows has no such limit, so there it is time on the clock.
 */
function startLimited(command, cwd, seconds, onEnd) {
  if (process.platform === "win32") {
    return execFile(command[0], command.slice(1), { cwd, timeout: 1000 * seconds }, onEnd);
  }
  return execFile(
    "sh",
    ["-c", `ulimit -t ${seconds}; exec "$@"`, "sh", ...command],
    { cwd },
    onEnd,
  );
}

function sized({ size }, source, isPython, n) {
  if (size.find) return source.replaceAll(size.find, size.put.replaceAll("{n}", n));
  if (!size.call) return source;
  const call = size.call.replaceAll("{n}", n);
  // The call is made twice, as LeetCode's tests share one process.
  return isPython
    ? `from typing import *\n${source}\nimport json\n${call}\nprint(json.dumps(${call}))\n`
    : `${source}\n;${call};console.log(JSON.stringify(${call}));\n`;
}

/** What it prints, or null if it fails or doesn't end. */
async function output(subject, source, n) {
  const isPython = subject.file.endsWith(".py");
  const folder = mkdtempSync(join(tmpdir(), "nqueens-mutant-"));
  const file = join(folder, isPython ? "program.py" : "program.js");
  writeFileSync(file, sized(subject, source, isPython, n));
  const args = subject.size === "argv" ? [file, `${n}`] : [file];
  const command = [isPython ? "python3" : process.execPath, ...args];
  const printed = await new Promise((resolve) => {
    const onEnd = (error, text) => resolve(error ? null : text);
    const child = startLimited(command, folder, secondsFor(n), onEnd);
    child.stdin.on("error", () => {});
    child.stdin.end(subject.size === "stdin" ? `${n}\n` : "");
  });
  rmSync(folder, { recursive: true });
  return printed;
}

const chunks = (items, length) =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );

/** Each board as the column of each row. A row without exactly one queen gets NaN. */
function boardsIn(lines, form, n) {
  if (form.marks) {
    const marks = [...form.marks];
    const rows = lines.map((line) => [...line.replace(/[\s,[\]'"|()]/g, "")]);
    const squares = rows.filter((row) => row.every((mark) => marks.includes(mark))).flat();
    const column = (row) =>
      row.length === n && row.indexOf(marks[0]) === row.lastIndexOf(marks[0])
        ? row.indexOf(marks[0])
        : Number.NaN;
    return chunks(chunks(squares, n).map(column), n);
  }
  const numeric = lines.filter((line) => /^[-\d\s,[\](){}:'"]*$/.test(line));
  const written = (numeric.join(" ").match(/-?\d+/g) ?? []).map(Number);
  const numbers = written.includes(0) ? written : written.map((number) => number - 1);
  if (form === "lists") return chunks(numbers, n);
  const columnIn = (pairs, row) => pairs.find((pair) => pair[0] === row)?.[1];
  return chunks(chunks(numbers, 2), n).map((pairs) => pairs.map((_, row) => columnIn(pairs, row)));
}

const isSolution = (columns, n) =>
  columns.length === n &&
  columns.every((col) => col >= 0 && col < n) &&
  columns.every((col, row) =>
    columns.slice(0, row).every((other, at) => other !== col && Math.abs(other - col) !== row - at),
  );

function leetcodeAnswered(task, text, n) {
  const last = text.trim().split("\n").at(-1);
  if (task === "leetcode-52") return last === `${TOTALS[n]}`;
  const value = last.startsWith("[") ? JSON.parse(last) : null;
  const isRow = (row) => typeof row === "string" && row.length === n && /^\.*Q\.*$/.test(row);
  const isRight = (board) =>
    Array.isArray(board) &&
    board.every(isRow) &&
    isSolution(
      board.map((row) => row.indexOf("Q")),
      n,
    );
  const total = TOTALS[n];
  return (
    value?.length === total && value.every(isRight) && new Set(value.map(String)).size === total
  );
}

/** The tasks that an output answers. It answers none if anything in it is false. */
function tasksAnswered(subject, text, n) {
  const { task, boards: form, count, denial, labels } = subject;
  if (task.startsWith("leetcode")) return leetcodeAnswered(task, text, n) ? [task] : [];
  const denies = Boolean(denial) && new RegExp(denial, "m").test(text);
  if (/\b(NaN|undefined)\b/.test(text) || (denies && TOTALS[n] > 0)) return [];
  const stated = count && new RegExp(count, "m").exec(text)?.[1];
  let rest = count ? text.replace(new RegExp(count, "m"), "") : text;
  if (labels) rest = rest.replace(new RegExp(labels, "gm"), "");
  const drawn = form ? boardsIn(rest.split("\n"), form, n) : [];
  // A board that has no solution may be shown empty.
  const boards = drawn.filter((board) => TOTALS[n] > 0 || board.some((col) => col >= 0));
  const areRight = boards.every((board) => isSolution(board, n));
  if (!areRight || new Set(boards.map(String)).size < boards.length) return [];
  if (stated && Number(stated) !== TOTALS[n]) return [];
  const hasAll = boards.length === TOTALS[n];
  const answered = {
    first: boards.length > 0 || hasAll,
    all: hasAll,
    count: Boolean(stated) || hasAll,
  };
  return Object.keys(answered).filter((name) => answered[name]);
}

async function tasksAtAll(subject, source, sizes, candidates) {
  let tasks = candidates;
  for (const n of sizes) {
    if (tasks.length === 0) break;
    const text = await output(subject, source, n);
    const answered = text === null ? [] : tasksAnswered(subject, text, n);
    tasks = tasks.filter((task) => answered.includes(task));
  }
  return tasks;
}

/** The tasks that a program answers at every size from 4, and those that it answers from 1. */
export async function truthOf(subject, source) {
  const isFixed = typeof subject.size === "number";
  const every = ["first", "all", "count", "leetcode-51", "leetcode-52"];
  const fromFour = await tasksAtAll(subject, source, isFixed ? [subject.size] : SIZES, every);
  return {
    fromFour,
    fromOne: await tasksAtAll(subject, source, isFixed ? [] : [1, 2, 3], fromFour),
  };
}
