import { expect as baseExpect, press, test, unfoldCountTables } from "./fixtures.js";

// These wait for real counts, however slow the machine, so only the test's own limit applies.
const expect = baseExpect.configure({ timeout: 0 });
test.describe.configure({ timeout: 300_000 });

const countRow = (page, n) =>
  page
    .getByLabel("Counts and times")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: `${n}`, exact: true }) });

test("untouched, it counts up to 16×16 and draws every size; a press counts one more", async ({
  page,
  open,
}) => {
  await open("#view=count");
  await expect(page.locator(".tally")).toContainText("14,772,512 solutions on the 16×16 board");
  await expect(page.locator(".outlook")).toContainText(/about [\d.]+ × 10²² solutions.* years/);
  await expect(page.locator(".stair[data-kind=counted]")).toHaveCount(12);
  await expect(page.locator(".stair").last().locator("b")).toHaveCount(23);
  await expect(page.getByLabel("Counts and times")).toBeHidden();

  await press(page, "Count 17×17");
  await expect(page.locator(".tally")).toContainText("95,815,104 solutions on the 17×17 board");
  await expect(page.locator(".stair[data-kind=now]")).toHaveText("9581510417×17");
  await expect(page.getByRole("button", { name: "Count 18×18" })).toBeEnabled();
});

test("nothing is cut on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 667 });
  await open("#view=count");
  await unfoldCountTables(page);
  await expect(page.locator(".outlook")).toContainText("years");
  const cut = await page
    .locator("#count :is(.table, .tally strong, .stair > :first-child)")
    .evaluateAll((all) =>
      all.flatMap((box) => {
        const { left, right } = box.getBoundingClientRect();
        const isCut = left < 0 || right > innerWidth || box.scrollWidth > box.clientWidth;
        return isCut ? box.textContent : [];
      }),
    );
  expect(cut).toEqual([]);
});

test("the quick sizes have figures, whatever size the link named", async ({ page, open }) => {
  await open("#view=count&up-to=8");
  await expect(countRow(page, 8)).toContainText("92");
  await page.getByLabel("Up to n").fill("16");
  await expect(countRow(page, 9)).toContainText("352");
  await expect(countRow(page, 13)).toContainText("73,712");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.getByLabel("Up to n").fill("30");
  await expect(page.getByRole("alert")).toContainText("Exact counts stop at n = 22");
});

test("finished rows stay when a smaller count is run, or a larger one cancelled", async ({
  page,
  open,
}) => {
  // The largest sizes ask before they go on, which may come before Cancel is pressed.
  await page.addLocatorHandler(page.locator("#confirm"), () => press(page, "Count anyway"));
  await open("#view=count&up-to=22");
  await press(page, "Start counting");
  await expect(countRow(page, 14)).toContainText("365,596");
  await press(page, "Cancel");
  await press(page, "Start counting");
  await press(page, "Cancel");
  await expect(page.locator("#count-status")).toHaveText("Cancelled.");
  await expect(countRow(page, 14)).toContainText("365,596");

  await page.getByLabel("Up to n").fill("5");
  await press(page, "Start counting");
  await page.getByLabel("Up to n").fill("14");
  await expect(countRow(page, 14)).toContainText("365,596");
});

test("the size on offer is always the one after the last that was counted", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.offers = new Set();
    new MutationObserver(() => {
      const button = document.querySelector(".count-answer .primary");
      const tally = document.querySelector(".tally")?.textContent.match(/the (\d+)×/);
      if (tally && /\d/.test(button.textContent))
        window.offers.add(`${tally[1]} ${button.textContent}`);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await open("#view=count");
  await expect(page.getByRole("button", { name: "Count 17×17" })).toBeEnabled();
  const offers = await page.evaluate(() => [...window.offers]);
  expect(offers).toContain("16 Count 17×17");
  for (const offer of offers) {
    const [counted, offered] = offer.match(/\d+/g).map(Number);
    expect(offered).toBe(counted + 1);
  }
});
