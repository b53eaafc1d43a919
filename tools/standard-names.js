/**
 * Writes check/languages/c/standard-names.json: the functions and types that g++'s headers declare.
 * Run it with Node when the languages have a new standard.
 */
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const HEADERS = "#include <bits/stdc++.h>\n#include <unistd.h>\n";

/** @type {(source: string, ...options: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
const compile = (source, ...options) =>
  spawnSync("g++", ["-std=c++23", "-xc++", "-", ...options], {
    input: source,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });

const words = [...new Set(compile(HEADERS, "-E", "-P").stdout.match(/\b[a-z]\w+/g))].sort();

/** The words that a namespace has, or that are macros. @param {string} namespace */
function namesIn(namespace) {
  const lines = words.map((word, at) => `namespace n${at} { using ${namespace}::${word}; }\n`);
  const { stderr } = compile(
    `${HEADERS}#line 0\n${lines.join("")}`,
    "-fsyntax-only",
    "-fno-diagnostics-show-caret",
  );
  const refused = new Set(
    [...stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm)].map((it) => Number(it[1])),
  );
  // names.js knows these by their endings.
  return words.filter((word, at) => !refused.has(at) && !/_[a-z]$|\d\w?$|_unlocked$/.test(word));
}

const c = namesIn("");
const cpp = namesIn("std").filter((name) => !c.includes(name));
const file = { c: c.join(" "), cpp: cpp.join(" ") };
writeFileSync("check/languages/c/standard-names.json", `${JSON.stringify(file, null, 2)}\n`);
