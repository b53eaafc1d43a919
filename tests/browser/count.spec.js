import { countsOf } from "../published.js";
import {
  countingDone,
  expect,
  menu,
  press,
  SCRIPT,
  test,
  unfoldCountTables,
  watchActivity,
} from "./fixtures.js";

const exact = (page) => page.getByLabel("Counts and times").locator("tbody tr");

test("the Count view fills its table and plots both methods", async ({ page, open }) => {
  await open("#view=count");
  await unfoldCountTables(page);
  await page.getByLabel("Up to n").fill("33");
  await press(page, "Start counting");
  await expect(page.locator("#count").getByRole("status")).toContainText("1 to 32");
  await page.getByLabel("Up to n").fill("13");
  await press(page, "Start counting");
  await countingDone(page);
  await expect(exact(page).last()).toHaveText(/^1373,7129,233.*s.*s$/);
  await expect(page.locator(".chart .curve")).toHaveCount(2);
});

test("the board's count asks before taking minutes, and can be cancelled", async ({
  page,
  open,
}) => {
  await watchActivity(page);
  await open("#pins=b4+d5");
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText("2 ways to finish");
  await open("#n=22");
  await menu(page, "Count solutions");
  await expect(page.locator("#confirm")).toContainText(/will take about|too slow to say/);
  expect(await page.evaluate(() => window.activity.workers)).toBe(0);
  await press(page, "Count anyway");
  await expect(page.locator("#notice")).toContainText(/about \d+ \w+ left/);
  await press(page, "Cancel");
  expect(await page.evaluate(() => window.activity.workers)).toBe(0);
  await open("#n=23");
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText("too large to count exactly");
});

test("a worker that is killed without a word has its units redone", async ({ page, host }) => {
  await page.addInitScript(() => {
    let first = true;
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        if (first) this.addEventListener("message", () => this.terminate());
        first = false;
      }
    };
  });
  const board = await host(`${SCRIPT}<n-queens n="16"></n-queens>`);
  expect(await board.evaluate((element) => element.count({ workers: 2 }))).toEqual(countsOf(16));
});

test("the Count view's times leave out the loading of the solver", async ({ page, open }) => {
  await page.addInitScript(() => {
    // By the page's clock, loading takes an hour.
    const [now, { instantiate }] = [performance.now.bind(performance), WebAssembly];
    WebAssembly.instantiate = (...args) => {
      performance.now = () => now() + 3_600_000;
      return instantiate(...args);
    };
  });
  await open("#view=count&up-to=4");
  await expect(exact(page)).toHaveText(/^421.*s.*s$/);
  await expect(exact(page)).not.toContainText("min");
});
