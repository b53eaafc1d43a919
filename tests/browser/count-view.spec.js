import { expect as baseExpect, press, test } from "./fixtures.js";

// These wait for real counts, however slow the machine, so only the test's own limit applies.
const expect = baseExpect.configure({ timeout: 0 });
test.describe.configure({ timeout: 300_000 });

const countRow = (page, n) =>
  page
    .getByLabel("Counts and times")
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name: `${n}`, exact: true }) });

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
