// Telling what a text is, and having a sentence for all that the judge can say.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import VERDICTS from "../../lang/en/check/verdicts.json" with { type: "json" };
import { filesIn } from "../../tools/setup.js";
import { detect, expectVerdict, languageWithId } from "./headless.js";
import { PROGRAMS } from "./programs.js";
import { JAVA } from "./samples.js";

test("every program of the corpus and every listing is told by its text alone", () => {
  const ids = { py: "python", js: "javascript", java: "java", c: "c", cpp: "cpp" };
  const listings = filesIn("www/engine/listings")
    .filter((file) => !file.endsWith(".txt"))
    .map((file) => ({ file, source: readFileSync(`www/engine/listings/${file}`, "utf8") }));
  for (const { file, source } of [...PROGRAMS, ...listings])
    assert.equal(detect(source), ids[file.split(".").pop()], file);
});

test("every sample output is output", () => {
  for (const file of ["outputs.json", "outputs-more.json"])
    for (const { kind, text } of JSON.parse(readFileSync(`tests/data/${file}`, "utf8")).outputs)
      assert.equal(detect(text), "output", kind);
});

test("a language that can't run here is told from those that can, and gets the log's form", async () => {
  for (const text of [
    'fn main() {\n    let mut n = 8;\n    println!("{}", n);\n}',
    "using System;\nclass Q {\n  static void Main() {\n    Console.WriteLine(1);\n  }\n}",
    'package main\nimport "fmt"\nfunc main() {\n  fmt.Println(1)\n}',
  ]) {
    const { language } = await expectVerdict(text, {}, "unread", "can't run here");
    assert.equal(language.logLine, "NQ1 n row column");
  }
});

test("a short program is told by its text, and its language has its own log line", () => {
  for (const [text, id, line] of [
    [
      '#include <stdio.h>\nint n = 8;\nint main() {\n  for (int i = 0; i < n; i++) printf("%d", i);\n}',
      "c",
      "printf(",
    ],
    ["#include <iostream>\nint main() {\n  std::cout << 1;\n}", "cpp", "std::cout"],
    [
      "function solve(n: number): number {\n  const total = 0;\n  return total;\n}",
      "typescript",
      "console.log(",
    ],
    [
      "class Solution {\n  public int totalNQueens(int n) {\n    int[] a = new int[n];\n  }\n}",
      "java",
      "System.out",
    ],
  ]) {
    assert.equal(detect(text), id);
    assert.ok(languageWithId(id).logLine.startsWith(line), text);
  }
});

test("a Java file is named after its public class", () => {
  const { fileNameOf } = languageWithId("java");
  const source = "// public class Old\nclass Board {}\npublic final class Damen_ä {}";
  assert.equal(fileNameOf(source), "Damen_ä.java");
  assert.equal(fileNameOf("class Solution {\n  public static class Board {}\n}"), "Main.java");
});

test("a file's extension decides its language", () => {
  const ids = {
    py: "python",
    js: "javascript",
    mjs: "javascript",
    ts: "typescript",
    java: "java",
    c: "c",
    cpp: "cpp",
    CC: "cpp",
  };
  for (const [extension, id] of Object.entries(ids))
    assert.equal(detect("[1, 3, 0, 2]", `a.b.${extension}`), id);
  assert.equal(detect("NQ1 4 0 0", "log.txt"), "log");
});

test("each problem and cause has a sentence, and no sentence is unused", () => {
  const declarations = readFileSync("build/judge/judge.d.ts", "utf8");
  for (const type of ["Problem", "Cause", "Kind"]) {
    const names = new RegExp(`export type ${type} = (.*);`).exec(declarations)[1].match(/[\w-]+/g);
    const prefix = `${type.toLowerCase()}.`;
    const keys = Object.keys(VERDICTS).filter((key) => key.startsWith(prefix));
    assert.deepEqual([...new Set(keys.map((key) => key.split(".")[1]))].sort(), names.sort());
  }
});

test("a no-break space in Java is named, since it can't be seen", async () => {
  const copied = JAVA.replace("static void solve", "static void\u00a0solve");
  await expectVerdict(copied, { fileName: "Queens.java" }, "error", "Line 13", "no-break space");
});
