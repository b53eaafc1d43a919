// What is said of the orderings and of local search.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTask } from "node:timers/promises";
import { openBoard } from "./board.js";

const TEXTBOOK = "algorithm=hill-climbing&order=columns&start=a4+b3+c2+d5+e4+f3+g2+h3";

test("LCV's square is called the best only of those that are left", async () => {
  const board = await openBoard("n=4&algorithm=forward-checking&squares=least-constraining");
  const placements = [];
  while (!board.store.state.done) {
    await board.actions.step(1);
    if (board.text().includes("LCV")) placements.push(board.text());
  }
  assert.ok(placements.length > 4);
  for (const text of placements) assert.match(text, /^Of those left to try/);
});

test("hill climbing that is stuck is always at a local minimum, by that name", async () => {
  let stuck = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const board = await openBoard(`algorithm=hill-climbing&restarts=false&seed=${seed}`);
    await board.actions.go(Infinity);
    if (board.view().frame.solved) continue;
    assert.match(board.text(), /local minimum/);
    stuck++;
  }
  assert.ok(stuck > 10);
});

test("another seed keeps the start that a reader has built", async () => {
  const board = await openBoard(`${TEXTBOOK}&editable`);
  await board.choose("a8");
  const { start } = board.attributes();
  assert.match(start, /^a8 /);
  board.actions.reseed();
  assert.equal(board.attributes().seed, "2");
  assert.equal(board.attributes().start, start);
});

// Russell and Norvig give 14% without sideways moves, and 94% with up to 100.
test("many starts give the textbook's shares", async () => {
  for (const [sideways, share] of [
    [0, 14],
    [100, 94],
  ]) {
    const board = await openBoard(`${TEXTBOOK}&sideways=${sideways}`);
    board.actions.runTrials();
    while (!board.view().trials.includes("random starts were solved")) await nextTask();
    assert.ok(Math.abs(Number.parseFloat(board.view().trials) - share) < 3, board.view().trials);
  }
});
