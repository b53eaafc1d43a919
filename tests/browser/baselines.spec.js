// Brute force and permutations, on the page. tests/store/baselines.test.js has their sentences.
import { expect, press, sentenceOf, stepOf, test } from "./fixtures.js";

test("a full board that fails marks the two queens that its sentence names", async ({ open }) => {
  const board = await open("#n=4&algorithm=permutations&step=4");
  await expect(sentenceOf(board)).toContainText("the queens in row 0 and row 1 attack each other");
  await expect(board.locator(".board .in-conflict")).toHaveCount(2);
  await press(board, "Step");
  await expect(board.locator(".board .in-conflict")).toHaveCount(0);
});

test("Next solution, where it would never arrive, can be cancelled", async ({ open }) => {
  const board = await open("#n=32&algorithm=brute-force");
  await press(board, "Next solution");
  await press(board, "Cancel");
  const step = await stepOf(board);
  await press(board, "Step");
  await expect.poll(() => stepOf(board)).toBe(step + 1);
});
