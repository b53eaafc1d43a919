import { blocks } from "../docs.js";
import { expect, press, ready, SCRIPT, sentenceOf, square, test } from "./fixtures.js";

const [ES, ZH] = ["es", "zh"].map((name) => `<script src="/dist/lang/${name}.js"></script>`);
const board = (attributes) => `<n-queens n="8" step="1" ${attributes}></n-queens>`;
const FIRST = {
  en: /^Row 0, column 0 is safe/,
  es: /^La fila 0, columna 0 es segura/,
  zh: /^第0行第0列是安全的/,
};
const setLang = (page, lang) =>
  page.evaluate((lang) => Object.assign(document.documentElement, { lang }) && 0, lang);

test("a language file works before the embed, after it, or much later", async ({ page, host }) => {
  for (const scripts of [ES + SCRIPT, SCRIPT + ES, ES + SCRIPT + SCRIPT + ES])
    await expect(sentenceOf(await host(scripts + board('lang="es"')))).toHaveText(FIRST.es);
  const late = await host(SCRIPT + board('lang="es"'));
  await expect(sentenceOf(late)).toHaveText(FIRST.en);
  await expect(late.locator("[part=figure]")).toHaveAttribute("lang", "en");
  await page.addScriptTag({ url: "/dist/lang/es.js" });
  await expect(sentenceOf(late)).toHaveText(FIRST.es);
});

test("it follows the host's lang as that changes, and keeps its step", async ({ page, host }) => {
  const element = await host(SCRIPT + ES + ZH + board(""));
  for (const [tag, language] of Object.entries({
    "ES-mx": "es",
    "zh-CN": "zh",
    "zh-TW": "en",
    zh: "zh",
    "not a tag": "en",
    es: "es",
    "": "en",
  })) {
    await setLang(page, tag);
    await expect(sentenceOf(element), tag).toHaveText(FIRST[language]);
  }
});

test("controls, numbers, errors and what is spoken all follow", async ({ page, host }) => {
  const element = await host(SCRIPT + ES + board('lang="es" speed="fast"'));
  await expect(element.getByRole("alert")).toHaveText(/^speed debe ser un número/);
  await expect(element.locator("[part=controls]")).toContainText("Paso 1 de 17.868");
  await expect(square(element, 0, 0)).toHaveAccessibleName("la fila 0, columna 0: reina");
  await press(element, "Paso");
  await expect(element.locator("[aria-live]")).toHaveText(/está atacada/);
  expect(await element.evaluate((it) => it.seek(-1).catch(({ message }) => message))).toMatch(
    /^step debe ser/,
  );
  await element.evaluate((it) => it.removeAttribute("lang"));
  await expect(page.getByRole("alert")).toHaveText(/^speed must be/);
});

test("boards in three languages share a page, in a shadow root too", async ({ page, host }) => {
  await host(`${SCRIPT}${ES}${ZH}${board("")}<p lang="es">${board("")}</p>
    <div lang="zh-Hans"><template shadowrootmode="open">${board("")}</template></div>`);
  const boards = await page.locator("n-queens").all();
  for (const [at, language] of ["en", "es", "zh"].entries())
    await expect(sentenceOf(await ready(boards[at]))).toHaveText(FIRST[language]);
  for (const each of boards) await each.evaluate((it) => it.play());
  for (const [at, words] of [/queen/, /reina/, /皇后/].entries()) {
    await boards[at].scrollIntoViewIfNeeded();
    await expect(sentenceOf(boards[at])).not.toHaveText(Object.values(FIRST)[at]);
    await expect(sentenceOf(boards[at])).toHaveText(words);
  }
});

test("no English is left in a Chinese figure", async ({ host }) => {
  const panels = 'editable panels="explain stats tree solutions domains"';
  for (const attributes of [
    panels,
    `${panels} tab="solutions" predict`,
    `${panels} tab="solutions" found="3" grouped`,
    `${panels} algorithm="arc-consistency" tab="domains"`,
    `${panels} algorithm="hill-climbing" costs`,
    'mode="puzzle" pins="b4" start="c4" blocked="a1" marks="a2 a3-b3:success c1* d1=7"',
  ]) {
    const element = await host(SCRIPT + ZH + board(`lang="zh" ${attributes}`));
    const texts = await element.evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".figure, .figure *")].flatMap((node) => [
        node.textContent,
        ...["title", "aria-label", "aria-valuetext"].map((name) => node.getAttribute(name)),
      ]),
    );
    expect([...new Set(texts.join(" ").match(/\b(?!Shift)[A-Z]?[a-z]{2,}/g))], attributes).toEqual(
      [],
    );
  }
});

test("the documented file works, with English for what it lacks or gets wrong", async ({
  page,
  host,
}) => {
  const warnings = [];
  page.on("console", (message) => warnings.push(message.text()));
  const file = blocks("docs/languages.md", "js")[0];
  const slips = `nqueensLanguages.push({ version: 1, lang: "de", strings:
    { step: "<b>Schritt</b>", attacked: "{Feld} ist bedroht.", plya: "Los", speed: 7, back: null } });`;
  const element = await host(`<script>${file}${slips}</script>${SCRIPT}${board('lang="de-AT"')}`);
  for (const name of ["Abspielen", "<b>Schritt</b>", "Next solution", "Step back"])
    await expect(element.getByRole("button", { name, exact: true })).toBeVisible();
  await expect(element.getByRole("slider", { name: "Speed" })).toBeVisible();
  await expect(sentenceOf(element)).toHaveText(/^Zeile 0, Spalte 0 ist sicher.* Zeile 1\.$/);
  await element.evaluate((it) => it.next());
  await expect(sentenceOf(element)).toHaveText(/^Zeile 1, Spalte 0 is attacked/);
  expect(warnings).toEqual(["<n-queens> language de: unknown plya"]);
});

test("a long word for Play fits its button, which keeps its width for Pause", async ({ host }) => {
  const file = blocks("docs/languages.md", "js")[0];
  const element = await host(`<script>${file}</script>${SCRIPT}${board('lang="de"')}`);
  const button = element.locator(".buttons .play");
  const isWhole = (it) => [it, it.lastChild].every((box) => box.scrollWidth <= box.clientWidth);
  expect(await button.evaluate(isWhole)).toBe(true);
  const { width } = await button.boundingBox();
  await button.click();
  await expect(button).toHaveText("Pause");
  expect((await button.boundingBox()).width).toBe(width);
});

test("a short file rewords a language, and a faulty one does no harm", async ({ page, host }) => {
  const files = ["zh", "zh-CN", "en", "not a tag"].map((lang, at) => ({
    version: 1,
    lang,
    strings: { [at === 1 ? "step" : "play"]: `Word ${at}` },
  }));
  const push = `<script>nqueensLanguages.push(...${JSON.stringify(files)})</script>`;
  const element = await host(ZH + push + SCRIPT + board('lang="zh-CN"'));
  await expect(element.locator(".buttons :is(.play, .step)")).toHaveText(["Word 0", "Word 1"]);
  await expect(sentenceOf(element)).toHaveText(FIRST.zh);
  await element.evaluate((it) => it.removeAttribute("lang"));
  await setLang(page, "");
  await expect(element.locator(".buttons :is(.play, .step)")).toHaveText(["Word 2", "Step"]);
});

test("a file is read aright on a page in another encoding", async ({ page, site }) => {
  await page.route("**/lang/zh.js", (route) =>
    route.fulfill({ path: "dist/lang/zh.js", contentType: "text/javascript" }),
  );
  const headers = { "content-type": "text/html; charset=windows-1252" };
  await page.goto(site.add(SCRIPT + ZH + board('lang="zh"'), headers));
  await expect(sentenceOf(page.locator("n-queens"))).toHaveText(FIRST.zh);
});
