// What a program really does: it is run for real, and its output is read by a reader that is told
// the format. A program that doesn't compile, or has undefined behaviour, answers nothing. Nothing
// here is shared with Check.
//
// A subject describes one right program:
//   task    "first", "all", "count", "leetcode-51" or "leetcode-52"
//   size    "stdin", "argv", { find, put } to rewrite the source, { call } to print what a call
//           returns, or a number where it has only that size. In `put` and `call`, {n} is the size
//   largest the largest size that it has room or time for, if that is under 9
//   boards  { marks }, the queen's character and then those of empty squares; "lists"; or "pairs"
//   count   a regular expression whose group is the number of solutions that it states
//   denial  a regular expression for its way of saying that there is no solution
//   labels  a regular expression for text to pass over
import { withDriver } from "../real/drivers.js";
import { COMPILERS, prepare } from "../real/index.js";

/** From OEIS A000170, by size. */
const TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];
/** One size more than Check tries. */
const SIZES = [4, 5, 6, 7, 8, 9];
/** A right program needs a few hundredths of a second for 4×4, and at most a few seconds for 9×9. */
const secondsFor = (n) => (n <= 4 ? 4 : 40);

function sized(subject, source, n) {
  const { find, put, call } = subject.size;
  if (find) return source.replaceAll(find, put.replaceAll("{n}", n));
  return call ? withDriver(subject, source, n) : source;
}

/** Runs a program at any size. It is compiled again only where the size is in its text. */
function runnerOf(subject, source) {
  const { language, size } = subject;
  const programs = new Map();
  const takesArgument = size === "argv" || (size.call && language in COMPILERS);
  const argumentsFor = (n) => (takesArgument ? [`${n}`] : []);
  const inputFor = (n) => (size === "stdin" ? `${n}\n` : "");
  function programFor(n) {
    const text = sized(subject, source, n);
    if (!programs.has(text)) programs.set(text, prepare(language, text));
    return programs.get(text);
  }
  return {
    /** What it prints, or null if it fails or doesn't end. */
    async output(n) {
      const program = await programFor(n);
      if (program.errors) return null;
      const options = { input: inputFor(n), seconds: secondsFor(n) };
      const { output, failed } = await program.run(argumentsFor(n), options);
      return failed ? null : output;
    },
    async usesUninitialised(n) {
      const program = await programFor(n);
      return program.usesUninitialised?.(argumentsFor(n), { input: inputFor(n) });
    },
  };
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
  // A row with any other character is wrong, and may not even be JSON.
  const value = /^\[([[\], ]|"[.Q]*")*$/.test(last) ? JSON.parse(last) : null;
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

async function tasksAtAll(subject, runner, sizes, candidates) {
  let tasks = candidates;
  for (const n of sizes) {
    if (tasks.length === 0) break;
    const text = await runner.output(n);
    const answered = text === null ? [] : tasksAnswered(subject, text, n);
    tasks = tasks.filter((task) => answered.includes(task));
  }
  return tasks;
}

/** The tasks that a program answers at every size from 4, and those that it answers from 1. */
export async function truthOf(subject, source) {
  const isFixed = typeof subject.size === "number";
  const sizes = isFixed ? [subject.size] : SIZES.filter((n) => n <= (subject.largest ?? n));
  const every = ["first", "all", "count", "leetcode-51", "leetcode-52"];
  const runner = runnerOf(subject, source);
  const fromFour = await tasksAtAll(subject, runner, sizes, every);
  // This test is slow, so only a program that seems right gets it, and at one size.
  if (fromFour.length > 0 && (await runner.usesUninitialised(sizes[0])))
    return { fromFour: [], fromOne: [] };
  return {
    fromFour,
    fromOne: await tasksAtAll(subject, runner, isFixed ? [] : [1, 2, 3], fromFour),
  };
}
