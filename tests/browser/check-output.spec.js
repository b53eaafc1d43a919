// A program's output, or one position, in Check.
import { expectVerdict, litLines, OUTPUT, resultOf, verdict } from "./checking.js";
import { expect, paste, press, stateOf, test } from "./fixtures.js";

test("each board of an output is shown on a click, with its lines", async ({ page, open }) => {
  await open("#view=check");
  await paste(page, OUTPUT);
  expect(await resultOf(page)).toMatchObject({ kind: "wrong-answer", placements: undefined });
  await expect(verdict(page)).toContainText(
    "it gives 3 boards, and only 1 of them can be part of the answer. Every such mistake is on a falling diagonal.",
  );
  await expect(litLines(page)).toHaveText("[0, 2, 4, 1, 3, 5]");
  const shown = async () =>
    (await stateOf(page.locator("#check-printed"))).pins.map(({ col }) => col);
  await press(page, "Right: 1");
  await expect(page.locator("figcaption")).toContainText("Board 1, from lines 2 to 7");
  await expect(litLines(page)).toHaveCount(6);
  await press(page, "Missing: 1");
  await expect.poll(shown).toEqual([2, 5, 1, 4, 0, 3]);
  await expectVerdict(page, "[2, 4, 6, 1, 3, 5]", "correct", "one right solution at n = 6");
  await expectVerdict(page, "Total: 92", "unconfirmed", "What is n?");
  await page.locator("#check-n").fill("8");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toHaveAttribute("data-kind", "correct");
  await expectVerdict(page, "Done.", "unread", "No board was found");
});

test("a partial position goes to the board, and an assumed size gives no verdict", async ({
  page,
  open,
}) => {
  const board = await open("#view=check");
  await expectVerdict(page, "(0, 0), (1, 2)", "unread", "gives no size");
  await press(page, "Put it on the board");
  const said = page.locator("#position-verdict");
  await expect(said).toContainText("Give the size for a verdict");
  await expect(said).not.toContainText("finish");
  await page.locator("#position-size").fill("5");
  await expect(said).toContainText("1 way");
  await press(page, "Put it on the board");
  await expect.poll(async () => (await stateOf(board)).pins.length).toBe(2);

  await paste(page, "[(0, 0), (1, 2), (2, 4), (3, 1), (4, 3)]");
  await expect(said).toContainText("This is a solution");
  await page.locator("#position-text").fill(OUTPUT);
  await press(page, "Check it as a program or its output");
  expect((await resultOf(page)).kind).toBe("wrong-answer");
});
