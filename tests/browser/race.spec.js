import { readFileSync } from "node:fs";
import { violationsOn } from "./axe.js";
import {
  expect,
  expectIdle,
  frames,
  holdSolver,
  press,
  SCRIPT,
  STRICT_CSP,
  test,
  watchActivity,
} from "./fixtures.js";

const LANES = `<n-queens n="8" title="<b>Plain</b>"></n-queens>
  <n-queens n="8" algorithm="fewest-options"></n-queens>`;
const tag = (attributes = "", lanes = LANES) =>
  `<n-queens-race ${attributes}>${lanes}</n-queens-race>`;
const part = (page, name) => page.locator(`n-queens-race [part=${name}]:visible`);
const laneSteps = (page) =>
  page.locator("n-queens").evaluateAll((all) => all.map(({ state }) => state?.step));

test("a race plays itself to a verdict under a strict policy, and then rests", async ({
  page,
  host,
}) => {
  await watchActivity(page);
  await host(SCRIPT + tag('autoplay speed="max"'), { "content-security-policy": STRICT_CSP });
  await expect(part(page, "verdict")).toHaveText(/^Fewest options won.* 75 against 113/);
  await expect(part(page, "name")).toHaveText(["<b>Plain</b>", "Fewest options"]);
  await expect(part(page, "score")).toHaveText(["113 placements", "75 placements"]);
  await expect(part(page, "status")).toHaveText([/^Solved at step 982/, /^Solved at step/]);
  await expect(page.getByRole("button")).toHaveCount(2);
  await expect(part(page, "explain")).toHaveCount(0);
  await expectIdle(page);
  await press(page, "Restart");
  expect(await laneSteps(page)).toEqual([0, 0]);
});

test("autoplay waits until the race is in view, and Pause holds it", async ({ page, host }) => {
  await host(`${SCRIPT}<div style="height: 200vh"></div>${tag('autoplay speed="4"')}`);
  await frames(page, 30);
  expect(await laneSteps(page)).toEqual([0, 0]);
  await page.locator("n-queens-race").scrollIntoViewIfNeeded();
  await expect(part(page, "status")).toHaveText(["Searching", "Searching"]);
  await press(page, "Pause");
  const steps = await laneSteps(page);
  await frames(page, 30);
  expect(await laneSteps(page)).toEqual([steps[0], steps[0]]);
});

test("full controls and keys move all the lanes", async ({ page, host }) => {
  await host(SCRIPT + tag('controls="full"'));
  await press(page, "Step");
  for (const key of ["ArrowRight", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  expect(await laneSteps(page)).toEqual([2, 2]);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("n-queens-race")).toHaveAttribute("speed", "8");
  await press(page, "Finish");
  await expect(part(page, "clock")).toHaveText("Step 982");
});

test("a script can make a race, move it, and take a lane out", async ({ page, host }) => {
  await host(`${SCRIPT}<n-queens></n-queens><div></div>`);
  const steps = await page.locator("body > div").evaluate(async (holder, markup) => {
    holder.innerHTML = markup;
    const race = holder.firstChild;
    await race.seek(7);
    document.body.prepend(race);
    await race.seek(9);
    return [...race.children].map(({ state }) => state.step);
  }, tag());
  expect(steps).toEqual([9, 9]);
  await page.locator("n-queens[title]").evaluate((lane) => document.body.append(lane));
  await expect(part(page, "name")).toHaveText(["Fewest options"]);
  await expect(page.locator("n-queens[title] [part=explain]")).toBeVisible();
});

test("a bad value is told once, and a good one mends it", async ({ page, host }) => {
  const lanes = '<n-queens n="99"></n-queens>'.repeat(2);
  await host(SCRIPT + tag('until="never"', lanes));
  await expect(part(page, "error")).toHaveText(/^until must be one of.*\sn must be[^\n]*99$/);
  await page.locator("n-queens-race").evaluate((race) => {
    race.until = "end";
    for (const lane of race.children) lane.n = 4;
    return race.seek(Infinity);
  });
  await expect(part(page, "error")).toHaveCount(0);
  await expect(part(page, "status").first()).toHaveText(/^2 solutions/);
});

test("a race takes its host's language, and gives its theme to its lanes", async ({
  page,
  host,
}) => {
  await host(`${SCRIPT}<script src="/dist/lang/es.js"></script>${tag('lang="es" theme="dark"')}`);
  await expect(part(page, "name").last()).toHaveText("Menos opciones");
  for (const figure of await page.locator("[part=figure]").all())
    await expect(figure).toHaveAttribute("data-scheme", "dark");
});

for (const [width, colorScheme] of [
  [320, "light"],
  [900, "dark"],
]) {
  test(`nothing in a race jumps, and axe finds nothing: ${width} px`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await holdSolver(page);
    const lanes = ["bitmask", "fewest-options"].map(
      (algorithm) => `<n-queens n="22" algorithm="${algorithm}"></n-queens>`,
    );
    await page.goto(site.add(`${SCRIPT}<main><h1>Race</h1>${tag("", lanes.join(""))}</main>`));
    const race = page.locator("n-queens-race");
    await frames(page);
    const before = await race.boundingBox();
    await page.evaluate(() => window.letItLoad());
    for (const step of [50, 1e9]) {
      await race.evaluate((element, step) => element.seek(step), step);
      expect(await race.boundingBox()).toEqual(before);
      expect(await violationsOn(page)).toEqual([]);
    }
    expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("custom-elements.json describes the race as it is", async ({ page, host }) => {
  const { modules } = JSON.parse(readFileSync("dist/custom-elements.json", "utf8"));
  const manifest = modules[0].declarations.find(({ tagName }) => tagName === "n-queens-race");
  const names = (list) => list.map(({ name }) => name).sort();
  await host(SCRIPT + tag('controls="full"'));
  const actual = await page
    .locator("n-queens-race")
    .evaluate(({ constructor: type, shadowRoot }) => {
      const members = Object.getOwnPropertyNames(type.prototype);
      const parts = [...shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]);
      return {
        attributes: type.observedAttributes.toSorted(),
        members: members.filter((name) => !/constructor|Callback/.test(name)).sort(),
        parts: [...new Set(parts)].sort(),
      };
    });
  expect(actual).toEqual({
    attributes: names(manifest.attributes),
    members: names(manifest.members),
    parts: names(manifest.cssParts),
  });
});
