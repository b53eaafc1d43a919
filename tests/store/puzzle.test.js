// The puzzle's sentences and hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./board.js";

const openPuzzle = (attributes) => openBoard(`mode=puzzle&labels=chess&${attributes}`);

async function hintOn(board) {
  await board.actions.hint();
  return board.text();
}

test("a hint tells whether the board can be finished, and then what to do", async () => {
  for (const [attributes, ...hints] of [
    ["n=4&start=b4", /can be finished. Look at rank 3: it has just one/],
    ["n=4", /can be finished. Look at rank 4: .* 4\./, /A queen on b4 leads to a solution/],
    ["n=5&blocked=c5+c4+c2+c1", /Look at file c: it has just one/, /A queen on c3 leads/],
    ["n=4&start=a4+d3", /can't be finished. Take back the queen on a4\.$/],
    ["n=4&start=b4+c4", /Take back the queen on c4\.$/],
    ["n=4&start=a4+d1", /Take back the queen on a4 first; another must go too/],
    ["n=4&pins=a4", /This puzzle has no solution/],
    ["n=3&start=a1", /This puzzle has no solution/],
    ["n=32&start=c7", /can be finished/],
  ]) {
    const board = await openPuzzle(attributes);
    for (const hint of hints) assert.match(await hintOn(board), hint, attributes);
  }
});

test("following the hints solves a board that has gone wrong", async () => {
  const board = await openPuzzle("n=8&pins=b4+d5&start=h8+a7+f1");
  for (let moves = 0; !board.text().startsWith("Solved"); moves++) {
    assert.ok(moves < 10);
    assert.match(await hintOn(board), /be finished/);
    const [, square] = /queen on ([a-h]\d)/.exec(await hintOn(board));
    await board.choose(square);
  }
  assert.equal(board.store.state.queens.length, 8);
});

test("a fault in one attribute leaves the puzzle playable, with true hints", async () => {
  for (const [attributes, changes, fault] of [
    ["n=8&start=h8", "n=4", /start: h8 is off/],
    ["n=4&start=a1", "blocked=a1", /a1 is blocked/],
    ["n=4&pins=b7", "", /pins: b7 is off/],
  ]) {
    const board = await openPuzzle(attributes);
    await board.set(changes);
    assert.match(board.store.errors[0], fault);
    await board.choose("b4");
    assert.equal(board.store.state.queens.length, 1);
    assert.match(await hintOn(board), /Look at rank 3: it has just one/);
    board.actions.undo();
    assert.equal(board.store.state.queens.length, 0);
  }
});
