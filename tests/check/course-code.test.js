// The text that a stage starts with, and the way to a stage from a pasted text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { course, functionsOf, STAGES, section } from "./course.js";
import { source } from "./headless.js";

const LANGUAGES = ["python", "javascript", "java", "cpp"];

test("each stage starts with all the code that passed the one before", () => {
  for (const language of LANGUAGES) {
    const passed = {};
    let text = "";
    for (const stage of STAGES) {
      const start = course.startingText(stage, language, passed);
      // In Java the new function goes inside the class.
      assert.ok(start.startsWith(text.replace(/}\n$/, "").trimEnd()));
      const worded = source.withComments(start, language);
      const todo = source.withComments(`<comment.${stage}.todo>`, language);
      const line = course.lineToWrite(worded, stage, language, todo);
      assert.match(worded.split("\n")[line - 1], /TODO/);
      assert.doesNotMatch(worded, /<comment/);
      const own = section(language, "solutions", stage).replaceAll(/\bc\b/g, "theirs");
      text = start.replace(section(language, "starters", stage), own);
      passed[stage] = text;
    }
    assert.equal(text.match(/theirs = /g).length, 1);
    assert.doesNotMatch(text, /\bc = /);
  }
});

test("a Java stage goes into the class that has the functions, whatever follows it", () => {
  const safe = `${course.startingText("safe", "java")}class Main { /* } */ }\n`;
  assert.match(
    course.startingText("row", "java", { safe }),
    /return columns;\n {4}}\n}\nclass Main/,
  );
});

const BEGINNINGS = [
  [
    "boards",
    "python",
    "class Solution:\n    def solveNQueens(self, n: int) -> List[List[str]]:\n        ",
  ],
  ["boards", "javascript", "/** @param {number} n */\nvar solveNQueens = function(n) {\n\n};"],
  [
    "boards",
    "java",
    "class Solution {\n  public List<List<String>> solveNQueens(int n) {\n\n  }\n}",
  ],
  ["count", "cpp", "class Solution {\npublic:\n  int totalNQueens(int n) {\n\n  }\n};"],
  [
    "safe",
    "python",
    "def is_safe(board, row, col):\n    for i in range(row):\n        if board[i][col]:\n            return False\n    return True",
  ],
  ["safe", "javascript", "const isSafe = (qs, row, col) => qs.every((c) => c !== col);"],
  [
    "safe",
    "java",
    "static boolean isSafe(int[] q, int row, int col) {\n  for (int i = 0; i < row; i++) if (q[i] == col) return false;\n  return true;\n}",
  ],
  [
    "safe",
    "cpp",
    "bool isSafe(vector<int>& q, int row, int col) {\n  for (int c : q) if (c == col) return false;\n  return true;\n}",
  ],
  [
    "greedy",
    "python",
    "queens = []\nfor row in range(8):\n    for col in range(8):\n        if col not in queens:\n            queens.append(col)\n            break",
  ],
  [
    "greedy",
    "cpp",
    "int main() {\n  int q[8];\n  for (int row = 0; row < 8; row++)\n    for (int col = 0; col < 8; col++) q[row] = col;\n}",
  ],
];

test("the beginning of a program leads to its stage, which keeps the text", async () => {
  for (const [stage, language, text] of BEGINNINGS) {
    assert.equal(await course.stageThatFits(text, language), stage, text);
    assert.ok(
      course.textForStage(text, stage, language, {}).includes(text.trim().replace(/\n}$/, "")),
    );
  }
});

test("a text that the stage can't call is kept as a comment, above the starter", () => {
  const [, , text] = BEGINNINGS.find(([, , it]) => it.includes("board[i][col]"));
  const starter = course.startingText("safe", "python");
  assert.equal(
    course.textForStage(text, "safe", "python", {}),
    `r"""\n${text}\n"""\n\n\n${starter}`,
  );
});

test("a search, or a program about something else, leads to no stage", async () => {
  for (const language of LANGUAGES)
    assert.equal(
      await course.stageThatFits(course.startingText("fast", language), language),
      undefined,
    );
  assert.equal(await course.stageThatFits("for a in b:\n  for c in d: e()", "python"), undefined);
});

test("Java's and C++'s functions are found with their classes and their parameters", () => {
  const found = (text, language) =>
    functionsOf(text, language).map(
      ({ owner, signature }) => `${owner?.name ?? ""} ${signature.name}(${signature.required})`,
    );
  const java = `class A { // void no() {
    static int f(Map<Integer, List<Integer>> a, int b[]) { if (b) { return 1; } }
    private void g() throws Exception {} }`;
  assert.deepEqual(found(java, "java"), [" A.f(a,b)", "new A g()"]);
  const cpp =
    "#include <x>\nint f(vector<int>& q, int n) {}\nclass B { public: int g(int n) const {} };";
  assert.deepEqual(found(cpp, "cpp"), [" f(q,n)", "B g(n)"]);
});
