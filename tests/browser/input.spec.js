// Keys, touches and double clicks go where they are meant to.
import {
  chooseAlgorithm,
  countingDone,
  deck,
  expect,
  frames,
  menu,
  press,
  SCRIPT,
  sentenceOf,
  square,
  stateOf,
  stepOf,
  swipe,
  test,
} from "./fixtures.js";

const slider = (page, name) => page.getByRole("slider", { name });

test("a control that was used with the mouse leaves the keys to the search", async ({
  page,
  open,
}) => {
  for (const use of [
    () => chooseAlgorithm(page, "bitmask"),
    () => chooseAlgorithm(page, "backtracking"),
    () => press(page, "What if…"),
    () => slider(page, "Speed").click({ position: { x: 12, y: 14 } }),
    () => page.getByRole("tab", { name: "Tree" }).click(),
    () => press(page, "Menu").then(() => press(page, "Close")),
    () => menu(page, "Export").then(() => page.keyboard.press("Escape")),
  ]) {
    const board = await open("#n=8");
    await use();
    const before = await board.evaluate(({ algorithm, speed, tab }) => ({ algorithm, speed, tab }));
    await page.keyboard.press("ArrowRight");
    expect(await stepOf(board)).toBe(1);
    await page.keyboard.press("Space");
    await expect(board).toHaveJSProperty("playing", true);
    expect(
      await board.evaluate(({ algorithm, speed, tab }) => ({ algorithm, speed, tab })),
    ).toEqual(before);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("a control that was reached by keyboard keeps its keys", async ({ page, open }) => {
  const board = await open("#n=8");
  await page.getByRole("button", { name: "Larger board" }).focus();
  for (const key of ["Space", "Tab", "Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/n=9&algorithm=branch-and-bound$/);
  await slider(page, "Speed").press("ArrowRight");
  await expect(board).toHaveJSProperty("speed", 8);
});

test("an embedded board out of view, or let go of, leaves the keys to its host", async ({
  page,
  host,
}) => {
  const tall = '<div style="height:9000px"></div>';
  const board = await host(`${SCRIPT}<n-queens></n-queens>${tall}`);
  const scrolls = async (key, top) => {
    await page.evaluate((top) => scrollTo(0, top), top);
    await page.keyboard.press(key);
    await expect.poll(() => page.evaluate(() => scrollY), key).not.toBe(top);
    await frames(page, 30);
  };
  await square(board, 0, 0).click();
  for (const key of ["ArrowUp", "Space", "PageDown"]) await scrolls(key, 3000);
  await square(board, 0, 0).click();
  await page.keyboard.press("Escape");
  await scrolls("Space", 0);
  await board.evaluate((element) => element.setAttribute("controls", "minimal"));
  await square(board, 0, 0).click();
  await scrolls("ArrowDown", 0);
  expect(await board.evaluate(({ speed, playing, state }) => [speed, playing, state.step])).toEqual(
    [4, false, 0],
  );
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: { width: 400, height: 800 } });

  test("a swipe that starts on the timeline scrolls; a tap or a drag seeks", async ({
    page,
    open,
  }) => {
    const board = await open("#step=200");
    await slider(page, "Timeline").evaluate((node) => node.scrollIntoView({ block: "center" }));
    const top = await page.evaluate(() => scrollY);
    const middle = async () => {
      const { x, y, width, height } = await slider(page, "Timeline").boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await swipe(page, await middle(), [0, 0]);
    expect(await stepOf(board)).toBeGreaterThan(8000);
    await swipe(page, await middle(), [-120, 0]);
    const step = await stepOf(board);
    expect(step).toBeLessThan(5000);
    await swipe(page, await middle(), [3, 60]);
    expect(await page.evaluate(() => scrollY)).toBeLessThan(top - 20);
    expect(await stepOf(board)).toBe(step);
    await expect(slider(page, "Timeline")).toHaveValue(`${step}`);
  });

  test("in reveal.js, dragging the timeline seeks and turns no slide", async ({ page, host }) => {
    const options = { width: 400, height: 800, transition: "none", scrollActivationWidth: null };
    const board = await host(deck(['<n-queens step="17000"></n-queens>', "Two"], options));
    await page.waitForFunction(() => Reveal.isReady());
    const { x, y, width, height } = await slider(page, "Timeline").boundingBox();
    await swipe(page, [x + width - 20, y + height / 2], [-220, 0]);
    expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(0);
    expect(await stepOf(board)).toBeLessThan(9000);
    await swipe(page, [300, y - 300], [-220, 0]);
    expect(await page.evaluate(() => Reveal.getIndices().h), "a swipe on the board does").toBe(1);
  });
});

test("a double click is one action", async ({ page, open }) => {
  const board = await open("#n=4&predict");
  await square(board, 0, 0).dblclick();
  await expect(sentenceOf(board)).toHaveText(/^Right\. .*Where does/);
  await page.getByRole("button", { name: "must turn back" }).dblclick();
  await expect(sentenceOf(board)).toHaveText(/^Not quite/);
  expect(await stepOf(board)).toBe(1);
  await open("#n=4");
  await square(board, 0, 1).dblclick();
  expect((await stateOf(board)).pins).toHaveLength(1);
  await open("#view=count&up-to=12");
  await page.getByRole("button", { name: "Start counting" }).dblclick();
  await countingDone(page);
});

test("in lesson 1 no key sets the solver on the learner's board", async ({ page, open }) => {
  await open("#lesson=puzzle&slide=2");
  const board = page.locator("#lesson-board");
  for (const focus of [() => {}, () => square(board, 0, 1).click()]) {
    await focus();
    for (const key of ["ArrowRight", "Space", "End", "Shift+ArrowRight"])
      await page.keyboard.press(key);
    await frames(page);
    expect(await board.evaluate(({ state, playing }) => [state.step, playing])).toEqual([0, false]);
  }
  await press(board, "Reset");
  await board.getByRole("grid").focus();
  for (const key of ["ArrowDown", "End", "Space"]) await page.keyboard.press(key);
  await expect(board).toHaveJSProperty("start", "d3");
});

test("the tree and the tabs follow the ARIA practices", async ({ page, open }) => {
  const board = await open("#n=9&step=3000&tab=tree");
  const tree = page.getByRole("tree");
  await tree.press("Home");
  await expect(tree).toHaveAttribute("aria-activedescendant", "node");
  await tree.press("End");
  await expect(tree).toHaveAttribute("aria-activedescendant", "node-0.8");
  await expect(tree).toHaveAttribute("aria-orientation", "horizontal");
  const items = await page
    .getByRole("treeitem")
    .evaluateAll((all) =>
      all.map(({ ariaLevel, ariaPosInSet, ariaSetSize, ariaExpanded }) =>
        [ariaLevel, ariaPosInSet, ariaSetSize, ariaExpanded].join(" "),
      ),
    );
  expect(items.slice(0, 4)).toEqual(["1 1 1 true", "2 1 9 true", "3 1 7 ", "3 2 7 "]);

  await page.getByRole("tab", { name: "Tree" }).press("End");
  const last = page.getByRole("tab", { name: "Solutions", selected: true });
  await expect(last).toBeFocused();
  await expect(last).toHaveAttribute(
    "aria-controls",
    await page.getByRole("tabpanel").getAttribute("id"),
  );
  await last.press("Home");
  await expect(page.getByRole("tab", { name: "Tree", selected: true })).toBeFocused();
  expect(await stepOf(board)).toBe(3000);
  await expect(page.locator("#notice").getByRole("status")).toHaveCount(1);
});
