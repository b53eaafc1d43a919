import { bundle } from "../../tools/bundle.js";
import { expect, press, sentenceOf, square, stateOf, test } from "./fixtures.js";

test("a recorded list of moves plays on the board and in the tree", async ({ page, site }) => {
  await page.goto(
    site.add('<n-queens n="4" speed="30" panels="explain stats tree code"></n-queens>'),
  );
  await page.addScriptTag({ content: await bundle("tests/browser/recording.js") });
  // From the right, which none of the solver's algorithms does.
  const moves = [
    ["place", 0, 3],
    ["place", 1, 1],
    ["backtrack", 1, 1],
    ["place", 1, 0],
    ["place", 2, 2],
  ];
  const board = page.locator("n-queens");
  await board.evaluate((element, moves) => {
    replay(
      element,
      moves.map(([type, row, col]) => ({ type, row, col })),
    );
    return element.ready;
  }, moves);

  await expect(page.getByRole("tab")).toHaveText(["Tree"]);
  await expect(page.getByRole("treeitem")).toHaveCount(5);
  for (const name of ["Step", "Step", "Step", "Step back"]) await press(page, name);
  await expect(sentenceOf(board)).toHaveText(/^Row 1, column 1 is safe/);
  await expect(board.locator(".board .queen")).toHaveCount(2);
  await expect(square(board, 0, 3)).toHaveAccessibleName("row 0, column 3: queen");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveId("node-0.3-1.1");

  for (const key of ["ArrowRight", "Enter"]) await page.getByRole("tree").press(key);
  expect(await stateOf(board)).toMatchObject({ step: 4, path: [{ col: 3 }, { col: 0 }] });
  await press(page, "Play");
  await expect(page.getByRole("treeitem", { selected: true })).toHaveId("node-0.3-1.0-2.2");
});
