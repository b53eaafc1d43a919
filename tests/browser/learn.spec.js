import {
  expect,
  lessonOf,
  menu,
  openLesson,
  press,
  ready,
  sentenceOf,
  square,
  stateOf,
  stepOf,
  test,
} from "./fixtures.js";

const boardOn = (page) => page.locator("#lesson-board");
const slideText = (page) => page.locator(".lesson-text");

test("a puzzle's slide keeps its queens and its own Undo", async ({ page, open }) => {
  await open("#lesson=puzzle&slide=2");
  const board = boardOn(page);
  // These are the queens that the next slide starts with.
  await square(board, 0, 0).click();
  await square(board, 1, 2).click();
  await expect(page).toHaveURL(/start=a4\+c3$/);
  await press(page, "Next");
  await expect(board.getByRole("button", { name: "Undo" })).toBeDisabled();
  await press(page, "Previous");
  await press(board, "Undo");
  await expect(page).toHaveURL(/slide=2&start=a4$/);

  for (const key of ["PageUp", "PageDown"]) await page.keyboard.press(key);
  await expect(board).toHaveJSProperty("start", "a4");
  await press(board, "Undo");
  await expect(board).toHaveJSProperty("start", "");
});

test("the language of the code lasts, but doesn't replace pseudocode", async ({ page, open }) => {
  await open("#lesson=recursion");
  const board = boardOn(page);
  const language = (name) => board.getByRole("button", { name, exact: true, pressed: true });
  await press(board, "Java");
  await expect(page).toHaveURL(/code=java$/);
  await press(page, "Next");
  await expect(page).toHaveURL(/slide=2&code=java$/);
  for (const [lesson, shown] of [
    ["pruning", "Pseudocode"],
    ["flags", "Java"],
  ]) {
    await page.getByRole("combobox", { name: "Lesson" }).selectOption(lesson);
    await expect(language(shown)).toBeVisible();
  }
  await press(board, "Python");
  await expect(page).toHaveURL(/lesson=flags$/);
  await press(page, "Next");
  await expect(page).toHaveURL(/lesson=flags&slide=2$/);
  await expect(language("Python")).toBeVisible();
});

test("a shared slide opens with the range that was chosen", async ({ page, open }) => {
  await open("#lesson=backtracking&slide=2");
  await menu(page, "Share");
  await page.locator("#share-from").fill("6");
  await page.locator("#share-to").fill("8");
  const link = page.locator("#share-link");
  await expect(link).toHaveValue(/#lesson=backtracking&slide=2&from=6&to=8$/);
  await open(new URL(await link.inputValue()).hash);
  expect(await stepOf(await ready(boardOn(page)))).toBe(6);
  // A clicker turns the slide at the end of the link's range.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/slide=3$/);
});

test("the pruning lesson shows the sets that it says shrink", async ({ page, open }) => {
  await open("#lesson=pruning");
  const board = boardOn(page);
  await expect(slideText(page)).toContainText("watch the sets shrink");
  await press(board, "Step");
  await expect(board.getByText("D1 = {2, 3, 4, 5, 6, 7}").filter({ visible: true })).toHaveCount(1);
});

test("the slide on one square in every row opens with all its removals", async ({ page, open }) => {
  await open("#lesson=propagation&slide=3");
  await expect(boardOn(page).locator(".sets p")).toHaveText([/= 1/, /\{3\}/, /\{0\}/, /\{2\}/]);
});

test("a clicker reaches the second solution before the next lesson", async ({ page, open }) => {
  await open("#lesson=backtracking&slide=5");
  const board = await ready(boardOn(page));
  const { step } = await stateOf(board);
  const lastStep = await board.evaluate(({ to }) => to);
  for (let next = step; next < lastStep; next++) await page.keyboard.press("PageDown");
  await expect(sentenceOf(board)).toContainText("Solution 2");
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#lesson=recursion$/);
});

test("a lesson may name only an exercise that Check has", async ({ page, open }) => {
  await open("#view=learn");
  await openLesson(page, lessonOf({ text: "Mend it.", exercise: "undoo" }));
  await expect(page.locator("#notice")).toHaveText(/Line 8, .*one of .*undo.*, not "undoo"/);
  await openLesson(page, lessonOf({ text: "Mend it.", exercise: "undo" }));
  await press(page, "Find this bug");
  await expect(page).toHaveURL(/exercise=undo/);
});

const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a byte order mark": (text) => Buffer.from(`\uFEFF${text}`),
  "UTF-16 LE": utf16,
  "UTF-16 BE": (text) => utf16(text).swap16(),
  "Windows-1252": (text) => Buffer.from(text.replaceAll("’", "\x92"), "latin1"),
};
const TEXTS = [
  "Café",
  "¿Qué reina señala la casilla?",
  "It’s the queen in the corner",
  // Statistics would take this one, in UTF-8, for English in Latin-1.
  "In the search of the 8×8 board, the queen is placed in the first of the rows, and then the next one is placed in the row that is under it, and so on to the end of the board.",
];

for (const [name, encode] of Object.entries(ENCODERS)) {
  test(`a lesson opens in ${name}`, async ({ page, open }) => {
    await open("#view=learn");
    for (const text of TEXTS) {
      await openLesson(page, encode(lessonOf({ text })));
      await expect(slideText(page)).toHaveText(text);
    }
  });
}
