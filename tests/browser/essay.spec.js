// The essay, as it is published. Its figures are held to what its words say.

import { countsOf } from "../published.js";
import { violationsOn } from "./axe.js";
import {
  expect,
  fileUrl,
  frames,
  press,
  ready,
  square,
  stateOf,
  stepOf,
  test,
} from "./fixtures.js";

const BOARDS = 11;

const errorsOf = (page) =>
  page
    .locator("n-queens")
    .evaluateAll((all) => Promise.all(all.map((board) => board.ready.then(() => board.error))));

/** Scrolls as a reader would, until something has just crossed the reading line. */
const scrollTo = (part) =>
  part.evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - innerHeight * 0.6));
const passagesOf = (page, id) => page.locator(`.scene:has(#${id}) .passages > *`);
const boardOf = (page, id) => page.locator(`n-queens#${id}`);

test("the menu leads to the essay, and its source runs from disk too", async ({ page, open }) => {
  await open();
  await press(page, "Menu");
  await page.getByRole("link", { name: /^Essay/ }).click();
  await expect(page).toHaveTitle("The art of giving up early");
  await page.waitForLoadState();
  expect(await errorsOf(page)).toEqual(Array(BOARDS).fill(null));
  await page.getByRole("link", { name: "Back to the visualizer" }).click();
  await expect(page.locator("#board")).toBeVisible();
  await page.goto(fileUrl("examples/blog-post.html"));
  expect(await errorsOf(page)).toEqual(Array(BOARDS).fill(null));
});

test.describe("in the essay", () => {
  test.beforeEach(({ page }) => page.goto(fileUrl("dist/essay.html")));

  test("the queen roams, and the puzzle is answered", async ({ page }) => {
    const [reach, puzzle] = [page.locator("#reach"), page.locator("#first-try")];
    // A passage sets the board as it arrives, so the reader gets there first.
    await reach.evaluate((board) => board.closest(".scene").scrollIntoView());
    await expect(page.locator('[data-start="d5"]')).toHaveClass("shown");
    await frames(page);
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
    for (const move of ["13", "00", "01", "20", "32"]) await square(puzzle, ...move).click();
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
    await play("00", ...solution);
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
    await page.emulateMedia({ reducedMotion: "reduce" });
    const lastIs = (type, row, more) => ({ event: { type, ...(row && { row }) }, ...more });
    const deadEnd = (row) => ({ event: { type: "reject", row, col: 3 } });
    const placed = (placements) => ({ stats: { placements } });
    for (const [id, words, state, boardsLeft] of [
      ["walk", "the third", { event: { type: "place", row: 1, col: 2 } }],
      ["walk", "all of row 3 is attacked", deadEnd(2)],
      ["walk", "Lift the last queen", lastIs("backtrack", 1)],
      ["walk", "another dead end", deadEnd(3)],
      ["walk", "unwinds all the way", { queens: [] }],
      ["walk", "moves over by one", { queens: [{ row: 0, col: 1 }] }],
      ["walk", "all four stand", lastIs("solution")],
      ["walk", "in the corner", { queens: [{ row: 0, col: 0 }] }],
      ["sieve", "the 115th", lastIs("solution"), 256 - 114],
      ["sieve", "16 boards go at once", { event: { type: "reject", row: 1, col: 0 } }, 256 - 16],
      ["sieve", "takes four", deadEnd(2), 256 - 2 * 16 - 4 * 4],
      ["sieve", "By the end", { stats: { tries: 44 + 16, placements: 16 } }, 2],
      ["tree", "first dive", { stats: { backtracks: 0, placements: 5 } }],
      ["tree", "everything under the corner square", { queens: [], stats: { solutions: 0 } }],
      ["tree", "one path reaches the bottom", lastIs("solution")],
      ["tree", "run to its end", { done: true, stats: { solutions: 4, placements: 152 } }],
      ["doomed", "all of row 9 is out", placed(33)],
      ["doomed", "three more queens", lastIs("place", 0, placed(33 + 3))],
      ["doomed", "solves this board", lastIs("solution", 0, placed(35))],
    ]) {
      const phrase = page.getByRole("button", { name: words });
      await scrollTo(phrase);
      await frames(page, 2);
      await phrase.click();
      await expect(phrase).toHaveAttribute("aria-current", "true");
      await expect.poll(() => stateOf(boardOf(page, id)), words).toMatchObject(state);
      await expect(boardOf(page, id)).toBeInViewport();
      if (boardsLeft) await expect(page.locator("#boards-left")).toHaveText(`${boardsLeft}`);
    }
  });

  test("row 9 is out, while the search is still at row 7", async ({ page }) => {
    const board = await ready(boardOf(page, "doomed"));
    expect((await stateOf(board)).queens).toHaveLength(6);
    for (let col = 0; col < 10; col++)
      await expect(square(board, 8, col)).toHaveAccessibleName(/attacked$/);
  });

  test("the keyboard presses words too", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const phrase = page.getByRole("button", { name: "in the corner" });
    await scrollTo(phrase);
    await expect.poll(() => stepOf(boardOf(page, "walk"))).toBe(4);
    await phrase.press("Space");
    await expect.poll(() => stepOf(boardOf(page, "walk"))).toBe(1);
  });

  test("the figures play for a reader who only scrolls", async ({ page }) => {
    await scrollTo(passagesOf(page, "reach").last());
    await expect.poll(async () => (await stateOf(boardOf(page, "reach"))).queens.length).toBe(8);

    await page.evaluate(() => {
      window.steps = { walk: [], sieve: [], wall: [] };
      addEventListener("nqueens-change", ({ target, detail }) =>
        steps[target.id]?.push(detail.step),
      );
    });
    const stepsOf = (id) => page.evaluate((id) => window.steps[id], id);
    await scrollTo(passagesOf(page, "walk").nth(1));
    await expect.poll(async () => (await stepsOf("walk")).slice(-4)).toEqual([5, 6, 7, 8]);

    // Past both solutions, without a stop.
    await scrollTo(passagesOf(page, "sieve").last());
    await expect.poll(() => stepsOf("sieve")).toContain(8);
    await expect(boardOf(page, "sieve")).toHaveJSProperty("playing", false, { timeout: 60_000 });
    await expect(page.locator("#boards-left")).toHaveText("2");

    await scrollTo(boardOf(page, "wall"));
    await expect.poll(async () => Math.min(...(await stepsOf("wall")))).toBeLessThan(1000);

    // So slow that the race can't end before the press.
    await page.locator("#race").evaluate((race) => race.setAttribute("speed", "0.001"));
    await scrollTo(page.locator("#race"));
    await press(page.locator("#race"), "Pause");
    await expect(page.locator("#race")).toHaveJSProperty("playing", false);
  });

  test("a scene can be paused", async ({ page }) => {
    const board = boardOf(page, "walk");
    await errorsOf(page);
    // So slow that the passage can't end before the press.
    await board.evaluate((element) => element.setAttribute("speed", "0.001"));
    await scrollTo(passagesOf(page, "walk").nth(3));
    await press(board, "Pause");
    await page.mouse.wheel(0, 10);
    await frames(page);
    await expect(board).toHaveJSProperty("playing", false);
  });

  test("the numbers are right", async ({ page }) => {
    let ways = 1;
    for (let queen = 1; queen <= 8; queen++) ways = (ways * (65 - queen)) / queen;
    const placements = (n, algorithm, isWhole) =>
      page.evaluate(
        async ([n, algorithm, isWhole]) => {
          const board = Object.assign(document.createElement("n-queens"), { n, algorithm });
          await (isWhole ? board.seek(Infinity) : board.nextSolution());
          return board.state.stats.placements;
        },
        [n, algorithm, isWhole],
      );
    const millions = Math.floor((await placements(32, "bitmask")) / 1e6);
    const wiser = await placements(32, "fewest-options");
    for (const claim of [
      `${ways.toLocaleString("en")} ways to set down eight queens, and only ${countsOf(8).total}`,
      `${Math.round(ways / 31_557_600)} years`,
      `make ${4 ** 4} boards`,
      `${(6 ** 6).toLocaleString("en")} full boards`,
      `needs ${(await placements(8, "bitmask", true)).toLocaleString("en")} placements`,
      `ours needs ${await placements(10, "bitmask")}.`,
      `more than ${millions} million`,
      `wiser one places ${wiser}.`,
      `${millions} million against ${wiser}`,
    ])
      await expect(page.locator("main")).toContainText(claim);
    const nauck = boardOf(page, "nauck");
    expect(await nauck.evaluate(async (board) => (await board.count()).total)).toBe(2);
  });

  test("the story ends in Play, and in writing your own", async ({ page }) => {
    await page.getByRole("link", { name: /^Play on/ }).click();
    await expect(page).toHaveURL(/index\.html#.*view=play/);
    await page.goBack();
    await page.getByRole("link", { name: /^Write your own/ }).click();
    await expect(page).toHaveURL(/index\.html#.*view=check&stage=safe/);
  });
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [1366, 768],
]) {
  test(`at ${width}×${height}, each passage has its still in view, clear of its text`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    await page.goto(fileUrl("dist/essay.html"));
    await errorsOf(page);
    for (const id of ["reach", "walk", "sieve", "tree", "doomed"]) {
      const figure = page.locator(`figure:has(#${id})`);
      for (const passage of await passagesOf(page, id).all()) {
        await scrollTo(passage);
        await expect(passage).toHaveClass("shown");
        await expect(figure).toBeInViewport({ ratio: 0.5 });
        const [picture, text] = [await figure.boundingBox(), await passage.boundingBox()];
        const isClear = picture.x >= text.x + text.width || picture.y + picture.height <= text.y;
        expect(isClear).toBe(true);
        expect(await stepOf(boardOf(page, id))).toBe(Number(await passage.getAttribute("data-to")));
      }
    }
    await scrollTo(boardOf(page, "wall"));
    await expect(page.locator("#wall .cards button")).toHaveCount(countsOf(8).total);
    await scrollTo(page.locator("#race"));
    await expect
      .poll(async () => (await stateOf(boardOf(page, "wise"))).event.type)
      .toBe("solution");
    await expect(page.getByRole("button", { name: "Pause" })).toHaveCount(0);
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the essay reads, with a sentence for each figure", async ({ page }) => {
    await page.goto(fileUrl("dist/essay.html"));
    await expect(page.locator("n-queens:visible")).toHaveCount(BOARDS);
    await expect(page.locator("#wall")).toContainText("The 92 ways");
    await expect(page.getByText("That retreat is called")).toBeVisible();
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});

for (const [where, colorScheme, width] of [
  ["on a phone", "light", 320],
  ["in the dark", "dark", 1280],
]) {
  test(`axe finds nothing in the essay, and nothing spills, ${where}`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`${site.url}/dist/essay.html`);
    await errorsOf(page);
    expect(await violationsOn(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
