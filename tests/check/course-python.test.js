import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, expectAt, PASSED, solved, testMistakes, testStages } from "./course.js";
import { expectVerdict } from "./headless.js";

testStages("python");

testMistakes("python", [
  ["safe", "    return True", "        return True", { mistake: "onlyFirstQueen", kind: "unsafe" }],
  ["safe", "    return True", "", { mistake: "noReturn", sentence: /returns `None`/ }],
  ["safe", "return True", "return true", { kind: "error", sentence: /capital letter/ }],
  [
    "safe",
    "range(row)",
    "range(row + 1)",
    { kind: "error", sentence: /IndexError.*outside the list/ },
  ],
  ["safe", "        c = ", "         c = ", { kind: "error", sentence: /Line 4 .*indentation/ }],
  ["safe", "def is_safe", "def safe", { flaw: "noFunction", kind: "unread" }],
  [
    "safe",
    "row, col):",
    "row, col, n):",
    { flaw: "otherParameters", sentence: /`def is_safe\(queens, row, col\)`/ },
  ],
  ["row", "return columns", "print(columns)", { mistake: "printsInstead", printed: /0, 1, 2, 3/ }],
  ["greedy", "== 0", "< 0", { mistake: "noStuckCase", kind: "error" }],
  ["recursion", "return place_rest", "place_rest", { mistake: "noReturn" }],
  [
    "undo",
    "queens.append(col)",
    "queens[len(queens)] = col",
    { sentence: /Add one with `queens.append/ },
  ],
  [
    "undo",
    "        queens.pop()\n",
    "",
    { mistake: "forgotUndo", kind: "not-undone", sentence: /take back each queen/ },
  ],
]);

test("Python: right answers in other styles pass", async () => {
  const terse = `def is_safe(qs, y, x):
    print("testing", y, x)
    return int(all(c != x and abs(c - x) != y - r for r, c in enumerate(qs)))

if __name__ == "__main__":
    print(is_safe([0], 1, 1))`;
  await expectAt("safe", "python", terse, PASSED);

  const leetcode = `from itertools import permutations
class Solution:
    def solveNQueens(self, n: int) -> List[List[str]]:
        fits = lambda p: n == len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)})
        return [["." * c + "Q" + "." * (n - c - 1) for c in p] for p in permutations(range(n)) if fits(p)]`;
  await expectAt("boards", "python", leetcode, PASSED);

  const masks = `def count_fast(queens, n):
    def search(row, cols, left, right):
        if row == n:
            return 1
        free = ~(cols | left | right) & (1 << queens[row] if row < len(queens) else (1 << n) - 1)
        total = 0
        while free:
            bit = free & -free
            free -= bit
            total += search(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1)
        return total
    return search(0, 0, 0, 0)`;
  const { checks } = await expectAt("fast", "python", masks, PASSED);
  assert.deepEqual([checks.before, checks.after], [null, 2056]);
});

test("Python: debugging prints in the innermost loop don't fail a count", async () => {
  const line = 'c = queens[r]\n        print("comparing", queens, row, col, "with", r, c)';
  await expectAt("count", "python", changed("count", "python", ["c = queens[r]", line]), PASSED);
});

test("Python: a loop in a comprehension is counted as checks", async () => {
  const text = `${solved("count", "python")}
def is_safe(queens, row, col):
    return all(col not in (c, c + row - r, c - row + r) for r, c in enumerate(queens))
def count_fast(queens, n):
    return count_solutions(queens, n)`;
  const { checks } = await expectAt("fast", "python", text, { flaw: "tooManyChecks" });
  assert.deepEqual([checks.before, checks.after], [64_528, 64_528]);
});

test("Python: looking through a list is counted as checks, and looking in a set is not", async () => {
  const keptIn = (kind) => `def count_fast(queens, n):
    lines = lambda r, c: [c, 100 + r + c, 200 + r - c]
    def search(row, taken):
        if row == n:
            return 1
        total = 0
        for col in [queens[row]] if row < len(queens) else range(n):
            a, b, c = lines(row, col)
            if a not in taken and b not in taken and c not in taken:
                total += search(row + 1, ${kind}([*taken, a, b, c]))
        return total
    return search(0, ${kind}())`;
  await expectAt("fast", "python", keptIn("list"), { flaw: "tooManyChecks" });
  await expectAt("fast", "python", keptIn("set"), PASSED);
});

test("Python: a recursive test of a square is counted as checks", async () => {
  const text = `${solved("count", "python")}
def is_safe(queens, row, col, r=0):
    return r == row or (abs(queens[r] - col) not in (0, row - r) and is_safe(queens, row, col, r + 1))
def count_fast(queens, n):
    return count_solutions(queens, n)`;
  await expectAt("fast", "python", text, { flaw: "tooManyChecks" });
});

test("an ordinary verdict explains a common error too", async () => {
  await expectVerdict("def solve(n):\n# search\nprint(4)", {}, "error", "must be indented");
  await expectVerdict("print(queens)", { fileName: "a.py" }, "error", "Nothing has that name");
  const text = "const board = [];\nconsole.log(board[0][0]);";
  await expectVerdict(text, {}, "error", "position outside an array");
});
