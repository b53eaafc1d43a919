// What Share makes of a board and an author's changes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";

const { EMPTY_DRAFT, sharedAttributes, forChangedBoard, hasDrawing, withMode, withPreviewEdits } =
  await importSource("www/page/share/draft.js");

const BOARD = { n: "6", pins: "b6", step: "9" };

/** The draft after the author has changed some attributes in the preview. */
const edit = (board, draft, changes) =>
  withPreviewEdits(board, draft, { ...sharedAttributes(board, draft), ...changes });

test("a diagram has the queens on show, and a puzzle the board's own", () => {
  const diagram = withMode(BOARD, EMPTY_DRAFT, "diagram", "b6 d5");
  assert.equal(sharedAttributes(BOARD, diagram).pins, "b6 d5");
  assert.equal(sharedAttributes(BOARD, withMode(BOARD, diagram, "puzzle", "b6 d5")).pins, "b6");
});

test("drawn queens are in the diagram and the puzzle, and outlast a look at the search", () => {
  let draft = withMode(BOARD, EMPTY_DRAFT, "diagram", "b6");
  draft = edit(BOARD, draft, { pins: "b6 a1" });
  draft = withMode(BOARD, draft, "puzzle", "b6 a1");
  assert.equal(sharedAttributes(BOARD, draft).pins, "b6 a1");
  draft = withMode(BOARD, draft, "search", "b6 a1");
  assert.equal(sharedAttributes(BOARD, draft).pins, "b6");
  draft = withMode(BOARD, draft, "diagram", "b6 d5");
  assert.equal(sharedAttributes(BOARD, draft).pins, "b6 a1");
});

test("a diagram outlasts its step only if it was drawn on", () => {
  const plain = withMode(BOARD, EMPTY_DRAFT, "diagram", "b6 d5");
  assert.equal(sharedAttributes(BOARD, forChangedBoard(plain, true)).mode, "search");
  const marked = edit(BOARD, plain, { marks: "c3" });
  const { mode, pins, marks } = sharedAttributes(BOARD, forChangedBoard(marked, true));
  assert.deepEqual([mode, pins, marks], ["diagram", "b6 d5", "c3"]);
});

test("a range, and pins placed in the preview, last as long as the search", () => {
  const chosen = { ...EMPTY_DRAFT, fields: { to: "20", theme: "dark" } };
  const draft = edit(BOARD, chosen, { pins: "a6" });
  const kept = ({ to, pins, theme }) => [to, pins, theme];
  assert.deepEqual(kept(sharedAttributes(BOARD, forChangedBoard(draft, true))), [
    "20",
    "a6",
    "dark",
  ]);
  assert.deepEqual(kept(sharedAttributes(BOARD, forChangedBoard(draft, false))), [
    undefined,
    "b6",
    "dark",
  ]);
});

test("the same squares in another order are no drawing", () => {
  const board = { n: "6", mode: "diagram", pins: "A1,b6" };
  assert.equal(hasDrawing(edit(board, EMPTY_DRAFT, { pins: "b6 a1" })), false);
});

test("a puzzle takes none of the search's fields, nor the moves that try it out", () => {
  const board = { ...BOARD, controls: "none" };
  const chosen = { ...EMPTY_DRAFT, fields: { panels: "tree", autoplay: "" } };
  const draft = edit(board, withMode(board, chosen, "puzzle", ""), { start: "d5" });
  for (const name of ["controls", "panels", "autoplay", "start"]) {
    assert.equal(sharedAttributes(board, draft)[name], undefined, name);
  }
});
