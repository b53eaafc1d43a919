// "Write it yourself". What each stage passes and fails is tested in tests/check.
import { violationsOn } from "./axe.js";
import { checkFile, editor, resultOf, verdict } from "./checking.js";
import { expect, press, sentenceOf, test } from "./fixtures.js";

const FIRST = "#view=check&stage=safe&as=javascript";
const ATTACKS = "if (c === col || Math.abs(c - col) === row - r) return false;";
const GREEDY = `while (safeColumns(queens, n).length) queens.push(safeColumns(queens, n)[0]);`;

/** The cursor starts at the end of the line that says what to do. */
async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.insertText(code);
}

async function check(page) {
  await page.keyboard.press("Control+Enter");
  return resultOf(page);
}

test("by keyboard alone: a failing board, a hint, a pass, and the next stage on one's own code", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(FIRST);
  await editor(page).waitFor();
  await expect(page.getByRole("heading", { name: "Is this square safe?" })).toBeFocused();
  await page.keyboard.press("Tab");
  expect((await check(page)).kind).toBe("unsafe");
  await expect(page.locator("#course-board")).toHaveAttribute("marks", /a4-a3:conflict/);
  await expect(page.locator("#course-hint")).toBeInViewport();

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.locator("#check-run")).toBeFocused();
  await page.locator("#course-hint").press("Enter");
  await expect(page.locator("#course-hints p")).toHaveText([/calls every square safe/]);
  await page.locator("#course-reveal").press("Enter");
  await expect(page.locator("#course-solution")).toContainText("c === col");
  await expect(page.locator("#course-solution")).not.toContainText("Math.abs");
  expect(await violationsOn(page)).toEqual([]);

  await write(page, ATTACKS);
  await page.keyboard.press("Control+Enter");
  await expect(verdict(page)).toHaveAttribute("data-kind", "correct");
  await expect(page.locator("#course-next")).toBeFocused();
  // An edit withdraws the pass. Taking it back restores the pass, and leaves the focus alone.
  await editor(page).press("x");
  await expect(verdict(page)).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await expect(verdict(page)).toHaveCount(1);
  await expect(editor(page)).toBeFocused();
  await page.locator("#course-next").press("Enter");
  await expect(page).toHaveURL(/stage=row/);
  await expect(editor(page)).toContainText(ATTACKS);

  await page.reload();
  await expect(editor(page)).toContainText(ATTACKS);
  await expect(page.locator("nav [data-passed]")).toHaveAttribute("data-stage", "safe");
});

test("a late stage opens from a link on a phone, and greedy is watched getting stuck", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await open("#view=check&stage=greedy&as=javascript");
  await write(page, GREEDY);
  await press(page, "Check it");
  expect((await resultOf(page)).kind).toBe("correct");
  await expect(verdict(page)).toBeInViewport();
  await expect(sentenceOf(page.locator("#course-greedy"))).toContainText(/row 5/i);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await violationsOn(page)).toEqual([]);
});

test("a search that passes is shown as the learner's own calls", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#view=check&stage=count&as=javascript");
  await write(
    page,
    `if (queens.length === n) return 1;
    for (const col of safeColumns(queens, n)) total += countSolutions([...queens, col], n);`,
  );
  expect((await check(page)).kind).toBe("correct");
  await expect(page.locator("#check-stack > div").first()).toContainText("countSolutions(");
  await expect(page.locator(".course-search")).toContainText("countSolutions([], 4) returns 2");
});

test("another language and another tab lose nothing", async ({ page, open, context }) => {
  await open(FIRST);
  await write(page, "// one");
  await page.locator("#course-language").selectOption("python");
  await expect(editor(page)).toContainText("def is_safe");
  await page.locator("#course-language").selectOption("javascript");
  await expect(editor(page)).toContainText("// one");

  const other = await context.newPage();
  await other.goto(page.url());
  await write(other, "// two");
  await write(page, "// three");
  await other.reload();
  await expect(editor(other)).toContainText("// two");
  await expect(editor(other)).not.toContainText("// three");
  await other.locator("#course-version").selectOption({ index: 0 });
  await expect(editor(other)).toContainText("// three");
});

test("full storage is said, and the course goes on without it", async ({ page, open }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await open(FIRST);
  await write(page, ATTACKS);
  await expect(page.locator("#check-note")).toContainText("aren't saved");
  await check(page);
  await press(page, "Next stage");
  await expect(editor(page)).toContainText("safeColumns");
  await expect(editor(page)).toContainText(ATTACKS);
});

test("Check's first screen, a lone test and lesson 3 lead to the course", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await page.locator("#course-start").click();
  await expect(page).toHaveURL(/stage=safe&as=python/);
  await press(page, "Check any program");

  const lone = "function isSafe(qs, row, col) { return !qs.includes(col); }";
  await checkFile(page, lone, "mine.js");
  await press(page, "Go on with it in the course");
  await expect(page).toHaveURL(/stage=safe&as=javascript/);
  await expect(editor(page)).toHaveText(lone);

  await open("#view=learn&lesson=recursion&slide=5");
  await press(page, "Write it yourself");
  await expect(editor(page)).toHaveText(lone);
});
