import { expect, frames, SCRIPT, test } from "./fixtures.js";

test("code that is out of sight is measured only when it comes into view", async ({
  page,
  site,
}) => {
  const count = 40;
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  await page.setViewportSize({ width: 700, height: 600 });
  const figure = '<n-queens panels="code" code="java" step="9"></n-queens>';
  await page.goto(site.add(SCRIPT + figure.repeat(count)));
  const boards = page.locator("n-queens");
  await boards.evaluateAll((all) => Promise.all(all.map((board) => board.ready)));
  await frames(page);
  // To fit one listing to its box takes about nine layouts.
  const { metrics } = await session.send("Performance.getMetrics");
  expect(metrics.find(({ name }) => name === "LayoutCount").value).toBeLessThan(6 * count);

  const fit = (board) =>
    board.locator("pre").evaluate((pre) => [getComputedStyle(pre).fontSize, pre.scrollTop]);
  const first = await fit(boards.first());
  await boards.last().scrollIntoViewIfNeeded();
  await expect.poll(() => fit(boards.last())).toEqual(first);
});
