// A quick round of the mutation test. `npm run mutate` makes a larger one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { measure, summary } from "./mutation/measure.js";
import { subjectsIn } from "./mutation/subjects.js";
import { skipWithout } from "./real/processes.js";

const ROUNDS = [
  { languages: ["python", "javascript"], needs: ["python3"], count: 80, seed: 18 },
  { languages: ["java"], needs: ["javac"], count: 30, seed: 1 },
  { languages: ["c"], needs: ["gcc", "valgrind"], count: 20, seed: 1 },
  { languages: ["cpp"], needs: ["g++", "valgrind"], count: 20, seed: 1 },
];

for (const { languages, needs, count, seed } of ROUNDS) {
  const title = `${languages.join(" and ")}: no wrong mutant is called correct, no right one is accused, and most get a firm verdict`;
  test(title, { skip: skipWithout(...needs) }, async (t) => {
    const subjects = subjectsIn().filter(({ language }) => languages.includes(language));
    for (const [mode, figures] of Object.entries(await measure(subjects, count, seed))) {
      t.diagnostic(`Task ${mode}: ${summary(figures)}`);
      assert.deepEqual(figures.calledCorrect, []);
      assert.deepEqual(figures.accused, []);
      assert.ok(figures.right > 0 && figures.right < figures.total);
      assert.ok(figures.notFirm.length <= figures.total / 10, figures.notFirm.join("\n"));
    }
  });
}
