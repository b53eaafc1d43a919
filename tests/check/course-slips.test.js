// Slips of the language, which show in a program's text and not in its answers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, expectAt, PASSED, resultAt } from "./course.js";

test("a slip on the line of an error explains that error", async () => {
  for (const [language, stage, from, to, sentence] of [
    ["java", "safe", "c == col", "c = col", /To compare two values, write `==`\.$/],
    ["java", "safe", "Math.abs", "abs", /In Java that is `Math.abs`\.$/],
    ["java", "safe", "return true", "return True", /In Java that is `true`\.$/],
    ["java", "row", "columns.add", "columns.append", /In Java that is `.add\(col\)`\.$/],
    ["java", "row", "columns.add", "row.add", /has no `add`\.$/],
    ["java", "undo", "queens.size() - 1", "col", /removes the item at position `col`/],
    ["cpp", "undo", "queens.size()", "queens.size", /In C\+\+ that is `.size\(\)`\.$/],
    ["cpp", "undo", "queens.push_back(col)", "queens[0] = col", /no place for that row yet/],
    ["javascript", "safe", "c === col", "c = col", /write `==`\.$/],
    ["javascript", "row", "columns.push", "columns.add", /that is `.push\(col\)`\.$/],
  ])
    await expectAt(stage, language, changed(stage, language, [from, to]), { sentence });
});

test("any other slip is the first hint", async () => {
  for (const [language, stage, from, to, hint] of [
    ["java", "row", "row, col))", "col, row))", /column before the row/],
    ["cpp", "safe", "c == col", "c = col", /line 10 has one `=`/],
    ["cpp", "boards", ">& boards", "> boards", /gets a copy/],
    ["javascript", "undo", "col of", "col in", /Write `of`/],
    ["javascript", "undo", "queens.pop()", "queens.pop", /doesn't call it/],
    ["javascript", "undo", "queens.length", "queens.size", /Write `length`/],
  ]) {
    const { hints } = await resultAt(stage, language, changed(stage, language, [from, to]));
    assert.match(hints[0], hint);
  }
});

test("a hint for a step that was taken comes after those for steps that weren't", async () => {
  const text = changed("count", "javascript", ["total += ", ""]);
  const { hints } = await resultAt("count", "javascript", text);
  assert.match(hints[1], /add what `countSolutions/);
  assert.match(hints[2], /base case returns 1/);
});

test("what only looks like a slip still passes", async () => {
  const text = changed("safe", "javascript", [
    "if (c === col)",
    "let same;\nif (same = c === col)",
  ]);
  await expectAt("safe", "javascript", text, { ...PASSED, slip: undefined });
});
