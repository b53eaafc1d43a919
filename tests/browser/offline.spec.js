// Working with no network, and going from one release to the next, in a folder of a host.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { findFirefox, launchFirefox } from "../../tools/browsers.js";
import { WANTS_EVERYTHING } from "../../www/page/offline/release.js";
import { Store } from "../../www/page/offline/store.js";
import { blocks } from "../docs.js";
import { editor, expectVerdict, JAVASCRIPT, ON_DEMAND, PYTHON, resultOf } from "./checking.js";
import { downloaded, menu, press, ready } from "./fixtures.js";
import { buildSecondRelease, SECOND, startHost } from "./releases.js";

// These tests cut connections, so they can't use the page that fails on any request that does.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires a pattern here
  second: [({}, use) => use(buildSecondRelease()), { scope: "worker", timeout: 180_000 }],
  context: async ({ context }, use) => {
    const errors = [];
    context.on("weberror", (fault) => errors.push(fault.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});
test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 240_000 });

const FOLDER = "/class/queens/";
const SLOW = { timeout: 60_000 };

const heading = (page) => page.locator("header h1");
const notice = (page) => page.locator("#notice");
const savedKeys = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const keys = await Promise.all(all.map((cache) => cache.keys()));
    return keys.flat().map(({ url }) => url);
  });
const expectSaved = (page, name) =>
  expect.poll(async () => (await savedKeys(page)).join(), SLOW).toContain(name);
const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function visit(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

async function firstVisit(page, address) {
  await visit(page, address);
  await isControlled(page);
}

/** With the browser's own cache emptied, only what the page saved is left. */
async function cutOff(page, host) {
  host.isDown = true;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

/** The pages are a few KB, and the browser itself asks for the worker again. */
const sentTwice = ({ sent }) =>
  sent.filter((path, at) => sent.indexOf(path) < at && !/\.html$|service-worker/.test(path));

async function saveEverything(page) {
  await menu(page, "Use offline");
  await page.getByRole("button", { name: /^Save everything \([\d.]+ MB\)/ }).click();
  await expect(page.locator("#offline-status")).toHaveText("Everything works offline now.", SLOW);
  await page.keyboard.press("Escape");
}

/** The page looks for a release whenever the connection comes back. */
const reconnect = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** Reconnects, and resolves when the worker has answered the page's request to delete old files. */
const afterTidying = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const { postMessage } = ServiceWorker.prototype;
        ServiceWorker.prototype.postMessage = function (message, ports) {
          if (message.type !== "TIDY") return postMessage.call(this, message, ports);
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve();
          postMessage.call(this, message, [port2]);
        };
        dispatchEvent(new Event("online"));
      }),
  );

test("after one visit, every view, JavaScript, the essay and the reader's language work offline", async ({
  page,
  host,
}) => {
  await firstVisit(page, `${host.page}#lang=es`);
  for (const part of ["page", "views", "essay"]) await expectSaved(page, `lang-es-${part}`);
  expect(host.sent.join()).not.toMatch(/python|grammar|lang-zh|offline-page/);
  expect(sentTwice(host)).toEqual([]);

  await cutOff(page, host);
  for (const view of ["play", "learn", "compare", "count", "worksheet"]) {
    await visit(page, `${host.page}index.html?view=${view}#lang=es`);
    await expect(page.locator(`section#${view}`)).toBeVisible();
  }
  await expect(heading(page)).toHaveText("N reinas");
  await visit(page, `${host.page}essay.html#lang=es`);
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await ready(page.locator("n-queens").first());
  await visit(page, `${host.page}#view=check`);
  await expectVerdict(page, JAVASCRIPT, "correct");
  await editor(page).fill(PYTHON);
  await press(page, "Check it");
  await expect(page.locator("#check-status")).toContainText("Check your connection");
  host.isDown = false;
  await press(page, "Retry");
  expect((await resultOf(page)).kind).toBe("correct");
});

test("Python goes on after a dropped connection, shows its progress, and is fetched once", async ({
  page,
  host,
}) => {
  let isDropping = true;
  host.drops = (path) => isDropping && path.endsWith("python-7.js");
  await page.goto(`${host.page}#view=check`);
  await editor(page).fill(PYTHON);
  await press(page, "Check it");
  await expectSaved(page, "python-6.js");
  const progress = await page.locator("#check progress").evaluate(({ value }) => value);
  expect(progress).toBeGreaterThan(0.25);
  expect(progress).toBeLessThan(0.5);
  isDropping = false;
  expect((await resultOf(page)).kind).toBe("correct");
  await isControlled(page);
  expect(sentTwice(host)).toEqual([]);

  await cutOff(page, host);
  await page.reload();
  await expectVerdict(page, PYTHON, "correct");
});

test("saving everything goes on when the dialog is closed, and on the next visit", async ({
  page,
  host,
}) => {
  host.drops = (path) => path.endsWith("python-7.js");
  // The dialog opens before the first release is saved.
  await page.goto(host.page);
  await menu(page, "Use offline");
  await page.getByRole("button", { name: /^Save everything \(/ }).click(SLOW);
  await page.keyboard.press("Escape");
  await expectSaved(page, "python-6.js");
  await page.goto("about:blank");
  host.drops = () => false;
  await page.goto(host.page);
  await expectSaved(page, "python-9.js");
  await menu(page, "Use offline");
  await expect(page.locator("#offline-status")).toHaveText("Everything works offline now.", SLOW);
  expect(sentTwice(host)).toEqual([]);
});

test("Cancel stops saving everything, for later visits too, and keeps what has come", async ({
  page,
  host,
}) => {
  host.drops = (path) => path.endsWith("python-1.js");
  await firstVisit(page, host.page);
  await menu(page, "Use offline");
  const save = page.getByRole("button", { name: /^Save everything \(/ });
  await save.click();
  const rest = page.locator(".saved-list dd").last();
  await expect(rest).toHaveText("Saved", SLOW);
  await press(page, "Cancel");
  await expect(page.locator("#offline-status")).toHaveText("Cancelled.");
  await expect.poll(async () => (await savedKeys(page)).join()).not.toContain(WANTS_EVERYTHING);

  await page.reload();
  await menu(page, "Use offline");
  await expect(rest).toHaveText("Saved");
  await expect(save).toBeEnabled();
  await expect(page.locator("#offline progress")).toHaveCount(0);
});

test("a frame saves nothing, and the host's own files and edits are its own", async ({
  page,
  host,
}) => {
  const policy = blocks("docs/check.md", "text").find((block) => block.includes("script-src"));
  const edited = (title) =>
    readFileSync("dist/index.html", "utf8")
      .replace("<head>", `<head><meta http-equiv="Content-Security-Policy" content="${policy}">`)
      .replace("<body>", `<body data-title="${title}"><script src="lang/de.js"></script>`);
  const post = (text) => `<h1>${text}</h1><script src="n-queens.js"></script>`;
  host.maxAge = 0;
  host.ownFiles = {
    [`${FOLDER}index.html`]: edited("first"),
    [`${FOLDER}lang/de.js`]: "window.hasGerman = true",
    [`${FOLDER}post.html`]: `${post("Old")}<iframe src="./#embed"></iframe><iframe src="./"></iframe>`,
  };
  await page.clock.install();
  await page.goto(`${host.page}post.html`);
  for (const frame of page.mainFrame().childFrames())
    await ready(frame.locator("n-queens").first());
  await page.clock.runFor(2000);
  for (const frame of page.mainFrame().childFrames()) {
    await expect(frame.locator("script[src*=saving], link[rel=manifest]")).toHaveCount(0);
  }

  await firstVisit(page, host.page);
  await expectSaved(page, "lang/de.js");
  host.ownFiles[`${FOLDER}post.html`] = post("New");
  host.ownFiles[`${FOLDER}n-queens.js`] = "window.isNewEmbed = true";
  host.ownFiles[`${FOLDER}index.html`] = edited("second");
  await page.goto(`${host.page}post.html`);
  await expect(page.locator("h1")).toHaveText("New");
  expect(await page.evaluate(() => window.isNewEmbed)).toBe(true);
  const titleOnVisit = () =>
    page.goto(host.page).then(() => page.getAttribute("body", "data-title"));
  await expect.poll(titleOnVisit).toBe("second");

  await cutOff(page, host);
  await page.reload();
  await ready(page.locator("#board"));
  expect(await page.evaluate(() => window.hasGerman)).toBe(true);
});

for (const [what, folders] of [
  ["is taken off the server", {}],
  ["has only its index.html replaced", { [FOLDER]: "dist" }],
]) {
  test(`a page that ${what} makes way for what is there now`, async ({ page, host }) => {
    await firstVisit(page, host.page);
    host.folders = folders;
    host.ownFiles = { [`${FOLDER}index.html`]: "<h1>A new course</h1>" };
    await reconnect(page);
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration())))
      .toBe(false);
    await page.reload();
    await expect(page.locator("h1")).toHaveText("A new course");
  });
}

test("a renamed page, which has no worker, keeps one version of what it saves", async ({
  page,
  host,
}) => {
  host.ownFiles[`${FOLDER}queens.html`] = readFileSync("dist/index.html");
  await page.goto(`${host.page}queens.html`);
  const old = `${host.page}offline-page.js?v=00000000`;
  await page.evaluate(
    async ([name, key]) => (await caches.open(name)).put(key, new Response("")),
    [new Store(host.page).cacheName, old],
  );
  await menu(page, "Use offline");
  await downloaded(page, () => page.locator("#offline section button").click());
  await expect.poll(() => savedKeys(page)).not.toContain(old);
  expect(await savedKeys(page)).toEqual([expect.stringContaining("offline-page.js?v=")]);
});

test("it has the manifest and the icons of an app", async ({ page, host }) => {
  await firstVisit(page, host.page);
  const session = await page.context().newCDPSession(page);
  const { errors, data, url } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  // A headless shell has no such check, and reports nothing. Chromium itself does.
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { icons, start_url: start } = JSON.parse(data);
  expect(new URL(start, url).href).toBe(host.page);
  for (const { src, sizes } of icons) {
    const { width, height } = PNG.sync.read(readFileSync(`dist/${src}`));
    expect(`${width}x${height}`).toBe(sizes);
  }
});

test("Firefox works offline after one visit", async ({ host }) => {
  test.skip(!process.env.CI && !findFirefox(), "Firefox isn't installed");
  host.maxAge = 0;
  const browser = await launchFirefox(findFirefox());
  try {
    const tab = await browser.newPage();
    await tab.goto(host.page);
    await tab.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    host.isDown = true;
    await tab.goto(`${host.page}index.html#view=check`);
    await tab.waitForSelector(".cm-content", SLOW);
  } finally {
    await browser.close();
  }
});

test.describe("two releases", () => {
  // They share one worker, and so one second build.
  test.describe.configure({ mode: "default" });

  test("a new release waits, and replaces the old one whole in the tab that asks", async ({
    page,
    context,
    host,
    second,
  }) => {
    await firstVisit(page, host.page);
    await saveEverything(page);
    const presenter = await context.newPage();
    await presenter.goto(`${host.page}#n=6`);
    await menu(presenter, "Present");
    host.sent.length = 0;

    host.folders[FOLDER] = second;
    await reconnect(page);
    await expect(notice(page)).toContainText("A new version is ready.", SLOW);
    await expect(heading(page)).toHaveText("N-Queens");
    await expect(notice(presenter)).toHaveText("");
    expect(host.sent.join()).not.toMatch(/python/);

    await cutOff(page, host);
    await press(notice(page), "Reload");
    await expect(heading(page)).toHaveText(SECOND.name);
    await visit(page, `${host.page}#view=check`);
    await expectVerdict(page, PYTHON, "correct");
    await expectVerdict(page, ON_DEMAND.java, "correct");
    await menu(page, "Use offline");
    await expect(page.locator("#offline")).toContainText(SECOND.heading);
    await expect(page.locator("#offline-status")).toHaveText("Everything works offline now.");

    // The other tab is still the first release, and so is what it loads now.
    await presenter.keyboard.press("Escape");
    await expect(notice(presenter)).toContainText("A new version is ready.");
    await expect(heading(presenter)).toHaveText("N-Queens");
    await menu(presenter, "Use offline");
    await expect(presenter.locator("#offline")).toContainText("As one file");

    // The first release's files stay for it, even when it is the only tab.
    await page.goto("about:blank");
    host.isDown = false;
    const pageScripts = async (tab) =>
      (await savedKeys(tab)).filter((key) => key.includes("/page.js")).length;
    await afterTidying(presenter);
    expect(await pageScripts(presenter)).toBe(2);

    // Once it has closed, they go.
    await presenter.close();
    await page.goto(host.page);
    await expect
      .poll(async () => {
        await reconnect(page);
        return pageScripts(page);
      }, SLOW)
      .toBe(1);
  });

  test("half a release leaves the old one whole, and so does a release in another folder", async ({
    page,
    host,
    second,
  }) => {
    host.folders["/other/"] = second;
    await firstVisit(page, host.page);
    await firstVisit(page, `${host.url}/other/`);
    await visit(page, host.page);
    // An upload that is under way: one file is still the first release's.
    host.folders[FOLDER] = second;
    host.ownFiles[`${FOLDER}page.js`] = readFileSync("dist/page.js");
    const update = () =>
      page.evaluate(async () => {
        const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
        if (installing)
          await new Promise((done) => Object.assign(installing, { onstatechange: done }));
        return (installing ?? waiting).state;
      });
    expect(await update()).toBe("redundant");

    await cutOff(page, host);
    await page.reload();
    await menu(page, "Use offline");
    await expect(page.locator("#offline")).toContainText("As one file");
    await expect(heading(page)).toHaveText("N-Queens");

    host.isDown = false;
    host.ownFiles = {};
    expect(await update()).toBe("installed");
    await cutOff(page, host);
    // With no tab left on it, the new release takes over by itself.
    const nameOnVisit = async (address) => {
      await visit(page, address);
      return heading(page).textContent();
    };
    await expect.poll(() => nameOnVisit(`${host.url}/other/`)).toBe(SECOND.name);
    await expect.poll(() => nameOnVisit(host.page)).toBe(SECOND.name);
  });

  test.describe("with no worker", () => {
    test.use({ serviceWorkers: "block" });

    test("an open page runs nothing of the next release, and a reload nothing of the last", async ({
      page,
      context,
      host,
      second,
    }) => {
      await page.goto(host.page);
      await ready(page.locator("#board"));
      host.folders[FOLDER] = second;
      await menu(page, "Use offline");
      await expect(notice(page)).toContainText("The page has been updated since you opened it.");
      await page.evaluate(() => Object.assign(location, { hash: "lang=es&view=count" }).hash);
      await expect(notice(page)).toContainText(/has been updated|se ha actualizado/);
      expect(await page.evaluate(() => JSON.stringify(nqueensLanguages))).not.toContain("Segundo");

      // The browser's cache has the first release's page.js.
      const other = await context.newPage();
      await other.goto(`${host.page}index.html`);
      await expect(heading(other)).toHaveText(SECOND.name);
      await menu(other, "Use offline");
      await expect(other.locator("#offline")).toContainText(SECOND.heading);
    });
  });
});
