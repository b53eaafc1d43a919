// The corpus in data/programs, held to an exact list of known misses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { verdictOn } from "./headless.js";
import { PROGRAMS } from "./programs.js";

/** Where the verdict isn't the one on the label: what it is, and why. */
const KNOWN_MISSES = {
  // Four pairs on a board of five can't be told from other output.
  "c-linked-goto: the first queen is not printed": "unconfirmed",
  // Numbers that are all off the board may be other data.
  "java-from-one: a character is added to the number": "unconfirmed",
  // It gives its first three solutions, which is none of the tasks.
  "js-odd-first-k": "unconfirmed",
  // A clean search that prints nothing may be meant to leave its answer in a variable.
  "js-strings-functional: the base case returns no board": "unconfirmed",
  // At its only size the answer is right, and it might have tested the attacked queen later.
  "py-board-written-out: one diagonal is not checked, and the answer is right by luck":
    "unconfirmed",
  // Its own doctest fails first.
  "py-generator-doctest: the last queen is cut from each answer": "error",
  // LeetCode makes a new object for each call, and so accepts this too.
  "py-leetcode-count-field: the total is kept from the call before on the same object": "correct",
  // Calling it twice is Check's own choice.
  "py-matrix-copied-uncalled: a mutable default keeps the solutions from the call before":
    "unconfirmed",
  // These start with a queen placed, and the task has no pin.
  "py-odd-preplaced": "unconfirmed",
  "py-odd-prompt-column": "unconfirmed",
};

/** Tests every second program. Two files share the corpus, so that it runs on two cores. */
export function testCorpus(half) {
  for (const { name, file, source, followed, slips } of PROGRAMS.filter(
    (_, at) => at % 2 === half,
  )) {
    test(name, async () => {
      const { kind, text, report } = await verdictOn(source, { fileName: file });
      assert.equal(kind, KNOWN_MISSES[name] ?? "correct", text);
      assert.equal(
        report.rows.some((row) => row.search),
        followed,
      );
      for (const slip of slips) {
        const about = `${name}: ${slip.about}`;
        const { kind, text } = await verdictOn(slip.source, { fileName: file });
        assert.equal(kind, KNOWN_MISSES[about] ?? slip.kind, `${about}\n${text}`);
        assert.ok(text.includes(slip.variable), `${about}\n${text}`);
      }
    });
  }
}
