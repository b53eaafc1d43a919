import { readFileSync } from "node:fs";
import { downloaded, expect, menu, press, ready, stateOf, test } from "./fixtures.js";

const snippet = (page, kind) => page.locator(`#share-${kind}`).inputValue();

test("each snippet works in a blank page, and shows what was on screen", async ({
  page,
  site,
  open,
}) => {
  const expected = await stateOf(await open("#n=6&algorithm=bitmask&pins=b6&order=columns&step=3"));
  await menu(page, "Share");
  for (const name of ["Stats", "Code", "Solutions"])
    await page.getByRole("checkbox", { name }).uncheck();
  await page.locator("#share-controls").selectOption("minimal");
  await page.locator("#share-to").fill("5");
  expect(await stateOf(page.locator("#share-preview n-queens"))).toEqual(expected);
  const [link, iframe, script] = await Promise.all(
    ["link", "iframe", "script"].map((kind) => snippet(page, kind)),
  );

  for (const url of [link, site.add(iframe), site.add(script)]) {
    await page.goto("about:blank");
    await page.goto(url);
    const frame = page.frames().at(-1);
    const board = await ready(frame.locator("n-queens").first());
    expect(await stateOf(board)).toEqual(expected);
    expect(await board.evaluate(({ panels, controls, to }) => [panels, controls, to])).toEqual([
      "explain tree",
      "minimal",
      5,
    ]);
    expect(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(
      true,
    );
    await expect(frame.locator("header")).toHaveCount(url === link ? 1 : 0);
  }
});

test("the board alone survives the trip through an iframe's address", async ({
  page,
  site,
  open,
}) => {
  await open("#panels=&controls=none&from=3&to=9&loop");
  await menu(page, "Share");
  await page.getByLabel("Autoplay").check();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.add(await snippet(page, "iframe")));
  const board = await ready(page.frameLocator("iframe").locator("n-queens"));
  expect(await board.evaluate(({ panels, loop, state }) => [panels, loop, state.step])).toEqual([
    "",
    true,
    3,
  ]);
});

test("a local address is flagged; another can be given, and stays text", async ({ page, open }) => {
  await open("#n=8");
  await menu(page, "Share");
  await expect(page.getByText("Readers can't reach this address")).toBeVisible();
  const file = await downloaded(page, () => press(page, "Download n-queens.js"));
  expect(file.equals(readFileSync("dist/n-queens.js"))).toBe(true);
  await page.getByLabel("Base address").fill('https://blog.example/a"><b>');
  await expect(page.getByText("Readers can't reach this address")).toBeHidden();
  expect(await snippet(page, "script")).toContain(
    'src="https://blog.example/a&quot;&gt;&lt;b&gt;/n-queens.js"',
  );
  await page.getByLabel("Base address").fill("javascript:alert(1)");
  await expect(page.locator("#share-problem")).toContainText("must start with https://");
});

test("what is shared keeps the open tab, and a lesson keeps its link", async ({ page, open }) => {
  await open("#n=8");
  await page.getByRole("tab", { name: "Code" }).click();
  await menu(page, "Share");
  expect(await snippet(page, "script")).toContain('tab="code"');
  await open("#lesson=tree&slide=2");
  await menu(page, "Share");
  expect(await snippet(page, "link")).toMatch(/#lesson=tree&slide=2$/);
});
