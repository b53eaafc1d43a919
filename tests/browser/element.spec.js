import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { EVERY_PART, namesOn } from "../released/browser.js";
import {
  expect,
  frames,
  holdSolver,
  press,
  SCRIPT,
  sentenceOf,
  setAttributes,
  square,
  stateOf,
  stepOf,
  test,
  watchActivity,
} from "./fixtures.js";

const tag = (attributes = "") => `${SCRIPT}<n-queens ${attributes}></n-queens>`;

test("attributes ignore case and spaces, and can change at any time", async ({ host }) => {
  const board = await host(
    tag('n=" 6 " algorithm="BitMask" step="2" labels="ONE" order="columns"'),
  );
  expect(await stateOf(board)).toMatchObject({ n: 6, step: 2, event: { row: 2, col: 1 } });
  await expect(sentenceOf(board)).toHaveText(/^Row 3, column 2 .* Next is column 3/);
  await board.evaluate((element) => element.next());
  await setAttributes(board, { labels: "chess", theme: "dark", speed: "9" });
  await expect(sentenceOf(board)).toContainText("c2");
  await expect(board).toHaveAttribute("step", "2");
  await setAttributes(board, { step: "2" });
  expect(await stepOf(board)).toBe(2);
  await setAttributes(board, { panels: "", controls: "none" });
  await expect(board.locator("button:visible, dl:visible, p:visible")).toHaveCount(0);
  await setAttributes(board, { controls: "minimal" });
  await expect(board.locator("button:visible, input:visible")).toHaveCount(4);
});

test("a bad attribute's message is shown, and is the property and the event", async ({
  page,
  host,
}) => {
  const board = await host(tag('n="6" step="9"'));
  await page.evaluate(() =>
    addEventListener("nqueens-error", ({ detail }) => Object.assign(window, detail)),
  );
  await setAttributes(board, { n: "33" });
  const message = await board.evaluate((element) => element.error);
  expect(message).toContain("33");
  await expect(board.getByRole("alert")).toHaveText(message);
  expect(await page.evaluate(() => window.message)).toBe(message);
  await setAttributes(board, { n: "6" });
  await expect(board).toHaveJSProperty("error", null);
  await expect(board.getByRole("alert")).toBeHidden();
});

test("methods work, also when called before the solver has loaded", async ({ page, host }) => {
  await holdSolver(page);
  const early =
    '<script>const b = document.querySelector("n-queens"); b.next(); b.next(); b.back(); letItLoad();</script>';
  const board = await host(tag('pins="b4 d5"') + early);
  const results = await board.evaluate(async (element) => [
    element.state.step,
    await element.nextSolution(),
    element.state.event.type,
    await element.count(),
    await element.seek(-1).catch((error) => error.name),
    await element.export("gif").catch((error) => error.message),
  ]);
  expect(results).toEqual([
    1,
    true,
    "solution",
    { total: 2, unique: null },
    "RangeError",
    'format must be one of svg, png, not "gif"',
  ]);
});

test("events bubble, at most once a frame, and a square event can be cancelled", async ({
  page,
  host,
}) => {
  const board = await host(tag('n="9" speed="64000" stop="end" editable'));
  const seen = await board.evaluate(async (element) => {
    const seen = { "nqueens-change": [], "nqueens-solution": [] };
    for (const [name, list] of Object.entries(seen)) {
      document.addEventListener(name, ({ detail }) =>
        list.push([document.timeline.currentTime, detail.event?.type]),
      );
    }
    await element.play();
    while (element.playing) await new Promise(requestAnimationFrame);
    return seen;
  });
  for (const list of Object.values(seen)) {
    expect(list.length).toBeGreaterThan(3);
    expect(new Set(list.map(([time]) => time)).size).toBe(list.length);
  }
  expect(seen["nqueens-solution"].every(([, type]) => type === "solution")).toBe(true);

  await page.evaluate(() =>
    addEventListener("nqueens-square", (event) => event.detail.row === 0 && event.preventDefault()),
  );
  await square(board, 0, 0).click();
  await square(board, 2, 3).click();
  expect((await stateOf(board)).pins).toEqual([{ row: 2, col: 3 }]);
  await setAttributes(board, { editable: "false" });
  await square(board, 5, 5).click();
  await expect(board).toHaveAttribute("pins", "d7");
});

test("a range loops with the board alone, and can be paused", async ({ page, host }) => {
  const board = await host(
    tag('n="4" from="28" to="33" loop autoplay speed="15" panels="" controls="none"'),
  );
  await page.evaluate(() => {
    window.steps = [];
    addEventListener("nqueens-change", ({ detail }) => window.steps.push(detail.step));
  });
  await expect.poll(() => page.evaluate(() => window.steps.join(" "))).toMatch(/33 28 .*33 28/);
  const steps = await page.evaluate(() => window.steps);
  expect([Math.min(...steps), Math.max(...steps)]).toEqual([28, 33]);
  await press(board, "Pause");
  await expect(board).toHaveJSProperty("playing", false);
});

test("it plays only while visible, and not by itself with reduced motion", async ({
  page,
  host,
}) => {
  const markup = `<div style="height:3000px"></div>${tag('autoplay speed="60"')}`;
  const board = await host(markup);
  await frames(page, 20);
  expect(await stepOf(board)).toBe(0);
  await board.scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(board)).toBeGreaterThan(3);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(tag('autoplay step="1"'));
  await expect(board).toHaveJSProperty("playing", false);
  await board.evaluate((element) => element.seek(4));
  await frames(page, 2);
  expect(await board.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBe(0);
});

test("exports stand alone, and look as the themed board does", async ({ page, site, host }) => {
  const style =
    "<style>n-queens { --nqueens-queen: #a0a; --nqueens-board-size: 640px; width: 664px } n-queens::part(explain) { color: #008000 }</style>";
  const board = await host(style + tag('n="6" pins="a2" step="12"'));
  await expect(sentenceOf(board)).toHaveCSS("color", "rgb(0, 128, 0)");
  const save = (format) =>
    board.evaluate(
      async (element, format) => [
        ...new Uint8Array(await (await element.export(format)).arrayBuffer()),
      ],
      format,
    );
  const [svg, png] = [Buffer.from(await save("svg")), Buffer.from(await save("png"))];
  const screen = PNG.sync.read(await board.locator("[part=board]").screenshot());
  expect(`${svg}`).toContain("rgb(170, 0, 170)");
  expect(`${svg}`).not.toMatch(/var\(|class=|href/);
  for (const [type, file] of [
    ["svg+xml", svg],
    ["png", png],
  ]) {
    await page.goto(
      site.add(`<img width="640" src="data:image/${type};base64,${file.toString("base64")}">`),
    );
    const { data } = PNG.sync.read(await page.locator("img").screenshot());
    const different = data.filter(
      (value, index) => Math.abs(value - screen.data[index]) > 24,
    ).length;
    expect(different / data.length, type).toBeLessThan(0.01);
  }
});

test("custom-elements.json describes the element as it is", async ({ page, host }) => {
  const [manifest] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0]
    .declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  await host(tag(EVERY_PART));
  const actual = await namesOn(page);
  expect(actual).toEqual({
    attributes: names(manifest.attributes),
    members: names(manifest.members),
    parts: names(manifest.cssParts),
    properties: names(manifest.cssProperties),
  });
});

test("calls made before the solver loads keep their order, and end with a removal", async ({
  page,
  host,
}) => {
  await watchActivity(page);
  await holdSolver(page);
  const early = `<script>
    const [first, second] = document.querySelectorAll("n-queens");
    first.seek(5);
    first.step = 10;
    window.outcomes = Promise.all([second.count().catch((error) => error.name), second.nextSolution()]);
    second.remove();
    letItLoad();
  </script>`;
  const board = await host(`${tag()}<n-queens n="21"></n-queens>${early}`);
  expect(await stepOf(board)).toBe(10);
  expect(await page.evaluate(() => window.outcomes)).toEqual(["AbortError", false]);
  expect(await page.evaluate(() => window.activity.started)).toBe(0);
});

test("a removed board takes note of changes, and acts on them when it is back", async ({
  host,
}) => {
  const board = await host(tag('n="13" algorithm="bitmask" pins="m13"'));
  const steps = await board.evaluate(async (element) => {
    const frame = document.body.appendChild(document.createElement("iframe"));
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    Object.assign(element, { step: 400_000, n: 5 });
    const whileAway = element.state.step;
    frame.contentDocument.body.append(element);
    await element.ready;
    return [
      whileAway,
      element.state.step,
      element.state.n,
      element.shadowRoot.adoptedStyleSheets.length,
    ];
  });
  expect(steps).toEqual([0, 400_000, 13, 1]);
});

test("a far step costs nothing out of sight, and no reader's move shows a step out of range", async ({
  page,
  site,
}) => {
  const far = '<div style="height:3000px"></div><n-queens n="32" step="1e15"></n-queens>';
  await page.goto(site.add(tag('n="20" to="30"') + far));
  const [ranged, unseen] = [page.locator("n-queens").first(), page.locator("n-queens").last()];
  await page.evaluate(() => {
    window.steps = [];
    document
      .querySelector("n-queens")
      .addEventListener("nqueens-change", ({ detail }) => window.steps.push(detail.step));
  });
  await press(ranged, "Next solution");
  await frames(page);
  expect(Math.max(...(await page.evaluate(() => window.steps)))).toBe(30);
  const reached = await stepOf(unseen);
  await frames(page);
  expect(await stepOf(unseen)).toBe(reached);
});

test("a flag that is on by default can be set to false", async ({ host }) => {
  const board = await host(tag('algorithm="min-conflicts"'));
  await board.evaluate((element) => Object.assign(element, { restarts: false }).ready);
  await expect(board).toHaveJSProperty("restarts", false);
});

test("an array of pins is read when it is set", async ({ host }) => {
  const pins = await (await host(tag())).evaluate(async (element) => {
    const pins = [{ row: 0, col: 1 }];
    element.pins = pins;
    pins.pop().col = 5;
    await element.ready;
    return element.pins;
  });
  expect(pins).toBe("b8");
});
