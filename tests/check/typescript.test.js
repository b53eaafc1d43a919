// TypeScript runs as JavaScript, with its own line numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { detect, expectVerdict } from "./headless.js";
import { TYPESCRIPT } from "./samples.js";

const AS_FILE = { fileName: "queens.ts" };

const WITH_EVERYTHING = `import type { Missing } from "./no-such-file";
import { AlsoMissing } from "./no-such-file";

enum Cell {
  Empty = ".",
  Queen = "Q",
}
const enum Start { First }
interface Shown {
  rows(): string[];
  other?: Missing | AlsoMissing;
}
type Pair<A, B = A> = readonly [
  A,
  B,
];

abstract class Stack<T> {
  protected readonly items: T[] = [];
  abstract isFull(): boolean;
}

export class Solver extends Stack<number> implements Shown {
  private used: boolean[] = new Array<boolean>(this.n).fill(false);
  private label?: string;
  constructor(private readonly n: number) {
    super();
  }
  override isFull(): boolean {
    return this.items.length === this.n;
  }
  rows(): string[] {
    return this.items.map((c) => Cell.Empty.repeat(c) + Cell.Queen + Cell.Empty.repeat(this.n - c - 1));
  }
  solve(row: number): void {
    if (this.isFull()) return console.log(this.rows().join("\\n") + (this.label ?? "\\n"));
    for (let col = Start.First as number; col < this.n; col++) {
      if (this.used[col]! || this.items.some((c, r) => Math.abs(c - col) === row - r)) continue;
      this.used[col] = true;
      this.items.push(col);
      this.solve(row + 1);
      this.items.pop();
      this.used[col] = false;
    }
  }
}

const N = 6 satisfies Pair<number>[0];
new Solver(N).solve(0);
`;

const SEARCH = `
  const queens: number[] = [];
  const place = (row: number): void => {
    if (row === n) found.push(queens.map((c) => ".".repeat(c) + "Q" + ".".repeat(n - c - 1)));
    for (let col = 0; row < n && col < n; col++) {
      if (queens.some((c, r) => c === col || Math.abs(c - col) === row - r)) continue;
      queens.push(col);
      place(row + 1);
      queens.pop();
    }
  };
  const found: string[][] = [];
  place(0);`;

const lineOf = (source, words) => source.split("\n").findIndex((line) => line.includes(words)) + 1;

test("enums, parameter properties, generics and imports of types all run", async () => {
  for (const source of [TYPESCRIPT, WITH_EVERYTHING]) {
    assert.equal(detect(source), "typescript");
    const { row } = await expectVerdict(source, {}, "correct", "all the solutions at n = 4, 5, 6");
    assert.equal(row.search.placements, 152);
  }
});

test("a wrong step and an error name the line as it was written", async () => {
  const unsafe = WITH_EVERYTHING.replace("Math.abs(c - col)", "col - c");
  await expectVerdict(
    unsafe,
    {},
    "unsafe",
    `Line ${lineOf(unsafe, "used[col] = true")} put a queen`,
  );
  const throwing = WITH_EVERYTHING.replace("items.pop()", "items.pip()");
  await expectVerdict(throwing, {}, "error", `Line ${lineOf(throwing, "pip")} stopped`);
});

test("LeetCode's signatures choose its tasks", async () => {
  const boards = `function solveNQueens(n: number): string[][] {${SEARCH}\n  return found;\n};`;
  const count = `function totalNQueens(n: number): number {${SEARCH}\n  return found.length;\n};`;
  await expectVerdict(boards, {}, "correct", "LeetCode 51");
  await expectVerdict(count, {}, "correct", "LeetCode 52");
  await expectVerdict(count.replace("found.length", "found.length + 1"), {}, "wrong-answer");
});

test("a syntax error names its line, in a type or outside one", async () => {
  for (const [find, put, line] of [
    ["queens: number[]", "queens: number[[", 2],
    ["col < N; col++", "col < N col++", 5],
    // Only the JavaScript parser notices this one.
    ["  for (", "  const row = 0;\n  for (", 5],
    ["solve([]);", "solve([]); /* and", 13],
  ]) {
    const source = TYPESCRIPT.replace(find, put);
    await expectVerdict(source, AS_FILE, "error", `Line ${line} can't be read`);
  }
});

test("types are not checked", () =>
  expectVerdict(TYPESCRIPT.replace("N: number", "N: string"), AS_FILE, "correct"));

test("a namespace or a decorator is Check's gap, and one in a comment is none", async () => {
  for (const [start, words] of [
    ["\nnamespace Chess { export const size = 6; }\nChess.size;", "Line 2 uses `namespace Chess`"],
    ["/* a\nb */ class A {\n  @logged\n  run() {}\n}", "Line 3 uses `@logged`"],
    ["class A {\n  static accessor size = 6;\n}", "Line 2 uses `accessor`"],
  ])
    await expectVerdict(`${start}\n${TYPESCRIPT}`, AS_FILE, "unread", words, "gap in Check");
  await expectVerdict(`/*\n@author Ana\n*/\n${TYPESCRIPT}`, AS_FILE, "correct");
});
