// Ways in which widgets fail on pages that their authors don't control.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  deck,
  expect,
  expectIdle,
  expectToWork,
  fileUrl,
  frames,
  holdSolver,
  SCRIPT,
  STRICT_CSP,
  sentenceOf,
  setAttributes,
  square,
  startSite,
  stateOf,
  stepOf,
  test,
  watchActivity,
} from "./fixtures.js";

const BOARD = "<n-queens>The author's fallback</n-queens>";
const activity = (page) => page.evaluate(() => window.activity);

test("the script is at most 200 KB gzipped", () => {
  expect(gzipSync(readFileSync("dist/n-queens.js")).length).toBeLessThanOrEqual(200_000);
});

test("opened from disk, in any text encoding", async ({ page }, info) => {
  const path = info.outputPath("post.html");
  writeFileSync(
    path,
    `<meta charset="windows-1252"><script src="${fileUrl("dist/n-queens.js")}"></script><n-queens n="3" step="99"></n-queens>`,
  );
  await watchActivity(page);
  await page.goto(fileUrl(path));
  await expect(sentenceOf(page)).toContainText("3×3");
  await expectToWork(page.locator("n-queens"));
  expect((await activity(page)).started).toBeGreaterThan(0);
});

test("the script on another origin counts on all cores, and requests nothing more", async ({
  page,
  host,
}) => {
  const other = await startSite();
  const requests = [];
  page.on("request", (request) => /^http/.test(request.url()) && requests.push(request.url()));
  await watchActivity(page);
  await expectToWork(await host(`<script src="${other.url}/dist/n-queens.js"></script>${BOARD}`));
  other.close();
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  expect((await activity(page)).started).toBeGreaterThanOrEqual(Math.min(cores, 32));
  expect(requests).toHaveLength(2);
});

test("in a sandboxed iframe, both the element and the page", async ({ page, site }) => {
  // A sandboxed page gets its fonts only from a host that sends this header. Otherwise it has the system's.
  await page.route("**/*.woff2", async (route) =>
    route.fulfill({
      response: await route.fetch(),
      headers: { "access-control-allow-origin": "*" },
    }),
  );
  for (const url of [site.add(SCRIPT + BOARD), "/dist/index.html#embed", "/dist/index.html"]) {
    await page.goto(
      site.add(`<iframe sandbox="allow-scripts" width="900" height="650" src="${url}"></iframe>`),
    );
    await expectToWork(page.frameLocator("iframe").locator("n-queens").first());
  }
});

test("the page in an iframe fetches no font", async ({ page, site }) => {
  const fonts = [];
  page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url()));
  await page.goto(
    site.add('<iframe width="900" height="650" src="/dist/index.html#embed"></iframe>'),
  );
  await expectToWork(page.frameLocator("iframe").locator("n-queens"));
  expect(fonts).toEqual([]);
});

test("under a strict policy it is styled, counts in slices and exports", async ({ host }) => {
  const policy = `${STRICT_CSP}; require-trusted-types-for 'script'`;
  for (const header of [STRICT_CSP, policy]) {
    const board = await host(SCRIPT + BOARD, { "content-security-policy": header });
    await expect(board.locator(".layout")).toHaveCSS("display", "grid");
    await expectToWork(board);
    const [type, ticks] = await board.evaluate(async (element) => {
      let ticks = 0;
      const timer = setInterval(() => ticks++, 1);
      element.n = 17;
      await element.count();
      clearInterval(timer);
      return [(await element.export("png")).type, ticks];
    });
    expect(type).toBe("image/png");
    expect(ticks).toBeGreaterThan(5);
  }
});

for (const [name, setUp, headers, message] of [
  [
    "a policy that blocks wasm",
    "",
    { "content-security-policy": "script-src 'self'" },
    /Content Security Policy.*'wasm-unsafe-eval'/,
  ],
  ["no WebAssembly", "delete window.WebAssembly", {}, /needs WebAssembly.*Switch it on/],
  ["no SIMD", "WebAssembly.validate = () => false", {}, /SIMD.*Safari 16.4/],
]) {
  test(`with ${name}, it names the cause and keeps the fallback`, async ({ page, host }) => {
    await page.addInitScript(setUp || "0");
    const board = await host(`${SCRIPT}<n-queens autoplay><p>Fallback</p></n-queens>`, headers);
    await expect(board.getByRole("alert")).toHaveText(message);
    await expect(page.getByText("Fallback")).toBeVisible();
    await setAttributes(board, { n: "5" });
    expect(await board.evaluate((element) => element.error)).toMatch(message);
  });
}

test("pasted twice with 50 boards: one wasm instance, and no cost out of sight", async ({
  page,
  host,
}) => {
  await watchActivity(page);
  const boards = '<n-queens autoplay loop speed="max"></n-queens>'.repeat(25);
  await host(`<div style="height:2000px"></div>${SCRIPT}${boards}${SCRIPT}${boards}`);
  await expectIdle(page);
  expect((await activity(page)).instances).toBe(1);
  await page.locator("n-queens").last().scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(page.locator("n-queens").last())).toBeGreaterThan(0);
  expect(await stepOf(page.locator("n-queens").first())).toBe(0);
});

test("made early with properties, moved, removed and put back", async ({ page, host }) => {
  await watchActivity(page);
  const early = `<script>
    const board = document.createElement("n-queens");
    Object.assign(board, { n: 20, algorithm: "bitmask", pins: [{ row: 3, col: 4 }], step: 7 });
    document.body.append(board);
  </script>`;
  const board = await host(`${early}${SCRIPT}<div id="elsewhere"></div>`);
  expect(await stateOf(board)).toMatchObject({ n: 20, step: 7, pins: [{ row: 3, col: 4 }] });
  const outcome = await board.evaluate(async (element) => {
    window.element = element;
    await element.play();
    const counting = element.count().catch((error) => error.name);
    // The counter is loaded first, and only then are there workers to lose.
    while (window.activity.workers === 0) await new Promise(requestAnimationFrame);
    document.querySelector("#elsewhere").append(element);
    await new Promise((resolve) => setTimeout(resolve, 100));
    const whileMoved = [element.playing, window.activity.workers > 0];
    element.remove();
    return [...whileMoved, await counting, window.activity.workers];
  });
  expect(outcome).toEqual([true, true, "AbortError", 0]);
  await expectIdle(page);
  const step = await page.evaluate(() => window.element.state.step);
  await page.evaluate(() => document.body.append(window.element));
  await expect.poll(() => stepOf(board)).toBeGreaterThan(step);
});

test("removed boards give their memory back", async ({ page, host }) => {
  await watchActivity(page);
  await host(SCRIPT + BOARD);
  const sizes = await page.evaluate(async () => {
    const [sizes, kept] = [[], []];
    for (let i = 0; i < 60; i++) {
      const element = Object.assign(document.createElement("n-queens"), {
        n: 13,
        algorithm: "bitmask",
        step: 1e6,
      });
      kept.push(document.body.appendChild(element));
      await element.ready;
      element.remove();
      sizes.push(window.memory.buffer.byteLength);
    }
    return sizes;
  });
  expect(sizes.at(-1)).toBe(sizes[10]);
});

test("hostile styles, right-to-left text, flex and print leave the same board", async ({
  page,
  host,
}) => {
  const figure = '<n-queens step="9" style="width:600px"></n-queens>';
  const picture = (board) => board.locator(".layout").screenshot({ animations: "disabled" });
  const expected = await picture(await host(`<style>body { margin: 0 }</style>${SCRIPT}${figure}`));
  const hostile = `<style>
    html { font-size: 10px; direction: rtl } body { margin: 0; display: flex; flex-direction: column; align-items: end }
    * { line-height: 3; color: red; letter-spacing: 3px; text-transform: uppercase; text-align: right; font-family: serif }
  </style>`;
  const board = await host(hostile + SCRIPT + figure);
  expect((await picture(board)).equals(expected)).toBe(true);
  await board.evaluate((element) => element.removeAttribute("style"));
  expect((await square(board, 0, 0).boundingBox()).width).toBeGreaterThan(40);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(board.locator(".figure")).toHaveCSS("background-color", "rgb(250, 249, 245)");
  await expect(board.locator(".board")).toBeVisible();
});

test("it reserves its space, showing the fallback until it is ready", async ({ page, site }) => {
  await holdSolver(page);
  for (const width of [320, 600, 1000]) {
    await page.setViewportSize({ width, height: 700 });
    const variants = [
      "",
      'panels="" controls="minimal"',
      'editable panels="explain stats tree code"',
    ];
    await page.goto(
      site.add(
        SCRIPT + variants.map((text) => `<n-queens ${text}><p>Fallback</p></n-queens>`).join(""),
      ),
    );
    const heights = () =>
      page.locator("n-queens").evaluateAll((all) => all.map((board) => board.offsetHeight));
    await expect(page.getByText("Fallback").first()).toBeVisible();
    const before = await heights();
    await page.evaluate(() => window.letItLoad());
    await expect(page.getByText("Fallback").last()).toBeHidden();
    expect(await heights(), `at ${width} px`).toEqual(before);
  }
});

for (const scale of [0.5, 1.7]) {
  test(`in a reveal.js slide scaled ${scale}, clicks and keys go where they should`, async ({
    page,
    host,
  }) => {
    const figure =
      '<n-queens editable to="2" panels="" style="width:260px;margin:auto"></n-queens>';
    const options = {
      width: 400,
      height: 400,
      minScale: scale,
      maxScale: scale,
      transition: "none",
    };
    const board = await host(deck([figure, "Two", "Three"], options));
    await page.waitForFunction(() => Reveal.isReady());
    const slide = () => page.evaluate(() => Reveal.getIndices().h);
    const { x, y, width } = await board.locator(".unlit").boundingBox();
    await page.mouse.click(x + (width * 6.1) / 8, y + (width * 2.9) / 8);
    expect((await stateOf(board)).pins).toEqual([{ row: 2, col: 6 }]);
    for (const key of ["ArrowRight", "PageDown", "ArrowRight"]) await page.keyboard.press(key);
    await board.getByRole("slider", { name: "Speed" }).press("ArrowRight");
    expect([await stepOf(board), await slide()]).toEqual([2, 0]);
    await page.keyboard.press("PageDown");
    expect(await slide()).toBe(1);
    await page.evaluate(() => Reveal.slide(0));
    await board.press("n");
    expect(await slide()).toBe(1);
  });
}

test("after a hidden tab there is one loop, and no burst of catching up", async ({
  page,
  host,
}) => {
  // A hidden tab gets no frames, and then one with a much later time.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    Object.assign(window, { away: 0, pending: 0, mostPending: 0 });
    window.requestAnimationFrame = (task) => {
      window.mostPending = Math.max(window.mostPending, ++window.pending);
      return request((now) => {
        window.pending--;
        task(now + window.away);
      });
    };
  });
  const board = await host(`${SCRIPT}<n-queens autoplay speed="10"></n-queens>`);
  const jump = await board.evaluate(async (element) => {
    const change = () =>
      new Promise((resolve) => element.addEventListener("nqueens-change", resolve, { once: true }));
    const before = (await change()).detail.step;
    window.away = 600_000;
    document.dispatchEvent(new Event("visibilitychange"));
    element.play();
    return (await change()).detail.step - before;
  });
  expect(jump).toBeLessThanOrEqual(2);
  expect(await page.evaluate(() => window.mostPending)).toBe(1);
});

test("nothing of an old run shows after a change during a play, seek or count", async ({
  page,
  host,
}) => {
  const board = await host(
    `${SCRIPT}<n-queens n="21" speed="max" editable panels="explain tree"></n-queens>`,
  );
  const outcome = await board.evaluate(async (element) => {
    const sizes = new Set();
    const work = [element.count().catch((error) => error.name), element.seek(1e15), element.play()];
    element.counts = true;
    await new Promise((resolve) => setTimeout(resolve, 100));
    element.addEventListener("nqueens-change", ({ detail }) => sizes.add(detail.n));
    element.n = 5;
    const [counted] = await Promise.all(work);
    await new Promise((resolve) => setTimeout(resolve, 200));
    return [counted, [...sizes], element.state.step];
  });
  expect(outcome).toEqual(["AbortError", [5], 0]);
  await expect(board.locator("[part=pins]")).toContainText("10 ways to finish");
  await expect(board.getByRole("gridcell")).toHaveCount(25);
  await frames(page);
  await expect(board.locator("[part=progress]")).toBeHidden();
});

test("snapshots survive the growth of wasm memory", async ({ page, host }) => {
  await watchActivity(page);
  const board = await host(`${SCRIPT}<n-queens step="50"></n-queens>`);
  const [grew, before, after, again] = await board.evaluate(async (element) => {
    const [state, bytes] = [element.state, window.memory.buffer.byteLength];
    const copy = structuredClone(state);
    element.n = 17;
    await element.count({ workers: 0 });
    element.n = 8;
    return [window.memory.buffer.byteLength > bytes, copy, state, element.state];
  });
  expect([grew, after, again]).toEqual([true, before, before]);
});

test("markup in an attribute stays text, also in an exported file", async ({ host }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const board = await host(SCRIPT + BOARD);
  await setAttributes(board, { algorithm: markup, pins: "<svg/onload=alert(1)>", labels: markup });
  await expect(board.getByRole("alert")).toContainText(markup);
  await expect(board.locator("img")).toHaveCount(0);
  expect(
    await board.evaluate(async (element) => (await element.export("svg")).text()),
  ).not.toContain("alert");
});
