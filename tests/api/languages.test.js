// Each folder in lang/ against the English, and the language files that are built from them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { readLanguage, translatedTags } from "../../tools/languages.js";
import { mistakesIn, withoutWords } from "../../www/i18n/compare.js";
import { lessonIdOf } from "../../www/i18n/folder.js";

const ENGLISH = readLanguage("en");

for (const tag of translatedTags()) {
  const files = readLanguage(tag);

  test(`${tag} has the English folder's files`, () => {
    assert.deepEqual(Object.keys(files), Object.keys(ENGLISH));
  });

  for (const path of Object.keys(files)) {
    const [own, english] = [files[path], ENGLISH[path]].map((text) => JSON.parse(text));
    if (lessonIdOf(path)) {
      test(`${tag}/${path} has the English lesson's boards`, () => {
        assert.deepEqual(withoutWords(own), withoutWords(english));
      });
    } else {
      test(`${tag}/${path} has the English keys and placeholders`, () => {
        assert.deepEqual(Object.keys(own), Object.keys(english));
        assert.deepEqual(mistakesIn(own, english, tag), []);
      });
    }
  }
}

test("no key is in two catalogues, and only the element's have no dot", () => {
  const seen = new Set();
  for (const [path, text] of Object.entries(ENGLISH)) {
    if (lessonIdOf(path)) continue;
    for (const key of Object.keys(JSON.parse(text))) {
      assert.ok(!seen.has(key), `${path}: ${key}`);
      assert.equal(key.includes("."), path !== "element.json", `${path}: ${key}`);
      seen.add(key);
    }
  }
});

test("each language file of the element is of version 1, and holds its catalogue", () => {
  for (const lang of ["en", ...translatedTags()]) {
    const host = {};
    runInNewContext(readFileSync(`dist/lang/${lang}.js`, "utf8"), host);
    const strings = JSON.parse(readLanguage(lang)["element.json"]);
    assert.deepEqual(structuredClone(host.nqueensLanguages), [{ version: 1, lang, strings }]);
  }
});
