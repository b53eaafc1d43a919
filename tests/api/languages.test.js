// Each folder in lang/ against the English, and the language files that are built from them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { readLanguage, translatedTags } from "../../tools/languages.js";
import { chooseTag } from "../../www/i18n/choice.js";
import { isSameLesson, mistakesIn } from "../../www/i18n/compare.js";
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
        assert.ok(isSameLesson(own, english));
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

test("each kind of mistake in a translation is found", () => {
  const english = {
    plain: "Put `it` on {square}",
    counted: { one: "one queen", other: "{count} queens" },
    either: ["Line {line}", "Somewhere"],
  };
  for (const [translation, kind, name] of [
    [{ plain: "{Square}: `it`", counted: "{count} 个", either: ["{line}", "?"] }],
    [{ counted: { 0: "none", one: "{count}", few: "{count}", other: "{count}" } }],
    [{ Plain: "x" }, "unknownKey"],
    [{ constructor: "x" }, "unknownKey"],
    [{ plain: " " }, "notText"],
    [{ plain: null }, "notText"],
    [{ plain: 3 }, "notText"],
    [{ plain: "on {pole}" }, "unknownPlaceholder", "{pole}"],
    [{ plain: "on it" }, "lostPlaceholder", "{square}"],
    [{ plain: "`it on {square}" }, "openBacktick"],
    [{ plain: { other: "{square}" } }, "noCount"],
    [{ counted: { one: "one" } }, "noOther"],
    [{ counted: { two: "two", other: "{count}" } }, "unknownForm", "two"],
    [{ either: "{line}" }, "wordingCount"],
    [{ either: ["{line}", "{line}"] }, "unknownPlaceholder", "{line}"],
  ]) {
    const found = mistakesIn(translation, english, "pl").map((it) => [it.kind, it.name]);
    assert.deepEqual(found, kind ? [[kind, name]] : [], JSON.stringify(translation));
  }
});

test("a translated lesson may change its words, and nothing else", () => {
  const english = JSON.parse(ENGLISH["lessons/7-pruning.json"]);
  const isSameAfter = (change) => {
    const lesson = structuredClone(english);
    change(lesson);
    return isSameLesson(lesson, english);
  };
  assert.ok(isSameAfter((it) => Object.assign(it.slides[0], { text: "Hallo" })));
  assert.ok(isSameAfter((it) => it.slides[3].table[0].fill("Spalte")));
  assert.ok(!isSameAfter((it) => it.slides.pop()));
  assert.ok(!isSameAfter((it) => delete it.title));
  assert.ok(!isSameAfter((it) => delete it.slides));
  assert.ok(!isSameAfter((it) => Object.assign(it.slides[0].board, { n: 9 })));
  assert.ok(!isSameAfter((it) => it.slides[3].table[0].pop()));
});

test("a reader gets the first wish that can be met, and then the browser's", () => {
  const browsers = ["fr-CA", "zh-TW", "es-MX", "en"];
  const offered = ["es", "zh", "pt-BR"];
  for (const [wishes, tag] of [
    [[], "es-MX"],
    [["zh", "es"], "zh"],
    [[undefined, " ZH_cn "], "zh-CN"],
    [["en-GB", "es"], "en"],
    [["", "not a tag", "de", "zh-Hant"], "es-MX"],
    [["pt"], "pt"],
    [["pt-PT"], "es-MX"],
  ]) {
    assert.equal(chooseTag(wishes, offered, browsers), tag, `${wishes}`);
  }
  assert.equal(chooseTag(["de"], [], browsers), "en");
});
