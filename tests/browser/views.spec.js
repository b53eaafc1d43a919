import {
  expect,
  frames,
  menu,
  paste,
  press,
  sentenceOf,
  square,
  stateOf,
  stepOf,
  tab,
  test,
} from "./fixtures.js";

const pathsIn = async (locator) => ((await locator.getAttribute("d")).match(/M/g) ?? []).length;

async function pointAt(page, locator) {
  const { x, y, width, height } = await locator.locator("path").last().boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
}

test("small trees show whole; a node previews its board and goes there", async ({ page, open }) => {
  await open("#n=6");
  await expect(page.getByRole("treeitem")).toHaveCount(153);
  const board = await open("#n=4");
  await expect(page.getByRole("treeitem")).toHaveCount(17);
  await pointAt(page, page.locator('[id="node-0.1-1.3-2.0"]'));
  await expect(board.locator(".board .queen")).toHaveCount(3);
  expect(await stepOf(board)).toBe(0);
  await page.mouse.down();
  await page.mouse.up();
  expect(await stepOf(board)).toBe(27);
  await page.getByRole("tree").focus();
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  expect((await stateOf(board)).path).toEqual([{ row: 0, col: 2 }]);
});

test("large trees fold finished subtrees, and can be stepped by meaning", async ({
  page,
  open,
}) => {
  const board = await open("#n=9&step=1");
  await press(page, "Skip subtree");
  await expect(
    page
      .getByRole("treeitem", { name: "row 0, column 0: 833 nodes, 28 solutions", exact: false })
      .filter({ has: page.locator(".folded") }),
  ).toBeVisible();
  await press(page, "Next dead end");
  await expect(sentenceOf(board)).toHaveText(
    /has no safe square, so the queen in row \d must move/,
  );
  expect(await pathsIn(board.locator(".threat"))).toBe(9);
  await open("#n=32&algorithm=bitmask&step=30000000");
  await expect(page.getByRole("treeitem", { name: /: [\d,]{7,} nodes/ }).first()).toBeVisible();
  await expect(page.getByRole("treeitem", { name: /: finished$/ })).toHaveCount(0);
  expect(await page.getByRole("treeitem").count()).toBeLessThan(400);
});

test("every view of a step is the same, however it was reached", async ({ page, open }) => {
  const look = async (board) => {
    await frames(page, 3);
    return board.evaluate(({ shadowRoot }) => {
      // A wave shows nothing once it has passed.
      const marks = [...shadowRoot.querySelectorAll(".board :not(.wave) > path")].map(
        (path) => path.parentNode.cloneNode().outerHTML + path.outerHTML,
      );
      const panel = [...shadowRoot.querySelectorAll(".panel-body *")].map((node) =>
        [...node.attributes]
          .map(({ name, value }) => `${name}=${value}`)
          .sort()
          .concat(node.textContent),
      );
      return [marks.sort(), panel];
    });
  };
  for (const panel of ["tree", "code", "solutions"]) {
    const board = await open(`#algorithm=bitmask&panels=${panel}&step=1500&found=40`);
    const expected = await look(board);
    await board.evaluate(async (element) => {
      await element.seek(1540);
      for (let i = 0; i < 40; i++)
        await element.back().then(() => new Promise(requestAnimationFrame));
    });
    expect(await look(board), panel).toEqual(expected);
  }
});

test("the code lights its line, and its data lights the board", async ({ page, open }) => {
  const board = await open("#algorithm=branch-and-bound&step=2");
  await tab(page, "Code");
  await expect(board.locator("pre [aria-current]")).toHaveText([
    /if cols\[col\] or diag/,
    /continue/,
  ]);
  await press(page, "C++");
  await press(page, "Step back");
  await expect(board.locator('pre [data-turn="2"]')).toContainText("anti[a] = true;");
  await board.locator("#registers-3-2").hover();
  await expect.poll(() => pathsIn(board.locator(".ray"))).toBe(3);

  await open("#algorithm=bitmask&step=2&panels=code");
  await press(page, "JavaScript");
  const rows = [
    "col01234567",
    "squares••••",
    "cols10100000",
    "diag was01100000",
    "diag <<100110000",
    "anti was00100000",
    "anti >>101000000",
    "free00001111",
    "next bit00001000",
  ];
  await expect(board.locator(".registers [role=row]")).toHaveText(rows);
  await open("#n=32&algorithm=bitmask&code=javascript&tab=code");
  await expect(board.locator(".live")).toContainText("up to N = 31");
});

test("the gallery groups 92 solutions into 12, and goes to one", async ({ page, open }) => {
  const board = await open("#n=8");
  await tab(page, "Solutions");
  await press(page, "Find all");
  await expect(board.locator(".gallery")).toContainText("92 solutions in all");
  await press(page, "Group by symmetry");
  await expect(board.locator(".cards button:visible")).toHaveCount(12);
  await board.locator(".cards button").nth(1).click();
  await expect(sentenceOf(board)).toHaveText(/^Solution 2/);
  await open("#n=11&algorithm=bitmask&panels=solutions&step=9999999");
  await expect(board.locator(".gallery")).toContainText(
    "2,680 solutions so far; the first 1,000 are kept",
  );
});

test("pins: by pointer and keyboard, their attacks, and solutions by square", async ({
  page,
  open,
}) => {
  const board = await open("#labels=chess");
  await square(board, 4, 1).click();
  await board.getByRole("grid", { name: "board" }).focus();
  for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(sentenceOf(board)).toHaveText(
    "The pins on c5 and on b4 attack each other along a diagonal.",
  );
  expect(await pathsIn(board.locator(".threat"))).toBe(1);
  await expect(page.getByRole("treeitem")).toHaveAccessibleName("the start: a dead end");
  for (const key of ["Space", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await press(page, "Solutions by square");
  await expect(board.locator("[part=pins]")).toContainText("2 ways to finish");
  await press(page, "Clear pins");
  await expect(board.locator(".hints text").first()).toHaveText("4");
  await expect(square(board, 0, 3)).toHaveAccessibleName("d8: safe, 18 solutions");
  await open("#n=20");
  await press(page, "What if…");
  await press(page, "Solutions by square");
  await press(page, "Cancel");
  await expect(board.locator("[part=progress]")).toBeHidden();
});

test("Compare runs algorithms on one clock, and is honest about the tree", async ({
  page,
  open,
}) => {
  await open("#view=compare&compare=backtracking+branch-and-bound+forward-checking");
  await expect(page.locator("n-queens-race n-queens")).toHaveCount(3);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  const steps = await page
    .locator("n-queens-race n-queens")
    .evaluateAll((all) => all.map(({ state }) => state.step));
  expect(steps).toEqual([2, 2, 2]);
  await expect(page.locator(".scoreboard")).toContainText("Compare the totals at the finish");
  await press(page, "Finish");
  await expect(page.locator(".lanes [data-finished]")).toHaveCount(3);
  await expect(page.locator(".scoreboard td:last-child")).toHaveText(["113", "113", "88"]);
  await page.getByLabel("Run to").selectOption("end");
  await press(page, "Finish");
  await expect(page.locator(".scoreboard td:nth-child(3)").first()).toHaveText("46,752");
  await expect(page.locator(".scoreboard")).toContainText("walks the same tree as backtracking");
  await press(page, "Smaller board");
  await expect
    .poll(async () => (await stateOf(page.locator("n-queens-race n-queens").first())).n)
    .toBe(7);
});

test("a pasted position gets a reading and a verdict", async ({ page, open }) => {
  const board = await open("#step=5");
  await menu(page, "Paste");
  for (const [text, verdict] of [
    ["QB4; Qd5", /Give the size for a verdict.$/],
    ["n = 8\nQB4; Qd5", /2 ways to finish/],
    ["a1 h8", /h8 .* and a1 .* attack each other/],
    [".Q..\n...\nQ...\n..Q.", /line 2 has 3 squares, not 4/i],
    ["<b>j5</b> j5", /"<b>j5<" is not a chess square/],
    ["2 4 1 3", /counted from 1.*This is a solution/],
  ]) {
    await page.locator("#position-text").fill(text);
    await expect(page.locator("#position-verdict")).toHaveText(verdict);
    await expect(page.locator("#position-verdict *")).toHaveCount(0);
  }
  expect(await stepOf(board)).toBe(5);
  await press(page, "Transpose");
  await press(page, "Put it on the board");
  expect((await stateOf(board)).pins.map(({ col }) => col)).toEqual([2, 0, 3, 1]);
  await expect(sentenceOf(board)).toContainText("this is a solution");
});

test("a real paste on the page is read once", async ({ page, open }) => {
  await open("#n=8");
  await paste(page, "0 4 7 5 2 6 1 3");
  await expect(page.locator("#position-text")).toHaveValue("0 4 7 5 2 6 1 3");
  await expect(page.locator("#position-verdict")).toContainText("This is a solution");
});
