import { expect, press, ready, square, test } from "./fixtures.js";

const boardOn = (page) => page.locator("#play-board");
const givensOn = (page) => boardOn(page).evaluate(({ pins, blocked }) => `${pins}/${blocked}`);

/** Stores some progress for the next page that is opened. */
async function storeProgress(page, open, progress) {
  await open("#view=play");
  const record = JSON.stringify({ version: 1, ...progress });
  await page.evaluate((record) => localStorage.setItem("nqueens-found", record), record);
}

/** Clicks the squares of the solution, which a second board works out. */
async function solve(page) {
  const board = await ready(boardOn(page));
  const queens = await board.evaluate(async ({ n, pins, blocked }) => {
    const solver = Object.assign(document.createElement("n-queens"), { n, pins, blocked });
    await solver.nextSolution();
    return solver.state.path;
  });
  for (const { row, col } of queens) await square(board, row, col).click();
  await expect(page.locator("#challenge")).toContainText("solved!");
}

test("solving an earlier challenge from a link doesn't lower progress", async ({ page, open }) => {
  await storeProgress(page, open, { solved: { easy: 20 } });
  await open("#view=play&challenge=1-easy-3");
  await expect(boardOn(page)).toHaveJSProperty("n", 7);
  await solve(page);
  await press(page, "Free play");
  await press(page, "Easy");
  await expect(page).toHaveURL(/challenge=1-easy-2\d$/);
});

test("a game keeps its queens and its Undo while others are played", async ({ page, open }) => {
  await open("#view=play&n=5");
  const board = boardOn(page);
  const size = page.locator("#play-size");
  async function place(row, col, start) {
    await square(board, row, col).click();
    await expect(page).toHaveURL(new RegExp(`start=${start}$`));
  }
  await place(0, 0, "a5");
  await place(1, 2, "a5\\+c4");
  await size.selectOption("6");
  await expect(board.getByRole("button", { name: "Undo" })).toBeDisabled();
  await place(0, 1, "b6");
  await press(page, "Hard");
  await expect(board).toHaveJSProperty("n", 9);
  await place(0, 0, "a9");

  await press(page, "Free play");
  await expect(board).toHaveJSProperty("start", "b6");
  await size.selectOption("5");
  await press(board, "Undo");
  await expect(page).toHaveURL(/n=5&start=a5$/);

  await press(page, "Hard");
  await press(page, "Watch");
  await press(page.locator("nav"), "Play");
  await expect(board).toHaveJSProperty("start", "a9");
  await press(board, "Undo");
  await expect(board).toHaveJSProperty("start", "");
});

test("Next challenge passes over a board that has been seen", async ({ page, open }) => {
  await open("#view=play&challenge=1-easy-2");
  await expect(boardOn(page)).toHaveJSProperty("n", 7);
  const second = await givensOn(page);
  // The link to the repeat keeps its board.
  await open("#view=play&challenge=1-easy-12");
  await expect.poll(() => givensOn(page)).toBe(second);
  await open("#view=play&challenge=1-easy-11");
  await press(page, "Next challenge");
  await expect(page).toHaveURL(/challenge=1-easy-13$/);
});

for (const [width, height] of [
  [375, 667],
  [667, 375],
  [844, 390],
  [1280, 720],
]) {
  test(`at ${width}×${height}, the game is on the first screen`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    await open("#view=play");
    const board = await ready(boardOn(page));
    await square(board, 7, 7).click();
    expect(await page.evaluate(() => [scrollY, document.body.scrollWidth])).toEqual([0, width]);
    for (const part of ["[part=board]", "[part=explain]", "[part=controls]"]) {
      await expect(board.locator(part), part).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("the collection has slots to fill, a dozen at a time", async ({ page, open }) => {
  const emptySlots = page.locator("#collection .empty");
  await storeProgress(page, open, { found: { 5: ["a5 c4 e3 b2 d1"] } });
  await open("#view=play&n=5");
  await expect(emptySlots).toHaveCount(1);
  await page.locator("#play-size").selectOption("10");
  await expect(emptySlots).toHaveCount(12);
  await expect(page.getByRole("heading", { name: "Can you place ten queens?" })).toBeVisible();
});

test.describe("Forget these", () => {
  test.use({ hasTouch: true });
  for (const [input, use] of [
    ["mouse", (button) => button.click()],
    ["finger", (button) => button.tap()],
  ]) {
    test(`asks, and then forgets, by ${input}`, async ({ page, open }) => {
      await storeProgress(page, open, { found: { 5: ["a5 c4 e3 b2 d1"] } });
      await open("#view=play&n=5");
      const button = page.locator("#collection button");
      const tally = page.locator("#collection [role=status]");
      await use(button);
      await expect(button).toHaveText("Press again to forget them");
      await use(tally);
      await expect(button).toHaveText("Forget these");
      await use(button);
      await expect(tally).toContainText("1 of the 2");
      await use(button);
      await expect(tally).toContainText("0 of the 2");
    });
  }
});
