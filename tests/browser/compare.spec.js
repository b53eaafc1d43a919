import { expect, press, test } from "./fixtures.js";

for (const board of ["mode=puzzle&pins=b6&start=d5", "mode=diagram&pins=b6"]) {
  test(`Compare races on the pins of a board that is no search: ${board}`, async ({
    page,
    open,
  }) => {
    await open(`#n=6&${board}`);
    await press(page, "Compare");
    await page.getByLabel("Min-conflicts").check();
    await press(page, "Finish");
    await expect(page.locator(".lanes .hint")).toHaveText(Array(4).fill(/^Solved at step/));
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator(".overlay svg")).toHaveAccessibleName(/^A tree of \d+ nodes/);
  });
}
