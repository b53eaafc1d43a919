// Each Java, C and C++ program of the corpus prints the same in Check as it really does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runOnce } from "./headless.js";
import { subjectsIn } from "./mutation/subjects.js";
import { PROGRAMS } from "./programs.js";
import { withDriver } from "./real/drivers.js";
import { COMPILERS, languageOf, prepare } from "./real/index.js";
import { skipWithout } from "./real/processes.js";

const SUBJECTS = subjectsIn();

/** Check ends a question's line, as the answer's Enter does on a terminal. A pipe doesn't. */
function withoutEnter(output, real) {
  const at = output.indexOf("\n");
  const isAdded = output.length === real.length + 1;
  return isAdded ? output.slice(0, at) + output.slice(at + 1) : output;
}

for (const { name, file, source } of PROGRAMS) {
  const language = languageOf(file);
  if (!(language in COMPILERS)) continue;
  test(`${name} prints what it really does`, {
    skip: skipWithout(COMPILERS[language]),
  }, async () => {
    const subject = SUBJECTS.find((it) => it.file === file);
    const whole = subject?.size.call ? withDriver(subject, source) : source;
    const program = await prepare(language, whole);
    assert.equal(program.errors, undefined);
    // A board with no solution, and one with several. A size that is written in stays as it is.
    for (const size of subject?.size.find ? [6] : [3, 6]) {
      const real = await program.run([`${size}`], { input: `${size}\n` });
      assert.ok(!real.failed, real.messages);
      const { output, ending } = await runOnce(whole, language, { size });
      assert.equal(ending.end, "finished", JSON.stringify(ending));
      assert.equal(withoutEnter(output, real.output), real.output);
    }
  });
}
