// The languages that load on demand: Java, C, C++ and TypeScript.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import {
  checkFile,
  ENDLESS,
  editor,
  expectVerdict,
  JAVASCRIPT,
  litLines,
  ON_DEMAND,
  resultOf,
} from "./checking.js";
import { expect, fileUrl, press, stateOf, test } from "./fixtures.js";

const MAX_GZIPPED_BYTES = 700_000;

/** A right program gets its verdict, and its search can be stepped through on the board. */
async function expectToRun(page, program) {
  const { placements } = await expectVerdict(page, program, "correct");
  expect(placements).toBe(152);
  const board = page.locator("#check-board");
  await board.evaluate(async (element) => {
    await element.ready;
    await element.seek(1);
  });
  expect(await stateOf(board)).toMatchObject({ n: 6, step: 1 });
  await expect(board).toContainText("puts a queen on row 0, column 0");
  await expect(litLines(page)).toContainText("queens");
}

for (const [language, program] of Object.entries(ON_DEMAND)) {
  test(`from disk, ${language} loads when it is needed, within its size`, async ({ page }) => {
    const files = [];
    page.on("request", (request) => {
      if (/^file:.*\.js$/.test(request.url())) files.push(fileURLToPath(request.url()));
    });
    await page.goto(`${fileUrl("dist/index.html")}#view=check`);
    await expectVerdict(page, JAVASCRIPT, "correct");
    expect(files.splice(0).join()).not.toMatch(/language|tree-sitter|worker/);

    await expectToRun(page, program);
    await expect(page.locator(".tok-keyword").first()).toBeVisible();
    const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    // A runner that had come with check.js would leave next to nothing to load here.
    expect(total).toBeGreaterThan(50_000);
    expect(total).toBeLessThan(MAX_GZIPPED_BYTES);
  });
}

test("served, each language runs, even after a program that never ends", async ({ page, open }) => {
  await open("#view=check");
  for (const [language, program] of Object.entries(ON_DEMAND)) {
    await expectVerdict(page, ENDLESS[language].loop, "endless", "still running");
    await expectVerdict(page, ENDLESS[language].recursion, "endless", "recursion never ends");
    await expectToRun(page, program);
  }
});

test("the one-file page has each language in it, and the exercises", async ({ page }) => {
  const files = [];
  page.on("request", (request) => request.url().startsWith("file:") && files.push(request.url()));
  await page.goto(`${fileUrl("dist/n-queens-offline.html")}#view=check`);
  await press(page, "Find the bug in one of ours");
  await expect(editor(page)).toContainText("console.log");
  for (const program of Object.values(ON_DEMAND)) await expectToRun(page, program);
  expect(files).toHaveLength(1);
});

test("if a language fails to load, the page says so, and Retry goes on", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).waitFor();
  const pattern = "**/parts/*.js*";
  await page.route(pattern, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  for (const program of [ON_DEMAND.java, ON_DEMAND.typescript]) {
    await editor(page).fill(program);
    await press(page, "Check it");
    await expect(page.locator("#check-status")).toContainText("could not be loaded");
  }
  await page.unroute(pattern);
  await press(page, "Retry");
  expect((await resultOf(page)).kind).toBe("correct");
  expect((await checkFile(page, ON_DEMAND.java)).kind).toBe("correct");
});

test("a read out of bounds shows its line, its calls and the square that was being tested", async ({
  page,
  open,
}) => {
  await open("#view=check");
  const program = ON_DEMAND.cpp.replace("queens[r] == col", "queens[r + col] == col");
  await expectVerdict(page, program, "error", "queens[r + col] goes out of bounds");
  await expect(litLines(page)).toContainText("queens[r + col]");
  await expect(page.locator("#check-stack")).toContainText("row=2)col=3");
  await expect(page.locator("#check-board")).toContainText("gets no further than row");
});

test("the editor colours and indents Java, C and C++", async ({ page, open }) => {
  for (const [language, start] of [
    ["java", "static void solve() {"],
    ["c", "static void solve(void) {"],
    ["cpp", "static void solve() {"],
  ]) {
    await open(`#view=check&as=${language}`);
    await editor(page).fill(start);
    await expect(page.locator(".tok-keyword").first()).toHaveText("static");
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.type("\nreturn;\n}");
    expect(await page.locator(".cm-line").allTextContents()).toEqual([start, "    return;", "}"]);
  }
});
