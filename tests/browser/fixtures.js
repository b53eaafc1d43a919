import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { listen, sendFile } from "../../tools/serve.js";

export { expect };

export const SCRIPT = '<script src="/dist/n-queens.js"></script>';
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
export const fileUrl = (path) => pathToFileURL(resolve(path)).href;

/** Serves the repository, and pages that a test makes up. */
export async function startSite(root = ".") {
  const pages = new Map([["/favicon.ico", {}]]);
  const server = await listen(({ url }, response) => {
    const page = pages.get(url);
    if (page)
      response
        .writeHead(200, { "content-type": "text/html; charset=utf-8", ...page.headers })
        .end(page.body);
    else sendFile(root, url, response);
  });
  return {
    ...server,
    add(markup, headers) {
      const path = `/made-up-${pages.size}.html`;
      const body = `<!doctype html><html lang="en"><title>Host</title><body>${markup}`;
      pages.set(path, { body, headers });
      return server.url + path;
    },
  };
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  /** Every test fails on a page error, and on a request that leaves this computer. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => {
      const expected = /Content Security Policy|TrustedScriptURL/.test(message.text());
      if (message.type() === "error" && !expected) faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|file:|blob:|data:)/.test(request.url()))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  /** Opens a made-up host page, and gives its first board. */
  host: async ({ page, site }, use) => {
    await use(async (markup, headers) => {
      await page.goto(site.add(markup, headers));
      return ready(page.locator("n-queens").first());
    });
  },

  /** Opens the product's page, under a sub-path, and gives its main board. */
  open: async ({ page, site }, use) => {
    await use(async (address = "") => {
      await page.goto("about:blank");
      await page.goto(`${site.url}/dist/index.html${address}`);
      return ready(page.locator("n-queens").first());
    });
  },
});

export async function ready(board) {
  await board.evaluate((element) =>
    customElements.whenDefined("n-queens").then(() => element.ready),
  );
  return board;
}

export const stateOf = (board) => board.evaluate((element) => element.state);
export const stepOf = async (board) => (await stateOf(board)).step;
export const sentenceOf = (board) => board.locator("[part=explain]");
export const square = (board, row, col) => board.locator(`#squares-${row}-${col}`);

/** Waits for any view or dialog that is on its way. */
export const loaded = (page) => page.locator("main[aria-busy=true]").waitFor({ state: "detached" });

/** `scope` is the page, or a part of it. */
export async function press(scope, name) {
  const button = scope.getByRole("button", { name, exact: true });
  await button.click();
  await loaded(button.page());
}

/** Opens the fold that has the Count view's tables. */
export const unfoldCountTables = (page) => page.getByText("Times, tables and estimates").click();

/** The Count view's estimates go on to n = 32, which takes a while on a busy machine. */
export const countingDone = (page, status = /^Done/) =>
  expect(page.locator("#count").getByRole("status")).toHaveText(status, { timeout: 60_000 });

/** Chooses the item of the page's menu that starts with `name`. */
export async function menu(page, name) {
  await press(page, "Menu");
  await page
    .locator("#menu")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
  await loaded(page);
}

/** Chooses Watch's algorithm. */
export async function chooseAlgorithm(page, name) {
  await page.locator("#algorithm").click();
  await page.locator(`#algorithms [value="${name}"]`).click();
}

/** Chooses from one of the menu's lists. */
export async function setOption(page, id, value) {
  await press(page, "Menu");
  await page.locator(id).selectOption(value);
  if (await page.locator("#menu").isVisible()) await press(page.locator("#menu"), "Close");
}

export const setAttributes = (board, attributes) =>
  board.evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element.ready;
  }, attributes);

/** Lets some frames pass. */
export const frames = (page, count = 10) =>
  page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);

/** Plays, seeks and counts: what must work on every host. */
export async function expectToWork(board) {
  await ready(board);
  const results = await board.evaluate(async (element) => {
    element.setAttribute("n", "14");
    await element.play();
    while (element.state.step < 1) await new Promise((resolve) => setTimeout(resolve, 20));
    await element.seek(1000);
    return [element.state.step, (await element.count()).total];
  });
  expect(results).toEqual([1000, 365596]);
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

/** Counts frame requests, timers, live workers and wasm instances, in `window.activity`. */
export const watchActivity = (page) =>
  page.addInitScript(() => {
    const activity = { scheduled: 0, workers: 0, started: 0, instances: 0 };
    window.activity = activity;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (...args) => {
        activity.scheduled++;
        return real(...args);
      };
    }
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        activity.workers++;
        activity.started++;
      }
      terminate() {
        activity.workers--;
        super.terminate();
      }
    };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      activity.instances++;
      window.memory = made.instance.exports.memory;
      return made;
    };
  });

/** Holds the solver back until the page calls `letItLoad()`. */
export const holdSolver = (page) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const gate = new Promise((resolve) => Object.assign(window, { letItLoad: resolve }));
    WebAssembly.instantiate = (...args) => gate.then(() => instantiate(...args));
  });

/** Waits until half a second passes in which nothing is scheduled. */
export const expectIdle = (page) =>
  expect
    .poll(async () => {
      const before = await page.evaluate(() => window.activity.scheduled);
      await new Promise((resolve) => setTimeout(resolve, 500));
      return (await page.evaluate(() => window.activity.scheduled)) - before;
    })
    .toBe(0);

/** Puts text on the clipboard, and presses Ctrl+V. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

export const tab = (page, name) => page.getByRole("tab", { name }).click();

/** Opens some text or bytes as a lesson file. */
export const openLesson = (page, content) =>
  page.locator("input[type=file]").setInputFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(content),
  });

export const lessonOf = (...slides) =>
  JSON.stringify({ format: "nqueens-lesson", version: 1, title: "Mine", slides }, null, 1);

export async function centreOf(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A real touch that moves through some points. */
export async function swipe(page, [x, y], [across, down]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let part = 1; part <= 10 && (across || down); part++) {
    await touch("touchMove", [{ x: x + (across * part) / 10, y: y + (down * part) / 10 }]);
    await frames(page, 1);
  }
  // A finger that is lifted on the move starts a fling, and the next tap would only stop that.
  if (across || down) await page.waitForTimeout(150);
  await touch("touchEnd", []);
  await frames(page, 3);
}

/** A reveal.js deck of these slides. */
export const deck = (slides, options) => `
  <link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">${SCRIPT}
  <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
  <script src="/node_modules/reveal.js/dist/reveal.js"></script>
  <script>Reveal.initialize(${JSON.stringify(options)})</script>`;

/** The file arrives empty, as from a dropped connection. Resolves to a function that ends that. */
export async function breakFile(page, name, delay = Promise.resolve()) {
  const pattern = `**/parts/${name}.js*`;
  await page.route(pattern, async (route) => {
    await delay;
    await route.fulfill({ contentType: "text/javascript", body: "" });
  });
  return () => page.unroute(pattern);
}
