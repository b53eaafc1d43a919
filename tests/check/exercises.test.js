// Each exercise has the bug that its lesson tells of, and one changed line mends it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BUGS, EXERCISE_LANGUAGES, EXERCISES, shortestName } from "../../check/view/exercises.js";
import { readFolders } from "../../tools/files.js";
import { readLanguage, translatedTags } from "../../tools/languages.js";
import { detect, expectVerdict, source } from "./headless.js";

const PROGRAMS = readFolders("check/exercises");

/** The verdict on each bug, and some of its words. */
const VERDICTS = {
  diagonal: ["unsafe", "rising diagonal"],
  undo: ["not-undone", "`rising` is not put back"],
  return: ["missed", "Is there a `return`"],
  copy: ["wrong-answer", "copy"],
  bounds: ["missed", "row 0, column 0"],
};

const MENDS_IN_BRACES = {
  diagonal: ["col - c == row - r", "col - c == row - r || c - col == row - r"],
  undo: ["columns[col] = false;", "columns[col] = rising[row + col] = false;"],
  return: ["return solve(row + 1);", "if (solve(row + 1)) return true;"],
  bounds: ["col = start", "col = 0"],
};

const MENDS = {
  python: {
    diagonal: ["col - c:", "abs(col - c):"],
    undo: ["columns.remove(col)", "columns.remove(col); rising.remove(row + col)"],
    return: ["return solved", "if solved: return True"],
    copy: ["append(queens)", "append(queens[:])"],
    bounds: ["range(start, N)", "range(N)"],
  },
  javascript: {
    diagonal: ["col - c", "Math.abs(col - c)"],
    undo: ["columns.delete(col);", "columns.delete(col); rising.delete(row + col);"],
    return: ["return solved;", "if (solved) return true;"],
    copy: ["push(queens)", "push([...queens])"],
    bounds: ["col = start", "col = 0"],
  },
  java: { ...MENDS_IN_BRACES, copy: ["add(queens)", "add(new ArrayList<>(queens))"] },
  cpp: { ...MENDS_IN_BRACES, copy: ["(&queens)", "(new vector<int>(queens))"] },
};

test("the view names every exercise's file, and no other", () => {
  assert.deepEqual(Object.keys(PROGRAMS).sort(), EXERCISE_LANGUAGES.toSorted());
  for (const programs of Object.values(PROGRAMS))
    assert.deepEqual(Object.keys(programs).sort(), BUGS.toSorted());
});

test("a bug's name alone keeps its language, and its drafts", () => {
  const languages = BUGS.map((bug) => EXERCISES.get(bug).language);
  assert.deepEqual(languages, ["python", "python", "javascript", "javascript", "python"]);
  const names = ["undo-python", "undo-java", "visitor"];
  assert.deepEqual(names.map(shortestName), ["undo", "undo-java", "visitor"]);
});

for (const language of EXERCISE_LANGUAGES) {
  for (const bug of BUGS) {
    test(`the exercise ${bug}-${language} has its bug, and can be mended`, async () => {
      const text = source.wordedCode(PROGRAMS[language][bug]);
      assert.equal(detect(text), language);
      await expectVerdict(text, {}, ...VERDICTS[bug]);
      await expectVerdict(text.replace(...MENDS[language][bug]), {}, "correct");
    });
  }
}

/** The exercises in JavaScript, which is the quickest to run, worded from a catalogue. */
function wordedFrom(strings) {
  const english = source.pageLanguage.strings;
  source.pageLanguage.strings = strings;
  const texts = BUGS.map((bug) => [bug, source.wordedCode(PROGRAMS.javascript[bug])]);
  source.pageLanguage.strings = english;
  return texts;
}

for (const tag of translatedTags()) {
  test(`the judge reads what the exercises print in ${tag}`, async () => {
    for (const [bug, text] of wordedFrom(JSON.parse(readLanguage(tag)["check/code.json"]))) {
      assert.doesNotMatch(text, /This program/);
      await expectVerdict(text, {}, ...VERDICTS[bug]);
      await expectVerdict(text.replace(...MENDS.javascript[bug]), {}, "correct");
    }
  });
}

test("no translation can add a line to an exercise, or break its strings", async () => {
  const strings = { "comment.undo.aim": "one\ntwo", "printed.solutions": 'solutions "\\' };
  const { undo } = Object.fromEntries(wordedFrom(strings));
  assert.equal(undo.split("\n").length, PROGRAMS.javascript.undo.split("\n").length);
  await expectVerdict(undo, {}, ...VERDICTS.undo);
});
