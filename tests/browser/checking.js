// Using the Check view.
import { expect } from "./fixtures.js";

export * from "../check/samples.js";

export const editor = (page) => page.locator(".cm-content");
export const verdict = (page) => page.locator("#verdict");
export const litLines = (page) => page.locator(".cm-line[aria-current]");

/** Python takes a while to start on a busy machine. */
export async function resultOf(page) {
  await verdict(page).waitFor({ timeout: 80_000 });
  return verdict(page).evaluate(({ dataset, textContent }) => ({
    kind: dataset.kind,
    placements: dataset.placements && Number(dataset.placements),
    text: textContent,
  }));
}

/** Opens some text as a file, and gives the verdict on it. */
export async function checkFile(page, text, name = "mine.txt") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  // The last verdict stays until the file has been read.
  const [last] = await verdict(page).elementHandles();
  await page.locator("input[type=file]").setInputFiles(file);
  await last?.waitForElementState("hidden");
  return resultOf(page);
}

/** @param {string[]} parts What the sentence must say. */
export async function expectVerdict(page, text, kind, ...parts) {
  const result = await checkFile(page, text);
  expect(result.kind, `${text.slice(0, 600)}\n${result.text}`).toBe(kind);
  for (const part of parts) expect(result.text).toContain(part);
  return result;
}

/** All that is in some of the page's storages. */
export const storedText = (page, ...storages) =>
  page.evaluate((names) => JSON.stringify(names.map((name) => ({ ...window[name] }))), storages);
