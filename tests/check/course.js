// "Write it yourself" without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { source, surroundings } from "./headless.js";

export const { course, functionsOf, section } = source;
export const STAGES = ["safe", "row", "greedy", "recursion", "undo", "count", "boards", "fast"];

/** What a stage starts with, with the solution in place of its starter. */
export const solved = (stage, language) =>
  course
    .startingText(stage, language)
    .replace(section(language, "starters", stage), () => section(language, "solutions", stage));

/** The solution, with each pair's first text replaced by its second, where it last occurs. */
export function changed(stage, language, ...pairs) {
  return pairs.reduce(
    (text, [from, to]) => {
      const at = text.lastIndexOf(from);
      assert.ok(at >= 0, from);
      return text.slice(0, at) + to + text.slice(at + from.length);
    },
    solved(stage, language),
  );
}

/** A stage's report, with its words, and the row of the search that goes with it. */
export async function resultAt(stage, language, text) {
  const { report, search } = await course.checkStage(text, stage, language, surroundings);
  search?.judgement.free();
  const { sentence } = source.stageVerdict(report, stage, language);
  const hints = source.hintsFor(stage, language, report).map(({ text }) => text);
  // A value that a sentence lacks is shown as a question mark.
  for (const words of [sentence, ...hints]) assert.doesNotMatch(words, /(^|[\s`])\?[\s`.,]/);
  return { ...report, sentence, hints, search: search?.report.rows[search.report.about].search };
}

/** Asserts some of a result's fields. A regular expression must match its field. */
export async function expectAt(stage, language, text, wanted) {
  const result = await resultAt(stage, language, text);
  for (const [field, value] of Object.entries(wanted)) {
    const message = `${field} is ${result[field]} in\n${text}\n${result.sentence}`;
    if (value instanceof RegExp) assert.match(`${result[field]}`, value, message);
    else assert.equal(result[field], value, message);
  }
  return result;
}

export const PASSED = { kind: "correct" };

/** The tests that every language must pass. */
export function testStages(language) {
  for (const stage of STAGES) {
    test(`${language}, ${stage}: the starter fails on a board, and the solution passes`, async () => {
      const starter = await resultAt(stage, language, course.startingText(stage, language));
      assert.notEqual(starter.kind, "correct");
      assert.equal(starter.finding, null, starter.sentence);
      assert.equal(starter.shown.picture.n, 4);

      const { search, checks } = await expectAt(stage, language, solved(stage, language), PASSED);
      if (STAGES.indexOf(stage) >= STAGES.indexOf("recursion")) assert.ok(search.placements >= 4);
      // 15,720 squares are tried. Before, 46,752 queens are looked at, and 2,056 are placed.
      if (stage === "fast") assert.deepEqual([checks.before, checks.after], [64_528, 15_720]);
    });
  }
}

/** Each mistake is a stage, a change to its solution, and what the result must have. */
export function testMistakes(language, mistakes) {
  for (const [stage, from, to, wanted] of mistakes) {
    test(`${language}, ${stage}: ${wanted.mistake ?? wanted.flaw ?? wanted.kind}`, async () => {
      const result = await expectAt(stage, language, changed(stage, language, [from, to]), wanted);
      assert.notEqual(result.kind, "correct");
      if (!wanted.mistake) return;
      assert.ok(result.shown.picture.n >= 4);
      assert.equal(result.hints.length, result.slip ? 5 : 4);
    });
  }
}
