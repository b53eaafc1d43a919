// Marking a class, and setting its homework.
import { mkdirSync, writeFileSync } from "node:fs";
import { zipOf } from "../check/zips.js";
import { scratch } from "../outside.js";
import { violationsOn } from "./axe.js";
import {
  chooseTask,
  dropPaths,
  editor,
  JAVASCRIPT,
  ONE_DIAGONAL,
  resultOf,
  storedText,
  verdict,
} from "./checking.js";
import { breakFile, downloaded, expect, fileUrl, menu, press, test } from "./fixtures.js";

const BOTH_BOARDS = "1 3 0 2\n2 0 3 1\n";
const row = (page, file) => page.locator(`#class [data-file="${file}"]`);
const status = (page) => page.locator("#class-status");
const marked = (page, text) => expect(status(page)).toHaveText(text, { timeout: 80_000 });
const kinds = (page) =>
  page
    .locator("#class [data-file]")
    .evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.file} ${dataset.kind}`));

const openFiles = (page, files) =>
  page.locator("input[type=file]").setInputFiles(
    Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(content),
    })),
  );

async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-scheme", colorScheme);
    expect(await violationsOn(page)).toEqual([]);
  }
}

test("a zip is marked, grouped, sorted and saved, and nothing of it is stored", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await chooseTask(page, "all");
  const zip = await zipOf({
    "ana/q.js": Buffer.from(`\ufeff${JAVASCRIPT.replaceAll("\n", "\r\n")}`, "utf16le"),
    "ana/notes.txt": "It took me 4 hours.\nfor each row: try each column\n",
    "ana/out.txt": BOTH_BOARDS,
    "bo.zip": await zipOf({ "q.js": ONE_DIAGONAL }),
    "al/q.js": "Array.prototype.push = Math.abs = null;\nwhile (true);",
    "cy/q.txt": ONE_DIAGONAL,
    "di/out.txt": BOTH_BOARDS,
    "di/report.docx": "PK",
  });
  await openFiles(page, { "class.zip": zip });
  await marked(page, "2 of 5 are correct.");
  expect(await kinds(page)).toEqual([
    "al/q.js endless",
    "ana/q.js correct",
    "bo.zip/q.js unsafe",
    "cy/q.txt unsafe",
    "di/out.txt correct",
    "ana/notes.txt skipped",
    "ana/out.txt skipped",
    "di/report.docx skipped",
  ]);
  await expect(row(page, "di/out.txt")).toContainText("no program was run");
  await expect(page.getByText("A verdict is no grade")).toBeVisible();
  await expectAccessible(page);

  const csv = `${await downloaded(page, () => press(page, "Save as CSV"))}`;
  expect(csv).toMatch(/^\ufeff"Student".*"bo","bo.zip\/q.js","JavaScript","An attacked square"/s);
  await press(page, "Verdict");
  expect((await kinds(page))[0]).toBe("bo.zip/q.js unsafe");
  await press(page, "2 missed a diagonal");
  expect(await kinds(page)).toEqual(["bo.zip/q.js unsafe", "cy/q.txt unsafe"]);

  const sentence = await row(page, "bo.zip/q.js").locator(".sentence").textContent();
  await row(page, "bo.zip/q.js").click();
  expect((await resultOf(page)).text).toContain(sentence);
  await expect(verdict(page)).toHaveAttribute("data-file", "bo.zip/q.js");
  await expect(page.locator("#check-task")).toHaveValue("all");
  await editor(page).press("x");
  const kept = page.url() + (await storedText(page, "localStorage", "sessionStorage"));
  expect(kept).not.toMatch(/bo\.zip|solve/);
  await press(page, "Back to the class");
  expect(await kinds(page)).toHaveLength(2);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("files and verdicts are gone");
  await expectAccessible(page);
});

test("Back finds the table as it was, and Cancel keeps what is done", async ({ page, open }) => {
  // The TypeScript file holds the marking up, for as long as its runner is held back.
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await open("#view=check&class");
  await page.locator(".task-card").waitFor();
  await page.route("**/*typescript*", (route) => held.then(() => route.continue()));
  const outputs = Array.from({ length: 40 }, (_, at) => [`${at}.txt`, BOTH_BOARDS]);
  await openFiles(page, { ...Object.fromEntries(outputs), "last.ts": JAVASCRIPT });
  await marked(page, "40 of 41 marked…");
  await press(page, "File");
  const button = row(page, "9.txt").getByRole("button");
  await button.focus();
  const { y } = await button.boundingBox();
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toHaveAttribute("data-file", "9.txt");
  await page.goBack();
  await expect(button).toBeFocused();
  await expect.poll(async () => (await button.boundingBox()).y).toBeCloseTo(y, -1);
  expect((await kinds(page))[0]).toBe("last.ts undefined");

  await press(page, "Cancel");
  await marked(page, "Stopped at 40 of 41.");
  release();
  await press(page, "Go on");
  await marked(page, "41 of 41 are correct.");
});

test("a connection that drops before the marking is named once, and loses no file", async ({
  page,
  open,
}) => {
  await open("#view=check&class");
  const mend = await breakFile(page, "engine-decoder");
  await openFiles(page, { "a.txt": BOTH_BOARDS, "b.txt": BOTH_BOARDS });
  await expect(page.locator("#check .problem")).toContainText("engine-decoder.js could not be");
  await mend();
  await press(page, "Go on");
  await marked(page, "2 of 2 are correct.");
});

test("another task marks again, and a wrong one or a broken zip is explained", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await press(page, "Mark a class");
  await openFiles(page, { "class.zip": "cut short" });
  await expect(page.getByRole("alert")).toContainText("Download it again");
  await openFiles(page, { "one.txt": "1 3 0 2", "both.txt": BOTH_BOARDS });
  await marked(page, "2 of 2 are correct.");
  await chooseTask(page, "all");
  await marked(page, "1 of 2 is correct.");
  await page.locator("#check-task-pins").fill("a1 b2");
  await expect(status(page)).toContainText(/Stopped at 0 of 2.*attack/);
});

test("a folder can be dropped or chosen, on a page from disk too", async ({ page, open }) => {
  for (const folder of ["ana", "bo", "bo/.git"]) {
    mkdirSync(scratch(`homework/${folder}`), { recursive: true });
    writeFileSync(scratch(`homework/${folder}/out.txt`), BOTH_BOARDS);
  }
  const expected = ["homework/ana/out.txt correct", "homework/bo/out.txt correct"];
  async function dropFolder() {
    await page.locator(".drop-zone").waitFor();
    await dropPaths(page, [scratch("homework")]);
    await expect.poll(() => kinds(page)).toEqual(expected);
  }
  await page.goto(`${fileUrl("dist/index.html")}#view=check&class`);
  await dropFolder();
  // As in Firefox and Safari.
  await open("#view=check&class");
  await page.evaluate(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
  await dropFolder();

  await open("#view=check&class");
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a folder");
  await (await chooser).setFiles(scratch("homework"));
  await expect.poll(() => kinds(page)).toEqual(expected);
});

test("a homework link has the task and the starter code, and keeps its own edits", async ({
  page,
  open,
}) => {
  const link = page.locator("#share-link");
  const address = async () => (await link.inputValue()).replace(/^[^#]*/, "");
  await open("#view=check");
  await menu(page, "Set homework");
  await page.locator("#homework-starter").fill("// Start here");
  await page.locator("#homework-task-n").fill("6");
  await expect(link).toHaveValue(/homework=1&task=all&n=6&draft=/);
  const plain = await address();
  const picture = page.locator("#homework .task-card > svg");
  async function pressSquare(row, col) {
    await picture.scrollIntoViewIfNeeded();
    const { width } = await picture.boundingBox();
    const middleOf = (at) => (width * (at + 1)) / 6.5;
    await picture.click({ position: { x: middleOf(col), y: middleOf(row) } });
  }
  await pressSquare(0, 1);
  await expect(link).toHaveValue(/&pins=b6&draft=/);
  // The pin attacks this square, so it can only be blocked.
  await pressSquare(1, 1);
  await expect(link).toHaveValue(/&pins=b6&blocked=b5&draft=/);
  await pressSquare(1, 1);
  await expect(link).toHaveValue(/&pins=b6&draft=/);
  await expect(page.locator("#homework")).toContainText("this board has 1 solution");
  await expectAccessible(page);
  const pinned = await address();

  await open(pinned);
  await expect(page.locator(".result")).toContainText(/every way.*6×6.*row 0, column 1 \(b6\)/);
  await expect(editor(page)).toHaveText("// Start here");
  await editor(page).fill(JAVASCRIPT);
  await press(page, "Check it");
  expect((await resultOf(page)).text).toContain("lacks a pinned queen");
  expect(`${await downloaded(page, () => press(page, "Save to hand in"))}`).toBe(JAVASCRIPT);

  await open(plain);
  await expect(editor(page)).toHaveText("// Start here");
  await expect(page.locator(".result .task-card")).not.toContainText("b6");
  await open(pinned);
  await expect(editor(page)).toContainText("function solve");
  await press(page, "Start over");
  await expect(editor(page)).toHaveText("// Start here");

  await openFiles(page, { "ana.txt": "1 3 5 0 2 4", "bo.txt": "2 5 1 4 0 3" });
  await marked(page, "1 of 2 is correct.");
  await open(pinned.replace(/&pins.*/, ""));
  await expect(page.locator("#notice")).toContainText("Part of this link is missing");
});
