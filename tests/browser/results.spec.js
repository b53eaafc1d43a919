// No result is wrong, and nothing fails in silence.
import { chromium } from "@playwright/test";
import { findChromium } from "../../tools/browsers.js";
import {
  expect,
  lessonOf,
  menu,
  openLesson,
  press,
  SCRIPT,
  sentenceOf,
  stepOf,
  test,
  watchActivity,
} from "./fixtures.js";
import { exportedGif } from "./pixels.js";

test("with a pin, the masks on show add up to free", async ({ open }) => {
  const board = await open("#n=8&algorithm=bitmask&pins=d5&step=1&tab=code");
  const rows = await board.locator(".registers [role=row]").allTextContents();
  const [cols, diag, anti, free] = [2, 4, 6, 7].map((at) => Number.parseInt(rows[at].slice(-8), 2));
  expect([cols, 255 & ~(cols | diag | anti)]).toEqual([0b01010000, free]);
  await expect(board.locator(".live")).toContainText("with the pins in it");
});

test("Predict shows its question with no panel, and has no button at the end", async ({
  page,
  open,
}) => {
  const board = await open("#n=3&panels=");
  await menu(page, "Predict");
  await expect(sentenceOf(board)).toBeVisible();
  await expect(sentenceOf(board)).toContainText("Where does the next queen go?");
  for (let presses = 0; presses < 24; presses++) await page.keyboard.press("ArrowRight");
  await expect(sentenceOf(board)).toHaveText(/No solution exists for a 3×3 board/);
  await expect(sentenceOf(board).getByRole("button")).toHaveCount(0);
});

test("a lesson file's fault is named with its place, and the last good one is kept", async ({
  page,
  open,
}) => {
  await open("#view=learn");
  await openLesson(
    page,
    Buffer.from(lessonOf({ text: "Café", board: { n: 4, to: 999 } }), "latin1"),
  );
  await expect(page.locator(".lesson-text")).toHaveText("Café");
  const withBoard = (board) => lessonOf({ text: "x", board });
  const good = withBoard({ n: 4 });
  for (const [file, message] of [
    [good.replace('"n": 4', '"n": 4, "n": 5'), /Line 9, column 13, in slide 1: "n" is given twice/],
    [withBoard({ n: 4, step: 79 }), /Line 10, .*step is 79, but this search ends at step 78/],
    [
      withBoard({ n: 11, algorithm: "bitmask", from: 1e6 }),
      /from is 1,000,000, but this search ends/,
    ],
    [withBoard({ n: [5] }), /Line 9, .*n must be text, a number, true or false, not an array/],
    [withBoard({ loop: {} }), /loop must be .*, not an object/],
    [good.replace('"x"', `${"[".repeat(20_000)}${"]".repeat(20_000)}`), /nest at most 20 deep/],
    [lessonOf({ text: "`".repeat(130_000) }), /at most 10,000 backticks/],
    [good.replace('"version": 1', '"version": "1"'), /version must be the number 1, not "1"/],
    [good.replace('"title": "Mine",', ""), /"title" is missing/],
  ]) {
    await openLesson(page, file);
    await expect(page.locator("#notice")).toHaveText(message);
  }
  await page.reload();
  await expect(page.locator(".lesson-text")).toHaveText("Café");
});

test("Solutions by square asks before hours of work, and stops on leaving", async ({
  page,
  open,
}) => {
  await watchActivity(page);
  const workers = () => page.evaluate(() => window.activity.workers);
  const board = await open("#n=20&counts");
  await expect(board.locator("[part=progress]")).toContainText(
    /will take about \d+ (minutes|hours|days)/,
  );
  expect(await workers()).toBe(0);
  await press(page, "Count anyway");
  await expect.poll(workers).toBeGreaterThan(0);
  await press(page, "Learn");
  await expect.poll(workers).toBe(0);
});

test("a long way to the next solution points to a quicker one", async ({ page, open }) => {
  const board = await open("#n=32");
  await press(page, "Next solution");
  await expect(board.locator("[part=progress]")).toContainText("fewest options");
});

test("when memory runs out during a seek, it says so, and the next change starts afresh", async ({
  site,
}) => {
  const args = ["--js-flags=--wasm-max-mem-pages=28"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(site.add(`${SCRIPT}<n-queens n="32" step="1e15"></n-queens>`));
  const board = page.locator("n-queens");
  await expect(board.getByRole("alert")).toContainText("run out of memory");
  await expect(board.locator("[part=progress]")).toBeHidden();
  await board.evaluate((element) => Object.assign(element, { n: 6, step: 40 }).ready);
  expect([await stepOf(board), await board.evaluate(({ error }) => error), faults]).toEqual([
    40,
    null,
    [],
  ]);
  await browser.close();
});

test("Share says why a figure wouldn't work", async ({ page, open }) => {
  for (const [address, message] of [
    ["#n=4&loop&from=100&to=200", /ends at step 78/],
    ["#n=4&loop&from=5&to=5", /no step to play/],
    ["#n=4&loop&pins=a1+b2", /no step to play/],
    ["#n=4&loop&controls=none", /Nothing would start this loop/],
  ]) {
    await open(address);
    await menu(page, "Share");
    await expect(page.locator("#share-problem")).toHaveText(message);
    await expect(page.locator("#share-script")).toHaveValue("");
  }
  await page.getByLabel("Base address").fill("https://blog.example/my-post.html");
  await expect(page.locator("#share-problem")).toContainText("Enter the folder");
});

test("extreme speeds round-trip, and an export is named by its true range", async ({
  page,
  open,
}) => {
  const board = await open("#n=1&speed=0.0000001");
  await press(page, "Step");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(board).toHaveJSProperty("speed", 1e-7);
  await menu(page, "Export");
  await page.locator("#take-to").fill("40");
  const gif = await exportedGif(page);
  expect([gif.numFrames(), gif.frameInfo(0).delay]).toEqual([4, 1000]);
  await expect(page.locator("#take-status")).toHaveText(/steps-0-3\.gif$/);
});

test("Compare tells of pins that attack each other", async ({ page, open }) => {
  await open("#view=compare&pins=a1+h8");
  await expect(page.locator("#compare .problem")).toContainText(
    "attack each other along a diagonal",
  );
  await expect(page.locator(".lanes [data-finished]")).toHaveCount(0);
  await expect(page.locator("#compare [part=error]:visible")).toHaveCount(0);
});
