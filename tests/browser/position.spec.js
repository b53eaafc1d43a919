// Pasting a position onto the main board, and copying the board as text.
import { expect, menu, paste, press, square, test } from "./fixtures.js";

const squaresOf = (board) => board.evaluate(({ pins, start }) => ({ pins, start }));

test("with counts by square, the pins are copied, and not the hidden search", async ({
  page,
  open,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open("#n=8&pins=d8&step=40");
  await press(board, "Solutions by square");
  await menu(page, "Paste or copy");
  await expect(page.locator("#position-preview n-queens")).toHaveJSProperty("pins", "d8");
  await press(page, "Chess");
  await expect(page.locator("#position-copied")).not.toBeEmpty();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.match(/[a-h][1-8]/g)).toEqual(["d8"]);
});

test("a full board is a local search's start, and fewer queens are pinned", async ({
  page,
  open,
}) => {
  const board = await open("#n=8&algorithm=hill-climbing");
  const cases = [
    ["a4 b3 a2 d1", { pins: "", start: "a4 b3 a2 d1" }, "rows"],
    ["a4 b4 d4 c1", { pins: "", start: "a4 b4 d4 c1" }, "columns"],
    ["....\n...Q\n....\n....", { pins: "d3", start: "" }, "columns"],
  ];
  for (const [text, squares, order] of cases) {
    await paste(page, text);
    await press(page, "Put it on the board");
    await expect.poll(() => squaresOf(board)).toEqual(squares);
    await expect(board).toHaveJSProperty("order", order);
    await expect(board).toHaveJSProperty("error", null);
  }
});

test("blocked squares that a pasted position removes are one Undo away", async ({ page, open }) => {
  const board = await open("#n=6");
  await square(board, 0, 0).click({ modifiers: ["Shift"] });
  await expect(page).toHaveURL(/blocked=a6/);
  await paste(page, "2 4 1 3");
  await press(page, "Put it on the board");
  await expect(board).toHaveJSProperty("blocked", "");
  await press(page.locator("#notice"), "Undo");
  await expect(board).toHaveJSProperty("n", 6);
  await expect(board).toHaveJSProperty("blocked", "a6");
});
