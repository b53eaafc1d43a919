// The element's puzzle, and the page's Play view.
import { countsOf } from "../published.js";
import {
  centreOf,
  expect,
  menu,
  press,
  ready,
  SCRIPT,
  sentenceOf,
  setAttributes,
  square,
  stateOf,
  swipe,
  test,
} from "./fixtures.js";

const puzzle = (attributes) =>
  `${SCRIPT}<n-queens mode="puzzle" labels="chess" ${attributes}></n-queens>`;
const expectQueens = (board, start) => expect(board).toHaveJSProperty("start", start);

/** One queen in each row from the top, in these columns. */
async function place(board, columns) {
  for (const [row, col] of columns.entries()) await square(board, row, col).click();
}

test("a reader places, drags, lifts, undoes and resets, but can't move a given", async ({
  page,
  host,
}) => {
  const board = await host(puzzle('n="6" pins="b6" blocked="a1"'));
  await expect(square(board, 0, 1)).toHaveAccessibleName("b6: given queen, locked");
  await expect(board.locator(".lock")).toHaveCount(1);
  await square(board, 0, 1).click();
  await expect(sentenceOf(board)).toHaveText("The queen on b6 is given, so it stays.");
  await square(board, 5, 0).click();
  await expect(sentenceOf(board)).toHaveText(/a1 is blocked/);

  await square(board, 1, 2).click();
  await expect(sentenceOf(board)).toHaveText(/b6 and on c5 attack each other along a diagonal/);
  await expect(board).toHaveJSProperty("error", null);
  await square(board, 1, 2).dragTo(square(board, 2, 5));
  await expectQueens(board, "f4");
  await square(board, 2, 5).dragTo(square(board, 0, 1));
  await expectQueens(board, "f4");
  await square(board, 1, 3).click();
  await expect(sentenceOf(board)).toHaveText(/^3 of 6 queens placed.* 3 to go/);
  await square(board, 2, 5).click();
  await expectQueens(board, "d5");
  await press(board, "Reset");
  await expectQueens(board, "");
  for (const start of ["d5", "d5 f4", "f4"]) {
    await press(board, "Undo");
    await expectQueens(board, start);
  }
  await page.keyboard.press("ControlOrMeta+Z");
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expectQueens(board, "c5");
  await expect(board).toHaveJSProperty("pins", "b6");
});

test("the keyboard alone wins, which is announced and fires one event", async ({ page, host }) => {
  const board = await host(puzzle('n="4"'));
  await page.evaluate(() => {
    window.wins = [];
    addEventListener("nqueens-solution", ({ detail }) => window.wins.push(detail.queens.length));
  });
  const keys = "Tab R Enter D R R Enter D Home Enter D R R Enter".split(" ");
  for (const key of keys)
    await page.keyboard.press({ R: "ArrowRight", D: "ArrowDown" }[key] ?? key);
  await expect(board.locator("[aria-live]")).toHaveText(/^Solved! All 4 queens/);
  await expect(board.locator(".frame.solved")).toHaveCount(1);
  await expect.poll(() => page.evaluate(() => window.wins)).toEqual([4]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("a finger taps and drags, and the page stays still", async ({ page, open }) => {
    const board = await open("#view=play&n=5").then(() => page.locator("#play-board"));
    await square(board, 3, 1).tap();
    await expectQueens(board, "b2");
    const [from, to] = [await centreOf(square(board, 3, 1)), await centreOf(square(board, 0, 3))];
    await swipe(page, from, [to[0] - from[0], to[1] - from[1]]);
    await expectQueens(board, "d5");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("a puzzle never plays, keeps its buttons' keys, and ends with its mode", async ({
  page,
  host,
}) => {
  const board = await host(puzzle('n="5" start="a1" algorithm="min-conflicts" loop'));
  await board.evaluate((element) => element.play());
  await expect(board).toHaveJSProperty("playing", false);
  await page.evaluate(() =>
    addEventListener("keydown", () => Object.assign(document, { title: "Heard" })),
  );
  await board.getByRole("button", { name: "Hint" }).press("Space");
  await expect(sentenceOf(board)).toHaveText(/can be finished/);
  await expect(page).toHaveTitle("Host");
  await setAttributes(board, { mode: "search" });
  await expect(board.locator(".crown")).toHaveCount(5);
});

test("a line with no safe square is pointed out", async ({ host }) => {
  const board = await host(puzzle('n="4" start="a4"'));
  await square(board, 1, 2).click();
  await expect(sentenceOf(board)).toHaveText("Rank 2 has no safe square, so a queen must move.");
  await expect(board.locator(".band.stuck")).toHaveCount(1);
});

const openPlay = async (page, open, address) => {
  await open(`#view=play${address}`);
  return ready(page.locator("#play-board"));
};
const tally = (page) => page.locator("#collection [role=status]");

test("free play keeps the different solutions, across a reload", async ({ page, open }) => {
  const board = await openPlay(page, open, "");
  await expect(tally(page)).toContainText(`0 of the ${countsOf(8).unique} different solutions`);
  await page.locator("#play-size").selectOption("5");
  await place(board, [0, 2, 4, 1, 3]);
  await expect(tally(page)).toHaveText(/^1 of the 2 different solutions found. This one is new/);
  await press(board, "Undo");
  await expectQueens(board, "a5 c4 e3 b2");
  await press(board, "Reset");
  await place(board, [4, 2, 0, 3, 1]);
  await expect(tally(page)).toHaveText(/^1 of the 2 .* You had this one/);
  await expect(page).toHaveURL(/start=e5\+c4\+a3\+d2\+b1/);
  await page.reload();
  await expect(tally(page)).toContainText("1 of the 2");
  await press(board, "Reset");
  await place(board, [1, 4, 2, 0, 3]);
  await expect(tally(page)).toContainText("You have found all 2");
  await press(page, "Forget these");
  await page.getByRole("button", { name: "Press again" }).press("Enter");
  await expect(tally(page)).toContainText("0 of the 2");
});

test("what version 1 stored is read, less anything that is no solution", async ({ page, open }) => {
  await page.addInitScript(() => {
    const found = { 5: ["a5 c4 e3 b2 d1", "a1 b2 c3 d4 e5", 7, null, "<b>"], 6: 3 };
    if (location.host) localStorage.setItem("nqueens-found", JSON.stringify({ version: 1, found }));
  });
  await openPlay(page, open, "&n=5");
  await expect(tally(page)).toContainText("1 of the 2");
  await openPlay(page, open, "&n=6");
  await expect(tally(page)).toContainText("This board has one solution to find");
});

test("free play works where storage is denied", async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  const board = await openPlay(page, open, "&n=5");
  await place(board, [0, 2, 4, 1, 3]);
  await press(board, "Reset");
  await expect(tally(page)).toContainText("1 of the 2");
});

test("a challenge has one solution, its own link, and a way back", async ({ page, open }) => {
  const board = await openPlay(page, open, "");
  for (const [grade, n] of Object.entries({ Easy: 7, Medium: 8, Hard: 9 })) {
    await press(page, grade);
    await expect(page).toHaveURL(new RegExp(`#view=play&challenge=1-${grade.toLowerCase()}-1$`));
    await expect(board).toHaveJSProperty("n", n);
    expect(await board.evaluate(async (element) => (await element.count()).total)).toBe(1);
  }
  const givens = () => board.evaluate(({ pins, blocked }) => [pins, blocked]);
  const first = await givens();
  expect(first).toEqual(["e1", "d6 c5 h5 a4 d4 i4 c2"]);
  await square(board, 0, 0).click();
  await expect(page).toHaveURL(/1-hard-1&start=a9$/);
  await press(page, "Next challenge");
  await expect(page.locator("#challenge")).toContainText("Hard challenge 2");
  await expect.poll(givens).not.toEqual(first);
  await expectQueens(board, "");
  for (const move of [() => page.goBack(), () => page.reload()]) {
    await move();
    await expectQueens(board, "a9");
    expect(await givens()).toEqual(first);
  }
  await menu(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(/challenge=1-hard-1&start=a9$/);
  await expect(page.locator("#share-script")).toHaveValue(/mode="puzzle".* blocked="/);
});

test("each game waits where it was left, and a solved challenge gives way to the next", async ({
  page,
  open,
}) => {
  const board = await openPlay(page, open, "&n=5&start=c3");
  await press(page, "Easy");
  await expect(board).toHaveJSProperty("n", 7);
  // An easy one is forced throughout, so each hint marks one square.
  const solved = page.getByText("Easy challenge 1: solved!");
  for (let left = 7 - (await stateOf(board)).queens.length; left > 0; left--) {
    await press(board, "Hint");
    await expect(sentenceOf(board)).toHaveText(/just one safe square/);
    await page.mouse.click(...(await centreOf(board.locator(".mark .wash"))));
  }
  await expect(solved).toBeVisible();
  await press(page, "Free play");
  await expectQueens(board, "c3");
  await openPlay(page, open, "");
  await press(page, "Easy");
  await expect(page).toHaveURL(/challenge=1-easy-2$/);
});

test("a position from Play is shared as a diagram", async ({ page, open }) => {
  await openPlay(page, open, "&n=5&start=a1+b2");
  await menu(page, "Share");
  await page.locator("#share-mode").selectOption("diagram");
  await expect(page.locator("#share-script")).toHaveValue(/mode="diagram".* pins="b2 a1"/);
  await expect(page.locator("#share-link")).toHaveValue(/mode=diagram/);
  await page.locator("#share-mode").selectOption("puzzle");
  await expect(page.locator("#share-link")).toHaveValue(/#view=play&n=5&start=b2\+a1$/);
});

test("a challenge with other givens is shared as it has become", async ({ page, open }) => {
  await openPlay(page, open, "&challenge=1-hard-1");
  await menu(page, "Share");
  await press(page, "Queen");
  await square(page.locator("#share-preview"), 0, 0).click();
  await expect(page.locator("#share-link")).toHaveValue(/mode=puzzle.*pins=a9\+e1/);
});

test("the longest hint leaves the buttons clear, on any screen", async ({ page, open }) => {
  const board = await openPlay(page, open, "&n=12");
  await press(board, "Hint");
  await expect(sentenceOf(board)).toHaveText(/Ask again/);
  for (const presents of [false, true]) {
    for (const [width, height] of [
      [320, 568],
      [768, 1024],
      [1024, 768],
      [1280, 720],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const buttons = await board.locator("[part=controls]").boundingBox();
      const { y } = await page.locator("#collection").boundingBox();
      expect(y, `${width} ${presents}`).toBeGreaterThan(buttons.y + buttons.height);
    }
    await page.evaluate(
      () => Object.assign(document.documentElement, { requestFullscreen: null }) && 0,
    );
    if (!presents) await menu(page, "Present");
  }
});

test("a bad challenge says why, and leaves free play", async ({ page, open }) => {
  for (const [name, message] of [
    ["1-evil-3", /should look like 1-easy-17/],
    ["2-easy-3", /needs a later release/],
  ]) {
    await openPlay(page, open, `&challenge=${name}`);
    await expect(page.getByText(message)).toBeVisible();
    await expect(tally(page)).toBeVisible();
  }
});

test("the solver goes on from a player's board, and Back returns to it", async ({ page, open }) => {
  const board = await openPlay(page, open, "&n=4&start=b4+c4");
  const watch = page.getByRole("button", { name: "Watch the solver go on from here" });
  await expect(watch).toBeDisabled();
  await square(board, 0, 2).click();
  await watch.click();
  await expect(page.locator("#board")).toHaveJSProperty("pins", "b4");
  await expect(sentenceOf(page.locator("#board"))).toHaveText(/^Solution 1/);
  await page.goBack();
  await expectQueens(board, "b4");
});

test("lesson 1 is the puzzle, and an older link's pins are the reader's queens", async ({
  page,
  open,
}) => {
  await open("#lesson=puzzle&slide=4&pins=b4+d5+a6");
  const board = page.locator("#lesson-board");
  await expectQueens(board, "a6");
  await expect(board.locator(".lock")).toHaveCount(2);
});
