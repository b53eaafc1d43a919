// How the board looks and moves.
import { PNG } from "pngjs";
import { expect, frames, press, SCRIPT, sentenceOf, square, test } from "./fixtures.js";
import { luminance } from "./pixels.js";

const figure = (attributes) => `${SCRIPT}<n-queens ${attributes}></n-queens>`;

/** The colour of each square, by row and column, taken near its left edge where no mark lies. */
async function coloursOf(board) {
  const grid = board.locator(".squares");
  const { data, width } = PNG.sync.read(await grid.screenshot({ animations: "disabled" }));
  const n = await board.evaluate((element) => element.n);
  const side = width / n;
  const colourAt = (row, col) => {
    const at = 4 * (Math.round((row + 0.68) * side) * width + Math.round((col + 0.14) * side));
    return [...data.subarray(at, at + 3)];
  };
  const indices = [...Array(n).keys()];
  return indices.map((row) => indices.map((col) => colourAt(row, col)));
}

/** "#" for a blue square, "Q" for the newest queen, and "." for any other. */
async function drawingOf(board) {
  const letterOf = ([red, , blue]) => (blue - red > 50 ? "#" : red - blue > 150 ? "Q" : ".");
  return (await coloursOf(board)).map((row) => row.map(letterOf).join("")).join(" ");
}

for (const theme of ["light", "dark"]) {
  test(`safe squares are lit, and a dead end is a row with none: ${theme}`, async ({ host }) => {
    const board = await host(figure(`n="4" theme="${theme}"`));
    for (const [step, drawing] of [
      [0, "#### #### #### ####"],
      [1, "Q... ..## .#.# .##."],
      [8, ".... ..Q. .... .#.."],
      [9, ".... ...# .#.# .##."],
    ]) {
      await board.evaluate((element, step) => element.seek(step), step);
      await expect.poll(() => drawingOf(board), `step ${step}`).toBe(drawing);
    }
  });

  test(`any safe square stands out from any attacked one, also washed out: ${theme}`, async ({
    host,
  }) => {
    const colours = await coloursOf(await host(figure(`n="6" pins="a6" theme="${theme}"`)));
    // A lit room adds a tenth of white to both.
    const lightOf = (col) => luminance(colours[3][col], 0) + 0.15;
    for (const safe of [1, 2].map(lightOf)) {
      for (const attacked of [0, 3].map(lightOf)) {
        expect(Math.max(safe / attacked, attacked / safe)).toBeGreaterThan(1.4);
      }
    }
  });
}

test("a square that arc consistency has removed is out too", async ({ host }) => {
  const board = await host(figure('n="8" algorithm="arc-consistency" step="3"'));
  const lit = (await drawingOf(board)).replaceAll("Q", ".").split(" ");
  expect(lit.slice(3)).toEqual(["......##", ".#......", "...#....", ".....#..", "........"]);
});

test("a board that doesn't show the attacks has no blue, which would say safe", async ({
  host,
}) => {
  for (const attributes of ['mode="diagram" pins="a4"', "predict", 'algorithm="min-conflicts"']) {
    const board = await host(figure(`n="4" ${attributes}`));
    expect(await drawingOf(board), attributes).not.toContain("#");
    const [light, dark] = (await coloursOf(board))[0].slice(2);
    expect(light, "it is still a chessboard").not.toEqual(dark);
  }
});

test("without colour, queens in conflict still differ from a solution's", async ({ host }) => {
  const lightOf = async (attributes) =>
    luminance((await coloursOf(await host(figure(`n="4" ${attributes}`))))[0][1], 0);
  expect(await lightOf('step="31"')).toBeLessThan(0.3);
  expect(await lightOf('mode="puzzle" start="b4 c3"')).toBeGreaterThan(0.7);
});

test("an author's colours keep their meanings", async ({ host }) => {
  const style = `--nqueens-light-square: #ff0; --nqueens-dark-square: #0ff; --nqueens-queen: #003;
    --nqueens-accent: #808; --nqueens-attacked: #f00`;
  const colours = await coloursOf(await host(figure(`n="4" step="4" style="${style}"`)));
  expect([colours[0][0], colours[1][2], colours[3][1]]).toEqual([
    [0, 0, 51],
    [136, 0, 136],
    [255, 255, 0],
  ]);
  const [red, green] = colours[0][1];
  expect(red - green, "the tint is translucent").toBeGreaterThan(60);
  expect(green).toBeGreaterThan(100);
  const empty = await coloursOf(await host(figure(`n="4" style="${style}"`)));
  expect(empty[0][1]).toEqual([0, 255, 255]);
});

/** The names of the animations that start when the board goes from one step to the next. */
const motionInto = (board, step) =>
  board.evaluate(async (element, step) => {
    const drawn = async () => {
      await new Promise(requestAnimationFrame);
      return element.shadowRoot.querySelector(".board").getAnimations({ subtree: true });
    };
    await element.seek(step - 1);
    for (const animation of await drawn()) animation.finish();
    await element.next();
    return [...new Set((await drawn()).flatMap(({ animationName }) => animationName ?? []))].sort();
  }, step);

test("each event has its motion, but not for a reader who asks for none", async ({
  page,
  host,
}) => {
  const board = await host(figure('n="4"'));
  expect(await motionInto(board, 4)).toEqual(expect.arrayContaining(["fade", "settle", "sweep"]));
  expect(await motionInto(board, 5)).toEqual(["appear"]);
  expect(await motionInto(board, 8)).toContain("shake");
  expect(await motionInto(board, 9)).toEqual(expect.arrayContaining(["fade", "lift"]));
  expect(await motionInto(board, 31)).toContain("cheer");
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const step of [4, 5, 8, 9, 31]) expect(await motionInto(board, step)).toEqual([]);
});

test("a picture of a step is the same however the step was reached", async ({ page, host }) => {
  const pictureOf = (board) =>
    board.evaluate(async (element) => (await element.export("svg")).text());
  const board = await host(figure('n="4" step="8"'));
  await press(page, "Step");
  await frames(page, 2);
  const stepped = await pictureOf(board);
  expect(await pictureOf(await host(figure('n="4" step="9"')))).toBe(stepped);
});

test("the sentence colours what it is about as the board does", async ({ host }) => {
  for (const [step, words, mood] of [
    [4, "Row 1, column 2", "now"],
    [5, "Row 2, column 0", "conflict"],
    [8, "Row 2", "conflict"],
    [9, "row 1, column 2", "now"],
  ]) {
    const sentence = sentenceOf(await host(figure(`n="4" step="${step}"`)));
    await expect(sentence.locator("b")).toHaveText(words);
    await expect(sentence).toHaveAttribute("data-mood", mood);
  }
});

test("a large board in a narrow column has labels that can be read", async ({ host }) => {
  const board = await host(figure('n="32" style="width: 340px"'));
  const heights = await board
    .locator(".labels text:visible")
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().height));
  expect(heights.length).toBeGreaterThan(16);
  expect(Math.min(...heights)).toBeGreaterThan(11);
  await expect(square(board, 31, 31)).toBeVisible();
});
