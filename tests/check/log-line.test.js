// A program that can't run here is offered back with the log line, where its place is plain.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runOnce } from "./headless.js";

const java = (body) => `class Queens extends Puzzle {
  boolean solve(int[] queens, int k) {
    for (int i = 0; i < queens.length; i++) {
      ${body}
    }
    return false;
  }
}`;
const offered = async (source, language) => (await runOnce(source, language)).ending.loggedSource;

test("the line has the program's own names, and goes before the recursive call", async () => {
  const source = java("if (!fits(k, i)) continue;\n      if (solve(queens, k + 1)) return true;");
  const { text, line } = await offered(source, "java");
  const lines = text.split("\n");
  const [added] = lines.splice(line - 1, 1);
  assert.equal(added, '      System.out.println("NQ1 " + queens.length + " " + k + " " + i);');
  assert.equal(line, 5);
  assert.equal(lines.join("\n"), source);
});

test("no line is added where it would change the program, or log a square without a queen", async () => {
  for (const body of [
    "if (fits(k, i)) solve(queens, k + 1);",
    "if (fits(k, i))\n solve(queens, k + 1);",
    "if (fits(k, i) && solve(queens, k + 1)) return true;",
    "if (fits(k, i)) { put(k, i); solve(queens, k + 1); }",
    "solve(queens, k + 1);\n solve(queens, k + 1);",
    "solve(queens, next(k));",
  ])
    assert.equal(await offered(java(body), "java"), undefined, body);
});

test("a C++ program that prints with printf gets a line that needs no other header", async () => {
  const source = `#include <cstdio>
#include "board.h"
void solve(int n, int row) {
  if (row == n) printf("found");
  for (int col = 0; col < n; col++) {
    solve(n, row + 1);
  }
}`;
  assert.match((await offered(source, "cpp")).text, /printf\("NQ1 %d %d %d\\n", n, row, col\);/);
});
