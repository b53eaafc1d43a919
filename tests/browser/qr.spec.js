// QR codes are read back from screenshots, by a decoder that shares nothing with the encoder.
import { createHash } from "node:crypto";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { violationsOn } from "./axe.js";
import { expect, lessonOf, menu, openLesson, press, stepOf, test } from "./fixtures.js";

const BASE = "https://school.example/queens/";
const qr = (page) => page.locator("#qr");

async function scan(page) {
  await qr(page)
    .getByRole("img")
    .evaluate((image) => image.decode());
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const options = { inversionAttempts: "dontInvert" };
  return jsQR(new Uint8ClampedArray(data), width, height, options)?.data;
}

/** A program that doesn't compress, with about 30 characters of link for each line. */
const noise = (lineCount) =>
  Array.from(
    { length: lineCount },
    (_, at) => `# ${createHash("sha1").update(`${at}`).digest("base64")}`,
  ).join("\n");

test("Present shows the step as a code, and goes on from that step", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await open("#n=6&step=20");
  await menu(page, "Present");
  await page.keyboard.press("PageDown");
  await press(page, "QR code");
  await expect(qr(page).getByRole("alert")).toContainText("A phone can't reach this address");
  await expect(qr(page).getByRole("img")).toHaveCount(0);
  await page.getByLabel("Base address").fill("/queens/");
  await expect(qr(page).getByRole("alert")).toContainText("A phone needs the whole address");
  await page.getByLabel("Base address").fill(BASE);
  expect(await scan(page)).toBe(`${BASE}index.html#n=6&algorithm=backtracking&step=21`);
  const { height } = await qr(page).getByRole("img").boundingBox();
  expect(height).toBeGreaterThan(0.9 * page.viewportSize().height);
  expect(await violationsOn(page)).toEqual([]);

  const ways = ["PageDown", "PageUp", "Escape"].map((key) => () => page.keyboard.press(key));
  // Esc does this in a browser that keeps the key for itself.
  ways.push(() => page.evaluate(() => document.exitFullscreen()));
  for (const close of ways) {
    await close();
    await expect(qr(page)).toHaveCount(0);
    await expect(page.locator("html")).toHaveClass(/presenting/);
    expect(await stepOf(board)).toBe(21);
    await press(page, "QR code");
    await expect(qr(page).getByRole("img")).toBeVisible();
  }
});

test("Share's code is its link, in forced colours too, and Esc goes back to Share", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ colorScheme: "dark", forcedColors: "active" });
  await open("#lesson=tree&slide=2&lang=en");
  await menu(page, "Share");
  await page.getByLabel("Base address").fill(BASE);
  await press(page, "QR code");
  expect(await scan(page)).toBe(`${BASE}index.html#lang=en&lesson=tree&slide=2`);
  await page.keyboard.press("Escape");
  await expect(qr(page)).toHaveCount(0);
  await expect(page.getByRole("button", { name: "QR code" })).toBeFocused();
});

test("a homework has a code until its link is too long for one", async ({ page, site }) => {
  await page.goto(`${site.url}/dist/index.html#view=check`);
  await press(page, "Set homework");
  await page.getByLabel("Base address").fill(BASE);
  const link = page.locator("#share-link");
  await page.locator("#homework-starter").fill(noise(20));
  await expect(link).toHaveValue(/draft=.{500}/);
  await press(page, "QR code");
  expect(await scan(page)).toBe(await link.inputValue());
  await expect(qr(page)).toContainText("A phone may have to come close");
  await press(qr(page), "Close");

  await page.locator("#homework-starter").fill(noise(120));
  await expect(link).toHaveValue(/draft=.{3000}/);
  await press(page, "QR code");
  await expect(qr(page).getByRole("alert")).toContainText("too long for a QR code");
  await expect(qr(page).getByRole("img")).toHaveCount(0);
});

test("Present has a code for a teacher's own lesson, unless that has no link", async ({
  page,
  open,
}) => {
  await open("#view=learn&lang=en");
  await openLesson(page, lessonOf({ text: "First.", board: { n: 4 } }));
  await expect(page).toHaveURL(/data=/);
  await menu(page, "Present");
  await press(page, "QR code");
  await page.getByLabel("Base address").fill(BASE);
  const [data] = /&data=[^&]+/.exec(page.url());
  expect(await scan(page)).toBe(`${BASE}index.html#lang=en&lesson=link${data}`);
  await page.keyboard.press("PageDown");

  await openLesson(
    page,
    lessonOf(
      ...noise(760)
        .match(/(.+\n?){4}/g)
        .map((text) => ({ text })),
    ),
  );
  await expect(page).toHaveURL(/lesson=file/);
  await press(page, "QR code");
  await expect(qr(page).getByRole("alert")).toContainText("too long for a link");
});

test("Present has a code for the program in the box", async ({ page, site }) => {
  await page.goto(`${site.url}/dist/index.html#view=check&exercise=undo`);
  await expect(page.locator(".cm-content")).toContainText("solve");
  await menu(page, "Present");
  await press(page, "QR code");
  await page.getByLabel("Base address").fill(BASE);
  const link = await scan(page);
  await page.goto("about:blank");
  await page.goto(link.replace(BASE, `${site.url}/dist/`));
  await expect(page).toHaveURL(/draft=/);
  await expect(page.locator(".cm-content")).toContainText("solve");
});
