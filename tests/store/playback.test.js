// Playing, seeking and what subscribers hear, on a clock that the test turns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard } from "./board.js";

const FRAME_MS = 20;

/** Runs animation frames for some time, and gives each step that was reported. */
function runFrames({ store, events }, seconds) {
  for (let now = 0; now <= seconds * 1000; now += FRAME_MS) {
    if (store.player.playing) store.player.tick(now, Infinity);
    store.emitProgress();
  }
  return events.filter(({ name }) => name === "change").map(({ detail }) => detail.step);
}

test("autoplay keeps its speed, and pauses on a solution", async () => {
  const board = await openBoard("n=4&autoplay&speed=12.5");
  assert.equal(runFrames(board, 2).at(-1), 25);
  assert.equal(runFrames(board, 2).at(-1), 31);
  assert.equal(board.store.player.playing, false);
  assert.equal(board.events.filter(({ name }) => name === "solution").length, 1);
});

test("with reduced motion, nothing plays by itself", async () => {
  const board = await openBoard("autoplay&step=1", { prefersReducedMotion: true });
  assert.deepEqual(runFrames(board, 1), [1]);
});

test("a loop plays its range again and again", async () => {
  const board = await openBoard("n=4&from=28&to=33&loop&autoplay&speed=15");
  assert.match(runFrames(board, 4).join(" "), /^(28 29 30 31 32 33 ){2}28/);
});

test("a reader's controls stay inside the range", async () => {
  const { store, actions } = await openBoard("from=10&to=50");
  assert.equal(store.state.step, 10);
  await actions.go("solution");
  assert.equal(store.state.step, 50);
  await actions.step(1);
  assert.equal(store.state.step, 50);
  await actions.go(0);
  assert.equal(store.state.step, 10);
});

test("a subscriber is given the attributes that would show the same again", async () => {
  const board = await openBoard("n=6&editable&panels=solutions");
  const heard = [];
  const unsubscribe = board.store.subscribe((values) => heard.push(values));
  await board.choose("b6");
  await board.actions.go("solution");
  await board.actions.go(2);
  board.store.publish(board.view());
  unsubscribe();
  board.store.publish(board.view());
  assert.deepEqual(heard, [{ n: "6", pins: "b6", editable: "", step: "2", panels: "solutions" }]);
  assert.deepEqual((await openBoard(heard[0])).store.state, board.store.state);
});

test("a released board keeps its place, and acts on changes when it is back", async () => {
  const board = await openBoard("n=6&step=40");
  board.store.release();
  await board.set("step=7");
  assert.equal(board.store.state.step, 40);
  board.store.connect();
  await board.store.settled();
  assert.equal(board.store.state.step, 7);
});

test("with counts by square, the board on show has the pins alone", async () => {
  const { store } = await openBoard("pins=d8&step=40&counts");
  assert.deepEqual(store.boardFrame.queens, [{ row: 0, col: 3 }]);
  assert.equal(store.state.step, 40);
});

test("the code panel gives each name one value", async () => {
  const board = await openBoard("n=4&algorithm=bitmask&step=3&panels=code");
  const { variables, calls, registers } = board.view().frame.code;
  const running = calls.findLast(({ returned }) => returned === null);
  assert.equal(running.values[variables.indexOf("bit")], "1<<2");
  const next = registers.at(-1);
  assert.deepEqual([next.name, next.cells], ["next bit", [0, 0, 0, 1]]);
  assert.ok(registers.every(({ name }) => !variables.includes(name)));
});
