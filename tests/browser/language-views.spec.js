// The page's shell, Watch, Compare and Count in other languages.
import { expect, loaded, paste, press, test } from "./fixtures.js";
import {
  addPseudoLanguage,
  expectTranslatedAndWhole,
  expectWhole,
  PSEUDO,
} from "./pseudo-language.js";

test.describe("nothing is hard-coded or cut off", () => {
  test.use({ reducedMotion: "reduce" });
  test.beforeEach(({ page }) => addPseudoLanguage(page));

  for (const [name, address] of Object.entries({
    "on the first screen": "",
    "with pins, and a search that looks ahead": "n=6&pins=b6&algorithm=forward-checking",
    "in a local search": "n=6&algorithm=hill-climbing",
    "in a ready-made race": "view=compare",
    "in a reader's own race": "view=compare&n=6&compare=bitmask,forward-checking,min-conflicts",
  })) {
    test(name, async ({ page, open }) => {
      await open(`#lang=${PSEUDO}&${address}`);
      await expectTranslatedAndWhole(page);
    });
  }

  test("in Watch's dialogs", async ({ page, open }) => {
    await open(`#lang=${PSEUDO}&n=5`);
    for (const [id, show] of Object.entries({
      algorithms: () => page.locator("#algorithm").click(),
      help: () => page.keyboard.press("?"),
      menu: () => page.locator("#menu-open").click(),
    })) {
      await show();
      await expect(page.locator(`#${id}`)).toBeVisible();
      await expectTranslatedAndWhole(page);
      await page.keyboard.press("Escape");
    }
  });

  test("in the Position dialog, and with the presenter's pen", async ({ page, open }) => {
    // A window in full screen can't be given another size.
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await open(`#lang=${PSEUDO}&n=5&blocked=a1`);
    await paste(page, "b4 d5");
    await expect(page.locator("#position-size")).toBeVisible();
    await expectTranslatedAndWhole(page);
    await page.keyboard.press("Escape");
    await page.locator("#menu-open").click();
    // Present is the first item after the board's own options.
    await page.locator("#menu .field + h3 + button").click();
    await page.locator("#presenting > button").first().click();
    await expect(page.locator(".pen")).toBeVisible();
    await expectTranslatedAndWhole(page);
  });

  test("in Count, with its tables", async ({ page, site }) => {
    await page.goto(`${site.url}/dist/index.html#lang=${PSEUDO}&view=count&up-to=23`);
    await expect(page.locator(".chart .plain")).toBeVisible();
    await expectTranslatedAndWhole(page);
  });
});

for (const lang of ["en", "es", "zh"]) {
  test(`no view is cut off at 320 px in ${lang}`, async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    for (const view of ["watch", "play", "learn", "check", "compare", "count"]) {
      await page.goto(`${site.url}/dist/index.html#lang=${lang}&view=${view}`);
      await expect(page.locator(`section#${view}`)).toBeVisible();
      await page.evaluate(() => document.fonts.ready);
      await expectWhole(page);
    }
  });

  test(`the tabs fit in one row at 320 px in ${lang}`, async ({ page, open }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await open(`#lang=${lang}&n=4`);
    await page.evaluate(() => document.fonts.ready);
    const boxes = await page
      .locator("nav.tabs span")
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(6);
    for (const [at, box] of boxes.entries()) {
      expect(box.top).toBe(boxes[0].top);
      expect(box.left).toBeGreaterThan((boxes[at - 1]?.right ?? 0) + 6);
      expect(box.right).toBeLessThan(320);
    }
  });
}

test("a Spanish reader counts, pastes a position and draws", async ({ page, open }) => {
  await open("#lang=es&n=8");
  await press(page, "Menú");
  await press(page, "Contar las soluciones");
  await expect(page.locator("#notice-text")).toHaveText(
    "Un tablero de 8×8 tiene 92 soluciones, 12 sin contar giros ni reflejos.",
  );
  await press(page, "Menú");
  await press(page, "Pegar o copiar una posición");
  await page.locator("#position-text").fill("a2 b4 c1 d3");
  await expect(page.locator("#position-verdict")).toContainText("Es una solución.");
  await press(page, "Ponerla en el tablero");
  await press(page, "Menú");
  await press(page, "Presentar");
  await press(page, "Dibujar");
  await expect(page.getByRole("button", { name: "Deshacer marca" })).toBeVisible();
});

test("the globe leads out of Chinese, and a race's trees follow", async ({ page, open }) => {
  await open("#lang=zh&view=compare&n=6");
  await expect(page.locator(".overlay b.kept")).toHaveText(/^\d+ 个节点$/);
  await page.locator("#menu-open").click();
  await expect(page.locator("#language-open")).toHaveText("中文");
  await page.locator("#language-open").click();
  await page.getByRole("button", { name: "English" }).click();
  await loaded(page);
  await expect(page.locator(".overlay b.kept")).toHaveText(/^\d+ nodes$/);
});

test.describe("on a narrow phone, in Spanish", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  const edgesOf = (locator) => locator.evaluate((it) => it.getBoundingClientRect().toJSON());

  test("Play's label keeps clear of its button's edge", async ({ page, open }) => {
    await open("#lang=es&n=4");
    await page.evaluate(() => document.fonts.ready);
    const button = await edgesOf(page.locator("button.play"));
    const label = await edgesOf(page.locator("button.play span"));
    expect(button.right - label.right).toBeGreaterThan(10);
  });

  test("Help opens at its top, and gives each key's meaning the whole width", async ({
    page,
    open,
  }) => {
    await open("#lang=es&n=4");
    await press(page, "Menú");
    await press(page, "Ayuda y teclas");
    await expect(page.locator("#help h2")).toBeInViewport({ ratio: 1 });
    expect((await edgesOf(page.locator("#help dd").first())).width).toBeGreaterThan(250);
  });

  test("a puzzle's sentence has room between the board and the buttons", async ({ page, open }) => {
    await open("#lang=es&view=play");
    const [board, sentence, controls] = await Promise.all(
      ["board", "explain", "controls"].map((part) =>
        edgesOf(page.locator(`#play-board [part~=${part}]`)),
      ),
    );
    expect(sentence.top - board.bottom).toBeGreaterThan(4);
    expect(controls.top - sentence.bottom).toBeGreaterThan(4);
  });
});
