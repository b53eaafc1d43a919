// What was typed in Check is never lost: across reloads, tabs, links and a full storage.
import {
  checkFile,
  chooseTask,
  editor,
  JAVASCRIPT,
  resultOf,
  storedText,
  verdict,
} from "./checking.js";
import { expect, menu, press, test } from "./fixtures.js";

const oldLink = (text) => `#view=check&draft=1.${Buffer.from(text).toString("base64url")}`;

async function chooseText(page, words) {
  const option = page.locator("#check-exercise option", { hasText: words });
  await page.locator("#check-exercise").selectOption(await option.getAttribute("value"));
}

async function sharedLink(page) {
  await menu(page, "Share");
  const link = await page.locator("#share-link").inputValue();
  await press(page.locator("#share"), "Close");
  return link;
}

test("each link keeps its own edits, and they can be found again", async ({ page, open }) => {
  await open("#view=check");
  await editor(page).fill("mine");
  for (const name of ["first", "second"]) {
    await open(oldLink(name));
    await expect(editor(page)).toHaveText(name);
    await editor(page).fill(`${name}, changed`);
  }
  await open(oldLink("first"));
  await expect(editor(page)).toHaveText("first, changed");
  await expect(page.locator("#check-note")).toContainText("your edits");
  await press(page, "Start over");
  await expect(editor(page)).toHaveText("first");
  await press(page, "Undo");
  await page.reload();
  await expect(editor(page)).toHaveText("first, changed");

  await open("#view=check");
  await expect(editor(page)).toHaveText("mine");
  await chooseText(page, "second, changed");
  await expect(editor(page)).toHaveText("second, changed");
  await page.goBack();
  await expect(editor(page)).toHaveText("mine");
});

for (const when of ["before", "after"]) {
  test(`two tabs keep both texts, the second opened ${when} typing`, async ({ context, site }) => {
    const address = `${site.url}/dist/index.html#view=check`;
    const [first, second] = [await context.newPage(), await context.newPage()];
    await first.goto(address);
    if (when === "before") await second.goto(address);
    await editor(first).fill("in the first");
    if (when === "after") await second.goto(address);
    await editor(second).fill("in the second");
    for (const [tab, text] of [
      [first, "in the first"],
      [second, "in the second"],
    ]) {
      await tab.reload();
      await expect(editor(tab)).toHaveText(text);
      await tab.close();
    }
    const later = await context.newPage();
    await later.goto(address);
    await expect(editor(later)).toHaveText("in the second");
    await chooseText(later, "in the first");
    await expect(editor(later)).toHaveText("in the first");
  });
}

test("with storage full, what was saved stays, with a notice", async ({ page, open, context }) => {
  await open("#view=check");
  await editor(page).fill("saved");
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await editor(page).fill("saved, and a good deal more");
  await expect(page.locator("#check-note")).toContainText("storage is full");
  await page.reload();
  await expect(editor(page)).toHaveText("saved, and a good deal more");
  await expect(page.locator("#check-note")).toContainText("storage is full");
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(editor(other)).toHaveText("saved");
});

test("one press forgets all that was typed, and can be undone", async ({ page, open }) => {
  await open("#view=check&exercise=copy");
  await editor(page).fill("secret one");
  await page.locator("#check-exercise").selectOption("");
  await editor(page).fill("secret two");
  await press(page, "Forget what was typed");
  await press(page, "Undo");
  await expect(editor(page)).toHaveText("secret two");
  await press(page, "Forget what was typed");
  await editor(page).press("ControlOrMeta+Z");
  await expect(page.locator(".cm-placeholder")).toBeVisible();
  expect(await storedText(page, "localStorage", "sessionStorage")).not.toContain("secret");
});

test("drafts that version 1 stored still open", async ({ page, open }) => {
  await open();
  const stored = { "": "my own", "-undo": "my undo", "-visitor": "from a link" };
  await page.evaluate((stored) => {
    for (const [ending, text] of Object.entries(stored))
      localStorage.setItem(`nqueens-draft${ending}`, JSON.stringify({ version: 1, text }));
  }, stored);
  for (const [ending, text] of Object.entries(stored)) {
    await open(`#view=check${ending.replace("-", "&exercise=")}`);
    await expect(editor(page)).toHaveText(text);
    await editor(page).fill(`${text}!`);
    await page.reload();
    await expect(editor(page)).toHaveText(`${text}!`);
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(3);
});

test("a link carries the text, the task and the call, and runs nothing", async ({
  page,
  open,
  browser,
}) => {
  const program = `// ♛\n${JAVASCRIPT.replace("solve([]);", "")}`;
  await open("#view=check");
  await editor(page).fill(program);
  await chooseTask(page, "all");
  await press(page, "Check it");
  await page.locator("#check-call").fill("solve([])");
  await page.reload();
  await press(page, "Check it");
  expect((await resultOf(page)).kind).toBe("correct");
  const link = await sharedLink(page);
  expect(link).toContain("#view=check&task=all&call=solve(%5B%5D)&draft=2.");

  const other = await browser.newPage();
  await other.goto(link);
  await expect(editor(other)).toContainText("// ♛");
  await expect(other.getByText("Nothing runs until you check it")).toBeVisible();
  await expect(other.locator("iframe")).toHaveCount(0);
  await press(other, "Check it");
  await expect(verdict(other)).toContainText("all the solutions at n = 1, 2, 3");
  await other.close();

  // The next day, the call is still with its text.
  await open("#view=check");
  await press(page, "Check it");
  expect((await resultOf(page)).kind).toBe("correct");
});

test("a link that was cut short anywhere says so, and shows none of its program", async ({
  page,
  open,
}) => {
  await open("#view=check");
  await editor(page).fill("mine");
  await checkFile(page, JAVASCRIPT, "a.js");
  const link = await sharedLink(page);
  const [address, packed] = link.slice(link.indexOf("#")).split("draft=");
  const cuts = [0, 1, 2, 50, 51, -8, -2, -1].map((end) => packed.slice(0, end));
  for (const [draft, words] of [
    ...cuts.map((cut) => [cut, "Part of this link is missing"]),
    ["1.%E0", "Part of this link is missing"],
    ["3.AA", "later release"],
  ]) {
    await open(`${address}draft=${draft}`);
    await expect(page.locator("#notice"), draft).toContainText(words);
    await expect(editor(page)).toHaveText("mine");
  }
});
