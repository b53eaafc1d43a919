// Which language the page is in, what it loads for that, and a teacher's own translation.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { BlobReader, TextWriter, ZipReader } from "@zip.js/zip.js";
import { readLanguage } from "../../tools/languages.js";
import { downloaded, expect, fileUrl, menu, press, sentenceOf, stepOf, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

const FIRST = { en: /^Row 0, column 0/, es: /^La fila 0, columna 0/, zh: /^第0行第0列/ };

async function expectLanguage(page, language, tag = language) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(sentenceOf(page.locator("#board"))).toHaveText(FIRST[language]);
}

async function openLanguages(page) {
  await page.locator("#menu-open").click();
  await page.locator("#language-open").click();
}

async function choose(page, name) {
  await openLanguages(page);
  await press(page, name);
}

async function openTranslate(page) {
  await openLanguages(page);
  await page.locator("#language > button:not(.close)").last().click();
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the link comes first, then the reader's choice, then the browser", async ({
    page,
    open,
  }) => {
    const board = await open("#step=1&labels=zero");
    await expectLanguage(page, "es", "es-MX");
    await expect(page).toHaveTitle(/^N reinas/);

    await choose(page, "中文");
    await expectLanguage(page, "zh");
    expect(await stepOf(board)).toBe(1);
    await page.reload();
    await expectLanguage(page, "zh");

    await open("?lang=EN#step=1&labels=zero");
    await expectLanguage(page, "en");
    await press(page, "Learn");
    await expect(page).toHaveURL(/index\.html#.*lang=en/i);
    await page.goBack();
    await expectLanguage(page, "en");
    await choose(page, "Español");
    await expectLanguage(page, "es");
    await expect(page).not.toHaveURL(/lang=/);

    await open("#step=1&labels=zero&lang=tlh");
    await expectLanguage(page, "es");
  });

  for (const [link, language] of [
    ["", "es"],
    ["&lang=zh", "zh"],
  ]) {
    test(`the words in ${language} are fetched once, beside page.js`, async ({ page, open }) => {
      const loads = [];
      page.on("request", (request) => loads.push(...(/lang-\w+/.exec(request.url()) ?? [])));
      const words = page.waitForRequest(/lang-\w+/);
      await page.route("**/page.js*", (route) => words.then(() => route.continue()));
      await open(`#step=1&labels=zero${link}`);
      await expect(sentenceOf(page.locator("#board"))).toHaveText(FIRST[language]);
      expect(loads).toEqual([`lang-${language}`]);
    });
  }
});

test("a language is loaded only when used, and its views' words only with a view", async ({
  page,
  open,
}) => {
  const loads = [];
  page.on("request", (request) => loads.push(...(/lang-[a-z]+-[a-z]+/.exec(request.url()) ?? [])));
  await open("#step=1&labels=zero");
  expect(loads).toEqual([]);
  await choose(page, "Español");
  await expectLanguage(page, "es");
  expect(loads).toEqual(["lang-es-page"]);
  await press(page, "Jugar");
  await expect(page.locator("#play")).toBeVisible();
  expect(loads).toEqual(["lang-es-page", "lang-es-views"]);
});

test("a view that opens while a language is on its way changes with the rest", async ({
  page,
  open,
}) => {
  const held = [];
  await page.route("**/lang-es-page*", (route) => held.push(route));
  await open("#step=1");
  await choose(page, "Español");
  await press(page.getByRole("navigation", { name: "Sections" }), "Play");
  await expect(page.locator("#play .headline")).toHaveText(/^Can you/);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page.locator("#play .headline")).toHaveText(/^¿/);
});

test("a language that can't be loaded leaves the page working, with Retry", async ({
  page,
  open,
}) => {
  page.removeAllListeners("console");
  await page.route("**/lang-es-page*", (route) => route.abort());
  await open("#step=1&labels=zero&lang=es");
  await expectLanguage(page, "en");
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  await page.unrouteAll();
  await press(page, "Retry");
  await expectLanguage(page, "es");
});

test("a version 1 file on the page adds a language, or rewords a built-in one", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    window.nqueensLanguages = [
      { version: 1, lang: "de", strings: { placed: "Sicher!" } },
      { version: 1, lang: "es", strings: { placed: "¡Segura!" } },
    ];
  });
  const board = await open("#step=1&lang=es");
  await expect(sentenceOf(board)).toHaveText("¡Segura!");
  await choose(page, "Deutsch");
  await expect(sentenceOf(board)).toHaveText("Sicher!");
});

test("a teacher translates the page with a text editor, and saves it as one file", async ({
  page,
  open,
}, info) => {
  await open("#step=1");
  await openTranslate(page);
  const zip = await downloaded(page, () => press(page, "Save the English folder"));
  const files = {};
  for (const entry of await new ZipReader(new BlobReader(new Blob([zip]))).getEntries()) {
    files[entry.filename] = await entry.getData(new TextWriter(), { useWebWorkers: false });
  }
  expect(files).toEqual(readLanguage("en"));

  const edit = (path, from, to) => Object.assign(files, { [path]: files[path].replace(from, to) });
  edit("page.json", '"Learn"', '"Übungen </script>"');
  edit("page.json", "Saved {name}", "{Datei} gespeichert");
  edit("lessons/1-puzzle.json", /"title": ".*"/, '"title": "Das Rätsel"');
  edit("lessons/4-tree.json", '"n": 8', '"n": 7');
  edit("json.json", '"brackets nest', "brackets nest");
  // As Notepad saves it.
  const asSaved = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  async function openFolder(name) {
    for (const [path, text] of Object.entries({ ...files, "desktop.ini": "" })) {
      mkdirSync(dirname(info.outputPath(name, path)), { recursive: true });
      writeFileSync(info.outputPath(name, path), asSaved(text));
    }
    await page.locator("#translate input").setInputFiles(info.outputPath(name));
  }

  await openFolder("deutsch");
  await expect(page.locator("#translate-status")).toHaveText(/“deutsch”. Rename it/);
  await openFolder("de");
  const report = page.locator("#translation-report");
  await expect(report).toContainText(/Texts translated: 1 of [\d.]+\. Lessons: 1 of 10\./);
  await expect(report.locator("li")).toHaveText([
    /^json/,
    /^lessons\/4-tree\.json Line \d\d, column \d+: only a lesson's title/,
    /^page/,
  ]);
  await expect(report).toContainText(/json\.json Line \d+, column \d+: this isn't valid JSON/);
  await expect(report).toContainText(/page\.json Line \d+, column \d+: .* has no {datei}/);
  await expect(page.locator("html")).toHaveAttribute("lang", "de");

  const saved = info.outputPath("page.html");
  writeFileSync(saved, await downloaded(page, () => press(page, "Save the page")));
  const script = await downloaded(page, () => press(page, "Save the language file"));
  for (const address of [fileUrl(saved), fileUrl("dist/index.html")]) {
    if (!address.endsWith("page.html")) await page.addInitScript(`${script}`);
    await page.goto(`${address}#lang=de`);
    await press(page, "Übungen </script>");
    await expect(page.locator("#learn")).toContainText("Das Rätsel");
  }
});

test("a saved translation opens in its language, and can be corrected and handed on", async ({
  page,
  open,
}, info) => {
  let count = 0;
  /** Opens what the button saves, as a student who has chosen no language. */
  async function handOn(button) {
    const path = info.outputPath(`${++count}.html`);
    writeFileSync(path, await downloaded(page, () => press(page, button)));
    await page.evaluate(() => localStorage.clear());
    await page.goto(fileUrl(path));
  }
  mkdirSync(info.outputPath("ca"));
  await open("#step=1");
  for (const name of ["N renes", "N reines"]) {
    writeFileSync(info.outputPath("ca", "page.json"), JSON.stringify({ "page.name": name }));
    await openTranslate(page);
    await page.locator("#translate input").setInputFiles(info.outputPath("ca"));
    await handOn("Save the page");
    await expect(page.locator("h1")).toHaveText(name);
  }
  await menu(page, "Use offline");
  await handOn("Download the one-file page");
  await expect(page.locator("h1")).toHaveText("N reines");
});

test("the Language and Translate dialogs hold a long language", async ({ page, open }) => {
  await addPseudoLanguage(page);
  await open(`#step=1&lang=${PSEUDO}`);
  await openLanguages(page);
  await expectTranslatedAndWhole(page);
  await page.locator("#language > button:not(.close)").last().click();
  await expect(page.locator("#translate")).toBeVisible();
  await expectTranslatedAndWhole(page);
});
