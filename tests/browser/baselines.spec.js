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

test("lesson 2 opens with brute force, whose tree ends on node 155, against 27", async ({
  page,
  open,
}) => {
  await open("#lesson=backtracking");
  const board = page.locator("#lesson-board");
  await expect(sentenceOf(board)).toContainText("Solution 1", { timeout: 60_000 });
  await expect(board.getByRole("tabpanel").getByText("155", { exact: true })).toBeVisible();
  await press(page, "Next");
  await expect(page).toHaveURL(/#lesson=backtracking&slide=pruned$/);
  await expect(board.getByRole("tabpanel").getByText("27", { exact: true })).toBeVisible();
  await press(page, "Next");
  await expect(page).toHaveURL(/#lesson=backtracking&slide=1$/);
});

test("the numbers in links to lesson 2 leave out its opening slides", async ({ page, open }) => {
  for (const [link, text, step] of [
    ["slide=1", "Every row needs", 0],
    ["step=3", "Every row needs", 3],
    ["slide=4", "Your turn", 22],
    ["slide=99", "A solution, after", 31],
    ["slide=pruned&step=9", "Backtracking tests each square", 9],
  ]) {
    await open(`#lesson=backtracking&${link}`);
    await expect(page.locator(".lesson-text")).toContainText(text);
    await expect.poll(() => stepOf(page.locator("#lesson-board"))).toBe(step);
  }
});
