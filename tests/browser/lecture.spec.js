// Domains, arc consistency, the orderings and local search, as a class meets them.
import { violationsOn } from "./axe.js";
import {
  centreOf,
  chooseAlgorithm,
  downloaded,
  expect,
  menu,
  press,
  ready,
  SCRIPT,
  sentenceOf,
  square,
  stateOf,
  stepOf,
  swipe,
  tab,
  test,
} from "./fixtures.js";

const TEXTBOOK = "algorithm=hill-climbing&order=columns&start=a4+b3+c2+d5+e4+f3+g2+h3";
const sets = (board) => board.locator(".sets p");

test("the domains show what is left and what the step removed, and the sentence says why", async ({
  page,
  open,
}) => {
  const board = await open("#n=4&algorithm=forward-checking&step=1&tab=code");
  await expect(sets(board)).toHaveText([
    "Q0 = 0",
    "D1 = {2, 3} 0 1",
    "D2 = {1, 3} 0 2",
    "D3 = {1, 2} 0 3",
  ]);
  await expect(board.locator("pre")).toContainText("for each col in D[row]");
  await press(board, "Python");
  await expect(board.locator("pre")).toContainText("free & -free");
  await page.reload();
  await expect(board.locator("pre")).toContainText("free & -free");
  await press(board, "Pseudocode");
  await expect(page).not.toHaveURL(/fast|code=/);

  await page.locator("#lines").selectOption("fewest-options");
  await page.locator("#squares").selectOption("least-constraining");
  await page.keyboard.press("PageDown");
  await expect(sentenceOf(board)).toHaveText(
    "Of those left to try, row 0, column 0 rules out the fewest squares, 6 (LCV). Next, row 1 has the fewest left: 2 squares (MRV).",
  );
  await chooseAlgorithm(page, "bitmask");
  await expect(board.locator("[part=error]")).toBeHidden();
  await expect(page).not.toHaveURL(/lines|squares/);
});

test("a learner walks through a step's removals, and points at one", async ({ page, open }) => {
  const board = await open("#n=4&algorithm=arc-consistency&step=1&tab=code");
  await expect(sentenceOf(board)).toContainText(
    /AC-3 removes \d squares\. Row \d has nothing left/,
  );
  await press(board, "Next removal");
  await expect(sentenceOf(board)).toHaveText(
    "Row 2, column 3 is removed: a queen there would attack all that is left in row 1, {2, 3}.",
  );
  await expect(board.locator("del.pruned").filter({ hasText: /⊘\d/ })).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/step=1.*removal=2/);
  await page.reload();
  await expect(board.getByText(/Removal 2 of/)).toBeVisible();
  await press(board, "Step");
  await expect(board).not.toHaveAttribute("removal");
  await press(board, "Step");
  await expect(square(board, 2, 2)).toHaveAttribute(
    "aria-label",
    /removed, as it would empty row 1/,
  );
  await square(board, 2, 2).hover();
  await expect(sentenceOf(board)).toContainText("all that is left in row 1, {3}");
  await expect(board.locator(".band.doomed")).toHaveAttribute("transform", "matrix(1 0 0 1 0 100)");
  await page.mouse.move(0, 0);
  await expect(sentenceOf(board)).toContainText("A queen goes on row 0, column 1");
});

test("with LCV the tree leads to its nodes", async ({ page, open }) => {
  const board = await open("#n=6&algorithm=arc-consistency&squares=least-constraining&tab=tree");
  await board.getByRole("tree").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect((await stateOf(board)).path).toEqual([{ row: 0, col: 1 }]);
});

test("the textbook's board has 17 pairs and eight best moves at 12, and many starts give its shares", async ({
  page,
  open,
}) => {
  const board = await open(`#${TEXTBOOK}&costs`);
  await expect(sentenceOf(board)).toContainText("17 attacking pairs");
  await expect(board.locator(".pair")).toHaveAttribute("d", /^(M[^M]+){17}$/);
  await expect(board.locator(".hints .least")).toHaveText(Array(8).fill("12"));
  await page.keyboard.press("ArrowRight");
  await expect(sentenceOf(board)).toContainText("from 17 to 12");
  await page.locator("#sideways").fill("100");
  await page.keyboard.press("Enter");
  await expect(board).toHaveJSProperty("sideways", 100);
  await press(board, "Run 1,000 starts");
  await expect(board.getByText(/^9\d.* random starts were solved/)).toBeVisible();
});

test("a reader drags a start, moves a queen by keyboard, and tries another seed", async ({
  page,
  open,
}) => {
  const board = await open(`#${TEXTBOOK}&step=2`);
  await page.keyboard.press("Home");
  await square(board, 4, 0).dragTo(square(board, 1, 2));
  await expect(board).toHaveAttribute("start", /^a7 d5 e4/);
  await board.getByRole("grid").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(board).toHaveAttribute("start", /^b8 a7 /);
  await page.goBack();
  await expect(board).toHaveAttribute("start", /^a7 /);
  await square(board, 1, 0).click({ modifiers: ["Shift"] });
  await expect(board).toHaveAttribute("start", /^a8 d5 e4/);
  await press(board, "Another seed");
  await expect(page).toHaveURL(/seed=2/);
  await expect(board).toHaveAttribute("start", /^a8 d5 e4/);
  await press(board, "Random start");
  await expect(page).not.toHaveURL(/start=/);
  const state = await stateOf(board);
  await page.reload();
  expect(await stateOf(await ready(board))).toEqual(state);
  await board.locator(".nodes").click();
  expect(await stepOf(board)).toBeGreaterThan(0);
});

test("a start outlasts a new seed, and after another algorithm it is one Undo away", async ({
  page,
  open,
}) => {
  const board = await open(`#${TEXTBOOK}`);
  const start = await board.getAttribute("start");
  const squares = async () => (await board.getAttribute("start"))?.split(" ").sort();
  await page.locator("#seed").fill("7");
  await page.keyboard.press("Enter");
  await expect(board).toHaveJSProperty("seed", 7);
  expect(await squares()).toEqual(start.split(" ").sort());
  await chooseAlgorithm(page, "backtracking");
  await expect(page.locator("#notice")).toContainText("That removed the start.");
  await press(page.locator("#notice"), "Undo");
  await expect(board).toHaveJSProperty("algorithm", "hill-climbing");
  expect(await squares()).toEqual(start.split(" ").sort());
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 } });
  test("a finger drags a queen along its line", async ({ page, host }) => {
    const board = await host(
      `${SCRIPT}<n-queens n="4" algorithm="min-conflicts" start="a1 a2 a3 a4" editable></n-queens>`,
    );
    const [from, to] = [await centreOf(square(board, 1, 0)), await centreOf(square(board, 2, 3))];
    await swipe(page, from, [to[0] - from[0], to[1] - from[1]]);
    await expect(board).toHaveAttribute("start", "a4 d3 a2 a1");
  });
});

test("with no solution it stops at a stated limit, and says that it proves nothing", async ({
  page,
  open,
}) => {
  const board = await open("#n=3&algorithm=min-conflicts");
  await expect(board.getByText("It stops at step 900.")).toBeVisible();
  await page.keyboard.press("End");
  await expect(sentenceOf(board)).toContainText("limit of 900 steps. Local search can't prove");
  await expect(board.locator(".nodes .restart")).toHaveAttribute("d", /^M/);
});

test("Compare races both kinds in the same units, and applies the orderings", async ({
  page,
  open,
}) => {
  await open("#view=compare&n=30&compare=backtracking+min-conflicts&race=300");
  await expect(page.locator(".lanes [part=status]")).toHaveText([
    "Searching",
    /^Solved at step \d+$/,
  ]);
  await expect(page.locator(".scoreboard thead th")).toHaveText([
    "Algorithm",
    "Checks",
    "Placements",
  ]);
  await open("#view=compare&n=8&compare=bitmask+arc-consistency");
  await page.locator("#squares").selectOption("least-constraining");
  await press(page, "Finish");
  await expect(page.locator(".scoreboard td:last-child")).toHaveText(["113", "14"]);
  await press(page, "Larger board");
  await page.reload();
  await expect(page).toHaveURL(/n=9.*squares=least/);
  await expect(page.locator("n-queens-race n-queens").last()).toHaveAttribute("n", "9");
  await press(page, "Watch");
  await expect(page.locator("#board [part=error]")).toBeHidden();
});

test("both kinds have a table, a picture and a worksheet", async ({ page, open }) => {
  await open(`#${TEXTBOOK}&step=3`);
  await menu(page, "Export");
  const table = await downloaded(page, () => press(page, "CSV"));
  expect(`${table}`).toMatch(
    /^step,event,from_row,from_col,to_row,to_col,conflicts,moves,restarts\r\n0,start,,,,,17,0,0\r\n1,move,(\d,){4}12,1,0/,
  );
  expect(`${await downloaded(page, () => press(page, "Plot as SVG"))}`).toContain(
    "Attacking pairs against steps",
  );
  await press(page, "Worksheet with answer key");
  await expect(page.locator(".sheet").last()).toContainText(
    "17 attacking pairs; the best move leaves 12",
  );
  await open("#view=worksheet&n=6&algorithm=arc-consistency&squares=least-constraining");
  await expect(page.locator(".sheet").first()).toContainText(
    /with LCV.*cross out every square.*attacks the fewest/,
  );
});

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing in the new panels, ${colorScheme}`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    for (const address of [
      "algorithm=arc-consistency&step=3&removal=2",
      `${TEXTBOOK}&costs&step=6`,
      "view=compare&compare=arc-consistency+hill-climbing",
    ]) {
      await open(`#${address}`);
      if (address.includes("removal")) await tab(page, "Domains");
      expect(await violationsOn(page), address).toEqual([]);
    }
  });

test("min-conflicts marks the best squares of each attacked queen, and of no other", async ({
  open,
}) => {
  const board = await open("#n=4&algorithm=min-conflicts&start=b4+d3+a2+a1&costs");
  await expect(board.locator(".cost")).toHaveCount(6);
  await expect(board.locator(".least")).toHaveText(["1", "0"]);
});
