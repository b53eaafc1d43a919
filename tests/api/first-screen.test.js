// The first screen's size. tests/browser/on-demand.spec.js shows that it needs no other file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { translatedTags } from "../../tools/languages.js";

const FILES = ["index.html", "page.css", "page.js", "parts/built-solver-wasm.js"];
const LIMIT = 180_000;
/** What the browser allows for a response's headers, in the benchmark too. */
const HEADERS = 300;

test("the first screen is under 180 KB gzipped in every language, fonts aside", () => {
  for (const tag of translatedTags()) {
    const files = [...FILES, `parts/lang-${tag}-page.js`];
    const sizes = files.map((name) => gzipSync(readFileSync(`dist/${name}`)).length + HEADERS);
    const total = sizes.reduce((sum, size) => sum + size);
    assert.ok(total < LIMIT, `It is ${total} bytes in ${tag}. Load what is new on demand.`);
  }
});
