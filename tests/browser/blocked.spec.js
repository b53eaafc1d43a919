// Blocked squares and estimates, as readers meet them.
import { violationsOn } from "./axe.js";
import {
  countingDone,
  downloaded,
  expect,
  lessonOf,
  menu,
  openLesson,
  paste,
  press,
  ready,
  SCRIPT,
  sentenceOf,
  setAttributes,
  square,
  stateOf,
  test,
  unfoldCountTables,
} from "./fixtures.js";

const CSES = "........\n........\n..*.....\n........\n........\n.....**.\n...*....\n........\n";
const ESTIMATE = /Estimate: about [\d.]+ × 10[⁰¹²³⁴-⁹]+ solutions \(±[\d.]+%\)/;
const walls = (scope) => scope.locator(".board .wall");
const FOUR_TILES = /^(M[^M]+){4}$/;

test("a reader blocks squares by mouse and keyboard, and Back and reload keep up", async ({
  page,
  open,
}) => {
  const board = await open("#n=6&pins=a1");
  await square(board, 0, 1).click({ modifiers: ["Shift"] });
  await expect(board).toHaveAttribute("blocked", "b6");
  await square(board, 0, 1).click();
  await expect(board.locator("[part=pins]")).toContainText("Row 0, column 1 is blocked");
  await expect(board).toHaveAttribute("pins", "a1");

  await press(board, "Block");
  await square(board, 5, 0).click();
  await expect(board).toHaveAttribute("blocked", "b6 a1");
  expect((await stateOf(board)).pins).toEqual([]);
  await press(board, "Block");
  await board.getByRole("grid").first().focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+Enter");
  await expect(square(board, 5, 1)).toHaveAttribute("aria-label", /blocked$/);
  await expect(sentenceOf(board)).toContainText("3 squares are blocked.");

  await expect(page).toHaveURL(/blocked=b6\+a1\+b1/);
  await page.goBack();
  await expect(board).toHaveAttribute("blocked", "b6 a1");
  await page.reload();
  await ready(board);
  await press(board, "Block");
  await press(board, "Unblock all");
  await expect(walls(board)).toHaveAttribute("d", "");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 700 } });
  test("a tap blocks a square, and another frees it", async ({ host }) => {
    const board = await host(`${SCRIPT}<n-queens n="5" editable></n-queens>`);
    await board.getByRole("button", { name: "Block", exact: true }).tap();
    await square(board, 2, 2).tap();
    await square(board, 0, 0).tap();
    await square(board, 2, 2).tap();
    await expect(board).toHaveAttribute("blocked", "a5");
  });
});

test("the CSES sample is pasted as it is given, counts 65, and is copied back", async ({
  page,
  open,
}) => {
  const board = await open("#n=6");
  await paste(page, CSES);
  await expect(page.locator("#position-verdict")).toContainText("attack each other");
  await page.locator("#position-text").fill(`********${"\n........".repeat(7)}`);
  await expect(page.locator("#position-verdict")).toContainText("blocked square. No way to finish");
  await page.locator("#position-text").fill(CSES);
  await press(page, "Read * as a blocked square");
  await expect(page.locator("#position-verdict")).toContainText("65 ways to finish");
  await press(page, "Put it on the board");
  await expect(board).toHaveAttribute("blocked", "c6 f3 g3 d2");
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText("These blocked squares leave 65 ways");
  await page.keyboard.press("End");
  await expect(sentenceOf(board)).toContainText("these blocked squares allow 65 solutions");
  await menu(page, "Paste or copy");
  await press(page, "Grid with * for blocked");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(CSES.trim());
});

test("the element counts, draws and exports them, and a bad list leaves the board as it was", async ({
  host,
}) => {
  const board = await host(`${SCRIPT}<n-queens blocked="c6 f3 g3 d2" editable counts></n-queens>`);
  await expect(board.locator("[part=pins]")).toContainText("65 ways to finish");
  await expect(board.locator(".hints text")).toHaveCount(60);
  const svg = await board.evaluate(async (element) => (await element.export("svg")).text());
  expect(svg).toContain(await board.locator(".hatch").getAttribute("d"));
  for (const [attributes, message] of [
    [{ blocked: "c9" }, "blocked: c9 is off an 8×8 board"],
    [{ blocked: "c6", pins: "c6" }, "c6 is blocked, so no queen can be pinned there"],
  ]) {
    await setAttributes(board, attributes);
    await expect(board.locator("[part=error]")).toHaveText(message);
    await expect(walls(board)).toHaveAttribute("d", FOUR_TILES);
  }
  const total = await board.evaluate(async (element) => {
    Object.assign(element, { pins: "", blocked: [{ row: 0, col: 0 }] });
    return [await element.count(), element.blocked, element.error];
  });
  expect(total).toEqual([{ total: 88, unique: null }, "a8", null]);
});

test("Predict, Compare, Share, the table and the worksheet all have them", async ({
  page,
  open,
}) => {
  const address = "n=8&blocked=a8+f3+g3+d2";
  const board = await open(`#${address}&predict`);
  await square(board, 0, 0).click();
  await expect(sentenceOf(board)).toContainText(
    "That square is blocked. Row 0, column 1 is the first",
  );
  await open(`#${address}`);
  await menu(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(/blocked=a8\+f3\+g3\+d2/);
  await page.keyboard.press("Escape");
  await menu(page, "Export");
  const table = await downloaded(page, () => page.getByRole("button", { name: /CSV/ }).click());
  expect(`${table}`).toMatch(/\n1,place,0,1,/);
  await open(`#view=compare&${address}`);
  for (const lane of await page.locator("n-queens-race n-queens").all())
    await expect(walls(lane)).toHaveAttribute("d", FOUR_TILES);
  await open(`#view=worksheet&${address}`);
  await expect(page.locator(".sheet").first()).toContainText("striped square");
  await expect(walls(page.locator(".sheet")).first()).toHaveAttribute("d", FOUR_TILES);
  await expect(page.locator(".sheet").last()).toContainText("1. Place row 0, column 1");
});

test("a lesson has them, and its faults are named", async ({ page, open }) => {
  await open("#view=learn");
  await openLesson(page, lessonOf({ text: "Homework", board: { n: 4, blocked: "e1" } }));
  await expect(page.getByText("blocked: e1 is off a 4×4 board")).toBeVisible();
  await openLesson(
    page,
    lessonOf({ text: "Homework", board: { n: 5, blocked: ["a1", "b1", "c2", "e5"] } }),
  );
  await expect(walls(page.locator("#lesson-board"))).toHaveAttribute("d", FOUR_TILES);
});

test("wherever a count is too large, an estimate takes its place", async ({ page, open }) => {
  const board = await open("#n=27&pins=a1");
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText(ESTIMATE);
  await press(board, "Solutions by square");
  await expect(board.locator("[part=progress]")).toContainText(ESTIMATE);
  await expect(board.getByRole("button", { name: "Count anyway" })).toBeHidden();
  await press(board.locator("[part=progress]"), "Close");
  await paste(page, "a1 c2");
  await page.locator("#position-size").fill("30");
  await expect(page.locator("#position-verdict")).toContainText(ESTIMATE);
});

test("a long count comes with an estimate, which the reader can keep", async ({ page, open }) => {
  await open("#n=22&blocked=a1");
  await menu(page, "Count solutions");
  await expect(page.locator("#confirm")).toContainText(ESTIMATE);
  await press(page, "Keep the estimate");
  await expect(page.locator("#notice-text")).toHaveText(/^Estimate: about [\d.]+ × 10¹²/);
});

test("the Count view carries on to 32, and its intervals narrow", async ({ page, open }) => {
  await open("#view=count");
  await unfoldCountTables(page);
  const row = page
    .getByRole("group", { name: /^Estimates/ })
    .getByRole("row")
    .last();
  await expect(row).toHaveText(/^32≈ [\d.]+ × 10²²±[\d.]+%[\d,]+ years$/, { timeout: 60_000 });
  const margin = async () => Number(/±([\d.]+)%/.exec(await row.textContent())[1]);
  const before = await margin();
  await press(page, "Narrow the estimates");
  await countingDone(page, "Done.");
  expect(await margin()).toBeLessThan(before / 2);
  expect(await violationsOn(page)).toEqual([]);
});
