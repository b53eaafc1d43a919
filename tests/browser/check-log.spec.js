// Java and C++ get a line to add. They are really compiled and run, and their logs judged.
import { findProgram } from "../../tools/browsers.js";
import { project, run } from "../outside.js";
import { expectVerdict, litLines } from "./checking.js";
import { expect, test } from "./fixtures.js";

const SEARCH = `
  int solve(int row) {
    if (row == n) return 1;
    int total = 0;
    for (int col = 0; col < n; col++) {
      if (cols[col] + ups[row + col] + downs[row - col + n] > 0) continue;
      cols[col] = ups[row + col] = downs[row - col + n] = 1;
      // HERE
      total += solve(row + 1);
      cols[col] = ups[row + col] = downs[row - col + n] = 0;
    }
    return total;
  }`;

const LANGUAGES = {
  java: {
    source: `public class Main {
      int n = 6;
      int[] cols = new int[20], ups = new int[20], downs = new int[20];${SEARCH}
      public static void main(String[] args) { System.out.println(new Main().solve(0) + " solutions"); }
    }`,
    run: (source) => run(project("java", { "Main.java": source }), ["java", "Main.java"]),
  },
  "g++": {
    source: `#include <iostream>
      int n = 6, cols[20], ups[20], downs[20];${SEARCH}
      int main() { std::cout << solve(0) << " solutions\\n"; }`,
    run(source) {
      const folder = project("cpp", { "main.cpp": source });
      run(folder, ["g++", "main.cpp", "-o", "main"]);
      return run(folder, [`${folder}/main`]);
    },
  },
};

const SLIPS = [
  ["+ ups[row + col] +", "+", "unsafe", "rising diagonal"],
  ["col < n;", "col < n - 1;", "missed", "never tries column 5"],
  ["total += solve", "if (n > 0) return solve", "missed", "return"],
  ["ups[row + col] = downs[row - col + n] = 0", "ups[row + col] = 0", "not-undone", "not put back"],
  ["total += solve", "total = solve", "wrong-answer", "count as 0"],
];

for (const [tool, language] of Object.entries(LANGUAGES)) {
  test(`the log of a program built with ${tool} is judged`, async ({ page, open }) => {
    test.skip(!process.env.CI && !findProgram("", [tool]), `${tool} isn't installed`);
    test.setTimeout(240_000);
    await open("#view=check");
    await expectVerdict(page, language.source, "unread", "can't run here");
    const line = await page.locator("#verdict pre").textContent();
    const source = language.source.replace("// HERE", () => line);
    await expectVerdict(page, source, "unread", "can't run here");
    const { placements } = await expectVerdict(
      page,
      language.run(source),
      "correct",
      "the right count of solutions at n = 6",
    );
    expect(placements).toBe(152);
    for (const [find, put, kind, words] of SLIPS)
      await expectVerdict(page, language.run(source.replace(find, put)), kind, words);
  });
}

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
