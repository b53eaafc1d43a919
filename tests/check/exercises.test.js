import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

test("the view's entry lists every exercise, in order", () => {
  const files = readdirSync("check/exercises").sort();
  const ids = files.map((file) => /^\d+-(.+)\.txt$/.exec(file)[1]);
  // The entry leads to the whole view, which needs a page, so it is read as text.
  const [, listed] = /exercises: (\[.*?\])/s.exec(readFileSync("check/view/index.js", "utf8"));
  assert.deepEqual(listed.match(/[\w-]+/g), ids);
});
