// The essay in its reader's language.
import { readLanguage } from "../../tools/languages.js";
import { languageScript } from "../../www/i18n/folder.js";
import { violationsOn } from "./axe.js";
import { expect, fileUrl, frames, square, stepOf, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

const ESSAY = fileUrl("dist/essay.html");
const wordsIn = (tag) => JSON.parse(readLanguage(tag)["essay.json"]);
const [ENGLISH, SPANISH, CHINESE] = ["en", "es", "zh"].map(wordsIn);

const expectLanguage = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

/** Runs in the page. Gives each text as a catalogue has it, with its marks. */
function textsOnPage() {
  const wordingOf = (element) =>
    [...element.childNodes].map((node) => {
      const number = [...element.children].indexOf(node) + 1;
      if (number === 0) return node.textContent;
      const isFilledIn = node.matches("output, b, code");
      return isFilledIn ? `<${number}/>` : `<${number}>${node.textContent}</${number}>`;
    });
  return [...document.querySelectorAll("[data-words]")].map((element) => {
    const { words, wordsFor } = element.dataset;
    return [words, wordsFor ? element.getAttribute(wordsFor) : wordingOf(element).join("")];
  });
}

test("the English markup says what the English catalogue says", async ({ page }) => {
  await page.goto(ESSAY);
  const plain = (text) => text.replace(/\s+/g, " ").trim();
  const texts = await page.evaluate(textsOnPage);
  for (const [key, text] of texts) expect(plain(text), key).toBe(plain(ENGLISH[key]));
  const keys = texts.map(([key]) => key);
  expect(Object.keys(ENGLISH).filter((key) => !keys.includes(key))).toEqual([
    "essay.credit",
    "essay.notLoaded",
    "essay.try.tookBack",
    "essay.try.tookAll",
    "essay.try.tookNone",
  ]);
});

test("under the pseudo-language, all of the essay is translated and whole", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await addPseudoLanguage(page);
  await page.goto(`${ESSAY}?lang=${PSEUDO}`);
  await expectTranslatedAndWhole(page);
});

test("a reader changes the language, and loses nothing", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}/dist/essay.html#lang=es`);
  await expect(page).toHaveTitle(SPANISH["essay.title"]);
  await expect(page.getByText(SPANISH["essay.credit"])).toBeVisible();
  const puzzle = page.locator("#first-try");
  for (const move of ["00", "01", "13", "20", "32"]) {
    await square(puzzle, ...move).click();
    await frames(page, 2);
  }
  await expect(page.locator("#reply")).toHaveText(SPANISH["essay.try.tookBack"][1]);
  await expect(puzzle).toContainText("¡Resuelto!");

  await page.getByRole("combobox", { name: "Idioma" }).selectOption("中文");
  await expectLanguage(page, "zh");
  await expect(page.locator("#reply")).toHaveText(CHINESE["essay.try.tookBack"][1]);
  await expect(puzzle).toContainText("解出来了");
  await expect(page.locator("#attacked")).toHaveText(/^2\d$/);
  const phrase = page.getByRole("button", { name: "一路退回起点" });
  await phrase.evaluate((node) => scrollBy(0, node.getBoundingClientRect().top - 400));
  await frames(page, 2);
  await phrase.click();
  await expect.poll(() => stepOf(page.locator("#walk"))).toBe(21);
  expect(await violationsOn(page)).toEqual([]);

  await page.goto(`${site.url}/dist/essay.html`);
  await page.getByRole("combobox", { name: "语言" }).selectOption("English");
  await expect(page.getByText("That retreat is called backtracking.")).toBeVisible();
  await expect(page.locator("#language-note")).toBeEmpty();
});

test("links between the page and the essay keep the language", async ({ page }) => {
  await page.goto(`${ESSAY}#lang=es`);
  await expect(page.getByRole("link", { name: /^Sigue jugando/ })).toHaveAttribute(
    "href",
    /index\.html#view=play&lang=es$/,
  );
  await page.getByRole("link", { name: SPANISH["essay.back"] }).click();
  await expect(page).toHaveURL(/index\.html#.*lang=es/);
  await page.locator('#ways-on a[href^="essay"]').click();
  await expect(page).toHaveTitle(SPANISH["essay.title"]);
});

test("a translation is only text, and one with a wrong mark stays in English", async ({ page }) => {
  const strings = { "essay.lede": "<b>acht</b>", "essay.queen.reach": "viele Felder" };
  await page.addInitScript(languageScript("de", strings));
  await page.goto(`${ESSAY}#lang=de`);
  await expect(page.locator(".lede")).toHaveText("<b>acht</b>");
  await expect(page.getByText("she puts out 27 squares")).toBeVisible();
  await expect(page.locator("#language-note")).toBeEmpty();
});

test("a teacher's corrections replace the built-in words", async ({ page }) => {
  await page.addInitScript(languageScript("es", { "essay.title": "Rendirse", hint: "Ayuda" }));
  await page.goto(`${ESSAY}#lang=es`);
  await expect(page).toHaveTitle("Rendirse");
  await expect(page.locator(".lede")).toHaveText(SPANISH["essay.lede"]);
  await expect(page.locator("#nauck").getByRole("button", { name: "Ayuda" })).toBeVisible();
});

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("no English is shown while the Spanish is on its way", async ({ page, site }) => {
    const asked = new Promise((resolve) => page.route("**/lang-es-essay.js*", resolve));
    await page.goto(`${site.url}/dist/essay.html`, { waitUntil: "domcontentloaded" });
    // The wait has a limit, which a slow machine must not reach.
    await page.locator("body").evaluate((body) => {
      body.style.animationIterationCount = "infinite";
    });
    await expect(page.locator("h1")).toBeHidden();
    await (await asked).continue();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(SPANISH["essay.title"]);
    await expectLanguage(page, "es-MX");
  });

  test("words that can't be loaded leave the English, and say so", async ({ page, site }) => {
    page.removeAllListeners("console");
    await page.route("**/lang-es-essay.js*", (route) => route.abort());
    await page.goto(`${site.url}/dist/essay.html`);
    await expect(page.getByText(ENGLISH["essay.notLoaded"])).toBeVisible();
    await expectLanguage(page, "en");
    await page.unrouteAll();
    await page.getByRole("combobox").selectOption("Español");
    await expect(page).toHaveTitle(SPANISH["essay.title"]);
  });
});
