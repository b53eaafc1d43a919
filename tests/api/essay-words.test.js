// The essay's translations keep its marks and its numbers.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readLanguage, translatedTags } from "../../tools/languages.js";
import { mistakesIn } from "../../www/i18n/compare.js";
import { piecesOf } from "../../www/i18n/marks.js";

const essayIn = (tag) => JSON.parse(readLanguage(tag)["essay.json"]);

const MULTIPLES = { million: 1e6, millones: 1e6, 万: 1e4 };

/** Those that are written in digits, whatever separates their thousands. */
function numbersIn(entry) {
  const text = entry.other ?? entry;
  const digits = text.replace(/<\/?\d+\/?>/g, "").replace(/(?<=\d)[,.\s](?=\d{3}\b)/g, "");
  return [...digits.matchAll(/(\d+)\s?(\p{Script=Han}|[a-z]*)/gu)]
    .map(([, number, word]) => number * (MULTIPLES[word] ?? 1))
    .sort((a, b) => a - b);
}

test("numbers are read as each language writes them", () => {
  assert.deepEqual(numbersIn("<1>4,426,165,368</1> ways, 87 million"), [87e6, 4426165368]);
  assert.deepEqual(numbersIn("46\u00a0656 tableros, 8700 万次"), [46656, 87e6]);
});

for (const tag of translatedTags()) {
  test(`the essay in ${tag} has the English numbers, paragraph by paragraph`, () => {
    const essay = essayIn(tag);
    for (const [key, english] of Object.entries(essayIn("en"))) {
      assert.deepEqual(numbersIn(essay[key]), numbersIn(english), key);
    }
  });
}

test("a wording is cut into its texts and its marks", () => {
  assert.deepEqual(piecesOf("a <2>b</2> <i>c</i> <1/>"), [
    "a ",
    { number: 2, words: "b" },
    " <i>c</i> ",
    { number: 1, words: undefined },
    "",
  ]);
});

test("marks may move, but one that is lost, unknown, doubled or left open is a mistake", () => {
  const english = { key: "<1/> squares <2>here</2>" };
  for (const [wording, kind, name] of [
    ["<2>aquí</2>, <1/> casillas"],
    ["<1/> casillas aquí", "lostPlaceholder", "<2>…</2>"],
    ["<1/> casillas <2>aquí", "lostPlaceholder", "<2>…</2>"],
    ["<1/> casillas <2></2>", "lostPlaceholder", "<2>…</2>"],
    ["<1>27</1> casillas <2>aquí</2>", "lostPlaceholder", "<1/>"],
    ["<1/> <3>casillas</3> <2>aquí</2>", "unknownPlaceholder", "<3>…</3>"],
    ["<1/> <2>casillas</2> <2>aquí</2>", "unknownPlaceholder", "<2>…</2>"],
    ["<1/> casillas</1> <2>aquí</2>", "unknownPlaceholder", "</1>"],
  ]) {
    const expected = kind ? [{ key: "key", kind, name }] : [];
    assert.deepEqual(mistakesIn({ key: wording }, english, "es"), expected, wording);
  }
});
