// The screen, the address, Back, reload, Share and Export all follow from one state.
import {
  chooseAlgorithm,
  downloaded,
  expect,
  frames,
  menu,
  paste,
  press,
  ready,
  sentenceOf,
  setOption,
  square,
  stateOf,
  stepOf,
  tab,
  test,
  unfoldCountTables,
} from "./fixtures.js";

const snippet = (page, kind) => page.locator(`#share-${kind}`);
const stepInAddress = (page) => Number(/[#&]step=(\d+)/.exec(page.url())?.[1] ?? 0);
const laneSteps = (page) =>
  page.locator("n-queens-race n-queens").evaluateAll((all) => all.map(({ state }) => state?.step));

test("the address keeps up with play and with a long seek", async ({ page, open }) => {
  const board = await open("#speed=16");
  await press(page.locator("main"), "Play");
  await expect.poll(() => stepInAddress(page)).toBeGreaterThan(20);
  await expect(board).toHaveJSProperty("playing", true);
  await page.reload();
  expect(await stepOf(await ready(board))).toBeGreaterThan(20);
  await open("#n=32");
  await page.keyboard.press("End");
  await expect.poll(() => stepInAddress(page)).toBeGreaterThan(1e6);
});

test("Back brings back a search that was discarded", async ({ page, open }) => {
  const board = await open("#n=8");
  await square(board, 4, 1).click();
  await press(page, "Next solution");
  const before = await stateOf(board);
  for (const discard of [
    () => chooseAlgorithm(page, "bitmask"),
    () => setOption(page, "#order", "columns"),
  ]) {
    await discard();
    await expect.poll(() => stepOf(board)).toBe(0);
    await page.goBack();
    await expect.poll(() => stateOf(board)).toEqual(before);
  }

  await open("#speed=16");
  await press(page.locator("main"), "Play");
  await expect.poll(() => stepOf(board)).toBeGreaterThan(30);
  await board.evaluate((element) =>
    element.addEventListener("nqueens-square", () =>
      Object.assign(window, { clickedAt: element.state.step }),
    ),
  );
  await square(board, 7, 7).click();
  await expect(page).toHaveURL(/pins=h1/);
  await page.goBack();
  const step = await page.evaluate(() => window.clickedAt);
  await expect.poll(() => stateOf(board)).toMatchObject({ step, pins: [] });
});

test("a reload and a shared link keep the tab, the language and the counts", async ({
  page,
  open,
}) => {
  const board = await open("#n=6&step=9");
  await tab(page, "Code");
  await press(page, "C++");
  await press(page, "What if…");
  await press(page, "Solutions by square");
  await menu(page, "Share");
  const link = await snippet(page, "link").inputValue();
  for (const again of [() => page.reload(), () => open(new URL(link).hash)]) {
    await again();
    await expect(board.locator("pre")).toContainText("#include");
    await expect(board.locator("[part=pins]")).toContainText("4 ways to finish");
    expect(await stepOf(board)).toBe(9);
  }
});

test("a reload keeps a lesson's step, a race and Count's size", async ({ page, open }) => {
  await open("#lesson=backtracking&slide=2");
  await press(page, "Step");
  await expect(page).toHaveURL(/#lesson=backtracking&slide=2&step=5$/);
  await page.reload();
  expect(await stepOf(await ready(page.locator("#lesson-board")))).toBe(5);

  await press(page, "Compare");
  await press(page, "Choose your own");
  await expect.poll(() => laneSteps(page)).toEqual([0, 0, 0]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await page.getByRole("slider", { name: "Speed" }).fill("6");
  await expect(page).toHaveURL(/race=3&race-speed=32/);
  await page.reload();
  await expect.poll(() => laneSteps(page)).toEqual([3, 3, 3]);
  await expect(page.locator("n-queens-race [part=speed]:visible")).toContainText("32/s");

  await press(page, "Count");
  await unfoldCountTables(page);
  await page.getByLabel("Up to n").fill("9");
  await expect(page).toHaveURL(/up-to=9/);
  await page.reload();
  await expect(page.getByLabel("Up to n")).toHaveValue("9");
});

test("a worksheet has an address, and a way back", async ({ page, open }) => {
  await open("#lesson=backtracking&slide=2");
  await menu(page, "Export");
  await press(page, "Worksheet with answer key");
  await expect(page.getByRole("button", { name: "Print" })).toBeFocused();
  await page.reload();
  await expect(page.locator(".sheet h2").first()).toHaveText("Backtracking on a 4×4 board");
  await page.goBack();
  await expect(page.locator(".lesson-text")).toContainText("Keep going");
});

test("the theme is no history entry, and a race outlasts it and other views", async ({
  page,
  open,
}) => {
  await open("#n=6");
  await press(page, "Compare");
  await press(page, "Choose your own");
  await press(page, "Finish");
  await expect(page.locator(".lanes [data-finished]")).toHaveCount(3);
  const steps = await laneSteps(page);
  await menu(page, "Switch");
  await frames(page);
  expect(await laneSteps(page)).toEqual(steps);
  await press(page, "Count");
  await press(page, "Compare");
  await expect.poll(() => laneSteps(page)).toEqual(steps);
  for (let i = 0; i < 4; i++) await page.goBack();
  await expect(page).toHaveURL(/#n=6&algorithm=backtracking&theme=dark$/);
  await expect(page.locator("#board .figure")).toHaveCSS("color-scheme", "dark");
});

test("Share gives what its preview shows, and keeps its choices", async ({ page, open }) => {
  const board = await open("#n=6");
  await menu(page, "Share");
  const preview = page.locator("#share-preview n-queens");
  await page.getByLabel("Readers may edit").check();
  await square(preview, 0, 1).click();
  await tab(preview, "Code");
  await press(preview, "Step");
  await preview.getByRole("slider", { name: "Speed" }).fill("5");
  const moved = /pins="b6" editable step="1" speed="16" .*tab="code"/;
  await expect(snippet(page, "script")).toHaveValue(moved);
  await page.locator("#share-to").fill("9");
  await page.getByRole("checkbox", { name: "Stats" }).uncheck();
  await expect(snippet(page, "script")).toHaveValue(moved);
  expect(await stateOf(preview)).toMatchObject({ step: 1, pins: [{ row: 0, col: 1 }] });

  await page.locator("#share-controls").selectOption("minimal");
  await page.locator("#share-theme").selectOption("dark");
  for (const name of ["Loop", "Autoplay"]) await page.getByLabel(name).check();
  await press(page, "Close");
  expect(await stateOf(board)).toMatchObject({ step: 0, pins: [] });
  await menu(page, "Share");
  await expect(snippet(page, "script")).toHaveValue(
    /pins="b6" editable speed="16" autoplay to="9" loop panels="explain tree code solutions" controls="minimal" theme="dark"/,
  );
});

test("where no lone board is on screen, Share and Export offer only what applies", async ({
  page,
  open,
}) => {
  for (const address of [
    "#view=compare",
    "#view=count",
    "#lesson=pruning&slide=4",
    "#view=worksheet&n=4",
  ]) {
    await open(address);
    await menu(page, "Share");
    // A race has a script of its own, beside the link.
    await expect(page.locator("#share textarea")).toHaveCount(address === "#view=compare" ? 2 : 1);
    await expect(snippet(page, "link")).toHaveValue(page.url());
    await press(page, "Close");
    await press(page, "Menu");
    await expect(page.locator("#menu")).toContainText("Present");
    await expect(page.locator("#menu")).not.toContainText("Export");
  }
  await open("#lesson=tree&slide=4");
  await menu(page, "Export");
  expect(`${await downloaded(page, () => press(page, "SVG"))}`).toContain("step 982");
});

test("a link with no controls has a way out", async ({ page, open }) => {
  const board = await open("#n=5&step=7&panels=&controls=none");
  await press(page, "Show all controls");
  await press(page, "Step");
  expect(await stateOf(board)).toMatchObject({ n: 5, step: 8 });
  await expect(page.getByRole("tree")).toBeVisible();
});

test("a verdict goes with its board, and covers no control on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const board = await open("#n=8");
  await paste(page, "b4 d5");
  await page.locator("#position-size").fill("8");
  await expect(page.locator("#position-verdict")).toContainText("2 ways");
  await press(page, "Put it on the board");
  await expect(page.locator("#notice")).toContainText("2 ways to finish");
  const notice = await page.locator("#notice").boundingBox();
  expect(notice.y + notice.height).toBeLessThanOrEqual((await board.boundingBox()).y);
  await square(board, 0, 1).click();
  await expect(page.locator("#notice")).toHaveText("");
});

test("Position opens on the present board, whatever was pasted before", async ({ page, open }) => {
  await open("#n=8");
  const preview = page.locator("#position-preview n-queens");
  await paste(page, "2 4 1 3");
  await press(page, "Transpose");
  await press(page, "Close");
  await press(page, "Step");
  await menu(page, "Paste");
  await expect(page.locator("#position-text")).toHaveValue("");
  await expect.poll(() => stateOf(preview)).toMatchObject({ n: 8, pins: [{ row: 0, col: 0 }] });
  await paste(page, "2 4 1 3");
  await expect(page.getByRole("button", { name: "Transpose" })).toHaveAttribute(
    "aria-pressed",
    "false",
  );
  await page.locator("#position-text").fill("no board here");
  await expect.poll(() => stateOf(preview)).toMatchObject({ n: 8, pins: [{ row: 0, col: 0 }] });
  await press(page, "FEN");
  await expect(page.locator("#position-copied")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "Q7/8/8/8/8/8/8/8 w - - 0 1",
  );
});

test("a refused size and a question about a count both go with their board", async ({
  page,
  open,
}) => {
  const board = await open("#n=21");
  await page.locator("#size").fill("99");
  await page.locator("#size").press("Enter");
  await square(board, 0, 0).click();
  await page.goBack();
  await expect(page.locator("#size")).toHaveValue("21");
  await expect(page.getByRole("alert")).toBeHidden();
  await press(page, "Larger board");
  await menu(page, "Count solutions");
  await expect(page.locator("#confirm")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#confirm")).toBeHidden();
  await expect(page.locator("#size")).toHaveValue("21");
});

test("solutions once found stay in the gallery", async ({ page, open }) => {
  const board = await open("#tab=solutions&grouped");
  const cards = board.locator(".cards button");
  await press(page, "Find all");
  await cards.nth(1).click();
  await expect(sentenceOf(board)).toHaveText(/^Solution 2/);
  await expect(cards).toHaveCount(12);
  await expect(page).toHaveURL(/found=92/);
  await page.reload();
  await expect(cards).toHaveCount(12);
});

test("Solutions by square keeps the place, and a step takes it away whole", async ({
  page,
  open,
}) => {
  const board = await open("#step=40");
  await press(page, "What if…");
  const toggle = page.getByRole("button", { name: "Solutions by square" });
  await toggle.click();
  await expect(board.locator(".hints text")).toHaveCount(64);
  await press(page, "Step");
  await expect(toggle).toHaveAttribute("aria-pressed", "false");
  await expect(board.locator(".hints text")).toHaveCount(0);
  await expect(board.locator("[part=pins]")).not.toContainText("92");
  expect(await stepOf(board)).toBe(41);
});

test("every text follows the labels", async ({ page, open }) => {
  const relabel = (labels) => setOption(page, "#labels", labels);
  const board = await open("#n=4&step=1&predict");
  await square(board, 1, 1).click();
  await relabel("one");
  await expect(sentenceOf(board)).toContainText("Not quite. Row 2, column 2 is attacked");

  await open("#n=4&pins=a4+b3");
  await menu(page, "Count solutions");
  await relabel("one");
  const named = /a4 \(row 1, column 1\) and b3 \(row 2, column 2\)/;
  await expect(page.locator("#notice")).toHaveText(named);
  expect(await board.evaluate(({ error }) => error)).toMatch(named);
  await paste(page, "a4 b3");
  await expect(page.locator("#position-verdict")).toHaveText(named);
});

test("Share's range stays with its search, and its preview's step outlasts typing", async ({
  page,
  open,
}) => {
  await open("#n=8&step=500");
  await menu(page, "Share");
  await press(page.locator("#share-preview"), "Step");
  await expect(snippet(page, "link")).toHaveValue(/step=501/);
  await page.locator("#share-to").pressSequentially("600", { delay: 60 });
  await press(page, "Close");
  await menu(page, "Share");
  await expect(snippet(page, "link")).toHaveValue(/step=501&to=600/);
  await press(page, "Close");
  await press(page, "Learn");
  await press(page, "Start with lesson 1");
  await menu(page, "Share");
  await expect(snippet(page, "script")).toHaveValue(/mode="puzzle" start="c3"/);
  await square(page.locator("#share-preview"), 0, 1).click();
  await expect(snippet(page, "link")).toHaveValue(/#lesson=puzzle&start=b5\+c3$/);
});

test("a race stays stopped, holds still for Share, and can be stopped on a far way", async ({
  page,
  open,
}) => {
  await open("#view=compare&n=8");
  const play = page.locator("n-queens-race").getByRole("button", { name: "Play" });
  await play.click();
  for (let i = 0; i < 2; i++) await page.getByLabel("Bitmask").click();
  await frames(page, 30);
  await expect(page.locator("[part=clock]")).toHaveText("Step 0");
  await play.click();
  await menu(page, "Share");
  await press(page, "Close");
  await expect(play).toBeVisible();

  await open("#view=compare&compare=backtracking+bitmask&n=32&race=900000000000");
  await expect(page.locator("[part=clock]")).toHaveText(/Step ([\d,]{7,}|[\d.]+B)/);
  await page.keyboard.press("Escape");
  await expect(play).toBeVisible();
  expect(new Set((await laneSteps(page)).slice(0, 2)).size).toBe(1);
});

test("help doesn't stop a slide, and a clicker's Back finds a slide as it was left", async ({
  page,
  open,
}) => {
  await open("#lesson=pruning&slide=3");
  await menu(page, "Help");
  await page.keyboard.press("Escape");
  await expect(page.locator("#lesson-board")).toHaveJSProperty("playing", true);
  await open("#lesson=puzzle&slide=2");
  await square(page.locator("#lesson-board"), 0, 1).click();
  for (const key of ["PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(page.locator("#lesson-board")).toHaveJSProperty("start", "b4");
});
