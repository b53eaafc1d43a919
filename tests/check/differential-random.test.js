// Seeded random programs print the same in Check as they really do. SEED=2 tries other programs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { arithmeticScripts } from "./differential/arithmetic.js";
import { chance } from "./differential/chance.js";
import { firstDifference, outputsOfSteps, programOf } from "./differential/scripts.js";
import { stepScripts } from "./differential/steps.js";
import { runOnce } from "./headless.js";
import { COMPILERS, prepare } from "./real/index.js";
import { skipWithout } from "./real/processes.js";

const SEED = Number(process.env.SEED ?? 1);
const SUBJECTS = { arithmetic: arithmeticScripts, "copying and library calls": stepScripts };

for (const [language, compiler] of Object.entries(COMPILERS))
  for (const [subject, scriptsOf] of Object.entries(SUBJECTS))
    test(`${subject}, as ${compiler} has it`, { skip: skipWithout(compiler) }, async () => {
      const scripts = scriptsOf(language, chance(SEED));
      const program = await prepare(language, programOf(language, scripts));
      assert.equal(program.errors, undefined);
      const { output, messages, failed } = await program.run([]);
      assert.ok(!failed, messages);
      const real = outputsOfSteps(output);
      assert.equal(real.length, scripts.flatMap((script) => script.steps).length);

      // Check runs each script alone, so that one difference doesn't hide the others.
      const differences = [];
      for (const script of scripts) {
        const run = await runOnce(programOf(language, [script]), language, {});
        const expected = real.splice(0, script.steps.length);
        differences.push(firstDifference(language, script, expected, run));
      }
      const found = differences.filter(Boolean);
      assert.ok(found.length === 0, found.join("\n"));
    });
