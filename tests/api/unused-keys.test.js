// A string that nothing shows is still work for every translator.
import assert from "node:assert/strict";
import { test } from "node:test";
import { filesUnder, read } from "../../tools/files.js";
import { readLanguage } from "../../tools/languages.js";
import { lessonIdOf } from "../../www/i18n/folder.js";

/** It names the mistakes that json.json words. */
const JSON_PARSER = "node_modules/jsonc-parser/lib/esm/main.js";
const SOURCE = ["www", "check", "examples", "src", "wasm"]
  .flatMap((folder) => filesUnder(folder))
  .filter((path) => /\.(jsx?|rs|html|txt|py)$/.test(path))
  .concat(JSON_PARSER)
  .map((path) => read(path))
  .join("\n");

/** Rust's `OffBoard` is `offBoard` or `off-board` by the time that it is in a key. */
const plain = (name) => name.toLowerCase().replace(/[-_]/g, "");
const NAMES = new Set(SOURCE.match(/[\w.-]+/g));
const WORDS = new Set(SOURCE.match(/[\w-]+/g).map(plain));

/** The source's templates that could make a key, with a group for each part that is filled in. */
const TEMPLATES = [...SOURCE.matchAll(/`<?((?:[\w.-]|\$\{[^}]+\})+)>?`/g)]
  .map(([, template]) => template.split(/(?:\$\{[^}]+\})+/))
  .filter((texts) => texts.length > 1 && /[a-z]{3}/i.test(texts.join("")))
  .map((texts) => new RegExp(`^${texts.join("(.+?)").replace(/\.(?!\+)/g, "\\.")}$`));

function fitsTemplate(key, template) {
  const [match, ...filledIn] = template.exec(key) ?? [];
  return match && filledIn.flatMap((part) => part.split(".")).every((it) => WORDS.has(plain(it)));
}

const isUsed = (key) =>
  NAMES.has(key) || WORDS.has(plain(key)) || TEMPLATES.some((each) => fitsTemplate(key, each));

// This can miss an unused key, if its last word is in the source for another reason.
test("each key is in the source, whole or as a template and the words that fill it", () => {
  const keys = Object.entries(readLanguage("en"))
    .filter(([path]) => !lessonIdOf(path))
    .flatMap(([, text]) => Object.keys(JSON.parse(text)));
  const unused = keys.filter((key) => !isUsed(key));
  assert.deepEqual(unused, []);
  assert.deepEqual(["count.zebra", "tab.zebra", "zebra"].filter(isUsed), []);
});
