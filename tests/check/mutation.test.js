// A quick round of the mutation test. `npm run mutate` makes a larger one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { findProgram } from "../../tools/browsers.js";
import { measure, subjectsIn, summary } from "./mutation/measure.js";

const skip = !process.env.CI && !findProgram("", ["python3"]) && "python3 isn't installed";

test("no wrong mutant is called correct, no right one is accused, and most get a firm verdict", {
  skip,
}, async (t) => {
  for (const [mode, figures] of Object.entries(await measure(subjectsIn(), 80, 18))) {
    t.diagnostic(`Task ${mode}: ${summary(figures)}`);
    assert.deepEqual(figures.calledCorrect, []);
    assert.deepEqual(figures.accused, []);
    assert.ok(figures.right > 0 && figures.right < figures.total);
    assert.ok(figures.notFirm.length <= figures.total / 10, figures.notFirm.join("\n"));
  }
});
