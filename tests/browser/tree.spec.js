// The numbered tree, the tools above it, the plot, and the worksheets on paper.
import { violationsOn } from "./axe.js";
import { downloaded, expect, menu, press, SCRIPT, stateOf, stepOf, test } from "./fixtures.js";

const pagesOf = async (page, format) =>
  `${await page.pdf({ format })}`.match(/\/Type \/Page\b/g).length;

test("a reader numbers the tries, and the link and the export keep them", async ({
  page,
  open,
}) => {
  const board = await open("#n=4&step=31&tab=tree&labels=one");
  await press(board, "Number the tries");
  await expect(page).toHaveURL(/rejected/);
  await expect(page.getByRole("treeitem")).toHaveCount(61);
  const current = page.getByRole("treeitem", { selected: true });
  await expect(current).toHaveAccessibleName("node 27, row 4, column 3: a solution");
  expect(await violationsOn(page)).toEqual([]);
  await menu(page, "Export");
  const svg = `${await downloaded(page, () => press(page, "Tree as SVG"))}`;
  expect([svg.includes(">27<"), svg.includes(">28<")]).toEqual([true, false]);
});

test("a rejected square is chosen by pointer or by keyboard", async ({ page, host }) => {
  const board = await host(
    `${SCRIPT}<n-queens n="4" step="31" panels="tree" board="none" rejected></n-queens>`,
  );
  await page.getByRole("treeitem", { name: "node 4," }).click();
  await expect.poll(() => stepOf(board)).toBe(3);
  await page.mouse.move(0, 0);
  for (const key of ["ArrowLeft", "Enter"]) await page.getByRole("tree").press(key);
  expect((await stateOf(board)).event).toMatchObject({ type: "reject", row: 1, col: 0 });
});

test("a narrow numbered tree scrolls to the current node", async ({ page, host }) => {
  await host(
    `${SCRIPT}<n-queens n="4" step="76" panels="tree" board="none" rejected style="width: 300px"></n-queens>`,
  );
  await expect(page.getByRole("treeitem", { selected: true })).toBeInViewport({ ratio: 1 });
});

test("a step changes only a small part of the whole 8×8 tree", async ({ host }) => {
  const board = await host(`${SCRIPT}<n-queens step="12000" panels="tree"></n-queens>`);
  const longest = await board.evaluate(async (element) => {
    const lengths = [];
    const observer = new MutationObserver((records) => {
      lengths.push(...records.map(({ target }) => target.getAttribute("d").length));
    });
    const tree = element.shadowRoot.querySelector("[role=tree]");
    observer.observe(tree, { subtree: true, attributeFilter: ["d"] });
    for (let step = 12001; step < 12040; step++) {
      await element.seek(step);
      await new Promise(requestAnimationFrame);
    }
    return Math.max(...lengths);
  });
  const whole = await board
    .locator(".ahead-edge")
    .evaluateAll((levels) => levels.map((level) => level.getAttribute("d")).join("").length);
  expect(longest).toBeGreaterThan(0);
  expect(longest).toBeLessThan(whole / 20);
});

test("no tool covers a tab, at any width", async ({ page, open }) => {
  const board = await open("#n=8&algorithm=arc-consistency&step=3&tab=tree");
  for (const width of [360, 768, 900, 1024, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    const tabs = await board.getByRole("tablist").boundingBox();
    for (const tool of await board.locator(".panel-head .tools button").all()) {
      const { x, y } = await tool.boundingBox();
      expect(x >= tabs.x + tabs.width || y >= tabs.y + tabs.height, `${width}`).toBe(true);
    }
  }
});

test("the plot's title fits a narrow column, and its export has a legend", async ({ host }) => {
  const board = await host(
    `${SCRIPT}<script src="/dist/lang/es.js"></script>
    <n-queens lang="es" algorithm="hill-climbing" step="3" panels="tree" style="width: 300px"></n-queens>`,
  );
  const title = board.getByText("Pares en conflicto en cada paso");
  expect(await title.evaluate((node) => node.scrollWidth <= node.clientWidth)).toBe(true);
  const svg = await board.evaluate(async (element) =>
    (await element.export("svg", { of: "tree" })).text(),
  );
  for (const word of ["meseta", "mínimo local", "reinicio"]) expect(svg).toContain(word);
});

test("the tree worksheet has a blank page, and a key with the numbers", async ({ page, open }) => {
  await open("#n=4");
  await menu(page, "Export");
  await press(page, "Tree worksheet with key");
  await expect(page).toHaveURL(/sheet=tree/);
  const [blank, key] = [page.locator(".sheet").first(), page.locator(".sheet").last()];
  await expect(blank).toContainText("Draw the state-space tree");
  await expect(blank).not.toContainText("27");
  await expect(key).toContainText("The first solution is node 27.");
  await expect(key.getByRole("img")).toHaveAccessibleName(/with 27 nodes/);
  expect(await violationsOn(page)).toEqual([]);
  await press(page, "Boards");
  await expect(key.locator("figure")).toHaveCount(12);
  await expect(key.locator(".board").first()).toBeVisible();

  for (const [address, outcome, nodes] of [
    ["n=4&algorithm=permutations", "The first solution is node 31.", 31],
    ["n=3", "No solution exists: the tree has 19 nodes.", 19],
    ["n=8", "These are the first 40 nodes", 40],
    ["n=32&algorithm=bitmask", "These are the first 9 nodes", 9],
  ]) {
    await open(`#view=worksheet&sheet=tree&${address}`);
    await expect(key).toContainText(outcome);
    await expect(key.getByRole("img")).toHaveAccessibleName(new RegExp(`with ${nodes} nodes`));
  }
});

test("the wordiest worksheets take two pages of Letter paper", async ({ page, open }) => {
  const wordy = "algorithm=arc-consistency&lines=fewest-options&squares=least-constraining";
  for (const address of ["n=8", "n=12", "n=16", "n=8&sheet=tree", "n=16&sheet=tree"]) {
    await open(`#view=worksheet&${wordy}&order=columns&pins=c4&blocked=a1&${address}`);
    await expect(page.locator(".sheet")).toHaveCount(2);
    expect(await pagesOf(page, "Letter"), address).toBe(2);
  }
});

test("after a worksheet, the page prints as it did before", async ({ page, open }) => {
  const looks = async () => {
    await page.emulateMedia({ media: "print" });
    const styles = await page.evaluate(() =>
      ["html", "header"].map((selector) => {
        const { display, backgroundColor, page } = getComputedStyle(
          document.querySelector(selector),
        );
        return [display, backgroundColor, page];
      }),
    );
    await page.emulateMedia({ media: "screen" });
    return styles;
  };
  await open("#n=4");
  const before = await looks();
  await menu(page, "Export");
  await press(page, "Worksheet with answer key");
  await press(page, "Back");
  expect(await looks()).toEqual(before);
});
