// The essay, as it is published. Its figures are held to what its words say.

import { countsOf } from "../published.js";
import { violationsOn } from "./axe.js";
import { expect, fileUrl, frames, press, square, stateOf, stepOf, test } from "./fixtures.js";

const errorsOf = (page) =>
  page
    .locator("n-queens")
    .evaluateAll((all) => Promise.all(all.map((board) => board.ready.then(() => board.error))));

test("the menu leads to the essay, and its source runs from disk too", async ({ page, open }) => {
  await open();
  await press(page, "Menu");
  await page.getByRole("link", { name: /^Essay/ }).click();
  await expect(page).toHaveTitle("The art of giving up early");
  await page.waitForLoadState();
  expect(await errorsOf(page)).toEqual(Array(9).fill(null));
  await page.getByRole("link", { name: "the N-Queens visualizer" }).click();
  await expect(page.locator("#board")).toBeVisible();
  await page.goto(fileUrl("examples/blog-post.html"));
  expect(await errorsOf(page)).toEqual(Array(9).fill(null));
});

test.describe("in the essay", () => {
  test.beforeEach(({ page }) => page.goto(fileUrl("dist/essay.html")));

  test("the queen roams, and the puzzle is answered", async ({ page }) => {
    const [reach, puzzle] = [page.locator("#reach"), page.locator("#first-try")];
    for (const [row, col] of [
      [0, 0],
      [1, 4],
      [3, 3],
    ]) {
      await square(reach, row, col).click();
      await expect(square(reach, row, col)).toHaveAccessibleName(/queen$/);
      const attacked = await reach.getByRole("gridcell", { name: /attacked$/ }).count();
      await expect(page.locator("#attacked")).toHaveText(`${attacked}`);
    }
    for (const move of ["00", "13", "00", "01", "20", "32"]) await square(puzzle, ...move).click();
    await expect(page.locator("#reply")).toContainText("You took a queen back once");
  });

  test("the answer is about this attempt, however the board was reset", async ({ page }) => {
    const puzzle = page.locator("#first-try");
    const reply = page.locator("#reply");
    const solution = ["01", "13", "20", "32"];
    async function play(...moves) {
      for (const move of moves) {
        if (/\d/.test(move)) await square(puzzle, ...move).click();
        else await press(puzzle, move);
        // The element reports at most one change a frame, and no reader is quicker than that.
        await frames(page, 2);
      }
    }
    await play("00", "00", ...solution);
    await expect(reply).toContainText("You took a queen back once");
    await play("Reset", "Undo");
    await expect(reply).toContainText("You took a queen back once");
    await play("Reset", ...solution);
    await expect(reply).toContainText("You never took one back");
    await play("Reset", "00", "12", "Reset", ...solution);
    await expect(reply).toContainText("You took them all back at once");
    await play("Reset", "00", "Undo", "03", "03", ...solution);
    await expect(reply).toContainText("You took a queen back twice");
  });

  test("the words move the boards to what they say", async ({ page }) => {
    const lastIs = (type, row, more) => ({ event: { type, ...(row && { row }) }, ...more });
    const deadEnd = (row) => ({ event: { type: "reject", row, col: 3 } });
    for (const [id, words, state] of [
      ["walk", "the third", { event: { type: "place", row: 1, col: 2 } }],
      ["walk", "all of row 3 is attacked", deadEnd(2)],
      ["walk", "Lift the last queen", lastIs("backtrack", 1)],
      ["walk", "another dead end", deadEnd(3)],
      ["walk", "unwinds all the way", { queens: [] }],
      ["walk", "every move is forced", lastIs("solution")],
      ["walk", "in the corner", { queens: [{ row: 0, col: 0 }] }],
      ["tree", "first dive", { stats: { backtracks: 0, placements: 5 } }],
      ["tree", "everything under the corner square", { queens: [], stats: { solutions: 0 } }],
      ["tree", "one path reaches the bottom", lastIs("solution")],
      ["tree", "run to its end", { done: true, stats: { solutions: 4, placements: 152 } }],
      ["large", "places 89", lastIs("solution", 0, { stats: { placements: 89 } })],
    ]) {
      await press(page, words);
      await expect(page.getByRole("button", { name: words })).toHaveAttribute(
        "aria-current",
        "true",
      );
      await expect.poll(() => stateOf(page.locator(`n-queens#${id}`)), words).toMatchObject(state);
      await expect(page.locator(`n-queens#${id}`)).toBeInViewport();
    }
  });

  test("the two algorithms keep in step", async ({ page }) => {
    const steps = () => Promise.all(["#plain", "#wise"].map((id) => stepOf(page.locator(id))));
    await press(page, "Race");
    await expect.poll(async () => (await steps())[1]).toBeGreaterThan(3);
    await page.locator("#race").click();
    await expect(page.locator("#race")).toHaveText("Race");
    await expect.poll(async () => new Set(await steps()).size).toBe(1);
    await page.locator("#moment").press("End");
    await expect(page.locator("#plain-score")).toHaveText("Solved: 102 placed, 92 lifted");
    await expect(page.locator("#wise-score")).toHaveText("Solved: 35 placed, 25 lifted");
  });

  for (const id of ["#plain", "#wise"]) {
    test(`keys on the racer ${id} move both`, async ({ page }) => {
      const steps = () => Promise.all(["#plain", "#wise"].map((id) => stepOf(page.locator(id))));
      await expect(page.locator("#moment")).toHaveAttribute("max", /\d/);
      // The test holds the clock, so that the race can't end before it is paused.
      await page.clock.install();
      await page.locator(id).click();
      await page.clock.pauseAt(Date.now() + 3_600_000);

      await page.keyboard.press("Space");
      await expect(page.locator("#race")).toHaveText("Pause");
      await page.clock.runFor(1000);
      await page.keyboard.press("Space");
      await expect(page.locator("#race")).toHaveText("Race");
      await page.clock.runFor(1000);
      const [step] = await steps();
      expect(step).toBeGreaterThan(1);
      expect(await steps()).toEqual([step, step]);

      await page.keyboard.press("PageDown");
      await page.clock.runFor(1000);
      expect(await steps()).toEqual([step + 1, step + 1]);
    });
  }

  test("the numbers are right", async ({ page }) => {
    let ways = 1;
    for (let queen = 1; queen <= 8; queen++) ways = (ways * (65 - queen)) / queen;
    const placed = await page.locator("#large").evaluate(async (board) => {
      board.algorithm = "bitmask";
      await board.nextSolution();
      return board.state.stats.placements;
    });
    for (const claim of [
      `${ways.toLocaleString("en")} ways to set down eight queens, and only ${countsOf(8).total}`,
      `${Math.round(ways / 31_557_600)} years`,
      `${(6 ** 6).toLocaleString("en")} full boards`,
      `more than ${Math.floor(placed / 1e6)} million`,
    ])
      await expect(page.locator("main")).toContainText(claim);
    const nauck = page.locator("n-queens").last();
    expect(await nauck.evaluate(async (board) => (await board.count()).total)).toBe(2);
  });
});

for (const [where, colorScheme, width] of [
  ["on a phone", "light", 320],
  ["in the dark", "dark", 1280],
]) {
  test(`axe finds nothing in the essay, and nothing spills, ${where}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`${site.url}/dist/essay.html`);
    await errorsOf(page);
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
