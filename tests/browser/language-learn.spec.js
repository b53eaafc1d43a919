// Learn and Play in other languages.
import { readFileSync } from "node:fs";
import { languageScript } from "../../www/i18n/folder.js";
import { expect, lessonOf, openLesson, press, square, stepOf, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

const slideText = (page) => page.locator(".lesson-text");
const html = (page) => page.locator("html");
const lessonIn = (lang, text) => JSON.stringify({ ...JSON.parse(lessonOf({ text })), lang });

async function switchLanguage(page, language) {
  await page.locator("#menu-open").click();
  await page.locator("#language-open").click();
  await press(page, language);
}

test("a change of language keeps the slide, its step and the learner's queens", async ({
  page,
  open,
}) => {
  const board = page.locator("#lesson-board");
  await open("#lesson=puzzle&slide=2");
  await square(board, 0, 1).click();
  await expect(page).toHaveURL(/start=b4$/);
  await switchLanguage(page, "Español");
  await expect(slideText(page)).toContainText("pon 4 reinas");
  await press(page, "Siguiente");
  await press(page, "Anterior");
  await expect(board).toHaveJSProperty("start", "b4");

  await open("#lesson=tree&step=5");
  await switchLanguage(page, "中文");
  await expect(slideText(page)).toContainText("这棵树的每个节点");
  expect(await stepOf(board)).toBe(5);
  await page.locator("#menu-open").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "保存本课以便编辑"),
  ]);
  expect(readFileSync(await download.path())).toEqual(readFileSync("lang/zh/lessons/4-tree.json"));
});

test("a lesson that a language lacks, or has with other boards, stays in English", async ({
  page,
  open,
}) => {
  const strings = { "learn.next": "Suivant", "lesson.flags": lessonOf({ text: "Autre." }) };
  await page.addInitScript(languageScript("fr", strings));
  for (const [id, text] of [
    ["tree", "Each node"],
    ["flags", "Is this square safe?"],
  ]) {
    await open(`#lesson=${id}&lang=fr`);
    await expect(page.getByRole("button", { name: "Suivant" })).toBeVisible();
    await expect(slideText(page)).toContainText(text);
    await expect(slideText(page)).toHaveAttribute("lang", "en");
  }
});

test("a lesson's lang holds while it is shown, unless the link has its own", async ({
  page,
  open,
}) => {
  await open("#view=learn");
  await openLesson(page, lessonIn("es", "Mira."));
  await expect(html(page)).toHaveAttribute("lang", "es");
  const address = page.url();
  await press(page, "Lecciones");
  await expect(html(page)).toHaveAttribute("lang", "en");

  await openLesson(page, lessonIn("sw", "Tazama."));
  await expect(slideText(page)).toHaveAttribute("lang", "sw");
  await expect(html(page)).toHaveAttribute("lang", "en");

  await page.goto(`${address}&lang=zh`);
  await expect(html(page)).toHaveAttribute("lang", "zh");
  await expect(slideText(page)).toHaveAttribute("lang", "es");
});

test("a mistake in a lesson file is told in the page's language", async ({ page, open }) => {
  await open("#view=learn&lang=es");
  await openLesson(page, lessonOf({ text: "Mira.", board: { n: 55 } }));
  await expect(page.locator("#notice")).toContainText(
    "Línea 9, columna 10, en la diapositiva 1: n debe ser un número entero de 1 a 32",
  );
});

test("no text of Learn is hard-coded or cut off", async ({ page, site }) => {
  await addPseudoLanguage(page);
  for (const names of ["link", "puzzle&contents", "recursion&slide=5", "bugs&slide=5"]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}/dist/index.html#lesson=${names}&lang=${PSEUDO}`);
    await page.locator("#learn button").first().waitFor();
    await expectTranslatedAndWhole(page);
  }
  await openLesson(page, lessonOf({ text: "Δες." }).replace("Mine", "Δικό μου"));
  await page.locator(".lesson-name button").waitFor();
  await expectTranslatedAndWhole(page);
});

test("no text of Play is hard-coded or cut off", async ({ page, open }) => {
  await addPseudoLanguage(page);
  for (const [names, card] of [
    ["n=8", "#collection"],
    ["challenge=1-medium-1", "#challenge"],
  ]) {
    await open(`#view=play&${names}&lang=${PSEUDO}`);
    await page.locator(card).waitFor();
    await expectTranslatedAndWhole(page);
  }
});
