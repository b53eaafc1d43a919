// The "Use offline" dialog: its words, its access, and the one-file page.
import { readFileSync } from "node:fs";
import { violationsOn } from "./axe.js";
import { downloaded, expect, fileUrl, menu, press, test } from "./fixtures.js";
import { addPseudoLanguage, expectTranslatedAndWhole, PSEUDO } from "./pseudo-language.js";

test.use({ serviceWorkers: "allow" });

test("the dialog is translated and whole on a phone, and axe finds nothing", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await addPseudoLanguage(page);
  await open("#n=4");
  await menu(page, "Use offline");
  await expect(page.locator(".saved-list .saved")).toHaveCount(1, { timeout: 60_000 });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-scheme", colorScheme);
    expect(await violationsOn(page)).toEqual([]);
  }
  await open(`#n=4&lang=${PSEUDO}`);
  await page.locator("#menu-open").click();
  await page.locator("#offline-open").click();
  await expect(page.locator(".saved-list .saved")).toHaveCount(1);
  await expectTranslatedAndWhole(page);
});

test("from disk, in Spanish, it gives the one-file page", async ({ page }) => {
  await page.goto(`${fileUrl("dist/index.html")}#n=4&lang=es`);
  await page.locator("#menu-open").click();
  await press(page, "Usar sin conexión");
  await expect(page.locator("#offline")).toContainText("Esta copia está en tu disco");
  const file = await downloaded(page, () => press(page, "Descargar la página en un archivo"));
  expect(file.equals(readFileSync("dist/n-queens-offline.html"))).toBe(true);
});
