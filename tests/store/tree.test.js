// The tree's nodes, numbers and layout.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  currentPath,
  describeNode,
  keyOf,
  kindOf,
  labelWidth,
  layOutTree,
  openBoard,
} from "./board.js";

function treeOf(board, width = 620, height = 260) {
  const { frame, names } = board.view();
  const layout = layOutTree(frame, width, height, names);
  const current = layout.nodes.find(({ key }) => key === keyOf(currentPath(frame)));
  return { ...layout, current, words: describeNode(current, kindOf(current, frame), names) };
}

const openTree = (attributes) => openBoard(`panels=tree&${attributes}`);

for (const [algorithm, firstSolution, size] of [
  ["backtracking", 27, 61],
  ["branch-and-bound", 27, 61],
  ["bitmask", 9, 17],
  ["brute-force", 155, 341],
  ["permutations", 31, 65],
]) {
  test(`${algorithm} finds the first solution of 4×4 at node ${firstSolution} of ${size}`, async () => {
    for (const order of ["rows", "columns"]) {
      const board = await openTree(`n=4&rejected&algorithm=${algorithm}&order=${order}`);
      await board.actions.go("first-solution");
      const { current, nodes } = treeOf(board);
      assert.deepEqual([current.label, nodes.length], [`${firstSolution}`, size]);
    }
  });
}

test("switching the rejected squares on keeps the step, and is written back", async () => {
  const board = await openTree("n=4&step=3");
  assert.equal(treeOf(board).words, "row 0, column 0: on the current path");
  board.actions.set("rejected", true);
  assert.equal(treeOf(board).words, "node 4, row 1, column 1: rejected");
  assert.deepEqual(board.attributes(), { n: "4", step: "3", panels: "tree", rejected: "" });
});

test("the current node's number is one more than the tries, whole or folded", async () => {
  for (const attributes of ["n=6&pins=c4&blocked=b6+a5", "n=9&order=columns&blocked=a9"]) {
    const board = await openTree(`rejected&${attributes}`);
    for (let step = 1; step < 60; step++) {
      await board.actions.go(step);
      const { event, stats } = board.view().frame;
      if (event.type !== "backtrack") assert.equal(treeOf(board).current.number, stats.tries + 1);
    }
  }
});

test("choosing a rejected square goes to the step that rejects it", async () => {
  const board = await openTree("n=9&rejected&step=500");
  for (const node of treeOf(board).nodes.filter(({ leaf }) => leaf === "rejected")) {
    await board.actions.go(node.path);
    assert.equal(board.view().frame.event.type, "reject");
    assert.equal(treeOf(board).current.key, node.key);
  }
});

test("labels never overlap, and stay inside the drawing", async () => {
  for (const attributes of [
    "n=4&rejected",
    "n=4&rejected&algorithm=brute-force",
    "n=5&labels=chess",
    "n=8",
    "n=8&algorithm=fewest-options&rejected",
    "n=12&algorithm=fewest-options&step=200",
    "n=20&rejected&step=90000",
  ]) {
    const board = await openTree(attributes);
    for (const offered of [260, 340, 620, 1200]) {
      const { levels, fontSize, width } = treeOf(board, offered);
      for (const { nodes } of levels.filter(({ hasLabels }) => hasLabels)) {
        let takenUpTo = 0;
        for (const { x, label } of nodes.filter(({ from }) => from !== null)) {
          const half = labelWidth(label, fontSize) / 2;
          assert.ok(x - half >= takenUpTo && x + half <= width, `${attributes} at ${offered}`);
          takenUpTo = x + half;
        }
      }
    }
  }
});

test("the whole trees up to 8×8 fit their box, on a laptop and on a phone", async () => {
  for (const n of [1, 2, 3, 4, 5, 6, 7, 8]) {
    const board = await openTree(`n=${n}`);
    for (const offered of [340, 620]) {
      const { width, height } = treeOf(board, offered, 220);
      assert.ok(width <= offered && height <= 220, `${n} at ${offered}`);
    }
  }
});

test("every node of 4×4 has room for its number", async () => {
  const board = await openTree("n=4&rejected");
  for (const offered of [340, 620]) {
    assert.ok(treeOf(board, offered).levels.every(({ hasLabels }) => hasLabels));
  }
  const { width, fontSize } = treeOf(board, 620);
  assert.ok(width === 620 && fontSize >= 12, `${width} wide, at ${fontSize} px`);
});
