// Drawing marks, by mouse, finger and keyboard.
import {
  centreOf,
  expect,
  lessonOf,
  menu,
  openLesson,
  press,
  ready,
  square,
  swipe,
  test,
} from "./fixtures.js";

async function startDrawing(page) {
  await menu(page, "Present");
  await press(page, "Draw");
}

async function dragByFinger(page, board, from, to) {
  await board.scrollIntoViewIfNeeded();
  const [x, y] = await centreOf(square(board, ...from));
  const [toX, toY] = await centreOf(square(board, ...to));
  await swipe(page, [x, y], [toX - x, toY - y]);
}

test.describe("by finger", () => {
  test.use({ hasTouch: true });

  test("a drag draws an arrow for a presenter, and a tap a highlight", async ({ page, open }) => {
    const board = await open("#n=5");
    await startDrawing(page);
    await dragByFinger(page, board, [2, 0], [2, 4]);
    await expect(board).toHaveJSProperty("marks", "a3-e3");
    await square(board, 0, 0).tap();
    await expect(board).toHaveJSProperty("marks", "a3-e3 a5");
  });

  test("a drag draws an arrow in Share, on a phone that could scroll", async ({ page, open }) => {
    await page.setViewportSize({ width: 375, height: 667 });
    await open("#n=5");
    await menu(page, "Share");
    await page.locator("#share-mode").selectOption("diagram");
    const preview = await ready(page.locator("#share-preview n-queens"));
    await press(page, "Arrow");
    await dragByFinger(page, preview, [0, 1], [4, 1]);
    await expect(page.locator("#share-script")).toHaveValue(/marks="b5-b1"/);
  });
});

test("an arrow or a label that was begun is dropped on a smaller board", async ({ page, open }) => {
  await open("#lesson=tree");
  const slides = [8, 4].map((n) => ({ text: `Size ${n}`, board: { n, mode: "diagram" } }));
  await openLesson(page, lessonOf(...slides));
  const board = page.locator("#learn n-queens");
  await expect(page.locator("#lesson-board").getByText("Size 8")).toBeVisible();
  await startDrawing(page);
  await press(page, "Arrow");
  await square(board, 7, 7).click();
  await expect(page.getByRole("button", { name: "Arrow to…" })).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(board).toHaveJSProperty("n", 4);
  await square(board, 0, 0).click();
  await square(board, 1, 1).click();
  await expect(board).toHaveJSProperty("marks", "a4-b3");

  await page.keyboard.press("PageUp");
  await expect(board).toHaveJSProperty("n", 8);
  await press(page, "Label");
  await square(board, 7, 7).click();
  await expect(page.locator("#pen-text")).toBeFocused();
  await page.keyboard.press("PageDown");
  await expect(board).toHaveJSProperty("n", 4);
  await page.keyboard.type("x");
  await expect(board).toHaveJSProperty("error", null);
});

test("one Undo takes back a whole label, by its button or its keys", async ({ page, open }) => {
  const board = await open("#n=5");
  await startDrawing(page);
  await square(board, 0, 0).click();
  await press(page, "Label");
  for (const undo of [
    () => press(page, "Undo mark"),
    () => page.keyboard.press("ControlOrMeta+Z"),
  ]) {
    await square(board, 2, 2).click();
    await expect(page.locator("#pen-text")).toBeFocused();
    await page.keyboard.type("safe");
    await expect(board).toHaveJSProperty("marks", "a5 c3=safe");
    await undo();
    await expect(board).toHaveJSProperty("marks", "a5");
  }
});
