// The tree and the code have the room that they need, on the page and in a blog's column.
import { expect, frames, menu, press, SCRIPT, tab, test } from "./fixtures.js";

/** How many pixels of a box's content are out of sight. */
const hiddenIn = (box) =>
  box.evaluate((it) => it.scrollHeight - it.clientHeight + it.scrollWidth - it.clientWidth);

async function expectWholeTree(page) {
  await frames(page);
  await expect.poll(() => hiddenIn(page.getByRole("tree"))).toBe(0);
}

async function expectToolsBesideTabs(page) {
  const tabs = await page.getByRole("tab", { name: "Tree" }).boundingBox();
  const tool = await page.getByRole("button", { name: "Skip subtree" }).boundingBox();
  expect(tool.y).toBeLessThan(tabs.y + tabs.height / 2);
}

async function expectLegibleNumbers(page, leastSize) {
  await expectWholeTree(page);
  await expect(page.getByRole("tree")).toBeInViewport({ ratio: 1 });
  const size = await page.locator("[role=tree] .numbered").getAttribute("font-size");
  expect(Number(size)).toBeGreaterThanOrEqual(leastSize);
}

for (const [width, height] of [
  [320, 640],
  [360, 740],
  [768, 1024],
  [1024, 768],
  [1280, 720],
]) {
  test(`touching the first screen leaves its tree as it is, at ${width}×${height}`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    await open();
    const place = () =>
      page.getByRole("tree").evaluate((tree) => {
        const box = tree.getBoundingClientRect();
        return [Math.round(box.top + scrollY), Math.round(box.height)];
      });
    await page.evaluate(() => document.fonts.ready);
    await expectWholeTree(page);
    const before = await place();
    await press(page, "Pause");
    await expectToolsBesideTabs(page);
    await expectWholeTree(page);
    expect(await place()).toEqual(before);
  });
}

test("an embed with every panel shows its whole tree in a column of 700 px", async ({
  page,
  host,
}) => {
  await host(
    `${SCRIPT}<n-queens step="45" panels="explain stats tree code solutions" editable style="width: 700px"></n-queens>`,
  );
  await expectToolsBesideTabs(page);
  await expectWholeTree(page);
  expect((await page.getByRole("tree").boundingBox()).height).toBeGreaterThan(250);
});

test("the tree is drawn anew when the host's styles resize its panel", async ({ page, host }) => {
  const board = await host(`${SCRIPT}<n-queens n="4" panels="explain tree"></n-queens>`);
  await expectWholeTree(page);
  await board.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("n-queens::part(panel) { padding-right: 100px }");
    document.adoptedStyleSheets = [sheet];
  });
  await expectWholeTree(page);
});

test("all 61 numbered nodes are legible on a projector", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open();
  await press(page, "Pause");
  await press(page, "Number the tries");
  await expectLegibleNumbers(page, 15);
  await menu(page, "Present");
  await page.keyboard.press("End");
  await expectLegibleNumbers(page, 15);
  await expect(page.getByRole("slider").last()).toBeInViewport({ ratio: 1 });
});

test("so are the numbered trees of a lesson", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open("#lesson=backtracking");
  await expectLegibleNumbers(page, 14);
  await press(page, "Next");
  await expect(page.getByRole("treeitem")).toHaveCount(61);
  await expectLegibleNumbers(page, 15);
});

for (const [width, height] of [
  [1366, 768],
  [1280, 720],
]) {
  test(`the Code tab shows the whole program, unwrapped, at ${width}×${height}`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    const board = await open();
    await press(page, "Pause");
    await tab(page, "Code");
    await frames(page);
    const listing = board.locator("pre");
    await expect.poll(() => hiddenIn(listing)).toBe(0);
    const heights = await listing.evaluate((pre) => [...pre.children].map((it) => it.clientHeight));
    expect(Math.max(...heights)).toBeLessThan(1.5 * Math.min(...heights));
  });
}

test("the unexplored tree has the text's colour, and its twigs are finer than its boughs", async ({
  host,
}) => {
  const board = await host(
    `${SCRIPT}<n-queens panels="tree" style="--nqueens-background: #102a43; --nqueens-text: #fed"></n-queens>`,
  );
  const levels = board.locator(".ahead-edge");
  await expect(levels.first()).toHaveCSS("stroke", "rgb(255, 238, 221)");
  await expect(levels.first()).toHaveCSS("stroke-width", "1px");
  expect(Number(await levels.last().getAttribute("stroke-width"))).toBeLessThan(0.5);
});
