// What a visitor meets, and how the recursion and the tree are shown.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  downloaded,
  expect,
  frames,
  menu,
  press,
  SCRIPT,
  sentenceOf,
  stateOf,
  stepOf,
  tab,
  test,
} from "./fixtures.js";

/** The lines that are lit, in the order of their numbers. */
const lit = (board) =>
  board
    .locator("pre [aria-current]")
    .evaluateAll((all) =>
      all.sort((a, b) => a.dataset.turn - b.dataset.turn).map((line) => line.textContent.trim()),
    );
const stack = (board) =>
  board
    .locator(".stack li")
    .evaluateAll((all) =>
      all.map(({ children }) => [...children].map((cell) => cell.textContent || "_").join(" ")),
    );

test("a bare address is already moving: dead ends, then a solution, in under 30 s of play", async ({
  page,
  open,
}) => {
  const board = await open("?utm_source=x");
  await expect(board).toHaveJSProperty("playing", true);
  await expect(sentenceOf(board)).toHaveText(/^Solution 1/, { timeout: 60_000 });
  expect((await stateOf(board)).stats.backtracks).toBe(4);
  expect(await board.evaluate(({ state, speed }) => state.step / speed)).toBeLessThan(30);
  await expect(page).toHaveURL(/index\.html\?utm_source=x$/);
  await press(page, "Step back");
  await expect(page).toHaveURL(/#n=4&algorithm=backtracking&step=30/);
});

test("with reduced motion it rests on a dead end, and a link that names a board rests too", async ({
  page,
  open,
}) => {
  const board = await open("#n=4");
  expect(await board.evaluate(({ playing, speed, state }) => [playing, speed, state.step])).toEqual(
    [false, 4, 0],
  );
  await expect(board.locator("[part=stats] dd")).toHaveCount(5);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  await expect(board).toHaveJSProperty("playing", false);
  await expect(sentenceOf(board)).toContainText("Row 3 has no safe square");
});

test("the first screen is quiet, and a larger board gets a speed to match", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  const board = await open();
  await frames(page);
  expect(await page.locator(":is(button, a, input, select):visible").count()).toBeLessThanOrEqual(
    22,
  );
  await expect(board.locator("[part=stats] dt")).toHaveText(["Backtracks", "Solutions"]);
  await expect.poll(() => stepOf(board)).toBeGreaterThan(1);
  await page.locator("#size").fill("8");
  await page.locator("#size").press("Enter");
  await expect(board).toHaveJSProperty("speed", 16);
  await expect(page.getByRole("button", { name: "Next dead end" })).toBeVisible();
  await page.goBack();
  await expect.poll(() => stateOf(board)).toMatchObject({ n: 4 });
  expect(await stepOf(board)).toBeGreaterThan(1);
});

test("a phone has the way into the lessons, and the board in view with its code", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open();
  await expect(page.getByRole("button", { name: "Learn" })).toBeInViewport();
  const board = await open("#n=8&step=45");
  await tab(page, "Code");
  await frames(page);
  const [top, code] = await Promise.all([
    board.locator("[part=board]").boundingBox(),
    board.locator("pre").boundingBox(),
  ]);
  expect(top.y).toBeGreaterThanOrEqual(0);
  expect(code.y + code.height).toBeLessThanOrEqual(640);
});

test("the tree shows alone, and from 1280 px the Code tab has both", async ({ page, open }) => {
  await open("#n=6");
  await expect(page.getByRole("tabpanel")).toHaveCount(1);
  await tab(page, "Code");
  await expect(page.getByRole("tabpanel")).toHaveCount(2);
});

test("the page has what a link preview needs", async ({ page, open }) => {
  await open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await content("title")).toBe(await page.title());
  expect(await content("description")).toContain("Queens");
  expect(PNG.sync.read(readFileSync(`dist/${await content("image")}`))).toMatchObject({
    width: 1200,
    height: 630,
  });
});

test("Compare opens on trees that differ, one over the other; Count with its quick sizes", async ({
  page,
  open,
}) => {
  await open();
  for (const name of ["Compare", "Choose your own", "Watch"]) await press(page, name);
  await expect(page.locator("#size"), "Watch keeps its own board").toHaveValue("4");
  await press(page, "Compare");
  await expect(page.locator(".overlay svg")).toHaveAccessibleName(
    "A tree of 1,725 nodes over the full tree of 2,057",
  );
  expect((await page.locator(".overlay path.cut").getAttribute("d")).match(/M/g)).toHaveLength(
    2057 - 1725,
  );
  await page.locator("#over").selectOption("fewest-options");
  await page.reload();
  await expect(page.locator(".overlay")).toContainText("1,361 nodes");
  await press(page, "Finish");
  await expect(page.locator(".scoreboard td:last-child")).toHaveText(["113", "88", "75"]);
  await press(page, "Count");
  await expect(page.locator("#count .tally")).toContainText("14,772,512", { timeout: 60_000 });
});

test("each step lights all that ran, in order, and the calls pile up and unwind", async ({
  open,
}) => {
  const board = await open("#n=4&tab=code");
  const base = "if row == N: return 1";
  for (const [step, lines, calls] of [
    [0, ["print(solve(0))"], ["solve(0) _ 0"]],
    [
      1,
      ["if safe(row, col):", "queens.append(col)", "found += solve(row + 1)"],
      ["solve(0) 0 0", "solve(1) _ 0"],
    ],
    [3, ["if safe(row, col):"], ["solve(0) 0 0", "solve(1) 1 0"]],
    [9, ["return found", "queens.pop()"], ["solve(0) 0 0", "solve(1) 2 0", "solve(2) returns 0"]],
    [
      31,
      [base],
      ["solve(0) 1 0", "solve(1) 3 0", "solve(2) 0 0", "solve(3) 2 0", "solve(4) returns 1"],
    ],
    [
      32,
      [base, "queens.pop()"],
      ["solve(0) 1 0", "solve(1) 3 0", "solve(2) 0 0", "solve(3) 2 1", "solve(4) returns 1"],
    ],
    [
      78,
      ["return found", "queens.pop()", "print(solve(0))"],
      ["solve(0) returns 2", "solve(1) returns 0"],
    ],
  ]) {
    await board.evaluate((element, step) => element.seek(step), step);
    await expect.poll(() => lit(board), `step ${step}`).toEqual(lines);
    expect(await stack(board), `step ${step}`).toEqual(calls);
  }
  await open("#n=4&algorithm=forward-checking&step=3&code=java&tab=code");
  expect(await lit(board)).toEqual([
    "if (free == 0) return 0;",
    "queens[row] = 0;",
    "free ^= bit;",
  ]);
});

test("the form that stops returns True all the way up, then says that it has stopped", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open("#n=4&step=31&tab=code");
  await press(page, "First only");
  await expect
    .poll(() => lit(board))
    .toEqual(["if row == N: return True", "return True", "if solve(0): print(*queens)"]);
  expect(await stack(board)).toEqual([0, 1, 2, 3, 4].map((row) => `solve(${row}) returns True`));
  const [name, value] = await Promise.all(
    ["span", "b"].map((tag) => board.locator(`.stack li ${tag}`).first().boundingBox()),
  );
  expect(name.x + name.width).toBeLessThanOrEqual(value.x);
  await press(page, "Step");
  await expect(board.locator(".live")).toContainText("stopped at step 31");
  expect(await lit(board)).toEqual([]);
  await press(page, "Java");
  await press(page, "Copy");
  await expect(page.getByRole("button", { name: "Copied." })).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(
    /^class Queens \{\n {2}static final int N = 4;[^@]*static boolean solve[^@]*\}\n$/,
  );
});

test("when presenting, every listing is large and whole", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  for (const algorithm of ["backtracking", "branch-and-bound", "bitmask", "fewest-options"]) {
    const board = await open(`#algorithm=${algorithm}&step=20&tab=code`);
    await menu(page, "Present");
    for (const language of ["Python", "Java", "C++", "JavaScript"]) {
      await press(page, language);
      await frames(page, 4);
      const [size, ...cut] = await board
        .locator("pre")
        .evaluate((code) => [
          Number.parseFloat(getComputedStyle(code).fontSize),
          code.scrollWidth - code.clientWidth,
          code.scrollHeight - code.clientHeight,
          document.documentElement.scrollHeight - innerHeight,
        ]);
      expect(cut, `${algorithm} in ${language}`).toEqual([0, 0, 0]);
      expect(size, `${algorithm} in ${language}`).toBeGreaterThanOrEqual(14);
    }
  }
});

test("nodes say which square they are, and on 4×4 are little boards", async ({ page, open }) => {
  await open("#n=4&step=31&tab=tree");
  await expect(page.locator(".little")).toHaveCount(17);
  await expect(page.locator(".little .is-solved .emblem")).toHaveCount(4);
  await open("#n=5&step=4&tab=tree&labels=chess");
  await expect(page.locator('[id="node-0.0-1.2"]')).toHaveText("c4");
  await expect(page.locator('[id="node-0.3"]')).toHaveText("d5");
});

test("the whole 8×8 tree grows as the search goes, with its solutions", async ({ page, open }) => {
  const board = await open("#n=8&tab=tree");
  const drawn = (selector) =>
    board.locator(selector).evaluateAll(
      (all) =>
        all
          .map((path) => path.getAttribute("d"))
          .join("")
          .split("M").length - 1,
    );
  const grown = () => drawn(".finished-edge, .fruitful-edge, .path-edge");
  expect([await drawn(".dense .edge"), await grown()]).toEqual([2056, 0]);
  await press(page, "Next solution");
  await expect.poll(grown).toBe(113);
  await page.keyboard.press("End");
  await expect.poll(grown).toBe(2056);
  expect(await drawn(".dense .solution")).toBe(92);
  for (const key of ["End", "Enter"]) await page.getByRole("tree").press(key);
  expect((await stateOf(board)).path[0]).toEqual({ row: 0, col: 7 });
});

test("the tree exports as SVG and PNG, also where it isn't on show", async ({
  page,
  open,
  host,
}) => {
  await open("#n=4&step=31&tab=solutions");
  await menu(page, "Export");
  const svg = `${await downloaded(page, () => press(page, "Tree as SVG"))}`;
  expect(svg).toContain("The search tree of a 4×4 board, at step 31");
  expect(svg).not.toMatch(/var\(|class=/);
  const { width, data } = PNG.sync.read(await downloaded(page, () => press(page, "Tree as PNG")));
  const green = data.filter((value, at) => at % 4 === 0 && value === 0x08 && data[at + 1] === 0x77);
  expect([width, green.length > 500]).toEqual([1984, true]);

  const board = await host(`${SCRIPT}<n-queens n="20" step="5000000" panels=""></n-queens>`);
  const [folded, refusal] = await board.evaluate(async (element) => [
    await (await element.export("svg", { of: "tree" })).text(),
    await element.export("svg", { of: "code" }).catch((error) => error.message),
  ]);
  expect([/\dK</.test(folded), folded.includes("…"), refusal]).toEqual([
    true,
    false,
    'of must be one of board, tree, not "code"',
  ]);
});
