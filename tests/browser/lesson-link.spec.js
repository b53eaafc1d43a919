// A teacher's own lesson in a link.
import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, lessonOf, menu, openLesson, press, ready, stepOf, test } from "./fixtures.js";

const LESSON = lessonOf({ text: "First." }, { text: "¿Y 皇后?", board: { n: 5, to: 9 } });

const slideText = (page) => page.locator(".lesson-text");
const packed = (text) => `2.${deflateSync(text).toString("base64url")}`;
/** Opens the page where it has no board to wait for. */
const visit = (page, site, hash) => page.goto(`${site.url}/dist/index.html${hash}`);

test("a lesson from a file is sent as a link, which opens in another tab", async ({
  page,
  context,
  open,
}) => {
  await open("#view=learn");
  await openLesson(page, LESSON);
  await press(page, "Next");
  await press(page, "Send as a link");
  const link = await page.locator("#share-link").inputValue();

  const student = await context.newPage();
  await student.goto(link);
  await expect(slideText(student)).toHaveText("First.");
  await press(student, "Next");
  await expect(slideText(student)).toHaveText("¿Y 皇后?");
  const [download] = await Promise.all([
    student.waitForEvent("download"),
    menu(student, "Save this lesson"),
  ]);
  const saved = Buffer.concat(await (await download.createReadStream()).toArray());
  expect(JSON.parse(saved)).toEqual(JSON.parse(LESSON));
});

test("the address and Share keep the slide and its step, through a reload and Back", async ({
  page,
  context,
  open,
}) => {
  await open("#view=learn");
  await openLesson(page, LESSON);
  await press(page, "Next");
  await press(page.locator("#lesson-board"), "Step");
  await expect(page).toHaveURL(/#lesson=link&slide=2&step=1&data=2\.[\w-]+$/);
  await menu(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(page.url());

  const student = await context.newPage();
  await student.goto(page.url());
  expect(await stepOf(await ready(student.locator("#lesson-board")))).toBe(1);

  await page.reload();
  await expect(slideText(page)).toHaveText("¿Y 皇后?");
  await page.goBack();
  await expect(slideText(page)).toHaveText("First.");
  await expect(page.getByRole("button", { name: "Send as a link" })).toBeVisible();
});

test("someone else's link leaves the lesson from a file on offer", async ({ page, site, open }) => {
  await open("#view=learn");
  await openLesson(page, LESSON);
  await expect(slideText(page)).toHaveText("First.");
  await visit(page, site, `#lesson=link&data=${packed(lessonOf({ text: "Theirs." }))}`);
  await expect(slideText(page)).toHaveText("Theirs.");
  await page.reload();
  await press(page, "Lessons");
  await press(page, "Yours: Mine");
  await expect(slideText(page)).toHaveText("First.");
  await press(page, "Lessons");
  await press(page, "From a link: Mine");
  await expect(slideText(page)).toHaveText("Theirs.");
});

test("a link that can't be opened says why, and stays in the address", async ({ page, site }) => {
  const whole = packed(LESSON);
  const changed = whole.slice(0, 40) + (whole[40] === "A" ? "B" : "A") + whole.slice(41);
  for (const [names, message] of [
    [`link&data=${whole.slice(0, -3)}`, "cut off or damaged"],
    [`link&data=${whole.replace("2", "3")}`, "needs a later release"],
    [`link&data=${changed}`, "cut off or damaged"],
    [`link&data=${packed(" ".repeat(5_000_000))}`, "at most 256 KB"],
    ["link&slide=2", "cut off or damaged"],
    [
      `link&data=${packed(lessonOf({ text: "x", board: { n: 4, pins: "h8" } }))}`,
      "in slide 1: pins: h8 is off",
    ],
    ["file", "this link doesn't hold it"],
  ]) {
    await visit(page, site, `#lesson=${names}`);
    await expect(page.locator("#unopened").getByRole("alert")).toContainText(message);
    expect(new URL(page.url()).hash).toBe(`#lesson=${names}`);
  }
  await press(page, "See the other lessons");
  await expect(page.locator("#contents")).toBeVisible();
});

test("a lesson that is too long for a link says so, and outlives a reload", async ({
  page,
  open,
}) => {
  const noise = (seed) => createHash("sha512").update(`${seed}`).digest("base64");
  const slides = Array.from({ length: 200 }, (_, index) => ({ text: noise(index) }));
  await open("#view=learn");
  await openLesson(page, lessonOf(...slides));
  await press(page, "Next");
  await expect(page).toHaveURL(/#lesson=file&slide=2$/);
  await page.reload();
  await expect(slideText(page)).toHaveText(noise(1));
  await press(page, "Send as a link");
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  await page.keyboard.press("Escape");
  await menu(page, "Share");
  await expect(page.locator("#share-problem")).toContainText("too long for a link");
});
