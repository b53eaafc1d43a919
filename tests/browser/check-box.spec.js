// How text gets into Check's box: by paste, by drop and from files.
import { writeFileSync } from "node:fs";
import { scratch } from "../outside.js";
import {
  checkFile,
  dropPaths,
  editor,
  expectVerdict,
  JAVASCRIPT,
  storedText,
  verdict,
} from "./checking.js";
import { expect, paste, press, test } from "./fixtures.js";

async function drop(page, contents) {
  await editor(page).waitFor();
  const paths = Object.entries(contents).map(([name, bytes]) => {
    writeFileSync(scratch(name), bytes);
    return scratch(name);
  });
  await dropPaths(page, paths);
}

test("a paste outside the box can be undone, by keys and by a button", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).fill("mine");
  const undos = [
    () => page.keyboard.press("ControlOrMeta+Z"),
    () => editor(page).press("ControlOrMeta+Z"),
    () => press(page, "Undo"),
  ];
  for (const undo of undos) {
    await page.locator("h1").click();
    await paste(page, "1 3 0 2");
    await expect(verdict(page)).toHaveAttribute("data-kind", "correct");
    await undo();
    await expect(editor(page)).toHaveText("mine");
    await expect(verdict(page)).toHaveCount(0);
  }
});

test("a dropped file is checked, in any encoding that Windows saves", async ({ page, open }) => {
  await open("#view=check");
  await drop(page, { "out.txt": Buffer.from("\ufeff1 3 0 2\r\n2 0 3 1\r\n", "utf16le") });
  await expect(verdict(page)).toContainText("all the solutions at n = 4");
  await expect(verdict(page)).toHaveAttribute("data-file", "out.txt");
});

test("no verdict outlives its text", async ({ page, open }) => {
  await open("#view=check");
  await expectVerdict(page, "[1, 3, 0, 2]", "correct");
  const { kind, text } = await checkFile(page, Buffer.from([202, 254, 0, 0]), "Queens.class");
  expect([kind, text]).toEqual(["unread", expect.stringMatching(/Queens.class.*not a text file/)]);
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await expectVerdict(page, "[1, 3, 0, 2]", "correct");
  await editor(page).press("0");
  await expect(verdict(page)).toHaveCount(0);
  await expect(page.locator("#check-status")).toContainText("has changed");
});

test("an opened file is not stored, and replaces nothing", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).fill("mine");
  await checkFile(page, `// Ana\n${JAVASCRIPT}`, "ana.js");
  expect(await storedText(page, "localStorage", "sessionStorage")).not.toMatch(/ana/i);
  expect(page.url()).not.toMatch(/ana/);
  await page.reload();
  await expect(editor(page)).toHaveText("mine");
  await expect(page.locator("#notice")).toContainText("Open it again");

  await checkFile(page, "// Ana", "ana.js");
  await editor(page).press("End");
  await page.keyboard.type(" and me");
  await expect(page.locator("#check-note")).toContainText("as long as this tab");
  await page.reload();
  await expect(editor(page)).toHaveText("// Ana and me");
  expect(await storedText(page, "localStorage")).not.toMatch(/ana/i);
});

test("a paste outside the box leaves the old text in the list", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).fill("mine");
  await page.locator("#check-exercise").selectOption("copy");
  await page.locator("h1").click();
  await paste(page, "a slip");
  await page.reload();
  await expect(editor(page)).toHaveText("a slip");
  await expect(page.locator("#check-exercise")).toContainText(/Your own text, .*: mine/);
  await page.locator("#check-exercise").selectOption("copy");
  await expect(editor(page)).toContainText("boards.push");
});

test("a size that is refused can be mended beside the error", async ({ page, open }) => {
  await open("#view=check&n=99");
  await editor(page).fill(JAVASCRIPT);
  await press(page, "Check it");
  await expect(page.locator("#check-status")).toContainText("1 to 32");
  await page.locator("#check-task-n").click({ clickCount: 3 });
  await page.keyboard.type("5\n");
  await expect(verdict(page)).toContainText("all the solutions at n = 5");
});
