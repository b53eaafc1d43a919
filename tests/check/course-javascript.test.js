// The judge is the same for every language, so most mistakes are tried in the quickest one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, expectAt, PASSED, resultAt, solved, testMistakes, testStages } from "./course.js";

const JS = "javascript";
const DIAGONAL = "Math.abs(c - col) === row - r";

testStages(JS);

testMistakes(JS, [
  ["safe", "c === col", "false", { mistake: "missesColumn" }],
  ["safe", DIAGONAL, "false", { mistake: "missesDiagonals" }],
  ["safe", DIAGONAL, "col - c === row - r", { mistake: "missesRising" }],
  ["safe", DIAGONAL, "c - col === row - r", { mistake: "missesFalling" }],
  ["safe", DIAGONAL, "Math.abs(c - col) <= row - r", { mistake: "tooStrict", kind: "missed" }],
  ["safe", "r = 0", "r = 1", { mistake: "skipsFirstQueen" }],
  ["safe", "r < row", "r < row - 1", { mistake: "skipsLastQueen" }],
  ["safe", "return true", "return queens.push(col) > 0", { flaw: "changesQueens" }],
  ["safe", "r++", "r += 0", { kind: "endless" }],
  ["safe", "queens[r]", "queen[r]", { kind: "error", sentence: /Nothing has that name/ }],
  ["row", "col < n", "col <= n", { mistake: "pastLastColumn" }],
  ["row", "col = 0", "col = 1", { mistake: "skipsFirstColumn" }],
  ["row", "columns.push(col)", "return [col]", { mistake: "onlyFirstColumn" }],
  ["row", "row, col))", "col, row))", { mistake: "wrongRow" }],
  ["greedy", "columns[0]);", "columns[0]); break;", { mistake: "oneQueenOnly" }],
  ["greedy", "=== 0", "< 0", { mistake: "noStuckCase" }],
  ["greedy", "columns[0]", "columns.at(-1)", { flaw: "notLeftmost" }],
  ["greedy", "  while", "  queens = [];\n  while", { mistake: "ignoresGiven" }],
  ["recursion", "if (queens.length === n) return true;", "", { mistake: "noBaseCase" }],
  ["recursion", "=== n", "=== n - 1", { mistake: "baseCaseEarly" }],
  ["recursion", "queens.push(columns[0]);", "", { kind: "endless" }],
  [
    "undo",
    "if (solve(queens, n)) return true;",
    "return solve(queens, n);",
    { mistake: "neverRetries" },
  ],
  ["undo", "if (solve(queens, n)) return true;", "solve(queens, n);", { mistake: "resultDropped" }],
  ["undo", "solve(queens, n))", "solve([...queens], n))", { flaw: "saysFull" }],
  ["undo", "safeColumns(queens, n)", "Array(n).keys()", { mistake: "neverTests", kind: "unsafe" }],
  ["count", "safeColumns(queens, n)", "Array(n).keys()", { mistake: "neverTests" }],
  ["count", "let total = 0;", "globalThis.total ??= 0;", { mistake: "sharedTotal" }],
  ["boards", "n - col - 1", "n - col", { mistake: "wrongWidth" }],
  ["boards", "boards.push(board)", "console.log(board)", { mistake: "printsInstead" }],
  ["count", "queens.pop();", "", { mistake: "forgotUndo", kind: "not-undone" }],
  ["count", "queens.pop();", "queens.pop(); if (total) return total;", { mistake: "stopsAtFirst" }],
  ["count", "total += ", "", { mistake: "resultDropped" }],
  ["count", "c === col", "false", { stage: "safe", mistake: "missesColumn" }],
  ["boards", "boards.push(board)", "boards.push(queens)", { mistake: "noCopy" }],
  ["boards", "boards.push(board)", "boards.push([...queens])", { mistake: "notStrings" }],
  ["boards", "const boards = [];", "globalThis.boards ??= [];", { mistake: "keepsState" }],
  ["fast", "mark(row, col, false);", "", { mistake: "flagsStay" }],
  ["fast", " || rising[row + col]", "", { mistake: "flagsLetThrough" }],
]);

test("the failing case is the smallest, and names the square and the queen", async () => {
  const text = changed("safe", JS, [DIAGONAL, "col - c === row - r"]);
  const { shown, sentence } = await resultAt("safe", JS, text);
  assert.deepEqual(shown.case, { n: 4, queens: [1], col: 0 });
  assert.deepEqual(shown.picture.attacker, { row: 0, col: 1 });
  assert.match(sentence, /calls row 1, column 0 safe, but the queen on row 0, column 1 attacks/);
  assert.deepEqual((await resultAt("safe", JS, text)).shown, shown);
});

test("a search that goes wrong comes with Check's own diagnosis", async () => {
  const text = changed("count", JS, ["queens.pop();", "queens.pop(); if (total) return total;"]);
  assert.equal((await resultAt("count", JS, text)).search.isFaulty, true);
});

test("answers that only know the tests don't pass", async () => {
  const totals = "const countSolutions = (queens, n) => [1, 1, 0, 0, 2, 10, 4, 40, 92][n];";
  await expectAt("count", JS, totals, { kind: "wrong-answer", mistake: "ignoresGiven" });

  const solveNQueens = new Function(`${solved("boards", JS)}; return solveNQueens`)();
  const table = JSON.stringify([0, 1, 2, 3, 4, 5, 6, 7, 8].map(solveNQueens));
  const boards = `const solveNQueens = (n) => ${table}[n];`;
  await expectAt("boards", JS, boards, { kind: "unconfirmed", flaw: "noSearch" });

  const loop = `${solved("greedy", JS)} const placeRest = (queens, n) => greedy(queens, n).length === n;`;
  await expectAt("recursion", JS, loop, { flaw: "noRecursion" });

  const noUndo = `${solved("recursion", JS)} const solve = (queens, n) => placeRest(queens, n);`;
  await expectAt("undo", JS, noUndo, { mistake: "neverRetries" });

  const slow = `${solved("count", JS)}
    function isSafe(queens, row, col) {
      return queens.every((c, r) => c !== col && Math.abs(c - col) !== row - r);
    }
    const countFast = (queens, n) => (n === 8 && !queens.length ? 92 : countSolutions(queens, n));`;
  await expectAt("fast", JS, slow, { flaw: "tooManyChecks", search: undefined });
});

test("a loop in another form is counted as checks", async () => {
  const fast = (isSafe) => `function countFast(queens, n) {
    const row = queens.length;
    let total = row === n ? 1 : 0;
    for (let col = 0; col < n && row < n; col++) {
      const attacks = (c, r) => c === col || Math.abs(c - col) === row - r;
      const isFreeFrom = (r) => r === row || (!attacks(queens[r], r) && isFreeFrom(r + 1));
      if (${isSafe}) total += countFast([...queens, col], n);
    }
    return total;
  }`;
  for (const isSafe of ["!queens.some(attacks)", "isFreeFrom(0)"])
    await expectAt("fast", JS, fast(isSafe), { flaw: "tooManyChecks" });
});

test("JavaScript: right answers in other styles pass", async () => {
  const inner = `${solved("row", JS)}
    const placeRest = (queens, n) => {
      const go = (row) => {
        if (row == n) return 1
        const [first] = safeColumns(queens, n)
        if (first === undefined) return 0
        queens[row] = first
        return go(row + 1)
      }
      return go(queens.length)
    }
    console.log(placeRest([], 5)) // It works`;
  await expectAt("recursion", JS, inner, { ...PASSED, printed: "1\n" });
  const undoes = [
    "return placeRest(queens, n);",
    "return placeRest(queens, n) || !(queens.pop() + 1);",
  ];
  await expectAt("recursion", JS, changed("recursion", JS, undoes), PASSED);
  const fromTheRight = ["of safeColumns(queens, n)", "of safeColumns(queens, n).reverse()"];
  await expectAt("undo", JS, changed("undo", JS, fromTheRight), PASSED);
  await expectAt("boards", JS, changed("boards", JS, fromTheRight), PASSED);
});
