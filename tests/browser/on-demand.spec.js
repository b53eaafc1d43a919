// Views and dialogs load when they are first needed, and a file that fails to load can be retried.
import { breakFile, expect, fileUrl, loaded, menu, paste, press, ready, test } from "./fixtures.js";

test("from disk, the first screen is four files and its fonts, and each view and dialog follows", async ({
  page,
}) => {
  const files = [];
  page.on("request", (request) => {
    if (request.url().startsWith("file:")) files.push(request.url().split(/\/dist\/|\?/)[1]);
  });
  await page.goto(fileUrl("dist/index.html"));
  await ready(page.locator("#board"));
  const withoutFonts = files.filter((name) => !name.startsWith("fonts/"));
  expect(withoutFonts.sort()).toEqual([
    "index.html",
    "page.css",
    "page.js",
    "parts/built-solver-wasm.js",
  ]);

  await menu(page, "Share");
  await press(page.locator("#share"), "Close");
  for (const name of ["Play", "Compare", "Count", "Learn", "Watch"]) {
    await press(page.locator("nav"), name);
    await expect(page.getByRole("region", { name })).toBeVisible();
  }
  expect(files.join()).not.toMatch(/reader|embed-copy/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await paste(page, "2 4 1 3");
  await expect(page.locator("#position-verdict")).toContainText("This is a solution.");
  expect(files.join()).toMatch(/reader/);
});

test("a link to a view that fails to load is kept, and Retry opens it", async ({ page, open }) => {
  const mend = await breakFile(page, "views-learn-view");
  await open("#lesson=tree&slide=2");
  await expect(page.locator("#notice")).toContainText("parts/views-learn-view.js could not be");
  await mend();
  await press(page, "Retry");
  await expect(page).toHaveURL(/#lesson=tree&slide=2$/);
  await expect(page.locator(".lesson-text")).toBeVisible();
});

test("an address that is typed in and fails to load stays in the history", async ({
  page,
  open,
}) => {
  const mend = await breakFile(page, "views-learn-view");
  await open("#n=8&autoplay");
  await page.goto(page.url().replace(/#.*/, "#lesson=tree&slide=2"));
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  await mend();
  await page.goBack();
  await expect(page.locator(".lesson-text")).toBeVisible();
  await expect(page).toHaveURL(/#lesson=tree&slide=2$/);
});

test("a dialog that fails to load offers Retry", async ({ page, open }) => {
  const mend = await breakFile(page, "export-dialog");
  await open("#n=5");
  await menu(page, "Export");
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  await mend();
  await press(page, "Retry");
  await expect(page.locator("#take")).toBeVisible();
});

test("a solver that fails to load is named on the board, and is asked for again", async ({
  page,
  open,
}) => {
  const mend = await breakFile(page, "built-solver-wasm");
  const board = await open("#n=5");
  await expect(board.getByRole("alert")).toContainText("parts/built-solver-wasm.js could not be");
  await mend();
  await press(page, "Play");
  await press(page, "Easy");
  await expect(page.locator("#challenge")).toBeVisible();
});

test("a count whose counter fails to load says so, and the next one works", async ({
  page,
  open,
}) => {
  const mend = await breakFile(page, "engine-counter");
  await open("#n=6");
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText("parts/engine-counter.js could not be");
  await mend();
  await menu(page, "Count solutions");
  await expect(page.locator("#notice")).toContainText("4 solutions");
});

test("a view that fails after the user has gone elsewhere changes nothing", async ({
  page,
  open,
}) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await breakFile(page, "views-count-view", held);
  await open("#n=5");
  for (const name of ["Count", "Learn"]) await page.getByRole("button", { name }).click();
  await expect(page.locator("#contents")).toBeVisible();
  await page.keyboard.press("?");
  release();
  await loaded(page);
  await expect(page.locator("#help")).toBeVisible();
  await expect(page.locator("#notice")).toHaveText("");
});
