/** Any other language, which is checked by its log or its output. */

/** @type {import("../language.js").Language} */
export const other = {
  id: "other",
  extensions: ["cs", "go", "rs", "kt", "swift", "rb", "php", "scala", "hs", "lua", "pl", "pas"],
  signs: [
    // Rust, Go, Kotlin and Swift; C#; PHP; Ruby, Lua and Pascal; Prolog; Haskell.
    /^\s*((pub )?fn|func|fun) \w+ ?[(<]|^package main$|^\s*let mut \w/,
    /\bConsole\.Write|^using System\b/,
    /<\?php/,
    /^\s*(end[;.]?|puts ["\w].*|local \w+ = .*)$/,
    /^[a-z]\w*\(.*\) ?:-/,
    /^[a-z]\w* :: .*->/,
  ],
  resembles: "java",
  logLine: "NQ1 n row column",
};
