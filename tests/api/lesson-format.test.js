// Lesson files and links to slides, read without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";

const { parseLesson } = await importSource("www/page/views/learn/format.js");
const { boardFromLink, boardToLink } = await importSource("www/page/views/learn/link.js");

const lessonOf = (...slides) =>
  JSON.stringify({ format: "nqueens-lesson", version: 1, title: "Mine", slides }, null, 1);

test("an unknown exercise is refused, with its place and the choices", () => {
  const source = lessonOf({ text: "Mend it.", exercise: "undoo" });
  assert.throws(() => parseLesson(source, ["undo", "copy"]), {
    message: 'Line 8, column 16, in slide 1: exercise must be one of undo, copy, not "undoo"',
  });
  // A page without Check has no exercises, and opens the lesson all the same.
  assert.equal(parseLesson(source).slides[0].exercise, "undoo");
});

test("a list that is wrong inside is refused for what is wrong with it", () => {
  const headings = ["N", "Solutions"];
  for (const [fields, message] of [
    [
      { table: [headings, [4]] },
      /^Line 13, .*: row 2 of the table has 1 cell, but the first has 2$/,
    ],
    [{ table: [headings, [4, 2, 0]] }, /row 2 of the table has 3 cells, but the first has 2$/],
    [{ table: [headings, [4, null]] }, /each item in row 2 .* text or a number, not null$/],
    [{ table: [headings, "4, 2"] }, /row 2 of the table must be a list, not "4, 2"$/],
    [{ table: [headings] }, /table needs a row of headings, and at least one more$/],
    [{ board: { pins: [["a", 1]] } }, /each item in pins must be text or a number, not an array$/],
    [{ predict: true }, /predict needs a board$/],
  ]) {
    assert.throws(() => parseLesson(lessonOf({ text: "Look.", ...fields })), { message });
  }
  assert.throws(() => parseLesson(lessonOf()), { message: /^Line 5, .*slides is empty/ });
});

test("a slip in typing JSON is refused with what to look for", () => {
  const source = lessonOf({ text: "Look." });
  for (const [from, to, message] of [
    ['"Mine"', "“Mine”", /^Line 4, .*must be the plain kind/],
    ['"title":', '"title"：', /^Line 4, .*must be the plain kind/],
    ['"Mine"', '"My "own" lesson"', /^Line 4, .*a quote inside a text is written \\"/],
    ['"Mine"', '"Mine”', /^Line 4, .*with a straight quote/],
    ['"Mine"', '"My\nlesson"', /^Line 4, .*must end on the line where it starts/],
    ['"Mine"', '"My\tlesson"', /^Line 4, .*has a tab/],
    ['"Mine"', '"A \\ diagonal"', /^Line 4, .*backslash .* must be doubled/],
    ['"Mine",', '"Mine"', /^Line 5, .*a comma is missing before this/],
    ['"Look."', '"Look.",', /^Line 8, .*a comma too many/],
    [source, "", /^Line 1, .*must start with a curly bracket/],
    ["{", "```json\n{", /^Line 1, .*must start with a curly bracket/],
    ["  }", "  },", /^Line 9, .*a comma too many/],
  ]) {
    assert.throws(() => parseLesson(source.replace(from, to)), { message });
  }
});

test("lang is optional, and must be a language tag", () => {
  const inLanguage = (lang) =>
    parseLesson(JSON.stringify({ ...JSON.parse(lessonOf({ text: "Look." })), lang }));
  assert.equal(inLanguage(undefined).lang, undefined);
  assert.equal(inLanguage("pt_br").lang, "pt-BR");
  for (const lang of ["Spanish", "中文", "", 7, null, ["es"]]) {
    assert.throws(() => inLanguage(lang), { message: /^Line 1, .*lang must be a language tag/ });
  }
});

const SLIDE = { n: "4", from: "4", to: "10", controls: "minimal" };

test("a slide's link holds each choice that Share offers, and gives the same board back", () => {
  for (const choice of [
    {},
    { from: "5", to: "8" },
    { loop: "", autoplay: "" },
    { panels: "" },
    { panels: "tree", board: "none" },
    { controls: "full" },
    { editable: "" },
  ]) {
    const board = { ...SLIDE, ...choice };
    assert.deepEqual(boardToLink(board, SLIDE), choice);
    assert.deepEqual(boardFromLink(choice, SLIDE), board);
  }
});

test("a link can take a slide's range away", () => {
  const link = boardToLink({ n: "4", controls: "minimal" }, SLIDE);
  assert.deepEqual(link, { from: "0", to: "end" });
  assert.deepEqual(boardFromLink(link, SLIDE), { n: "4", from: "0", controls: "minimal" });
});

test("a link can't give a slide another size or algorithm", () => {
  assert.deepEqual(boardFromLink({ n: "9", algorithm: "bitmask" }, SLIDE), SLIDE);
});
