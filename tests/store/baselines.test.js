// Brute force and permutations: what a board says and shows of queens that are placed untested.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./board.js";

test("a queen that is placed untested is not called safe", async () => {
  const board = await openBoard("n=4&algorithm=brute-force&step=2");
  assert.equal(board.text(), "A queen goes on row 1, column 0, untested. Next is row 2.");
  for (const search of ["algorithm=brute-force", "algorithm=permutations&blocked=a1+b1"]) {
    await board.set(search);
    for (let step = 1; step < 60; step++) {
      await board.set(`step=${step}`);
      assert.doesNotMatch(board.text(), /safe/);
    }
  }
});

test("a full board that fails names two queens, and their attack is drawn", async () => {
  const board = await openBoard("n=4&algorithm=permutations&order=columns&step=4");
  assert.match(board.text(), /the queens in column 0 and column 1 attack each other along a diag/);
  const { threats, solved, deadEnd } = board.view().frame;
  const attack = { by: board.square("a4"), square: board.square("b3"), along: "diagonal" };
  assert.deepEqual(
    { threats, solved, deadEnd },
    { threats: [attack], solved: false, deadEnd: true },
  );
});

test("the next dead end is the next full board that fails", async () => {
  const { store } = await openBoard("n=4&algorithm=brute-force");
  for (const step of [4, 6]) {
    await store.player.go("dead-end");
    assert.equal(store.state.step, step);
  }
});

test("Predict holds a guess to the order of the squares, and not to their safety", async () => {
  for (const [algorithm, square, verdict] of [
    ["brute-force", "a3", /^Right\. Row 1, column 0 is the first square left/],
    ["brute-force", "c3", /^Not quite\. Squares are tried in order, safe or not\./],
    ["permutations", "a3", /^Not quite\. Column 0 already has a queen\./],
  ]) {
    const board = await openBoard(`predict&n=4&step=1&algorithm=${algorithm}`);
    await board.choose(square);
    assert.match(board.text(), verdict);
  }
});

test("in Predict, a full board that fails is shown before its queen is lifted", async () => {
  const board = await openBoard("predict&n=4&step=3&algorithm=brute-force");
  await board.choose("a1");
  assert.match(board.text(), /The full board fails/);
  await board.actions.guess(null);
  assert.equal(board.store.state.event.type, "backtrack");
});

test("a jump to a solution that is out of reach can be cancelled, and the tree is folded", async () => {
  for (const algorithm of ["brute-force", "permutations"]) {
    const board = await openBoard(`n=32&algorithm=${algorithm}&panels=tree`);
    const jump = board.store.player.go("solution");
    assert.ok(board.view().playback.pendingSeek);
    board.actions.toggle();
    assert.equal(await jump, false);
    const { frame, playback } = board.view();
    assert.deepEqual([playback.busy, frame.tree.whole, frame.stats.solutions], [false, false, 0]);
  }
});
