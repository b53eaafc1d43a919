import { expect, menu, press, test } from "./fixtures.js";

const verdict = (page) => page.locator("[part=verdict]");
const headline = (page) => page.locator("#compare h2");
const raceOn = (page) => page.locator("n-queens-race");

test("Compare's first race starts on arrival, and leaves the main board alone", async ({
  page,
  open,
}) => {
  await open("#n=5&step=7");
  await press(page, "Compare");
  await expect(page.locator("[part=status]").first()).toHaveText(/Searching|Solved/);
  await expect(page).toHaveURL(/#view=compare&question=brute-force/);
  await expect(page.getByRole("checkbox")).toHaveCount(0);
  await press(page, "Watch");
  await expect(page).toHaveURL(/#n=5&algorithm=backtracking&step=7$/);
});

test("a clicker takes a class through the three races, and each has a verdict", async ({
  page,
  open,
}) => {
  await open("#view=compare");
  await menu(page, "Present");
  for (const [title, result] of [
    [/every board/, /^Backtracking won, with 31 placements against [\d,]+: about/],
    [/Which row/, /^Fewest options won, with \d+ placements against 199,635/],
    [/wrong answer/, /^Min-conflicts won, with \d+ placements against 411,608/],
  ]) {
    await expect(headline(page)).toHaveText(title);
    await page.keyboard.press("PageDown");
    await expect(verdict(page)).toHaveText(result, { timeout: 60_000 });
    await expect(page.locator("[part=clock]")).toBeInViewport();
    await page.keyboard.press("PageDown");
  }
  await page.keyboard.press("PageUp");
  await expect(headline(page)).toHaveText(/Which row/);
});

test("a ready-made race waits under reduced motion, and a reload keeps its result", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#view=compare");
  await expect(raceOn(page)).toHaveJSProperty("playing", false);
  await press(page, "Finish");
  await expect(page).toHaveURL(/question=brute-force&race=\d+$/);
  await expect(verdict(page)).toContainText("won");
  const text = await verdict(page).textContent();
  await page.reload();
  await expect(verdict(page)).toHaveText(text);
});

test("a link with a board opens the reader's own race, paused, at its old speed", async ({
  page,
  open,
}) => {
  await open("#view=compare&n=7");
  await expect(page.locator("[part=name]")).toHaveCount(3);
  await expect(raceOn(page)).toHaveJSProperty("playing", false);
  await expect(raceOn(page)).toHaveJSProperty("speed", 8);
  await page.getByLabel("Permutations").check();
  await expect(page.locator("[part=name]").last()).toHaveText("Permutations");
});

test("a long way to the finish shows its progress, and an estimate of the wait", async ({
  page,
  open,
}) => {
  await open("#view=compare&n=24&compare=backtracking+brute-force");
  await press(page, "Finish");
  await expect(verdict(page)).toContainText("more than a century", { timeout: 60_000 });
  await expect(verdict(page).getByRole("progressbar")).toBeVisible();
  await press(page, "Pause");
  await expect(verdict(page)).not.toContainText("century");
});

for (const board of ["mode=puzzle&pins=b6&start=d5", "mode=diagram&pins=b6"]) {
  test(`Compare races on the pins of a board that is no search: ${board}`, async ({
    page,
    open,
  }) => {
    await open(`#n=6&${board}`);
    await press(page, "Compare");
    await press(page, "Choose your own");
    await page.getByLabel("Min-conflicts").check();
    await press(page, "Finish");
    await expect(page.locator(".lanes [part=status]")).toHaveText(Array(4).fill(/^Solved at step/));
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator(".overlay svg")).toHaveAccessibleName(/^A tree of \d+ nodes/);
  });
}

test("on a phone, the buttons of a reader's own race are under its boards", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("#view=compare&n=8");
  const lanes = await page.locator(".lanes").boundingBox();
  const controls = await page.locator(".race-controls").boundingBox();
  expect(controls.y).toBeGreaterThanOrEqual(lanes.y + lanes.height);
});
