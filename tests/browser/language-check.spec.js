// Check, its course and its class in other languages, and a change of language over their results.
import { checkFile, editor, JAVASCRIPT, litLines, ONE_DIAGONAL, verdict } from "./checking.js";
import { downloaded, expect, press, sentenceOf, stepOf, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

const fileOf = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
const CLASS = [
  fileOf("ana.js", JAVASCRIPT),
  fileOf("bo.js", ONE_DIAGONAL),
  fileOf("notes.pdf", "%PDF"),
  fileOf("wei.zip", "cut short"),
];
const openClass = (page) => page.locator("#check input[type=file]").first().setInputFiles(CLASS);

async function chooseLanguage(page, tag) {
  await page.locator("#menu-open").click();
  await page.locator("#language-open").click();
  await page.locator(`#language button[lang=${tag}]`).click();
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
}

test("no word of Check is hard-coded or cut off", async ({ page, site }) => {
  await addPseudoLanguage(page);
  await page.goto(`${site.url}/dist/index.html#view=check&lang=${PSEUDO}`);
  await expect(page.locator("#example-board")).toBeVisible();
  await expectTranslatedAndWhole(page);
  for (const text of [ONE_DIAGONAL, "[1, 3, 0, 2]\n[0, 1, 2, 3]", "fn main() {\n}"]) {
    await checkFile(page, text);
    await page.locator("#understood").evaluate((details) => (details.open = true));
    await expectTranslatedAndWhole(page);
  }
});

test("no word of the course is hard-coded or cut off", async ({ page, site }) => {
  await addPseudoLanguage(page);
  await page.goto(`${site.url}/dist/index.html#view=check&stage=undo&as=javascript&lang=${PSEUDO}`);
  await page.locator("#course-hint").click();
  await page.locator("#course-reveal").click();
  await page.locator("#check-run").click();
  await expect(verdict(page)).toBeVisible();
  await expectTranslatedAndWhole(page);
});

test("no word of a class or of homework is hard-coded or cut off", async ({ page, site }) => {
  await addPseudoLanguage(page);
  await page.goto(
    `${site.url}/dist/index.html#view=check&class=&n=6&pins=b6&blocked=a1&lang=${PSEUDO}`,
  );
  await expect(page.locator(".task-card")).toBeVisible();
  await expectTranslatedAndWhole(page);
  await openClass(page);
  await expect(page.locator("#class tr[data-kind]")).toHaveCount(CLASS.length);
  await expectTranslatedAndWhole(page);
  await page.locator(".other-ways").last().getByRole("button").first().click();
  await expect(page.locator("#homework .task-card")).toBeVisible();
  await expectTranslatedAndWhole(page);
});

test("a change of language rewords an exercise and its verdict, and keeps the step", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/dist/index.html#view=check&exercise=diagonal-javascript&lang=es`);
  await expect(editor(page)).toContainText("Un tablero de 6×6 tiene 4 soluciones.");
  await press(page, "Comprobar");
  await expect(verdict(page)).toContainText("Una casilla atacada. La línea");
  const board = page.locator("#check-board");
  await expect(sentenceOf(board)).toContainText("pone una reina");
  const [step, line] = [await stepOf(board), await litLines(page).textContent()];

  await chooseLanguage(page, "zh");
  await expect(verdict(page)).toContainText("放在了受攻击的格子。代码第");
  await expect(sentenceOf(board)).toContainText("把皇后放在");
  await expect(editor(page)).toContainText("6×6 棋盘有 4 个解。");
  await expect(editor(page)).toHaveAccessibleName("你的程序或它的输出");
  await expect(litLines(page)).toHaveText(line);
  await expect(page.locator("#check-status")).toBeEmpty();
  expect(await stepOf(board)).toBe(step);
});

test("a change of language keeps a stage's result, its hints and the learner's code", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/dist/index.html#view=check&stage=safe&as=javascript&lang=es`);
  await expect(editor(page)).toContainText("COMPLETA: devuelve false");
  await press(page, "Comprobar");
  await expect(verdict(page)).toContainText("Todavía no. Tu isSafe da por segura");
  await press(page, "Dame una pista");

  await chooseLanguage(page, "zh");
  await expect(verdict(page)).toContainText("还不对。你的 isSafe 认为");
  await expect(page.locator("#course-hints")).toContainText("它认为每个格子都安全");
  await expect(editor(page)).toContainText("如果它攻击");
  await expect(page.locator("#check-status")).toBeEmpty();

  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("// 我的");
  await chooseLanguage(page, "en");
  await expect(editor(page)).toContainText(/如果它攻击.*我的/);
  await expect(page.locator("#check-status")).toHaveText("The code has changed. Check it again.");
});

test("a change of language rewords a marked class and its CSV", async ({ page, site }) => {
  await page.goto(`${site.url}/dist/index.html#view=check&class=&lang=zh`);
  await openClass(page);
  await expect(page.locator("#class-status")).toHaveText("2 份中有 1 份正确。");

  await chooseLanguage(page, "es");
  await expect(page.locator("#class-groups button")).toHaveText([
    "1 es correcto",
    "1 olvidó una diagonal",
    "2 se omitieron",
  ]);
  await expect(page.locator("#class td.sentence")).toHaveText([
    /^Da todas las soluciones/,
    /^La línea/,
    /^Un documento/,
    /^El zip está incompleto/,
  ]);
  const csv = await downloaded(page, () => press(page, "Guardar como CSV"));
  expect(`${csv}`).toMatch(/^\ufeff"Estudiante","Archivo".*"olvidó una diagonal","unsafe"/s);
});

test("a change of language rewords the example", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}/dist/index.html#view=check`);
  await expect(page.locator("#example .on-the-way")).toContainText("Line 10 puts a queen");
  await chooseLanguage(page, "es");
  await expect(page.locator("#example .on-the-way")).toContainText("La línea 10 pone una reina");
  await expect(page.locator("#example figcaption")).toContainText("Una casilla atacada.");
  await expect(editor(page)).toContainText("Pega o suelta");
});

test("a program that was saved in GBK keeps its Chinese", async ({ page, site }) => {
  await page.goto(`${site.url}/dist/index.html#view=check`);
  const NO_SOLUTION_IN_GBK = "\xce\xde\xbd\xe2";
  const program = `// Print the answer.\nconsole.log("${NO_SOLUTION_IN_GBK}");`;
  const file = fileOf("queens.js", Buffer.from(program, "latin1"));
  await page.locator("#check input[type=file]").setInputFiles(file);
  await expect(editor(page)).toContainText('"无解"');
});

test("a long label leaves its field room, above a class on a projector", async ({ page, site }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto(`${site.url}/dist/index.html#view=check&class&lang=es`);
  await page.locator("#check input[type=file]").first().setInputFiles(CLASS);
  await expect(page.locator("#class [data-file]")).toHaveCount(CLASS.length);
  expect((await page.getByLabel("Bloqueadas").boundingBox()).width).toBeGreaterThan(70);
});
