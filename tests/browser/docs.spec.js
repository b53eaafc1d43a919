import { blocks, PAGES } from "../docs.js";
import { expect, expectToWork, ready, SCRIPT, test, watchActivity } from "./fixtures.js";

test("every HTML snippet in the docs shows a working board", async ({ page, site }) => {
  const snippets = PAGES.flatMap((file) => blocks(file, "html"));
  expect(snippets.length).toBeGreaterThan(5);
  for (const snippet of snippets) {
    await page.goto(site.add(snippet.replace(/src="\/?/g, 'src="/dist/')));
    const board = await ready(page.frames().at(-1).locator("n-queens").first());
    await expect(board, snippet).toHaveJSProperty("error", null);
    await expect(board.locator(".board:visible, .cards:visible").first()).toBeVisible();
  }
});

test("the documented policy allows everything, workers too", async ({ page, host }) => {
  await watchActivity(page);
  const violations = [];
  page.on("console", (message) => violations.push(message.text()));
  const policy = blocks("docs/embedding.md", "text")[0].trim();
  await expectToWork(
    await host(`${SCRIPT}<n-queens></n-queens>`, { "content-security-policy": policy }),
  );
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => window.activity.started)).toBeGreaterThan(0);
});

test("the documented lesson opens", async ({ page, open }) => {
  await open("#view=learn");
  const buffer = Buffer.from(blocks("docs/lessons.md", "json")[0]);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "five.json", mimeType: "application/json", buffer });
  await expect(page.locator(".lesson-text")).toContainText("Step until the board is full");
});
