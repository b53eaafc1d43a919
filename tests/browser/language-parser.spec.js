// What the parser says, in the reader's language. tests/api/parser-words.test.js has every message.
import { expect, paste, test } from "./fixtures.js";

test("the position dialog says in Spanish how a text was read, or why it wasn't", async ({
  page,
  open,
}) => {
  await open("#lang=es&step=1");
  await paste(page, ".Q..\n...\nQ...\n..Q.");
  const verdict = page.locator("#position-verdict");
  await expect(verdict).toHaveText("La línea 2 tiene 3 casillas, no 4.");
  await page.locator("#position-text").fill("2 4 1 3");
  await expect(verdict).toContainText("la columna de cada fila, contando desde 1.");
});

test("Check says in Spanish why it found no board", async ({ page, open }) => {
  await open("#view=check&lang=es");
  await paste(page, "Done.");
  await expect(page.locator("#verdict")).toContainText("No se encontró ningún tablero");
});
