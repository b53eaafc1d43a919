import { violationsOn } from "./axe.js";
import { expect, frames, menu, press, square, test } from "./fixtures.js";

const tab = (name) => (page) => page.getByRole("tab", { name }).click();
const click =
  (...names) =>
  async (page) => {
    for (const name of names) await press(page, name);
  };

const VIEWS = [
  ["#n=6&step=40"],
  ["#step=5000&algorithm=wrong"],
  ["#algorithm=bitmask&step=4", tab("Code")],
  ["#algorithm=branch-and-bound&step=40", tab("Code")],
  ["#n=16&algorithm=fewest-options&step=12", tab("Code")],
  ["#step=5000", tab("Solutions")],
  [""],
  ["#n=4&step=33&finds=first&code=java"],
  ["#n=20&step=9000&tab=tree"],
  ["#pins=b4&counts", (page) => menu(page, "Count solutions")],
  ["#step=4&predict"],
  ["#view=compare", click("Finish")],
  ["#view=compare&n=8", click("Finish")],
  ["#view=count"],
  ["#view=count&up-to=8"],
  ["#view=play&n=5&start=a5+c4+e3+b2", (page) => square(page.locator("#play-board"), 4, 3).click()],
  ["#view=play&challenge=1-medium-3", click("Hint")],
  ["#view=learn&contents"],
  ["#lesson=puzzle"],
  ["#lesson=link", (page) => page.locator("#unopened button").waitFor()],
  ["#n=5&mode=diagram&pins=a1+b2&marks=c3*+a1-b2+e5=7"],
  ["#n=5&board=none&panels=tree"],
  ["#n=5", (page) => menu(page, "Present").then(() => click("Draw", "Label")(page))],
  ["#lesson=flags&slide=2"],
  ["#lesson=pruning&slide=4"],
  ["#embed&controls=none&autoplay&speed=0.5"],
  ["#n=5", click("Menu")],
  ["#n=5", click("What if…", "Algorithm: Backtracking")],
  ...["Present", "Share", "Paste", "Help", "Export"].map((name) => [
    "#n=5",
    (page) => menu(page, name),
  ]),
  ["#view=worksheet&n=4"],
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 1280],
  ["light", 320],
]) {
  test(`axe finds nothing in any view: ${colorScheme}, ${width} px`, async ({ page, open }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    const found = [];
    for (const [address, act] of VIEWS) {
      await open(address);
      await act?.(page);
      await frames(page, 20);
      const rules = { "target-size": { enabled: true } };
      for (const { id, nodes } of await violationsOn(page, { rules })) {
        found.push(`${address}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`);
      }
    }
    expect(found).toEqual([]);
  });
}

test("a screen reader gets a labelled grid, each manual step, and paced summaries", async ({
  page,
  open,
}) => {
  const board = await open("#speed=16");
  const voice = board.locator("[role=status][aria-live]");
  await expect(voice).toBeEmpty();
  await page.keyboard.press("ArrowRight");
  await expect(voice).toHaveText(/Row 0, column 0 is safe/);
  await expect(square(board, 0, 0)).toHaveAccessibleName("row 0, column 0: queen");
  await expect(square(board, 1, 1)).toHaveAccessibleName("row 1, column 1: attacked");
  await voice.evaluate((node) => {
    window.spoken = [];
    new MutationObserver(() => window.spoken.push(node.textContent)).observe(node, {
      childList: true,
    });
  });
  await page.keyboard.press("Space");
  await expect(voice).toHaveText(/^Step \d+: \d of 8 queens stand/);
  expect(await page.evaluate(() => window.spoken.length)).toBe(1);
});

test("in forced colours, queens and marks take the reader's colours", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const board = await open("#step=45");
  await expect(board.locator(".board .plinth").first()).toHaveCSS("fill", "rgb(255, 255, 255)");
  await expect(board.locator(".board .crown").first()).toHaveCSS("fill", "rgb(0, 0, 0)");
  // A safe square is told from an attacked one by its outline.
  const safe = board.locator(".board .lit .light").first();
  await expect(safe).toHaveCSS("fill", "rgb(0, 0, 0)");
  await expect(safe).toHaveCSS("stroke", "rgb(255, 255, 255)");
});
