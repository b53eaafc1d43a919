// What users stored with release f34d2ce can still be read. The samples must never be rewritten.
//
// Its other formats are held elsewhere: links and lesson files in browser/released.spec.js,
// `nqueens-draft` in browser/check-drafts.spec.js, and NQ1 logs in check/data/verdicts.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import ENGLISH from "../../lang/en/element.json" with { type: "json" };
import { importSource } from "../../tools/build.js";
import { addLanguage, languageFor } from "../../www/i18n/languages.js";
import { createTranslator } from "../../www/i18n/translator.js";

const stored = await importSource("tests/api/stored.js");
const sample = (name) => readFileSync(`tests/data/released/f34d2ce/${name}`, "utf8");

/** The placeholders in all of an entry's forms. */
function placeholdersOf(entry) {
  const text = typeof entry === "string" ? entry : Object.values(entry).join();
  return text.toLowerCase().match(/{\w+}/g) ?? [];
}

test("a language file of version 1 loads, and every string of it can be filled in", (context) => {
  const host = {};
  runInNewContext(sample("es.js.txt"), host);
  const [file] = host.nqueensLanguages;
  const warn = context.mock.method(console, "warn");
  addLanguage(file);
  assert.equal(warn.mock.callCount(), 0);
  const t = createTranslator(languageFor("es-MX"));
  assert.equal(t("solutions", { count: 2 }), "2 soluciones");
  for (const [key, entry] of Object.entries(file.strings)) {
    const offered = placeholdersOf(ENGLISH[key]);
    const lost = placeholdersOf(entry).filter((name) => !offered.includes(name));
    assert.deepEqual(lost, [], key);
  }
});

test("a challenge link of version 1 gives the same board", () => {
  for (const [name, board] of Object.entries(JSON.parse(sample("challenges.json")))) {
    assert.deepEqual(stored.boardOf(stored.readChallenge(name)), board, name);
  }
});

test("a draft link of version 1 gives the same text", async () => {
  const text = await stored.unpackText(
    "1.IyDCv29jaG8gcmVpbmFzPyDimZsKcHJpbnQoOCA-PiAxLCAiPj4-Pz8_IikK",
  );
  assert.equal(text, '# ¿ocho reinas? ♛\nprint(8 >> 1, ">>>???")\n');
});

test("a player's progress of version 1 is read", (context) => {
  const storage = new Map([
    ["nqueens-found", '{"version":1,"found":{"4":["b4 d3 a2 c1"]},"solved":{"easy":17,"hard":2}}'],
  ]);
  const value = { getItem: (key) => storage.get(key) ?? null };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  context.after(() => delete globalThis.localStorage);
  const queens = [1, 3, 0, 2].map((col, row) => ({ row, col }));
  assert.deepEqual([...stored.foundSolutions(4).values()], [queens]);
  assert.deepEqual(["easy", "medium", "hard"].map(stored.furthestSolved), [17, 0, 2]);
});
