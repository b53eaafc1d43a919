import { filesIn } from "../../tools/setup.js";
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

const FOLDER = "lang/en/lessons";

const boardOn = (page) => page.locator("#lesson-board");
const slideText = (page) => page.locator(".lesson-text");

test("the tab opens on the contents, which lead to every lesson and back", async ({
  page,
  open,
}) => {
  await open("#n=4");
  await press(page, "Learn");
  await expect(page).toHaveURL(/#lesson=puzzle&contents$/);
  const entries = page.locator("#contents li button");
  const files = filesIn(FOLDER);
  await expect(entries).toHaveCount(files.length);
  for (const file of files) {
    const [, number, id] = /(\d+)-(.*)\.json/.exec(file);
    const entry = entries.nth(number - 1);
    await expect(entry).toContainText(`Lesson ${number}`);
    await entry.click();
    await expect(page).toHaveURL(new RegExp(`#lesson=${id}\\b`));
    await page.goBack();
  }
});

test("the contents go on where the reader left off, by clicker too", async ({ page, open }) => {
  await open("#view=learn&contents");
  await page.locator("#contents").waitFor();
  await page.keyboard.press("PageDown");
  await expect(page).toHaveURL(/#lesson=puzzle$/);
  await open("#lesson=tree&slide=3");
  await press(page, "Lessons");
  await page.reload();
  await expect(page.locator("#contents [aria-current]")).toContainText("The search as a tree");
  await press(page, "Go on with lesson 4");
  await expect(page).toHaveURL(/#lesson=tree&slide=3$/);
});

test("a teacher's lesson is in the contents, and numbers from 0", async ({ page, open }) => {
  await open("#view=learn&contents");
  await openLesson(page, lessonOf({ text: "Look.", board: { n: 4, step: 1 } }));
  await press(page, "Lessons");
  await press(page, "Yours: Mine");
  await expect(sentenceOf(boardOn(page))).toContainText(/row 0, column 0/i);
});

test("a lesson numbers from 1, but from 0 beside code", async ({ page, open }) => {
  await open("#lesson=tree&step=1");
  await expect(sentenceOf(boardOn(page))).toContainText(/row 1, column 1/i);
  await open("#lesson=recursion&step=1");
  await expect(sentenceOf(boardOn(page))).toContainText(/row 0, column 0/i);
});

test("the slide that quotes 75 placements shows their counter", async ({ page, open }) => {
  await open("#lesson=pruning&slide=2");
  await expect(slideText(page)).toContainText("fewest options 75");
  await expect(boardOn(page).locator("[part=stats]")).toContainText("Placements75");
  await expect(boardOn(page).locator("[part=stats]")).toBeInViewport();
});

/** Runs in the page, which is quicker than a round trip for each slide. Gives each slide's address, and whether it fits. */
async function walkSlides() {
  const slides = [];
  for (;;) {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { scrollWidth, scrollHeight } = document.documentElement;
    const fits = scrollWidth <= innerWidth && scrollHeight <= innerHeight;
    slides.push({ address: location.hash, fits });
    const next = document.querySelector(".turner .primary");
    if (next.ariaDisabled === "true") return slides;
    next.click();
  }
}

for (const lang of ["en", "es", "zh"]) {
  for (const [width, height] of [
    [1024, 768],
    [1280, 720],
    [360, 740],
  ]) {
    test(`every slide fits ${width}×${height}, in ${lang}`, async ({ page, open }) => {
      await page.setViewportSize({ width, height });
      await open(`#view=learn&contents&lang=${lang}`);
      const start = page.locator(".opening .primary");
      await start.waitFor();
      const overflow = await page.evaluate(
        () => document.documentElement.scrollHeight - innerHeight,
      );
      // On a phone, the contents are one long column.
      if (width > height) expect(overflow).toBe(0);
      await start.click();
      const slides = await page.evaluate(walkSlides);
      expect(slides.filter(({ fits }) => !fits)).toEqual([]);
      await expect(page).toHaveURL(/lesson=local-search&slide=6/);
    });
  }
}

test("on a phone, a slide about flags or masks shows them all", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const slide of ["flags&slide=2", "bitmasks&slide=1", "bugs&slide=3"]) {
    await open(`#lesson=${slide}`);
    await expect(boardOn(page).locator("[part=board]"), slide).toBeInViewport({ ratio: 0.99 });
    await expect(
      boardOn(page).locator(".registers > :last-child [role=gridcell]").first(),
      slide,
    ).toBeInViewport({ ratio: 0.99 });
  }
});

for (const [width, height] of [
  [375, 667],
  [667, 375],
]) {
  test(`at ${width}×${height}, a slide's code is on the first screen with its board`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    await open("#lesson=recursion&step=1");
    const board = boardOn(page);
    for (const part of ["[part=board]", "[part=explain]", "[part=controls]"]) {
      await expect(board.locator(part), part).toBeInViewport({ ratio: 0.99 });
    }
    await expect(board.locator("pre [aria-current]").first()).toBeInViewport({ ratio: 0.99 });
  });
}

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
    await press(page, "Lessons");
    await page.locator(`#contents [data-lesson=${lesson}]`).click();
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
  await expect(boardOn(page).locator(".sets p")).toHaveText([/= 2/, /\{4\}/, /\{1\}/, /\{3\}/]);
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

test("a short lesson opens in GBK", async ({ page, open }) => {
  await open("#view=learn");
  await openLesson(page, Buffer.from(lessonOf({ text: "\xbb\xca\xba\xf3" }), "latin1"));
  await expect(slideText(page)).toHaveText("皇后");
});

for (const [name, encode] of Object.entries(ENCODERS)) {
  test(`a lesson opens in ${name}`, async ({ page, open }) => {
    await open("#view=learn");
    for (const text of TEXTS) {
      await openLesson(page, encode(lessonOf({ text })));
      await expect(slideText(page)).toHaveText(text);
    }
  });
}
