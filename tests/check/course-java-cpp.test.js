import { test } from "node:test";
import { changed, course, expectAt, PASSED, testMistakes, testStages } from "./course.js";

testStages("java");
testStages("cpp");

testMistakes("java", [
  ["safe", "Math.abs(c - col)", "c - col", { mistake: "missesFalling" }],
  ["safe", "r < row", "r <= row", { kind: "error", sentence: /outside the list/ }],
  ["safe", "return true;", "return true", { kind: "error", flaw: "stopped" }],
  ["row", "= new ArrayList<>()", "= null", { kind: "error", sentence: /null/ }],
  ["undo", "queens.remove(queens.size() - 1);", "", { mistake: "forgotUndo" }],
]);

testMistakes("cpp", [
  ["greedy", "if (columns.empty()) break;", "", { mistake: "noStuckCase", kind: "error" }],
  ["undo", "solve(vector<int>& queens", "solve(vector<int> queens", { mistake: "losesSolution" }],
  ["count", "queens.pop_back();", "", { mistake: "forgotUndo" }],
  ["boards", "boards) {", "found) { auto boards = found;", { flaw: "lacksBoard" }],
]);

test("Java and C++: looking through a list is counted as checks, and a lambda does no harm", async () => {
  const java = (kind) =>
    changed(
      "fast",
      "java",
      ["boolean[] takenColumns", `${kind}<Integer> taken`],
      [
        "takenColumns[col] = taken",
        "if (taken) Queens.taken.add(col); else Queens.taken.remove((Integer) col)",
      ],
      ["takenColumns[col]", "taken.contains(col)"],
      [
        "takenColumns = new boolean[n]",
        `taken = new ${kind}<>(); queens.forEach(it -> System.out.print(it))`,
      ],
    );
  await expectAt("fast", "java", java("ArrayList"), { flaw: "tooManyChecks" });
  await expectAt("fast", "java", java("HashSet"), PASSED);
  const cpp = changed(
    "fast",
    "cpp",
    ["takenColumns[col] ||", "count(all.begin(), all.end(), n) || takenColumns[col] ||"],
    ["void mark", "vector<int> all(2);\nvoid mark"],
  );
  await expectAt("fast", "cpp", `#include <algorithm>\n${cpp}`, { flaw: "tooManyChecks" });
});

test("Java: a class may be called Course, and a wrong first line is shown the right one", async () => {
  await expectAt("safe", "java", changed("safe", "java", ["class Queens", "class Course"]), PASSED);
  const array = changed("safe", "java", ["List<Integer>", "int[]"], ["queens.get(r)", "queens[r]"]);
  await expectAt("safe", "java", array, {
    sentence: /`static boolean isSafe\(List<Integer> queens/,
  });
});

test("Java and C++: a leftover main, a private method and 0 or 1 all pass", async () => {
  const main = "public static void main(String[] args) { System.out.println(1 / args.length); }";
  const java = changed("safe", "java", ["static boolean", `${main}\n private boolean`]);
  await expectAt("safe", "java", java, PASSED);
  const cpp = changed("safe", "cpp", ["bool isSafe(vector<int>&", "int isSafe(const vector<int>&"]);
  await expectAt("safe", "cpp", `${cpp}int main() { cout << isSafe({0}, 1, 2); }`, {
    ...PASSED,
    printed: "1",
  });
});

test("Java and C++: LeetCode's class passes the stage that collects boards", async () => {
  const java = changed("boards", "java", ["class Queens", "class Solution"]).replaceAll(
    "static ",
    "",
  );
  await expectAt("boards", "java", course.textForStage(java, "boards", "java", {}), PASSED);
  const cpp = `${changed("boards", "cpp", ["bool isSafe", "class Solution {\npublic:\nbool isSafe"])}};`;
  await expectAt("boards", "cpp", cpp, PASSED);
});
