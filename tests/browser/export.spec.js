import { expect, menu, test } from "./fixtures.js";
import { exportedGif } from "./pixels.js";

test("a GIF's fastest and slowest speeds are those that the dialog gives", async ({
  page,
  open,
}) => {
  for (const [speed, secondsPerStep] of [
    ["max", 1 / 5],
    ["0.01", 10],
  ]) {
    await open(`#n=4&step=1&speed=${speed}`);
    await menu(page, "Export");
    await expect(page.locator("#take")).toContainText("one step in 10 seconds to 5 a second");
    const gif = await exportedGif(page);
    // A GIF's delays are in hundredths of a second.
    expect(gif.frameInfo(0).delay).toBe(100 * secondsPerStep);
  }
});

test("a worksheet's link to a puzzle traces the search of its pins", async ({ page, open }) => {
  await open("#view=worksheet&n=6&mode=puzzle&pins=b6&start=d5");
  await expect(page.locator(".sheet").last()).toContainText("The first solution is reached");
});
