// A learner's search in Check: playing it, following the verdict, and the exercises.
import { violationsOn } from "./axe.js";
import {
  checkFile,
  chooseTask,
  editor,
  expectVerdict,
  JAVASCRIPT,
  litLines,
  ONE_DIAGONAL,
  OUTPUT,
  PYTHON,
  resultOf,
  verdict,
} from "./checking.js";
import { expect, paste, press, sentenceOf, stateOf, stepOf, test } from "./fixtures.js";

test("an empty box has an example beside it, whose verdict is the checker's own", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#view=check");
  const example = page.locator("#example");
  const caption = example.locator("figcaption");
  await expect(caption).toContainText("An attacked square");
  await expect(example.locator(".wrong")).toHaveText(/queens.push/);
  await expect(example.locator(".in-conflict")).toHaveCount(2);
  await expect(verdict(page)).toHaveCount(0);
  await expect(page.locator("#check-task")).toBeHidden();
  const shown = await stateOf(example.locator("n-queens"));
  const said = await caption.textContent();

  await expectVerdict(page, await example.locator("pre").textContent(), "unsafe", said);
  expect(await stateOf(page.locator("#check-board"))).toEqual(shown);
  await expect(example).toHaveCount(0);
});

test("the example plays up to its fault, and stays there to be read", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.said = new Set();
    new MutationObserver(() => {
      window.said.add(document.querySelector(".on-the-way")?.textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await open("#view=check");
  await page.waitForFunction(() => window.said.has("Line 10 puts a queen on row 0, column 0."));
  await expect(page.locator("#example-board")).toHaveJSProperty("playing", false);
  await expect(page.locator("#example figcaption")).toBeVisible();
});

test("the example stands on its fault once the learner types", async ({ page, open }) => {
  await open("#view=check");
  await expect(page.locator("#example-board .board")).toBeVisible();
  await editor(page).fill("mine");
  await expect(page.locator("#example-board")).toHaveJSProperty("playing", false);
  await expect(page.locator("#example figcaption")).toBeVisible();
});

test("the example gives its verdict only at the faulty step, and nothing moves", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#view=check");
  const example = page.locator("#example");
  await expect(example.locator(".in-conflict")).toHaveCount(2);
  await expect(example.locator("figcaption")).toBeVisible();
  await expect(example.locator(".on-the-way")).toBeHidden();
  const box = await example.boundingBox();

  await page.locator("#example-board").evaluate((board) => board.seek(1));
  await expect(example.locator("figcaption")).toBeHidden();
  await expect(example.getByText(/row 0, column 0/).last()).toBeVisible();
  expect(await example.boundingBox()).toEqual(box);
});

test("on a phone, all of an exercise shows in its box", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("#view=check&exercise=diagonal");
  await expect(page.locator(".cm-content")).toContainText("print(solve");
  const hidden = (scroller) => scroller.scrollHeight - scroller.clientHeight;
  expect(await page.locator(".cm-scroller").evaluate(hidden)).toBe(0);
});

test("a link's task is on show", async ({ page, open }) => {
  await open("#view=check&task=count");
  await expect(page.locator("#check-task")).toBeVisible();
});

test("a pasted program plays both ways, with its line, its calls and its output", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await editor(page).click();
  await paste(page, PYTHON);
  expect(await resultOf(page)).toMatchObject({ kind: "correct", placements: 152 });
  await expect(page.locator("#understood summary")).toContainText(
    "solve fills rows, and col gives the column",
  );
  const board = page.locator("#check-board");
  await press(board, "Step");
  await expect(litLines(page)).toHaveText(/queens.append\(col\)/);
  await page.keyboard.press("PageDown");
  await expect(sentenceOf(board)).toHaveText(
    "Row 1, column 0 is turned down: the queen on row 0, column 0 attacks it.",
  );
  await expect(litLines(page)).toHaveText(/if all/);
  await expect(page.locator("#check-stack > :last-child")).toContainText("solve(queens=[0])");
  await page.keyboard.press("Shift+ArrowRight");
  await expect(page.locator("#check-output")).toHaveText("[1, 3, 5, 0, 2, 4]");
  await page.keyboard.press("ArrowRight");
  await expect(litLines(page)).toHaveText(/queens.pop\(\)/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#check-output")).toHaveText("");
  expect((await stateOf(board)).path).toHaveLength(6);
  await page.keyboard.press("End");
  await expect
    .poll(async () => (await stateOf(board)).stats)
    .toMatchObject({ tries: 894, backtracks: 152, solutions: 4 });

  await board.getByRole("tree").focus();
  for (const key of ["Home", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect.poll(async () => (await stateOf(board)).path).toEqual([{ row: 0, col: 1 }]);
});

test("the verdict leads to the first wrong step, at the smallest n", async ({ page, open }) => {
  await open("#view=check");
  await expectVerdict(
    page,
    ONE_DIAGONAL,
    "unsafe",
    "Line 7 put a queen on row 2, column 1, which the queen on row 1, column 2 attacks. Every such mistake is on a rising diagonal.",
  );
  const board = page.locator("#check-board");
  const { n, step, event } = await stateOf(board);
  expect([n, event]).toEqual([4, { type: "place", row: 2, col: 1 }]);
  await expect(litLines(page)).toHaveText(/queens.push/);
  await page.keyboard.press("End");
  await press(page, "Go to that step");
  await expect.poll(() => stepOf(board)).toBe(step);

  await press(page, "Watch");
  await page.goBack();
  await expect.poll(() => stepOf(board)).toBe(step);
  await editor(page).fill(JAVASCRIPT);
  await expect(page.locator("#check-status")).toContainText("has changed");
  await expect(litLines(page)).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(verdict(page)).toHaveAttribute("data-kind", "correct");
});

test("each size of the evidence opens its own run, and a task is checked at once", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await checkFile(page, ONE_DIAGONAL);
  await expect(page.locator('#evidence [data-n="5"]')).toContainText(
    /10 boards10 right, \d+ wrong/,
  );
  await press(page, "Show n = 6: wrong");
  await expect.poll(async () => (await stateOf(page.locator("#check-board"))).n).toBe(6);
  await press(page, "Go to that step");
  await expect.poll(async () => (await stateOf(page.locator("#check-board"))).n).toBe(4);

  await checkFile(page, JAVASCRIPT);
  await chooseTask(page, "count");
  await expect(verdict(page)).toHaveAttribute("data-kind", "unconfirmed");
  await chooseTask(page, "all");
  await page.locator("#check-task-pins").click();
  await page.keyboard.type("d5 e4");
  await page.keyboard.press("Enter");
  await expect(page.locator("#check-status")).toContainText("attack each other");
  await page.locator("#check-task-pins").fill("d5");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("lacks a pinned queen");
  await expect(page).toHaveURL(/task=all&pins=d5/);
});

test("an error lights its line", async ({ page, open }) => {
  await open("#view=check");
  await expectVerdict(page, JAVASCRIPT.replace("queens.pop", "queen.pop"), "error", "Line 9");
  await expect(litLines(page)).toHaveText(/queen.pop/);
  await expectVerdict(
    page,
    JAVASCRIPT.replace("col = 0", "col = 1"),
    "missed",
    "the loop on line 5",
  );
  await expect(litLines(page)).toHaveText(/for \(/);
});

test("a learner can correct n, the call and the reading", async ({ page, open }) => {
  await open("#view=check");
  await checkFile(page, JAVASCRIPT);
  await page.getByText("Change", { exact: true }).click();
  await page.locator("#check-n").fill("99");
  await page.keyboard.press("Enter");
  await expect(page.locator("#understood [role=alert]")).toContainText("1 to 32");
  await page.locator("#check-n").fill("5");
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toHaveAttribute("data-placements", "53");
  await page.locator("#check-order").selectOption("columns");
  await expect(page.locator("#understood summary")).toContainText("fills columns");
  await page.locator("#check-reading").selectOption({ label: "queens, at each call of solve" });
  await expect(page.locator("#understood summary")).toContainText("queens gives the row");

  await expectVerdict(page, JAVASCRIPT.replace("solve([]);", ""), "unread", "type that call");
  await page.locator("#check-call").fill("solve([])");
  await press(page, "Check again");
  await expect(verdict(page)).toHaveAttribute("data-placements", "152");
});

test("a clicker checks an exercise and steps round its fault, and a button leads back", async ({
  page,
  open,
}) => {
  await open("#lesson=bugs&slide=4");
  await press(page, "Find this bug");
  await expect(editor(page)).toContainText("return solved");
  await page.keyboard.press("PageDown");
  expect((await resultOf(page)).text).toContain("a return or a break inside the loop");
  const board = page.locator("#check-board");
  const step = await stepOf(board);
  await page.keyboard.press("PageUp");
  await expect.poll(() => stepOf(board)).toBe(step - 1);
  await press(page, "Back to the lesson");
  await expect(page.locator(".lesson-text")).toContainText("The loop.");
});

test("an exercise can be mended and started over, and the next is in its language", async ({
  page,
  open,
}) => {
  await open("#lesson=bugs&slide=2");
  await press(page, "Find this bug");
  await expect(editor(page)).toContainText("col - c:");
  await press(page.locator("#check-languages"), "JavaScript");
  await expect(page).toHaveURL(/exercise=diagonal-javascript$/);
  await expect(page.getByRole("button", { name: "Back to the lesson" })).toBeVisible();
  await page.locator("#check-exercise").selectOption({ label: "Bug 5: Some missing" });
  await expect(editor(page)).toContainText("let col = start");
  await press(page, "Check it");
  expect((await resultOf(page)).kind).toBe("missed");
  const text = (await page.locator(".cm-line").allTextContents()).join("\n");
  await editor(page).fill(text.replace("col = start", "col = 0"));
  await press(page, "Check it");
  await expect(verdict(page)).toHaveAttribute("data-kind", "correct");

  // Each language has a draft of its own.
  await press(page.locator("#check-languages"), "C++");
  await expect(editor(page)).toContainText("int col = start");
  await expect(page.locator("#check-exercise")).toContainText("Bug 5 in JavaScript: Some missing");
  await page.goBack();
  await page.reload();
  await expect(editor(page)).toContainText("let col = 0");
  await press(page, "Start over");
  await expect(editor(page)).toContainText("let col = start");
  await page.locator("#check-exercise").selectOption("");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  await expect(page.locator("#check-languages")).toHaveCount(0);
});

test("a link names an exercise, and may name its language", async ({ page, open }) => {
  for (const [name, language, words] of [
    ["undo", "Python", "columns.remove(col)"],
    ["undo-java", "Java", "static boolean[] columns"],
    ["copy", "JavaScript", "boards.push(queens)"],
    ["undo-python", "Python", "columns.remove(col)"],
  ]) {
    await open(`#view=check&exercise=${name}`);
    await expect(editor(page)).toContainText(words);
    await expect(page.locator("#check-languages [aria-current]")).toHaveText(language);
  }
  await open("#view=check&exercise=undo-cobol");
  await expect(page.locator("#notice")).toContainText("-java, -cpp");
});

for (const [width, colorScheme] of [
  [1280, "light"],
  [320, "dark"],
]) {
  test(`at ${width} px, Check fits and axe finds nothing`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ colorScheme });
    await open("#view=check");
    await editor(page).waitFor();
    for (const text of ["", ONE_DIAGONAL, JAVASCRIPT, OUTPUT, "using System;"]) {
      if (text) await checkFile(page, text);
      const violations = await violationsOn(page);
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test("on a phone, the verdict starts under the lines that stay in sight", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open("#view=check");
  await checkFile(page, ONE_DIAGONAL);
  await expect(page.locator("#check-status")).toHaveText("");
  const box = await page.locator("#check .box").boundingBox();
  expect((await verdict(page).boundingBox()).y).toBeGreaterThanOrEqual(box.y + box.height);
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#check .box .lit")).toBeInViewport({ ratio: 0.9 });
});
