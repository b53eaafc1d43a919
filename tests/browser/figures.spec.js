// Diagrams, marks, a panel alone and playTo, in the embed; drawing marks, on the page.
import {
  downloaded,
  expect,
  lessonOf,
  menu,
  openLesson,
  paste,
  press,
  ready,
  SCRIPT,
  sentenceOf,
  setAttributes,
  square,
  stepOf,
  test,
} from "./fixtures.js";

const MARKS = "c3 a1-d4:conflict e5=7 b2*:success";
const marksOn = (board) => board.locator(".mark");
const svgOf = (board) => board.evaluate(async (element) => (await element.export("svg")).text());

test("a diagram is the queens alone, and an attack is no error", async ({ host }) => {
  const board = await host(
    `${SCRIPT}<n-queens mode="diagram" n="5" pins="a1 d4" labels="chess" autoplay panels="explain tree"></n-queens>`,
  );
  await expect(board).toHaveJSProperty("error", null);
  await expect(board).toHaveJSProperty("playing", false);
  await expect(board.locator(".crown")).toHaveCount(2);
  await expect(board.getByRole("button")).toHaveCount(0);
  await expect(sentenceOf(board)).toBeHidden();
  await expect(board.getByRole("group", { name: "Chessboard diagram" })).toContainText(
    "Queens on d4; a1.",
  );
  const { width, height } = await board.locator("[part=board]").boundingBox();
  expect((await board.boundingBox()).height - height).toBeLessThan(30);
  expect(height).toBeCloseTo(width);

  await setAttributes(board, { mode: "search" });
  expect(await board.evaluate((element) => element.error)).toMatch(/attack each other/);
});

for (const mode of ["search", "diagram", "puzzle"]) {
  test(`marks are drawn, spoken and exported in a ${mode}`, async ({ host }) => {
    const board = await host(
      `${SCRIPT}<n-queens mode="${mode}" n="6" labels="chess" marks="${MARKS}"></n-queens>`,
    );
    await expect(marksOn(board)).toHaveCount(4);
    const words =
      "Square c3 is highlighted. Conflict: An arrow from a1 to d4. Square e5 is labelled “7”. Success: Lines of attack from b2.";
    await expect(board.getByRole("group").first()).toContainText(words);
    const marked = await svgOf(board);
    expect(marked).toContain(words);
    expect(marked).toContain(">7</text>");
    const shapes = await marksOn(board)
      .locator("path")
      .evaluateAll((all) => all.map((path) => ` d="${path.getAttribute("d")}"`));
    expect(shapes.filter((shape) => marked.includes(shape))).toHaveLength(6);
    await setAttributes(board, { marks: "" });
    const unmarked = await svgOf(board);
    const plain = await host(`${SCRIPT}<n-queens mode="${mode}" n="6" labels="chess"></n-queens>`);
    expect(unmarked).toBe(await svgOf(plain));
  });
}

test("marks stay through pointing, stepping and fast play, and don't restart the search", async ({
  host,
}) => {
  const board = await host(`${SCRIPT}<n-queens n="6" step="30" panels="tree"></n-queens>`);
  await setAttributes(board, { marks: MARKS });
  expect(await stepOf(board)).toBe(30);
  await square(board, 2, 2).hover();
  await expect(marksOn(board)).toHaveCount(4);
  await board.locator(".tree svg").first().hover();
  await expect(board.locator(".frame.preview")).toHaveCount(1);
  await expect(marksOn(board)).toHaveCount(4);
  await setAttributes(board, { speed: "40" });
  await press(board, "Play");
  await expect(sentenceOf(board)).toBeHidden();
  await expect.poll(() => stepOf(board)).toBeGreaterThan(40);
  await expect(marksOn(board)).toHaveCount(4);
});

test("a label stays text, and on the board", async ({ host }) => {
  const board = await host(`${SCRIPT}<n-queens mode="diagram" n="4"></n-queens>`);
  const label = "<img/src=x/onerror=alert(1)>{square}&";
  await setAttributes(board, { marks: `d1=${label} a4=1,000` });
  await expect(board.locator(".mark text")).toHaveText([label, "1,000"]);
  expect(await svgOf(board)).toContain("&lt;img/src=x/onerror=alert(1)&gt;{square}&amp;</text>");
  const [outer, inner] = await Promise.all(
    [".board", ".pill"].map((part) => board.locator(part).first().boundingBox()),
  );
  expect(inner.x).toBeGreaterThan(outer.x);
  expect(inner.x + inner.width).toBeLessThan(outer.x + outer.width);
});

test("an exported label is valid XML, whatever characters it has", async ({ host }) => {
  const board = await host(`${SCRIPT}<n-queens mode="diagram" n="4"></n-queens>`);
  const labels = await board.evaluate(async (element) => {
    element.marks = "a1=a\u000bb b2=c\u0001\uffffd c3=e\ud800f d4=👑";
    const svg = await (await element.export("svg")).text();
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...parsed.querySelectorAll("parsererror, svg > g:first-of-type text")].map(
      ({ textContent }) => textContent,
    );
  });
  expect(labels).toEqual(["a b", "c  d", "e f", "👑"]);
});

test("with no board, a tree has the whole width", async ({ host }) => {
  const board = await host(
    `${SCRIPT}<n-queens n="5" board="none" panels="tree" style="width: 900px"></n-queens>`,
  );
  await expect(board.locator(".board")).toBeHidden();
  await expect(board.getByRole("grid")).toHaveCount(0);
  const { width, height } = await board.locator(".tree").boundingBox();
  expect([width > 850, height > 300]).toEqual([true, true]);
  await press(board, "Next solution");
  await expect.poll(() => stepOf(board)).toBe(16);
  await setAttributes(board, { predict: "" });
  await expect(board.locator(".board")).toBeVisible();
});

/** The steps that are reported on the way to each goal. */
const glide = (board, goal) =>
  board.evaluate(async (element, goal) => {
    const steps = [];
    const hear = ({ detail }) => steps.push(detail.step);
    await new Promise(requestAnimationFrame);
    element.addEventListener("nqueens-change", hear);
    await element.playTo(goal);
    const arrived = element.state.step;
    await new Promise(requestAnimationFrame);
    element.removeEventListener("nqueens-change", hear);
    return { steps, arrived };
  }, goal);

test("playTo passes through the steps between, both ways", async ({ page, host }) => {
  const board = await host(`${SCRIPT}<n-queens n="8"></n-queens>`);
  for (const [from, goal, end] of [
    [0, 900, 900],
    [900, 860, 860],
    [860, 1e9, 17868],
  ]) {
    const { steps, arrived } = await glide(board, goal);
    expect([arrived, steps.at(-1)]).toEqual([end, end]);
    expect(steps.length).toBeGreaterThan(1);
    expect(steps).toEqual(steps.toSorted((a, b) => (a - b) * (end - from)));
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect((await glide(board, 40)).steps).toEqual([40]);
});

test("playTo gives way to another move, and refuses what seek refuses", async ({ host }) => {
  const board = await host(`${SCRIPT}<n-queens n="8"></n-queens>`);
  const results = await board.evaluate(async (element) => {
    await Promise.all([element.playTo(500), element.playTo(3)]);
    const first = element.state.step;
    await Promise.all([element.playTo(500), element.seek(7)]);
    return [first, element.state.step, await element.playTo(-1).catch(String)];
  });
  expect(results).toEqual([3, 7, expect.stringMatching(/^RangeError: step must be/)]);
});

async function dragArrow(page, board, from, to) {
  await square(board, ...from).hover();
  await page.mouse.down();
  await square(board, ...to).hover();
  await page.mouse.up();
}

test("an author draws on the preview, and every snippet shows it", async ({ page, site, open }) => {
  await open("#n=5&pins=c3&step=2");
  await menu(page, "Share");
  await page.locator("#share-mode").selectOption("diagram");
  const preview = await ready(page.locator("#share-preview n-queens"));
  await expect(preview).toHaveJSProperty("pins", "b5 c3");
  await press(page, "Queen");
  await square(preview, 0, 1).click();
  await press(page, "Attacks");
  await square(preview, 2, 2).click();
  await page.getByLabel("Colour").selectOption("success");
  await press(page, "Highlight");
  for (const col of [1, 3, 1]) await square(preview, 0, col).click();
  await dragArrow(page, preview, [2, 2], [0, 3]);
  await press(page, "Label");
  await square(preview, 4, 1).click();
  await expect(page.locator("#pen-text")).toBeFocused();
  await page.keyboard.type('a "b": <i>');
  const marks = 'c3* d5:success c3-d5:success b1=a\u00a0"b":\u00a0<i>:success';
  await expect(preview).toHaveAttribute("marks", marks);

  const [script, iframe, link] = await Promise.all(
    ["script", "iframe", "link"].map((kind) => page.locator(`#share-${kind}`).inputValue()),
  );
  for (const url of [site.add(script), site.add(iframe), link]) {
    await page.goto(url);
    const board = await ready(page.frames().at(-1).locator("n-queens"));
    await expect(board).toHaveJSProperty("marks", marks);
    await expect(board).toHaveJSProperty("mode", "diagram");
    await expect(marksOn(board)).toHaveCount(4);
    await expect(board.locator(".crown")).toHaveCount(1);
  }
});

test("a presenter's marks stay as the clicker steps, and after a reload", async ({
  page,
  open,
}) => {
  const board = await open("#n=4&step=4");
  await menu(page, "Present");
  await press(page, "Draw");
  await square(board, 3, 1).click();
  await dragArrow(page, board, [0, 0], [2, 2]);
  await page.keyboard.press("PageDown");
  await square(board, 3, 3).click();
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => stepOf(board)).toBe(5);
  await expect(board).toHaveJSProperty("pins", "");
  await expect(page).toHaveURL(/step=5&marks=b1\+a4-c2$/);
  await page.reload();
  await expect(marksOn(board)).toHaveCount(2);
  await menu(page, "Clear marks");
  await expect(marksOn(board)).toHaveCount(0);
});

test("marks end with their size, and Share's diagram with its step", async ({ page, open }) => {
  const board = await open("#n=8&step=3&marks=h8");
  await menu(page, "Share");
  await page.locator("#share-mode").selectOption("diagram");
  await press(page, "Close");
  await paste(page, "2 4 1 3");
  await press(page, "Put it on the board");
  await expect(board).toHaveJSProperty("n", 4);
  await expect(board).toHaveJSProperty("error", null);
  await menu(page, "Share");
  await expect(page.locator("#share-mode")).toHaveValue("search");
});

test("a GIF has the marks", async ({ page, open }) => {
  const films = [];
  for (const marks of ["", "", "&marks=b1"]) {
    await open(`#n=4&step=1${marks}`);
    await menu(page, "Export");
    films.push(await downloaded(page, () => press(page, "Animated GIF")));
  }
  expect(films.map((film) => film.equals(films[0]))).toEqual([true, true, false]);
});

test("a lesson's slide has marks, and a bad one is refused by name", async ({ page, open }) => {
  await open("#view=learn");
  const slide = (marks) => lessonOf({ text: "Look.", board: { mode: "diagram", n: 5, marks } });
  await openLesson(page, slide("c3* a1-b3"));
  await expect(marksOn(page.locator("#lesson-board"))).toHaveCount(2);
  await openLesson(page, slide("c3* g7"));
  await expect(page.getByText(/"g7".* is off a 5×5 board/)).toBeVisible();
  await expect(marksOn(page.locator("#lesson-board"))).toHaveCount(2);
});
