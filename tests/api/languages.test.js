// Each built language file, against the catalogue.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { ENGLISH } from "../../www/i18n/english.js";

const formsOf = (entry) => (typeof entry === "string" ? { other: entry } : entry);
const namesIn = (text) =>
  [...new Set([...text.matchAll(/{(\w+)}/g)].map(([, name]) => name.toLowerCase()))].sort();

for (const name of readdirSync("dist/lang")) {
  const source = readFileSync(`dist/lang/${name}`, "utf8");
  const host = {};
  runInNewContext(source, host);
  const [{ version, lang, strings }] = host.nqueensLanguages;

  test(`${name} has the catalogue's keys, and says how it was made`, () => {
    assert.equal(version, 1);
    assert.deepEqual(Object.keys(strings), Object.keys(ENGLISH));
    assert.equal(/Model-translated/.test(source), lang !== "en");
  });

  test(`${name} has the catalogue's placeholders, in forms that can be chosen`, () => {
    for (const [key, entry] of Object.entries(strings)) {
      const [english, forms] = [formsOf(ENGLISH[key]), formsOf(entry)];
      const all = namesIn(english.other);
      const type = key === "ordinal" ? "ordinal" : "cardinal";
      const { pluralCategories } = new Intl.PluralRules(lang, { type }).resolvedOptions();
      assert.deepEqual(namesIn(forms.other), all, key);
      for (const [form, text] of Object.entries(forms)) {
        assert.ok(/^\d+$/.test(form) || pluralCategories.includes(form), `${key}.${form}`);
        assert.ok(form === "other" || typeof ENGLISH[key] !== "string", `${key} has no count`);
        const like = namesIn(english[form] ?? english[form === "1" ? "one" : "other"]);
        assert.deepEqual(namesIn(text), like, `${key}.${form}`);
      }
    }
  });
}
