// Share keeps what an author draws, and its links and snippets give what its preview shows.
import { expect, menu, press, ready, square, stepOf, test } from "./fixtures.js";

const previewOf = (page) => page.locator("#share-preview n-queens");
const snippet = (page, kind) => page.locator(`#share-${kind}`);
const showAs = (page, mode) => page.locator("#share-mode").selectOption(mode);

/** Opens the script, the iframe and the link in turn, and yields the board of each. */
async function* sharedBoards(page, site) {
  const [script, iframe, link] = await Promise.all(
    ["script", "iframe", "link"].map((kind) => snippet(page, kind).inputValue()),
  );
  for (const url of [site.add(script), site.add(iframe), link]) {
    await page.goto("about:blank");
    await page.goto(url);
    yield ready(page.frames().at(-1).locator("n-queens:visible").first());
  }
}

test("a drawing outlasts a change of mode, and a step, until it is discarded", async ({
  page,
  open,
}) => {
  const board = await open("#n=6");
  const preview = previewOf(page);
  await menu(page, "Share");
  await showAs(page, "diagram");
  await press(page, "Queen");
  await square(preview, 0, 1).click();
  await square(preview, 1, 3).click();
  await press(page, "Highlight");
  await square(preview, 5, 0).click();
  const drawing = /pins="b6 d5".* marks="a1"/;
  for (const mode of ["puzzle", "diagram"]) {
    await showAs(page, mode);
    await expect(preview).toHaveJSProperty("mode", mode);
    await expect(snippet(page, "script")).toHaveValue(drawing);
  }
  await press(page, "Close");
  await press(board, "Step");
  await expect(page).toHaveURL(/step=1/);
  await menu(page, "Share");
  await expect(preview).toHaveJSProperty("pins", "b6 d5");
  await expect(snippet(page, "script")).toHaveValue(drawing);

  await press(page, "Discard the drawing");
  await expect(preview).toHaveJSProperty("marks", "");
  await expect(snippet(page, "link")).toHaveValue(/#n=6&algorithm=backtracking&step=1$/);
});

test("a diagram of the counts by square has the pins, and not the hidden search", async ({
  page,
  open,
}) => {
  const board = await open("#n=8&pins=d8&step=40");
  await press(board, "Solutions by square");
  await menu(page, "Share");
  await showAs(page, "diagram");
  await expect(snippet(page, "script")).toHaveValue(/mode="diagram" pins="d8"/);
});

test("a diagram's iframe stays square in a narrow post", async ({ page, site, open }) => {
  await open("#n=4&mode=diagram&pins=b4");
  await menu(page, "Share");
  await page.goto(site.add(await snippet(page, "iframe").inputValue()));
  await page.setViewportSize({ width: 360, height: 740 });
  const { width, height } = await page.locator("iframe").boundingBox();
  expect(width).toBeLessThan(360);
  expect(height).toBe(width);
});

test("a slide is shared with its range and its controls", async ({ page, site, open }) => {
  await open("#lesson=tree&slide=2");
  await menu(page, "Share");
  await page.locator("#share-from").fill("3");
  await page.locator("#share-to").fill("9");
  await page.locator("#share-controls").selectOption("full");
  await expect(snippet(page, "link")).toHaveValue(/#lesson=tree&slide=2&/);
  for await (const board of sharedBoards(page, site)) {
    const shown = await board.evaluate(({ from, to, controls }) => [from, to, controls]);
    expect(shown).toEqual([3, 9, "full"]);
    expect(await stepOf(board)).toBe(3);
  }
});

test("a puzzle has its buttons, and opens untried", async ({ page, site, open }) => {
  await open("#n=4&pins=b4");
  await menu(page, "Share");
  await page.locator("#share-controls").selectOption("none");
  await showAs(page, "puzzle");
  await square(previewOf(page), 1, 3).click();
  await square(previewOf(page), 2, 0).click();
  await square(previewOf(page), 3, 2).click();
  await expect(page.getByText("Readers won't get your moves")).toBeVisible();
  for await (const board of sharedBoards(page, site)) {
    await expect(board.getByRole("button", { name: "Hint" })).toBeVisible();
    expect(await board.evaluate(({ pins, start }) => [pins, start])).toEqual(["b4", ""]);
  }
});

test("a solved puzzle is shared without its solution, unless that is asked for", async ({
  page,
  open,
}) => {
  await open("#view=play&n=4&start=b4+d3+a2+c1");
  await menu(page, "Share");
  await expect(snippet(page, "link")).toHaveValue(/#view=play&n=4$/);
  await page.getByLabel("Share it with its solution in place").check();
  await expect(snippet(page, "link")).toHaveValue(/#view=play&n=4&start=b4\+d3\+a2\+c1$/);
});

test("a puzzle with no solution has a warning", async ({ page, open }) => {
  await open("#n=4&pins=a4");
  await menu(page, "Share");
  await showAs(page, "puzzle");
  await expect(page.locator("#share-problem")).toHaveText("This puzzle has no solution.");
  await expect(snippet(page, "script")).toHaveValue(/mode="puzzle"/);
  await press(page, "Queen");
  await square(previewOf(page), 0, 0).click();
  await expect(page.locator("#share-problem")).toHaveText("");
});

test("the copy of the embed loads only when it is downloaded", async ({ page, open }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const hasLoaded = () => requests.some((url) => url.includes("embed"));
  await open("#n=4");
  await menu(page, "Share");
  await ready(previewOf(page));
  expect(hasLoaded()).toBe(false);
  await press(page, "Download n-queens.js");
  await expect.poll(hasLoaded).toBe(true);
});

test("a wall shows every solution in each snippet, and leaves the search as it was", async ({
  page,
  open,
  site,
}) => {
  await open("#n=8&step=5");
  await menu(page, "Share");
  await expect(stepOf(previewOf(page))).resolves.toBe(5);
  const search = await snippet(page, "script").inputValue();
  await showAs(page, "wall");
  await expect(previewOf(page).locator(".cards button")).toHaveCount(92);
  await showAs(page, "search");
  await expect(snippet(page, "script")).toHaveValue(search);
  await showAs(page, "wall");
  for await (const board of sharedBoards(page, site)) {
    await expect(board.locator(".cards button")).toHaveCount(92);
  }
});

test("no wall is offered where the solutions aren't known in advance", async ({ page, open }) => {
  for (const link of ["#n=3", "#n=12", "#n=8&algorithm=min-conflicts"]) {
    await page.goto("about:blank");
    await open(link);
    await menu(page, "Share");
    await ready(previewOf(page));
    await expect(page.locator("#share-mode option")).toHaveCount(3);
  }
});

test("Compare's script runs the race that is on screen", async ({ page, open, site }) => {
  await open("#view=compare&n=6&pins=b6&compare=backtracking+forward-checking&until=end");
  await press(page, "Finish");
  const verdict = page.locator("[part=verdict][data-over]");
  const said = await verdict.textContent();
  const statuses = await page.locator(".lanes [part=status]").allTextContents();
  await menu(page, "Share");
  await page.goto(site.add(await snippet(page, "script").inputValue()));
  await expect(page.locator(".lanes [part=status]")).toHaveCount(2);
  await page.locator("n-queens-race").evaluate((race) => race.seek(Infinity));
  await expect(verdict).toHaveText(said);
  await expect(page.locator(".lanes [part=status]")).toHaveText(statuses);
});
