// The gallery of solutions: beside a board, and alone as a wall.

import { countsOf } from "../published.js";
import { violationsOn } from "./axe.js";
import { expect, press, SCRIPT, setAttributes, stateOf, test } from "./fixtures.js";

const { total, unique } = countsOf(8);
const wall = (attributes) =>
  `${SCRIPT}<main><h1>Queens</h1><n-queens board="none" panels="solutions" ${attributes}></n-queens></main>`;

const cardsOf = (board) => board.getByRole("button", { name: /^Solution \d/ });
const boxesOf = (parts) =>
  parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

for (const width of [360, 768, 1366]) {
  test(`a wall shows all 92 at once at ${width} px, and no button covers another`, async ({
    page,
    host,
  }) => {
    await page.setViewportSize({ width, height: 740 });
    const board = await host(wall('found="92" controls="none"'));
    await expect(cardsOf(board)).toHaveCount(total);
    await expect(board.getByRole("button")).toHaveCount(total);
    await expect(cardsOf(board).last()).toBeInViewport({ ratio: 0.99 });

    await setAttributes(board, { controls: "full" });
    await expect(board.getByRole("button", { name: "Group by symmetry" })).toBeVisible();
    const boxes = await boxesOf(board.getByRole("button"));
    const covered = boxes.filter((box) =>
      boxes.some((other) => other !== box && overlap(box, other)),
    );
    expect(covered).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);

    await press(board, "Group by symmetry");
    await expect(cardsOf(board)).toHaveCount(unique);
  });
}

test("a wall that fills keeps its size, and its boards their places", async ({ host }) => {
  const board = await host(wall('controls="none" found="1"'));
  await expect(board).toContainText("1 solution so far.");
  const before = [await board.boundingBox(), await cardsOf(board).first().boundingBox()];
  await board.evaluate((element) => element.seek(Infinity));
  await expect(board).toContainText("92 solutions in all.");
  expect([await board.boundingBox(), await cardsOf(board).first().boundingBox()]).toEqual(before);
});

test("the cards are one stop for Tab, and arrows move among them", async ({ page, host }) => {
  const board = await host(`${wall('found="92" controls="none"')}<a href="#next">Next</a>`);
  await cardsOf(board).first().focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft", "Enter"])
    await page.keyboard.press(key);
  await expect(cardsOf(board).nth(1)).toHaveAttribute("aria-current", "step");
  expect((await stateOf(board)).stats.solutions).toBe(2);
  await page.keyboard.press("Tab");
  await expect(page.getByRole("link")).toBeFocused();
});

test("on the page, 8×8 is one page of the gallery, and 9×9 has more", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const board = await open("#n=8&tab=solutions&found=92");
  await expect(cardsOf(board)).toHaveCount(total);
  await expect(board.getByRole("button", { name: "Later solutions" })).toBeHidden();

  await open("#n=9&tab=solutions&found=352");
  await press(board, "Later solutions");
  await expect(board).toContainText("Page 2 of 4.");
  await expect(cardsOf(board).first()).toHaveAccessibleName("Solution 97");
});
