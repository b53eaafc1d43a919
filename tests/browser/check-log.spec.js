// A program that Check can't run gets a line to add. Java and C++ programs are handed back with it,
// really compiled and run, and their logs judged.
import { readFileSync } from "node:fs";
import { findProgram } from "../../tools/browsers.js";
import { project, run } from "../outside.js";
import { violationsOn } from "./axe.js";
import { checkFile, editor, expectVerdict, litLines, resultOf, TYPESCRIPT } from "./checking.js";
import { expect, press, test } from "./fixtures.js";

const SEARCH = `
  int solve(int row) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
      if (cols[col] + ups[row + col] + downs[row - col + n] > 0) continue;
      cols[col] = ups[row + col] = downs[row - col + n] = 1;
      total += solve(row + 1);
      cols[col] = ups[row + col] = downs[row - col + n] = 0;
    }
    return total;
  }`;

/** Each uses a part of its library for threads, which Check can't run. */
const LANGUAGES = {
  java: {
    name: "Damen.java",
    source: `public class Damen {
      int n = 6;
      int[] cols = new int[20], ups = new int[20], downs = new int[20];${SEARCH}
      public static void main(String[] args) {
        new Thread(() -> System.out.println(new Damen().solve(0) + " solutions")).start();
      }
    }`,
    run: (source) => run(project("java", { "Damen.java": source }), ["java", "Damen.java"]),
  },
  "g++": {
    name: "queens.cpp",
    source: `#include <iostream>
      #include <mutex>
      int n = 6, cols[20], ups[20], downs[20];${SEARCH}
      int main() {
        std::mutex busy;
        std::cout << solve(0) << " solutions\\n";
      }`,
    run(source) {
      const folder = project("cpp", { "main.cpp": source });
      run(folder, ["g++", "main.cpp", "-o", "main"]);
      return run(folder, [`${folder}/main`]);
    },
  },
};

const offer = (page) => page.locator("#log-offer");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Presses Download, and gives the file's name and text. */
async function takeFile(page) {
  const download = page.waitForEvent("download");
  await offer(page).getByRole("button", { name: "Download" }).click();
  const file = await download;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

const SLIPS = [
  ["+ ups[row + col] +", "+", "unsafe", "rising diagonal"],
  ["col < n;", "col < n - 1;", "missed", "never tries column 5"],
  ["total += solve", "if (n > 0) return solve", "missed", "return"],
  ["ups[row + col] = downs[row - col + n] = 0", "ups[row + col] = 0", "not-undone", "not put back"],
  ["total += solve", "total = solve", "wrong-answer", "count as 0"],
];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [tool, language] of Object.entries(LANGUAGES)) {
  test(`the log of a program built with ${tool} is judged`, async ({ page, open }) => {
    test.skip(!process.env.CI && !findProgram("", [tool]), `${tool} isn't installed`);
    test.setTimeout(240_000);
    await open("#view=check");
    await expectVerdict(page, language.source, "unread", "gap in Check");
    const { name, text: source } = await takeFile(page);
    expect(name).toBe(language.name);
    const others = source.split("\n").filter((line) => !line.includes("NQ1"));
    expect(others.join("\n")).toBe(language.source);
    await editor(page).press("ControlOrMeta+A");
    await page.evaluate((log) => navigator.clipboard.writeText(log), language.run(source));
    await page.keyboard.press("ControlOrMeta+V");
    await expect(offer(page)).toHaveCount(0);
    const { kind, text, placements } = await resultOf(page);
    expect([kind, text]).toEqual([
      "correct",
      expect.stringContaining("right count of solutions at n = 6"),
    ]);
    expect(placements).toBe(152);
    for (const [find, put, kind, words] of SLIPS)
      await expectVerdict(page, language.run(source.replace(find, put)), kind, words);
  });
}

test("a file comes back under its own name, with its new line on show", async ({ page, open }) => {
  await open("#view=check");
  await checkFile(page, LANGUAGES["g++"].source, "ana.cc");
  const { name, text } = await takeFile(page);
  expect(name).toBe("ana.cc");
  const added = offer(page).locator("ins");
  const line = text.split("\n")[(await added.getAttribute("data-line")) - 1];
  expect(line).toContain("NQ1");
  await expect(added).toHaveText(line);
  await expect(offer(page).locator("ins + span")).toHaveText("total += solve(row + 1);");
  await press(page, "Copy the program");
  await expect(offer(page)).toContainText("Copied");
  expect(await clipboard(page)).toBe(text);

  await page.setViewportSize({ width: 320, height: 720 });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await violationsOn(page)).map(({ id }) => id)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("where Check can't place the line, it gives the line alone", async ({ page, open }) => {
  await open("#view=check");
  for (const [text, name, line] of [
    ["package main\nfunc main() {}", "queens.go", "NQ1 n row column"],
    [`namespace Chess {}\n${TYPESCRIPT}`, "queens.ts", 'console.log("NQ1", n, row, col);'],
  ]) {
    expect((await checkFile(page, text, name)).kind).toBe("unread");
    await expect(offer(page).locator("pre")).toHaveText(line);
    await press(page, "Copy the line");
    await expect(offer(page)).toContainText("Copied");
    expect(await clipboard(page)).toBe(line);
  }
});

const log = (n, squares) =>
  squares
    .split(" ")
    .map(([row, col]) => `NQ1 ${n} ${row} ${col}\n`)
    .join("");

test("a log's wrong step lights its line", async ({ page, open }) => {
  await open("#view=check");
  await expectVerdict(page, log(4, "00 11 22 33"), "unsafe", "Line 2 put a queen", "falling");
  await expect(litLines(page)).toHaveText("NQ1 4 1 1");
  await expectVerdict(page, log(4, "11 32 42 23 21 42 13 34"), "unconfirmed", "Paste all");
  await expect(page.locator("#understood")).toContainText("fills columns");
});
