// How programs are run: what can't be had, limits that are counted, and a fresh start each time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectVerdict, verdictOn } from "./headless.js";
import { JAVASCRIPT, PYTHON } from "./samples.js";

test("errors give their line, and what can't run here gets advice that fits", async () => {
  for (const [text, kind, ...words] of [
    [PYTHON.replace("N:", "N"), "error", "Line 4 can't be read"],
    [JAVASCRIPT.replace("queens.pop", "queen.pop"), "error", "Line 9", "queen is not defined"],
    [`import numpy as np\n${PYTHON}`, "unread", "NumPy", "plain lists"],
    [`import tkinter\n${PYTHON}`, "unread", "needs a window"],
    [`import z3\n${PYTHON}`, "unread", "`z3`"],
    [`open("n.txt")\n${PYTHON}`, "unread", "needs a file"],
    [PYTHON.replace("print(queens)", "print queens"), "unread", "Python 2"],
    [PYTHON.replace("range", "xrange"), "unread", "Python 2"],
    [`document.title = 1;\n${JAVASCRIPT}`, "unread", "needs a web page"],
    ["def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(6))", "unread"],
    ["1 ".repeat(2 ** 19 + 1), "unread", "over 1 MB"],
  ])
    await expectVerdict(text, {}, kind, ...words);
});

const RUNAWAYS = [
  [PYTHON, "while True:\n    pass", "endless", "still running"],
  [
    PYTHON,
    "while True:\n    try:\n        while True: pass\n    except BaseException:\n        pass",
    "endless",
    "still running",
  ],
  [PYTHON, "def f(): f()\nf()", "endless", "never ends"],
  [
    PYTHON,
    "import sys\nsys.setrecursionlimit(10**9)\ndef f(): sum(f() for _ in 'a')\nf()",
    "endless",
    "never ends",
  ],
  [PYTHON, "while True: print('Q' * 1000)", "endless", "megabyte"],
  [PYTHON, "x = [0] * 1_000_000_000", "error", "too much memory"],
  [JAVASCRIPT, "while (true) {}", "endless", "still running"],
  [JAVASCRIPT, "for (;;) try { for (;;); } catch {}", "endless", "still running"],
  [JAVASCRIPT, "setInterval(() => 0)", "endless", "still running"],
  [JAVASCRIPT, "function f() { f(); }\nf();", "endless", "never ends"],
  [JAVASCRIPT, "for (;;) console.log('Q');", "endless", "megabyte"],
  [JAVASCRIPT, "new Array(1e9).fill(0);", "error", "too much memory"],
  [
    JAVASCRIPT,
    "const x = [];\nfor (;;) x.push(new Float64Array(1e8));",
    "error",
    "too much memory",
  ],
  [JAVASCRIPT, "let x = [0];\nfor (;;) x = [...x, ...x];", "error", "too much memory"],
];

for (const [program, ending, kind, words] of RUNAWAYS) {
  test(`a program is stopped in ${JSON.stringify(ending)}, and its search is kept`, async () => {
    const { row, output } = await expectVerdict(program + ending, {}, kind, words);
    if (!ending.includes("setrecursionlimit")) assert.equal(row.search.placements, 16);
    assert.match(output, /^\[1, 3, (5, )?0/);
  });
}

test("an endless loop on its own is endless", async () => {
  await expectVerdict("while True: pass", {}, "endless", "line 1");
  await expectVerdict("while (true) {}", {}, "endless", "line 1");
});

test("a loop that stays on a safe square is endless, at any size", async () => {
  const python = PYTHON.replace("for col in range(N):", "col = 0\n    while col < N:").replace(
    "queens.pop()",
    "queens.pop()\n        else:\n            col += 1",
  );
  const javascript = JAVASCRIPT.replace("; col++)", "; )").replace(
    "pop();\n    }",
    "pop();\n    } else col++;",
  );
  for (const program of [python, javascript]) {
    await expectVerdict(program, {}, "endless", "row 1, column 2 again and again");
    // A 7 ties the size, so no smaller board can be tried.
    const fixed = program.replace("N = 6", "N = 8").replace("col < N", "col <= 7");
    await expectVerdict(fixed, {}, "endless", "row 4, column 3 again and again");
  }
});

test("a right search that is too long is judged on smaller boards, and is never called endless", async () => {
  const { table } = await expectVerdict(
    PYTHON.replace("6", "14"),
    {},
    "correct",
    "at n = 4, 5, 6, 7 and 8",
  );
  assert.deepEqual([table.at(-1).n, table.at(-1).given], [14, "stopped"]);
  await expectVerdict(JAVASCRIPT.replace("6", "7 + 7"), {}, "unconfirmed", "only slow, or endless");

  const everyBoard = `const N = 5;
function fill(queens) {
  if (queens.length < N) {
    for (let col = 0; col < N; col++) fill([...queens, col]);
    return;
  }
  let attacks = 0;
  for (let a = 0; a < N; a++) {
    for (let b = 0; b < N; b++) {
      const across = Math.abs(queens[a] - queens[b]);
      if (a !== b && (across === 0 || across === Math.abs(a - b))) attacks++;
    }
  }
  if (attacks === 0) console.log(queens);
}
fill([]);`;
  await expectVerdict(everyBoard, {}, "correct", "at n = 4, 5");
  await expectVerdict(everyBoard.replace("col < N", "col <= 4"), {}, "correct", "at n = 5");
  await expectVerdict(everyBoard.replace("col++", "col"), {}, "endless");
});

test("a program that is endless only at its own size is not called correct", async () => {
  await expectVerdict(
    `${JAVASCRIPT}while (N === 3 + 3);`,
    {},
    "unconfirmed",
    "At n = 6 it was stopped",
  );
});

test("a Python program finds nothing that another has left", async () => {
  const look = `import builtins, logging, math, os, sys
print(hasattr(builtins, "left"), math.pi, logging.root.handlers, "fractions" in sys.modules, os.listdir(), os.listdir("/tmp"))`;
  const litter = `import builtins, fractions, logging, math
builtins.left = math.pi = 3
logging.basicConfig()
for name in ("a.txt", "/tmp/a.txt"): open(name, "w").write("left")
print("done")`;
  const before = (await verdictOn(look)).output;
  assert.equal(before, "False 3.141592653589793 [] False [] []\n");
  assert.equal((await verdictOn(litter)).output, "done\n");
  assert.equal((await verdictOn(look)).output, before);
  for (const wayOut of ["import js", "import pyodide.code", 'open("/left.txt", "w")'])
    await expectVerdict(`${wayOut}\nprint(1)`, {}, "unread", "Line 1 needs");
});

test("the clock and the dice are the same on every run", async () => {
  for (const program of [
    "import random, time\ntime.sleep(60)\nprint(random.random(), random.Random().random(), time.time(), {'a', 'b', 'c'})",
    "console.log(Math.random(), Date.now(), +new Date(), performance.now());",
  ]) {
    const { output } = await verdictOn(program);
    assert.match(output, /^0\.\d+ /);
    assert.equal((await verdictOn(program)).output, output);
  }
});

test("a program's own tests run, and one that fails is an error", async () => {
  await expectVerdict(`${PYTHON}assert N == 0, "no"`, {}, "error", "line 13 fails");
  const asserts = `${JAVASCRIPT}console.assert(N === 0);`;
  await expectVerdict(asserts, {}, "error", "line 14 fails", ": assert(false)`");
  await expectVerdict(`${JAVASCRIPT}require("assert").equal(1, 2);`, {}, "error", ": 1 !== 2`");
  const doctest = `def f():\n    """\n    >>> 1 + 1\n    2\n    """\n${PYTHON}import doctest\ndoctest.testmod()`;
  await expectVerdict(doctest, {}, "correct");
  await expectVerdict(doctest.replace("    2\n", "    3\n"), {}, "error", ": 1 + 1 → 2 != 3`");
});

test("a program that needs the network is told so, and is not blamed", async () => {
  const text = 'const n = 4;\nconsole.log(await fetch("sizes.json"));';
  await expectVerdict(text, { fileName: "a.js" }, "unread", "a network");
});

test("a main that never starts the search is not correct, unless the class is LeetCode's", async () => {
  const search = (name) => `
    int taken[20], n;
    int count(int row) {
      if (row == n) return 1;
      int total = 0;
      for (int col = 0; col < n; col++) {
        int isSafe = 1;
        for (int r = 0; r < row; r++) if (taken[r] == col || abs(taken[r] - col) == row - r) isSafe = 0;
        taken[row] = col;
        if (isSafe) total += count(row + 1);
      }
      return total;
    }
    int ${name}(int size) { n = size; return count(0); }
    int main() { return 0; }`;
  await expectVerdict(search("solve"), { fileName: "queens.c" }, "unread");
  await expectVerdict(search("totalNQueens"), { fileName: "queens.c" }, "correct");
});

test("a queen that stays in a list whose length is the row is named as not undone", async () => {
  const source = (undo) => `
    const isSafe = (queens, row, col) => queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
    function solve(queens, n) {
      const row = queens.length;
      if (row === n) return true;
      for (let col = 0; col < n; col++) {
        if (!isSafe(queens, row, col)) continue;
        queens.push(col);
        if (solve(queens, n)) return true;
        ${undo}
      }
      return false;
    }
    const n = 4, queens = [];
    if (solve(queens, n)) console.log(queens);`;
  await expectVerdict(source(""), {}, "not-undone", "`queens` keeps a queen", "line 9");
  await expectVerdict(source("queens.pop();"), {}, "correct");
});

test("a brace that is never closed is found by its indentation", async () => {
  const source = `class Queens {
  static void show(int n) {
    for (int row = 0; row < n; row++) {
      System.out.println(row);
  }

  public static void main(String[] args) { show(4); }
}`;
  await expectVerdict(source, { fileName: "Queens.java" }, "error", "Line 3:", "never closed");
});

test("a limit in a prompt is no count, and a printed address is no board", async () => {
  const source = (show) => `import java.util.*;
    class Queens {
      static int total;
      static void solve(int[] queens, int row) {
        if (row == queens.length) { total++; System.out.println(${show}); return; }
        for (int col = 0; col < queens.length; col++) {
          boolean isSafe = true;
          for (int r = 0; r < row; r++) isSafe &= queens[r] != col && Math.abs(queens[r] - col) != row - r;
          if (isSafe) { queens[row] = col; solve(queens, row + 1); }
        }
      }
      public static void main(String[] args) {
        System.out.print("n (>=4)? ");
        solve(new int[new Scanner(System.in).nextInt()], 0);
        System.out.println("Total: " + total);
      }
    }`;
  const file = { fileName: "Queens.java" };
  await expectVerdict(source("Arrays.toString(queens)"), file, "correct");
  await expectVerdict(source("queens"), file, "unconfirmed", "[I@");
});

test("a right total doesn't excuse rows of the wrong width", async () => {
  const source = (row) => `#include <iostream>
    using namespace std;
    int n, total, queens[10];
    void solve(int row) {
      if (row == n) {
        total++;
        for (int r = 0; r < n; r++) { string line(${row}); line[queens[r]] = 'Q'; cout << line << "\\n"; }
        cout << "\\n";
        return;
      }
      for (int col = 0; col < n; col++) {
        bool isSafe = true;
        for (int r = 0; r < row; r++) if (queens[r] == col || abs(queens[r] - col) == row - r) isSafe = false;
        if (isSafe) { queens[row] = col; solve(row + 1); }
      }
    }
    int main() { cin >> n; solve(0); cout << "Total solutions: " << total << endl; }`;
  await expectVerdict(source("n, '.'"), { fileName: "queens.cpp" }, "correct");
  for (const row of ["'.', n", "n + 1, '-'"]) {
    const { kind } = await verdictOn(source(row), { fileName: "queens.cpp" });
    assert.notEqual(kind, "correct", row);
  }
});

test("a call that returns tens of thousands of boards gets its verdict", async () => {
  const source = `class Solution {
    List<List<String>> boards = new ArrayList<>();
    public List<List<String>> solveNQueens(int n) { fill(new String[n], 0); return boards; }
    void fill(String[] rows, int row) {
      int n = rows.length;
      if (row == n) { boards.add(List.of(rows.clone())); return; }
      for (int col = 0; col < n; col++) {
        rows[row] = ".".repeat(col) + "Q" + ".".repeat(n - col - 1);
        fill(rows, row + 1);
      }
    }
  }`;
  await expectVerdict(source, { fileName: "Solution.java" }, "unsafe");
});
