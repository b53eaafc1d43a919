// Share, Export and the worksheets in other languages, and the language of what they give out.
import { readFileSync, writeFileSync } from "node:fs";
import { downloaded, expect, fileUrl, press, ready, sentenceOf, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

const FIRST = { en: /^Row 0, column 0 is safe/, es: /^La fila 0, columna 0/, zh: /^第0行第0列/ };
const snippet = (page, kind) => page.locator(`#share-${kind}`);
const lastSentence = (page) => sentenceOf(page.frames().at(-1).locator("n-queens").first());

async function choose(page, item) {
  await page.locator("#menu-open").click();
  await page.locator("#menu").getByRole("button", { name: item }).click();
}

/** The menu's items under the pseudo-language. */
const [SHARE, EXPORT] = [/^Šĥá+ŕé/, /^É+ẋþó/];

test("Share, its QR code and Export have no fixed or cut words", async ({ page, open }) => {
  await addPseudoLanguage(page);
  await open(`#n=4&step=3&lang=${PSEUDO}`);
  await choose(page, SHARE);
  await page.locator("#share-to").fill("9999");
  await expect(page.locator("#share-problem")).not.toBeEmpty();
  await expectTranslatedAndWhole(page);
  await page.locator("#share-to").fill("");
  await page.locator("#share-base").fill("https://school.example/");
  await page.locator(".snippet").first().getByRole("button").first().click();
  await expect(page.locator("#qr img")).toBeVisible();
  await expectTranslatedAndWhole(page);
  await page.locator("#qr > .close").click();
  await page.locator("#share > .close").click();
  await choose(page, EXPORT);
  await expect(page.locator("#take")).toBeVisible();
  await expectTranslatedAndWhole(page);
});

test("on a phone, Share opens with the link and its buttons in view, on one line", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("#n=4&step=3&lang=es");
  await choose(page, "Compartir");
  await expect(snippet(page, "link")).toBeInViewport({ ratio: 1 });
  const tops = await page
    .locator(".snippet:has(#share-link) :is(select, button)")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(tops).toHaveLength(3);
  expect(Math.max(...tops) - Math.min(...tops)).toBeLessThan(8);
});

test("no kind of worksheet has fixed or cut words", async ({ page, open }) => {
  await addPseudoLanguage(page);
  for (const sheet of [
    "n=6&algorithm=arc-consistency&lines=fewest-options&pins=b6&blocked=a1",
    "n=4&sheet=tree",
    "n=4&algorithm=min-conflicts",
  ]) {
    await open(`#view=worksheet&${sheet}&lang=${PSEUDO}`);
    await expect(page.locator(".sheet")).toHaveCount(2);
    await expectTranslatedAndWhole(page);
  }
});

test("a blank tree names its levels as its key does", async ({ page, open }) => {
  await open("#view=worksheet&n=4&sheet=tree&lang=es");
  await expect(page.locator(".blank-tree text").first()).toHaveText("fila 0");
});

test("a worksheet follows a change of language, and stays on two pages", async ({ page, open }) => {
  // The search with the longest instructions.
  const search = "algorithm=arc-consistency&lines=fewest-options&squares=least-constraining";
  await open(`#view=worksheet&n=8&${search}&order=columns&pins=a8&blocked=h2`);
  await choose(page, "Language");
  await press(page, "Español");
  await expect(page.locator(".sheet h2").last()).toHaveText(/^Respuestas: Consistencia de arcos/);
  for (const kind of ["Tableros", "Árbol"]) {
    await press(page, kind);
    const pdf = await page.pdf({ format: "Letter" });
    expect(`${pdf}`.match(/\/Type \/Page\b/g), kind).toHaveLength(2);
  }
});

test("each snippet keeps its language, unless the reader's is chosen", async ({
  page,
  site,
  open,
}) => {
  await open("#n=4&step=1&lang=es");
  await choose(page, "Compartir");
  const file = await downloaded(page, () => press(page, "Descargar es.js"));
  expect(`${file}`).toBe(readFileSync("dist/lang/es.js", "utf8"));
  const read = (kind) => snippet(page, kind).inputValue();
  const spanish = [
    site.add(await read("script")),
    site.add(await read("iframe")),
    await read("link"),
  ];
  expect(await read("script")).toContain("Esta figura necesita JavaScript.");
  await page.getByLabel("Idioma del iframe").selectOption("Idioma del lector");
  await page.getByLabel("Idioma del enlace").selectOption("Idioma del lector");
  const english = [site.add(await read("iframe")), await read("link")];
  for (const url of [...spanish, ...english]) {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(lastSentence(page), url).toHaveText(spanish.includes(url) ? FIRST.es : FIRST.en);
  }
});

test("English that nobody chose is kept by an iframe, and not by a link", async ({
  page,
  open,
}) => {
  await open("#n=4");
  await choose(page, "Share");
  await expect(snippet(page, "iframe")).toHaveValue(/lang=en/);
  await expect(snippet(page, "link")).not.toHaveValue(/lang=/);
  await page.getByLabel("The link's language").selectOption("English");
  await expect(snippet(page, "link")).toHaveValue(/#lang=en&n=4/);
});

test("a race's snippet keeps its language", async ({ page, site, open }) => {
  await open("#view=compare&lang=zh");
  await choose(page, "分享");
  await page.goto(site.add(await snippet(page, "script").inputValue()));
  await expect(page.locator("n-queens-race")).toContainText("暴力搜索");
});

test.describe("in a browser from Spain", () => {
  test.use({ locale: "es-ES" });

  test("a CSV has its byte order mark and its semicolons, unless it is English", async ({
    page,
    open,
  }) => {
    for (const [lang, item, start] of [
      [
        "es",
        "Exportar",
        /^\ufeffpaso;evento;fila;columna;fila_atacante;.*\r\n0;inicio;.*\r\n1;colocación;0;0;/,
      ],
      ["zh", "导出", /^\ufeff步数;事件;行;列;/],
      ["en", "Export", /^step,event,row,col,by_row,/],
    ]) {
      await open(`#n=4&step=1&lang=${lang}`);
      await choose(page, item);
      expect(`${await downloaded(page, () => press(page, "CSV"))}`).toMatch(start);
    }
  });

  test("from disk, the iframe and the one-file pages have every language", async ({
    page,
  }, info) => {
    await page.goto(fileUrl("dist/index.html"));
    await ready(page.locator("n-queens"));
    await choose(page, "Usar sin conexión");
    const saved = info.outputPath("saved.html");
    writeFileSync(
      saved,
      await downloaded(page, () => press(page, "Descargar la página en un archivo")),
    );
    expect(readFileSync(saved).equals(readFileSync("dist/n-queens-offline.html"))).toBe(true);

    const host = info.outputPath("host.html");
    const frame = (address) =>
      `<iframe sandbox="allow-scripts" src="${address}#embed&n=4&step=1&lang=zh"></iframe>`;
    writeFileSync(host, frame("saved.html"));
    for (const [address, lang] of [
      [`${fileUrl("dist/index.html")}#embed&n=4&step=1`, "es"],
      [`${fileUrl("dist/index.html")}#embed&n=4&step=1&lang=zh`, "zh"],
      [fileUrl(host), "zh"],
      [`${fileUrl(saved)}#n=4&step=1`, "es"],
    ]) {
      await page.goto("about:blank");
      await page.goto(address);
      await expect(lastSentence(page), address).toHaveText(FIRST[lang]);
    }
    await page.goto(`${fileUrl(saved)}#view=worksheet&n=4&lang=zh`);
    await expect(page.locator(".sheet").first()).toContainText("姓名");
  });
});
