// How Watch is composed: what is on the first screen, and what is folded away.
import {
  chooseAlgorithm,
  downloaded,
  expect,
  frames,
  menu,
  press,
  sentenceOf,
  square,
  tab,
  test,
} from "./fixtures.js";

const SCREENS = [
  [360, 640],
  [375, 667],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1366, 657],
  [1920, 1080],
];

test("the board, its sentence, Play and Step are on the first screen of any size", async ({
  page,
  open,
}) => {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    for (const address of ["", "#n=8&algorithm=arc-consistency&step=3"]) {
      const board = await open(address);
      for (const part of ["[part=board]", "[part=explain]", ".buttons .play", ".buttons .step"]) {
        await expect(board.locator(part), `${part} at ${width} px`).toBeInViewport({ ratio: 0.99 });
      }
      const stage = await board.locator("[part=board]").boundingBox();
      const sentence = await sentenceOf(board).boundingBox();
      const isClear = sentence.x >= stage.x + stage.width || sentence.y >= stage.y + stage.height;
      expect(isClear, `the sentence is clear of the board at ${width} px`).toBe(true);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
});

test("nothing moves as the search goes, or when the first screen is touched", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const board = await open();
    await page.evaluate(() => document.fonts.ready);
    const layouts = await board.evaluate(async (element) => {
      const seen = new Set();
      const measure = () => {
        const parts = element.shadowRoot.querySelectorAll(".stage, .panels, .buttons .step");
        seen.add(JSON.stringify([...parts].map((part) => part.getBoundingClientRect())));
      };
      measure();
      for (let step = 0; step <= 78; step++) {
        await element.seek(step);
        await new Promise(requestAnimationFrame);
        measure();
      }
      return [...seen];
    });
    expect(layouts, `at ${width} px`).toHaveLength(1);
  }
});

test("the two ways on are one press away", async ({ page, open }) => {
  await open();
  await expect(page.locator("#heading h2")).toHaveText("Four queens, and none may attack another.");
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await expect(page.locator("#play n-queens")).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "Read the story" }).click();
  await expect(page).toHaveURL(/essay\.html$/);
});

test("a visitor's board counts from 1 until the code shows, and an old link keeps its 0", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = await open();
  await expect(sentenceOf(board)).toContainText("Row 3 has no safe square");
  await tab(page, "Code");
  await expect(sentenceOf(board)).toContainText("Row 2 has no safe square");
  await expect(board.locator(".stack")).toContainText("solve(2)");
  await menu(page, "Export");
  expect(`${await downloaded(page, () => press(page, "CSV"))}`).toContain("8,reject,2,3");
  await page.keyboard.press("Escape");
  await tab(page, "Tree");
  await expect(page).toHaveURL(/labels=auto/);
  await open("#n=4&step=8");
  await expect(sentenceOf(board)).toContainText("Row 2 has no safe square");
});

test("pins, blocks and solutions by square are behind What if…", async ({ page, open }) => {
  const board = await open("#n=6");
  const tools = board.locator("[part=pins]");
  await expect(tools).toBeHidden();
  const place = await board.locator("[part=board]").boundingBox();
  await square(board, 0, 1).click();
  await expect(tools, "a pin brings out the tools that undo it").toBeVisible();
  expect(await board.locator("[part=board]").boundingBox()).toEqual(place);

  for (const name of ["Solutions by square", "Block", "What if…"]) await press(page, name);
  await expect(tools).toBeHidden();
  await square(board, 1, 3).click();
  expect(await board.evaluate(({ pins, blocked, counts }) => [pins, blocked, counts])).toEqual([
    "b6 d5",
    "",
    false,
  ]);
});

test("on a phone, the buttons at the foot lead to the top of what they open", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const board = await open("#n=6");
  await press(page, "What if…");
  for (const part of ["board", "pins"]) {
    await expect(board.locator(`[part=${part}]`)).toBeInViewport({ ratio: 0.99 });
  }
  await page.getByRole("link", { name: "Try it yourself" }).click();
  await expect(page.locator("#play n-queens")).toBeVisible();
  await expect(page.getByRole("navigation")).toBeInViewport();
});

test("every algorithm is offered, in a group, with what it changes", async ({ page, open }) => {
  const board = await open("#n=6");
  await page.locator("#algorithm").click();
  await expect(page.locator("#algorithms [value]")).toHaveCount(10);
  await expect(page.getByRole("group", { name: "Backtrack" }).locator("b")).toHaveText([
    "Backtracking",
    /^Branch and bound/,
    "Bitmask",
  ]);
  await expect(page.locator("#algorithms [aria-current]")).toBeFocused();
  await page.keyboard.press("Escape");
  await chooseAlgorithm(page, "forward-checking");
  await expect(board).toHaveJSProperty("algorithm", "forward-checking");
  await expect(page.locator("#heading p")).toHaveText(/^Forward checking turns back/);
});

test("on a projector and a phone, the orderings keep their labels", async ({ page, open }) => {
  for (const width of [1024, 360]) {
    await page.setViewportSize({ width, height: 768 });
    await open("#algorithm=arc-consistency");
    for (const name of await page.locator("#toolbar .name").all()) {
      expect((await name.boundingBox()).width).toBeGreaterThan(20);
    }
    await expect(page.locator("#toolbar .name")).toHaveText(["Rows", "Squares"]);
  }
});

test("on a tablet, the code fills the screen under the board", async ({ page, open }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  const board = await open("#algorithm=arc-consistency&step=3&tab=code");
  await frames(page);
  expect((await board.locator("pre").boundingBox()).height).toBeGreaterThan(280);
});

test("the board doesn't wait for the fonts", async ({ page, site }) => {
  const requests = [];
  await page.route("**/*.woff2", (route) => void requests.push(route));
  await page.goto(`${site.url}/dist/index.html#n=4&step=8`, { waitUntil: "commit" });
  await expect(page.locator(".board .crown")).toHaveCount(2);
  await expect.poll(() => requests.length).toBe(2);
  for (const route of requests) await route.continue();
  const loaded = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
  await expect.poll(loaded).toEqual(["loaded", "loaded"]);
});
