import { readFileSync, writeFileSync } from "node:fs";
import {
  downloaded,
  expect,
  expectToWork,
  fileUrl,
  frames,
  menu,
  openLesson,
  press,
  sentenceOf,
  square,
  stepOf,
  test,
} from "./fixtures.js";
import { exportedGif } from "./pixels.js";

test("a clicker alone goes through all the lessons, which fit a projector", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open("#view=learn");
  await menu(page, "Present");
  const seen = new Set();
  for (let clicks = 0; clicks < 260; clicks++) {
    await page.keyboard.press("PageDown");
    await frames(page, 2);
    const [lesson, text, error, height] = await page.evaluate(() => [
      document.querySelector(".slide").dataset.lesson,
      document.querySelector(".lesson-text").textContent,
      document.querySelector("#lesson-board")?.error ?? null,
      document.documentElement.scrollHeight - innerHeight,
    ]);
    const cut = await page
      .locator("#lesson-board pre")
      .evaluateAll((all) =>
        all.some(
          (code) =>
            code.scrollWidth > code.clientWidth ||
            code.scrollHeight > code.clientHeight ||
            Number.parseFloat(getComputedStyle(code).fontSize) < 14,
        ),
      );
    expect([error, height, cut], text).toEqual([null, 0, false]);
    seen.add(lesson);
  }
  expect([...seen]).toEqual([
    "puzzle",
    "backtracking",
    "recursion",
    "tree",
    "flags",
    "bitmasks",
    "pruning",
    "bugs",
    "propagation",
    "local-search",
  ]);
  await expect(page).toHaveURL(/#lesson=local-search&slide=6$/);
});

test("the first lesson lets a learner solve the board", async ({ page, open }) => {
  await open("#lesson=puzzle&slide=2");
  const board = page.locator("#lesson-board");
  for (const [row, col] of [1, 3, 0, 2].entries()) await square(board, row, col).click();
  await expect(sentenceOf(board)).toContainText("Solved!");
  await press(page, "Next");
  await expect(board).toHaveAttribute("start", "a4 c3");
});

test("a teacher's lesson opens from a file; a faulty one names the place", async ({
  page,
  open,
}) => {
  await open("#view=learn");
  const good = readFileSync("tests/data/lesson-v1.json", "utf8");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    menu(page, "Open a lesson file"),
  ]);
  await chooser.setFiles({ name: "mine.json", mimeType: "", buffer: Buffer.from(`\uFEFF${good}`) });
  await expect(page.locator(".lesson-text")).toHaveText("<b>Five</b> queens, from solve(0).");
  await expect.poll(() => stepOf(page.locator("#lesson-board"))).toBe(3);
  for (const [from, to, message] of [
    ['"title"', "title", /Line 4, column 3: this isn't valid JSON/],
    ['"version": 1', '"version": 2', /Line 3, .*version must be the number 1 .a later/],
    ['"n": 5', '"n": 55', /Line 8, .*in slide 1: n must be a whole number from 1 to 32/],
    ['"pins": "a1"', '"pins": "h8"', /in slide 2: pins: h8 is off a 6×6 board/],
    [
      '"predict"',
      '"guess"',
      /in slide 2: .* one of text, board, predict, table, exercise, stage, not "guess"/,
    ],
    [good, "[".repeat(100_000), /mine.json: .*nest at most 20 deep/],
  ]) {
    await openLesson(page, good.replace(from, to));
    await expect(page.locator("#notice")).toHaveText(message);
    await expect(page.locator(".lesson-text")).toContainText("Five");
  }
  await page.reload();
  await expect(page.locator(".lesson-text")).toContainText("Five");
  await press(page, "Next");
  await press(page, "Next");
  await expect(page.locator(".slide td")).toHaveText(["2"]);
});

test("Predict asks for each move, and explains the answer on the board", async ({ page, open }) => {
  const board = await open("#n=4&step=1");
  await menu(page, "Predict");
  await square(board, 1, 1).click();
  await expect(sentenceOf(board)).toContainText(
    "Not quite. Row 1, column 1 is attacked along a diagonal",
  );
  await expect(board.locator(".threat")).toHaveAttribute("d", /M/);
  await press(page, "Continue");
  await expect(sentenceOf(board)).toContainText("Where does the next queen go?");
  await press(page, "The search must turn back");
  await expect(sentenceOf(board)).toContainText("Right. Row 2 has no safe square left");
  await square(board, 1, 3).click();
  await expect.poll(() => stepOf(board)).toBe(10);
  await expect(board).toHaveJSProperty("pins", "");
  await press(page.locator("main"), "Play");
  await expect.poll(() => stepOf(board)).toBe(12);
  await expect(page).toHaveURL(/step=12/);
  await page.keyboard.press("PageDown");
  await expect(sentenceOf(board)).toContainText("Row 3 has no safe square left");
  await page.keyboard.press("PageDown");
  await expect.poll(() => stepOf(board)).toBe(17);
});

test("presenting fills a projector with large type, and help lists the keys", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const board = await open("#step=44");
  await menu(page, "Present");
  await page.keyboard.press("PageDown");
  expect(await stepOf(board)).toBe(45);
  expect(
    await page.evaluate(() => [
      !!document.fullscreenElement,
      document.documentElement.scrollHeight,
    ]),
  ).toEqual([true, 768]);
  expect(
    await sentenceOf(board).evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize)),
  ).toBeGreaterThan(28);
  expect((await board.locator("[part=board]").boundingBox()).width).toBeGreaterThan(550);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Page Down");
  await press(page, "Close");
  await page.keyboard.press("Escape");
  await expect(page.locator("header")).toBeVisible();
});

test("a range of steps as CSV and GIF, each with its limit", async ({ page, open }) => {
  const board = await open("#n=4&labels=one&step=31");
  await menu(page, "Export");
  const lines = `${await downloaded(page, () => press(page, "CSV"))}`.trim().split("\r\n");
  expect([lines.length, lines[0], lines[3], lines[32]]).toEqual([
    33,
    "step,event,row,col,by_row,by_col,queens,tries,placements,backtracks,solutions,checks",
    "2,reject,2,1,1,1,1,2,1,0,0,1",
    "31,solution,,,,,4,26,8,4,1,36",
  ]);
  const gif = await exportedGif(page);
  expect([gif.numFrames(), gif.frameInfo(0).delay, gif.loopCount()]).toEqual([32, 25, 0]);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  gif.decodeAndBlitFrameRGBA(0, pixels);
  expect(
    Math.min(...pixels.slice(-4)),
    "the sentence stands on the page's own light",
  ).toBeGreaterThan(240);
  expect(`${await downloaded(page, () => press(page, "SVG"))}`).toContain("Solution 1");
  await page.locator("#take-to").fill("501");
  await press(page, "Animated GIF");
  await expect(page.locator("#take-status")).toHaveText("A GIF holds at most 500 steps, not 501");
  expect(await stepOf(board)).toBe(31);

  await open("#n=20&step=500");
  await menu(page, "Export");
  await press(page, "Animated GIF");
  await press(page, "Cancel");
  await expect(page.locator("#take-status")).toHaveText("Cancelled.");
});

test("a worksheet prints as blank boards, and a key on its own page", async ({ page, open }) => {
  for (const [address, answers] of [
    ["#n=4", 12],
    ["#n=12&algorithm=fewest-options&pins=c3&theme=dark", 9],
  ]) {
    await open(address);
    await menu(page, "Export");
    await press(page, "Worksheet with answer key");
    await expect(page.locator(".sheet").last().locator("figure")).toHaveCount(answers);
    for (const format of ["A4", "Letter"]) {
      expect(`${await page.pdf({ format })}`.match(/\/Type \/Page\b/g), format).toHaveLength(2);
    }
  }
});

test("the page saves itself as one file that works with no network", async ({
  page,
  context,
  open,
}, info) => {
  await open("#n=8");
  await menu(page, "Use offline");
  const file = await downloaded(page, () => press(page, "Download the one-file page"));
  expect(file.equals(readFileSync("dist/n-queens-offline.html"))).toBe(true);
  writeFileSync(info.outputPath("stick.html"), file);
  await context.setOffline(true);
  await page.goto(fileUrl(info.outputPath("stick.html")));
  await expectToWork(page.locator("#board"));
  await press(page, "Learn");
  await press(page, "Start with lesson 1");
  await expect(page.locator(".lesson-text")).toContainText("A queen attacks");
});
