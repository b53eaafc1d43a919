// What Check says of C and C++ programs: its words and lines, and its counted limits.
import assert from "node:assert/strict";
import { test } from "node:test";
import { expectVerdict, runOnce, verdictOn } from "./headless.js";

const C = `#include <stdio.h>
#include <stdlib.h>
int safe(int *queens, int row, int col) {
  for (int i = 0; i < row; i++)
    if (queens[i] == col || abs(queens[i] - col) == row - i) return 0;
  return 1;
}
void solve(int *queens, int n, int row, int *count) {
  if (row == n) ++*count;
  else for (int col = 0; col < n; col++) {
    if (!safe(queens, row, col)) continue;
    queens[row] = col;
    solve(queens, n, row + 1, count);
  }
}
int main() {
  int n, count = 0;
  scanf("%d", &n);
  solve((int *)malloc(n * sizeof(int)), n, 0, &count);
  printf("%d solutions\\n", count);
}
`;

const CPP = `#include <iostream>
#include <stdexcept>
#include <vector>
using namespace std;
class Board {
  vector<int> queens;
  friend int countOn(int n);
  bool safe(int col) const {
    for (int i = 0; i < queens.size(); i++)
      if (int up = queens.size() - i; queens[i] == col || abs(queens[i] - col) == up) return false;
    return true;
  }
  void solve(int n, int row, int& count) {
    if (row == n) count++;
    else for (int col = 0; col < n; col++) {
      if (!safe(col)) continue;
      queens.push_back(col);
      solve(n, row + 1, count);
      queens.pop_back();
    }
  }
};
int countOn(int n) {
  if (n < 1) throw invalid_argument("too small");
  Board board;
  int count = 0;
  board.solve(n, 0, count);
  return count;
}
int main() {
  int n;
  cin >> n;
  try { cout << countOn(n) << " solutions" << endl; } catch (const exception& e) { cerr << e.what(); }
}
`;

const PROGRAMS = { c: C, cpp: CPP };

/** Each has a language, some text of its program, what replaces that, and the verdict's words. */
const MISTAKES = [
  ["c", "n * sizeof", "(n - 1) * sizeof", "Line 12: `queens[row]` goes out of bounds", "0 to 2"],
  ["c", "count = 0", "count", "Line 9: `*count` is uninitialised"],
  ["c", "return 1;", "", "Line 11: the result of `safe` is used"],
  ["c", "&n", "n", "Line 18: `scanf` needs an address"],
  ["c", '"%d", &n', '"%lld", &n', "Line 18: `%lld` is given a value of type `int*`"],
  ["c", "count = 0;", "count = 0; char *row = \"..\"; row[0] = 'Q';", "changes a string literal"],
  ["c", "= col;", "= col", "Line 12: a `;` is missing"],
  ["c", "++*count;", "; ++*count;", "Line 10: this `else` has no `if`"],
  ["cpp", "return true;", "", "Line 12: `safe` reached its end without a `return`"],
  ["cpp", "i < queens", "i <= queens", "Line 10: `queens[i]` goes out of bounds"],
  ["cpp", "int& count) {", "int& count) const {", "Line 17: `queens` is constant"],
  ["cpp", "friend int", "int", "Line 27: `solve` is private to `Board`"],
  ["cpp", "Board board;", "Board board();", "Line 27: `board` is declared with `()`"],
  [
    "cpp",
    "abs(queens[i] - col)",
    "abs(queens.size() - i)",
    "Line 10: `queens.size() - i` is unsigned",
  ],
];

for (const [language, program] of Object.entries(PROGRAMS)) {
  test(`a right program in ${language} is correct`, async () => {
    const verdict = await expectVerdict(program, { n: 5 }, "correct");
    assert.equal(verdict.language.id, language);
  });
}

for (const [language, right, wrong, ...words] of MISTAKES) {
  test(`${language}: ${words[0]}`, async () => {
    const program = PROGRAMS[language].replace(right, () => wrong);
    await expectVerdict(program, { readAs: language, n: 4 }, "error", ...words);
  });
}

test("a counter that is passed by value is named", async () => {
  const program = CPP.replace("int& count", "int count");
  await expectVerdict(program, { n: 4 }, "wrong-answer", "Line 13 takes `count` by value");
});

test("C++ with only C's headers is read as C++, unless its file says otherwise", async () => {
  const program = C.replace("int safe", "bool safe");
  const pasted = await expectVerdict(program, { n: 4 }, "correct");
  assert.equal(pasted.language.id, "cpp");
  await expectVerdict(program, { n: 4, fileName: "queens.c" }, "error", "<stdbool.h>");
});

test("C with an error that C++ has too stays C", async () => {
  const verdict = await verdictOn(C.replace("int i = 0", "i = 0"), { n: 4 });
  assert.equal(verdict.language.id, "c");
});

test("a run that may throw gets no verdict", async () => {
  for (const statement of ["throw 1;", "vector<int>().at(0);"]) {
    const program = CPP.replace("try {", `try { ${statement}`);
    await expectVerdict(program, { n: 4 }, "unread", "Line 33");
  }
});

const MACRO_BOMB = Array.from({ length: 30 }, (_, i) => `#define M${i} M${i + 1} M${i + 1}\n`);

/** Each has a name, declarations, the body of `main`, and how the run must end. */
const LIMITS = [
  ["endless recursion", "int f(int n) { return f(n + 1); }", "f(0);", "depthLimit"],
  ["a huge array", "", "int n = 100000; int board[n][n];", "memoryLimit"],
  ["macros that multiply", MACRO_BOMB.join(""), "M0", "unsupported"],
  ["a loop inside the library", "bitset<1000000> bits;", "for (;;) bits.any();", "workLimit"],
];

for (const [name, declarations, body, end] of LIMITS) {
  test(`a counted limit ends ${name}`, async () => {
    const program = `#include <bitset>\nusing namespace std;\n${declarations}\nint main() { ${body} }`;
    const { ending } = await runOnce(program, "cpp");
    assert.equal(ending.end, end);
    assert.equal(ending.failure, undefined);
  });
}
