// Predict: the questions, and what is said to a guess.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./board.js";

const openQuiz = (attributes) => openBoard(`predict&${attributes}`);

test("it asks to the end, and says how the search ended", async () => {
  for (const [attributes, ending] of [
    ["n=4&pins=a1", /No solution exists with these pins/],
    ["n=4&pins=a4+c3", /No solution exists with these pins/],
    ["n=4&to=2", /last step of this part/],
    ["n=3", /No solution exists for a 3×3 board/],
  ]) {
    const board = await openQuiz(attributes);
    assert.match(board.text(), /Where does the next queen go\?/);
    for (let presses = 0; presses < 24; presses++) await board.actions.guess();
    assert.match(board.text(), ending);
    assert.equal(board.view().quiz.isAsking, false);
  }
});

test("a wrong guess is explained by the search's own rule", async () => {
  for (const [attributes, square, reason] of [
    ["n=4&step=1", "b3", /is attacked along a diagonal/],
    ["n=4&blocked=a4", "a4", /That square is blocked/],
    ["n=4&algorithm=arc-consistency&step=3", "c2", /The search is in row 1/],
    [
      "algorithm=forward-checking&squares=least-constraining&step=1",
      "c7",
      /another rules out fewer/,
    ],
  ]) {
    const board = await openQuiz(attributes);
    await board.choose(square);
    assert.match(board.text(), /^Not quite\./);
    assert.match(board.text(), reason);
  }
});

test("each pick after a wrong guess gets its own verdict", async () => {
  const board = await openQuiz("n=4&step=1");
  await board.choose("b3");
  await board.choose("d3");
  assert.match(board.text(), /^Not quite\. That square is safe, but/);
  assert.equal(board.store.state.step, 1);
  await board.choose("c3");
  assert.match(board.text(), /^Right\./);
  assert.equal(board.store.state.queens.length, 2);
});

test("with AC-3, neither pointing nor a link's removal gives the answer away", async () => {
  const board = await openQuiz("n=4&algorithm=arc-consistency&step=1&removal=2");
  const { shown } = board.view().removals;
  assert.ok(shown.length > 0);
  for (const { square } of shown) {
    board.actions.point({ square });
    assert.equal(board.view().removals.explained, undefined);
    assert.match(board.text(), /^Where does the next queen go\?/);
  }
});
