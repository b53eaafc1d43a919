// Check refuses what the compiler refuses, and nothing that it accepts.
//
// Each line of the tables in data/syntax is a program: its declarations, then ¦, then the body of
// its main. Those after "=== valid" compile, and those before it don't.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runOnce } from "./headless.js";
import { COMPILERS, compileErrors } from "./real/index.js";
import { skipWithout } from "./real/processes.js";

const C_HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n";
/** The headers that a C++ program gets are those it has a use for, since they are slow to read. */
const CPP_HEADERS = { iostream: /\bc(out|in)\b/, vector: /\bvector\b/, string: /\bstring\b/ };

const FRAMES = {
  java: (declarations, body) =>
    `import java.util.*;\npublic class Main {\n${declarations}\npublic static void main(String[] args) {\n${body}\n}\n}\n`,
  c: (declarations, body) => `${C_HEADERS}${declarations}\nint main() {\n${body}\n}\n`,
  cpp(declarations, body) {
    const used = Object.keys(CPP_HEADERS).filter((name) =>
      CPP_HEADERS[name].test(declarations + body),
    );
    const includes = ["initializer_list", ...used].map((name) => `#include <${name}>\n`).join("");
    return `${includes}using namespace std;\n${declarations}\nint main() {\n${body}\n}\n`;
  },
};

/** The lines of a table that the compiler, and then Check, don't treat as expected. */
async function exceptions(language, lines, isValid, endings) {
  // A directive needs a line of its own, so ¶ stands for a line break.
  const sources = lines.map((line) => FRAMES[language](...line.replaceAll("¶", "\n").split("¦")));
  const errors = await compileErrors(language, sources);
  const found = [];
  for (const [at, line] of lines.entries()) {
    const { ending } = await runOnce(sources[at], language, { size: 4 });
    if (isValid === Boolean(errors[at]))
      found.push(`${line}\n  compiler: ${errors[at] ?? "valid"}`);
    else if (!endings.includes(ending.end) || ending.failure)
      found.push(
        `${line}\n  Check: ${ending.end} ${ending.message ?? JSON.stringify(ending.diagnostic) ?? ""}`,
      );
  }
  return found;
}

for (const [language, compiler] of Object.entries(COMPILERS)) {
  const skip = skipWithout(compiler);
  const [invalid, valid] = readFileSync(`tests/check/data/syntax/${language}.txt`, "utf8")
    .split("=== valid")
    .map((table) => table.trim().split("\n"));

  test(`what ${compiler} refuses is never run`, { skip }, async () => {
    const found = await exceptions(language, invalid, false, ["syntaxError", "unsupported"]);
    assert.ok(found.length === 0, found.join("\n"));
  });

  test(`what ${compiler} accepts is never blamed`, { skip }, async () => {
    const found = await exceptions(language, valid, true, ["finished", "unsupported"]);
    assert.ok(found.length === 0, found.join("\n"));
  });
}
