// What a verdict may claim: the labelled cases, the tasks, and the faults that get a cause.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { expectVerdict, verdictOn } from "./headless.js";
import { JAVASCRIPT, ONE_DIAGONAL, PYTHON } from "./samples.js";

const { cases } = JSON.parse(readFileSync("tests/check/data/verdicts.json", "utf8"));

for (const { name, file, text, allowed } of cases) {
  test(`${name} gets an honest verdict`, async () => {
    const verdict = await verdictOn(text, { fileName: file });
    assert.ok(allowed.includes(verdict.kind), `${verdict.kind}: ${verdict.text}`);
  });
}

const FIRST = JAVASCRIPT.replace(
  "return console.log(queens)",
  "{ console.log(queens); process.exit(); }",
).replace("};\n  for", "}\n  for");
const COUNT = `let total = 0;\n${JAVASCRIPT.replace("console.log(queens)", "total++")}console.log(total);`;

test("the task is told from the answer, and the sentence names it and the sizes", async () => {
  await expectVerdict(JAVASCRIPT, {}, "correct", "all the solutions at n = 4, 5, 6, 7 and 8");
  await expectVerdict(FIRST, {}, "correct", "one right solution");
  await expectVerdict(COUNT, {}, "correct", "the right count");
});

test("the evidence has each size, with what was expected beside what was given", async () => {
  const { table } = await expectVerdict(ONE_DIAGONAL, {}, "unsafe");
  assert.deepEqual(table[0], {
    n: 4,
    expected: "2 boards",
    given: "2 right, 5 wrong",
    search: "a wrong step",
  });
  assert.deepEqual(
    table.map(({ n }) => n),
    [4, 5, 6],
  );
});

test("a chosen task is held to, and is tried on the smallest boards too", async () => {
  await expectVerdict(JAVASCRIPT, { goal: "all" }, "correct", "n = 1, 2, 3, 4, 5, 6, 7 and 8");
  await expectVerdict(JAVASCRIPT, { goal: "first" }, "correct");
  await expectVerdict(JAVASCRIPT, { goal: "count" }, "unconfirmed", "no count was found");
  await expectVerdict(FIRST, { goal: "all" }, "missed");
  await expectVerdict(COUNT, { goal: "count" }, "correct", "n = 1, 2, 3");
  await expectVerdict(COUNT, { goal: "all" }, "wrong-answer", "no board");
  const skipsSmall = COUNT.replace("solve([]);", "if (N > 3) solve([]);");
  await expectVerdict(skipsSmall, { goal: "count" }, "wrong-answer", "At n = 1");
  await expectVerdict(skipsSmall, {}, "correct");
});

test("LeetCode's function is called twice, and must return its answer", async () => {
  const body = `const go = (q) => q.length === n ? [q] : [...Array(n).keys()].flatMap((c) =>
    q.every((x, r) => x !== c && Math.abs(x - c) !== q.length - r) ? go([...q, c]) : []);`;
  await expectVerdict(
    `var totalNQueens = function (n) {\n${body}\nreturn go([]).length; };`,
    {},
    "correct",
    "LeetCode 52",
  );
  const remembers = `let total = 0;\nvar totalNQueens = function (n) {\n${body}\nreturn total += go([]).length; };`;
  await expectVerdict(remembers, {}, "wrong-answer", "second call");
  const prints = `var totalNQueens = function (n) {\n${body}\nconsole.log(go([]).length); };`;
  await expectVerdict(prints, {}, "wrong-answer", "wants a number to be returned");
});

test("pins and blocked squares are part of the task", async () => {
  const pinned = JAVASCRIPT.replace(
    "if (queens.every",
    "if ((row !== 2 || col === 5) && queens.every",
  );
  await expectVerdict(pinned, { n: 6, pins: "f4", goal: "all" }, "correct", "at n = 6");
  await expectVerdict(JAVASCRIPT, { n: 6, pins: "f4" }, "wrong-answer", "pinned queen");
  const blocked = COUNT.replace("if (queens.every", "if ((row || col) && queens.every");
  await expectVerdict(blocked, { blocked: "a8" }, "correct", "at n = 8");
  await expectVerdict(COUNT, { blocked: "a8" }, "wrong-answer", "the right count is 88");
  const placedFirst = JAVASCRIPT.replace("solve([]);", "solve([1]);");
  await expectVerdict(placedFirst, { goal: "all", n: 6, pins: "b6" }, "correct");
  await expectVerdict("[1, 3, 0, 2]", { n: 4, pins: "c4", goal: "all" }, "correct");
  await expectVerdict(".Q..\n...Q\nQ...\n..Q.", { n: 4, pins: "c4" }, "wrong-answer");
  await assert.rejects(verdictOn(JAVASCRIPT, { pins: "a1 b2" }), /attack each other/);
  await assert.rejects(verdictOn(JAVASCRIPT, { n: 4, blocked: "h8" }), /h8 is off/);
});

test("a program that can't take the task's size gets no verdict on its pins", async () => {
  const fixed = JAVASCRIPT.replace("col < N", "col <= 5");
  await expectVerdict(fixed, { pins: "d5" }, "unconfirmed", "size 6");
});

test("common slips are named by their cause", async () => {
  const nested = `def count(n):
    total = 0
    def go(q):
        if len(q) == n:
            total += 1
        for c in range(n):
            if all(c != x and abs(c - x) != len(q) - i for i, x in enumerate(q)):
                go(q + [c])
    go([])
    return total
print(count(6))`;
  await expectVerdict(nested, {}, "error", "Line 5", "`nonlocal total`");

  const byRow = `const n = 6, board = Array.from({ length: n }, () => Array(n).fill(0));
const safe = (row, col) => board.every((line, r) => line.every((q, c) => !q || (c !== col && Math.abs(c - col) !== Math.abs(row - r))));
function solve(row) {
  if (row >= n) return console.log(board.map((line) => line.join(" ")).join("\\n") + "\\n");
  for (let col = 0; col < n; col++) {
    const at = row;
    if (at < n && safe(at, col)) { board[at][col] = 1; solve(row + 1); board[at][col] = 0; }
  }
}
solve(0);`;
  await expectVerdict(byRow, {}, "correct");
  await expectVerdict(byRow.replace("row + 1", "++row"), {}, "not-undone", "Pass `row + 1`");
  await expectVerdict(
    byRow.replace("solve(0)", "solve(1)"),
    {},
    "wrong-answer",
    "starts after the first row",
  );
  await expectVerdict(
    PYTHON.replace("if row == N:", "if row > N:"),
    {},
    "wrong-answer",
    "base case",
  );
});

test("a guess of Check's own is never the program's fault", async () => {
  const asksForMore = `rows, cols = input().split()\n${PYTHON}`;
  await expectVerdict(asksForMore, {}, "unread", "Does it ask for anything else?");
  const suitsItsSize = `${PYTHON}"abcdef"[:N].index("f")`;
  await expectVerdict(suitsItsSize, {}, "unconfirmed", "With 4 in place of 6");
  await expectVerdict(
    `${COUNT}\nrequire("assert").equal(total, 2 + 2);`,
    {},
    "correct",
    "at n = 6",
  );
  await expectVerdict(`${JAVASCRIPT}process.cpuUsage();`, {}, "unconfirmed", "`process.cpuUsage`");
  await expectVerdict("def board_of(n):\n    return [0] * n", {}, "unread");
});

test("a call of Check's doesn't stand in for a program that starts itself and prints nothing", async () => {
  const silent = `from itertools import permutations
def solve_queens(n):
    return [p for p in permutations(range(n)) if all(abs(p[a] - p[b]) != a - b for a in range(n) for b in range(a))]
`;
  await expectVerdict(silent, {}, "correct");
  await expectVerdict(`${silent}solve_queens(6)`, {}, "unread");
});

test("what a program prints around its answer doesn't change the verdict", async () => {
  const collected = `${PYTHON.replace("N = 6", "N = 8\nfound = []").replace("print(queens)", "found.append(queens[:])")}`;
  const count = 'print("Solutions:", len(found))';
  for (const [printing, kind] of [
    ['for i, s in enumerate(found, 1): print("Solution", i, s)', "correct"],
    [`${count}\nprint("Solutions with a corner queen:", sum(s[0] == 0 for s in found))`, "correct"],
    [`print("1. Solve")\nprint("2. Count")\n${count}`, "correct"],
    ['print("Test:", list(range(N)), "is valid: False")\nfor s in found: print(s)', "correct"],
    ["for s in found:\n    if s[0] == 0: print(s)", "unconfirmed"],
    [`for k in range(N): print(f"Queen {k}: row {k}, column {k}")\n${count}`, "unconfirmed"],
    [
      `for s in found: print(*(chr(98 + c) + str(r + 1) for r, c in enumerate(s)))\n${count}`,
      "unconfirmed",
    ],
  ]) {
    await expectVerdict(collected + printing, { n: 8 }, kind);
  }
});

test("an answer for another size than the one asked for is not correct", async () => {
  await expectVerdict(PYTHON.replace("6", "int(input()) - 1"), {}, "unconfirmed", "solves n = 5");
  await expectVerdict(`n = input()\n${PYTHON.replace("6", "5")}`, {}, "unconfirmed", "says n = 6");
  await expectVerdict(`${PYTHON.replace("6", "5")}input("Press Enter")`, {}, "correct");
});

test("a board with no solution confirms nothing", async () => {
  await expectVerdict(COUNT, { n: 3 }, "unconfirmed", "says little");
  await expectVerdict("const n = 4, board = [];", { n: 4, pins: "a1", goal: "all" }, "unread");
});

test("a number that is one of many is no count, though it may equal one", async () => {
  // Columns 1 and 2 are also the counts up to symmetry at n = 4, 5 and 6.
  const ignoresDiagonals = PYTHON.replace(" and abs(c - col) != row - r", "").replace(
    "print(queens)",
    'for c in queens: print("Put it at position:", c + 1)',
  );
  const countsDown = "const n = 4;\nfor (let i = n; i > 0; i--) console.log('File', i);";
  for (const [text, options] of [
    [ignoresDiagonals, {}],
    [ignoresDiagonals, { n: 4, goal: "count" }],
    [countsDown, { n: 4, goal: "count" }],
  ]) {
    const verdict = await verdictOn(text, options);
    assert.notEqual(verdict.kind, "correct", verdict.text);
  }
});

test("an answer may come again for a few test cases, but not over and over", async () => {
  const line = "[1, 3, 5, 7, 2, 0, 6, 4]\n";
  await expectVerdict(line.repeat(3), {}, "correct", "one right solution");
  await expectVerdict(line.repeat(30), {}, "unconfirmed", "more than once");
  await expectVerdict(line.repeat(92), {}, "wrong-answer", "without a copy");
});
