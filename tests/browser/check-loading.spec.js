// What Check loads, and when: served, from disk, and as one file.
import { writeFileSync } from "node:fs";
import { listen, sendFile } from "../../tools/serve.js";
import { blocks } from "../docs.js";
import { scratch } from "../outside.js";
import {
  editor,
  expectVerdict,
  JAVASCRIPT,
  ONE_DIAGONAL,
  OUTPUT,
  PYTHON,
  resultOf,
} from "./checking.js";
import { downloaded, expect, fileUrl, menu, press, STRICT_CSP, test } from "./fixtures.js";

test("the editor and Python load only when they are needed, also from disk", async ({ page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(/[\w-]+\.js\b/.exec(request.url())?.[0]));
  const scripts = () => asked.filter(Boolean).sort();
  await page.goto(fileUrl("dist/index.html"));
  expect(scripts()).toEqual(["built-solver-wasm.js", "page.js"]);
  await press(page, "Your code");
  await expectVerdict(page, JAVASCRIPT, "correct");
  expect(scripts()).toEqual([
    "built-solver-wasm.js",
    "check-view-view.js",
    "check.js",
    "engine-decoder.js",
    "page.js",
  ]);
  await editor(page).fill(PYTHON);
  await press(page, "Check it");
  await expect(page.locator("#check progress")).toBeVisible();
  await expect(page.locator("#check-status")).toContainText("Python…");
  expect((await resultOf(page)).kind).toBe("correct");
});

test("the one-file page, built or exported, checks output and JavaScript", async ({
  page,
  open,
}) => {
  await open();
  await menu(page, "Use offline");
  const exported = scratch("offline.html");
  writeFileSync(exported, await downloaded(page, () => press(page, "Download the one-file page")));
  for (const file of ["dist/n-queens-offline.html", exported]) {
    await page.goto(`${fileUrl(file)}#view=check`);
    await expectVerdict(page, OUTPUT, "wrong-answer");
    await expectVerdict(page, ONE_DIAGONAL, "unsafe");
    await editor(page).fill(PYTHON);
    await press(page, "Check it");
    await expect(page.locator("#check")).toContainText("Python needs the page's whole folder");
  }
});

test("if a piece of Python fails to load, the page says so, and Retry goes on", async ({
  context,
  site,
}) => {
  // This page is not the fixture's, which fails on any request that does.
  const page = await context.newPage();
  await page.route("**/python-3.js*", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site.url}/dist/index.html#view=check`);
  await editor(page).fill(PYTHON);
  await press(page, "Check it");
  await expect(page.locator("#check-status")).toContainText("python-3.js could not be loaded");
  await page.unrouteAll();
  // The pieces that have arrived are not asked for again.
  await page.route(/python-[12]\.js/, (route) => route.abort());
  await press(page, "Retry");
  expect((await resultOf(page)).kind).toBe("correct");
});

async function openUnder(page, policy, use) {
  const server = await listen(({ url }, response) =>
    sendFile("dist", url, response.setHeader("content-security-policy", policy)),
  );
  try {
    await page.goto(`${server.url}/#view=check`);
    await use();
  } finally {
    server.close();
  }
}

test("programs run under the documented policy", async ({ page }) => {
  const policy = blocks("docs/check.md", "text").find((block) => block.includes("script-src"));
  await openUnder(page, policy.replaceAll("\n", " ").trim(), async () => {
    await expectVerdict(page, JAVASCRIPT, "correct");
    await expectVerdict(page, PYTHON, "correct");
  });
});

test("under a stricter policy, the message names it, and the rest works", async ({ page }) => {
  await openUnder(page, STRICT_CSP, async () => {
    await editor(page).fill(JAVASCRIPT);
    await press(page, "Check it");
    await expect(page.locator("#check-status")).toContainText("Content Security Policy");
    await expect(page.locator(".cm-editor")).toHaveCSS("display", "flex");
    await expectVerdict(page, OUTPUT, "wrong-answer");
  });
});
