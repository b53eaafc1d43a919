// The catalogue, the sentences and the table of attributes, from their source.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import ENGLISH from "../../lang/en/element.json" with { type: "json" };
import CHINESE from "../../lang/zh/element.json" with { type: "json" };
import { importSource } from "../../tools/build.js";
import { NAMES, readSetting, settingsOf, valuesOf } from "../../www/element/attributes.js";
import { ALGORITHM_NAMES } from "../../www/engine/algorithms.js";
import { namesFor } from "../../www/i18n/names.js";
import { sentence } from "../../www/i18n/sentences.js";
import { createTranslator, english } from "../../www/i18n/translator.js";

const { sourceOf } = await importSource("tests/api/solver.js");

function sentenceAt(step, options, labels = "zero") {
  const source = sourceOf({ n: 4, ...options });
  Array.from(source.seek(step));
  const frame = source.frame();
  source.free();
  return sentence(frame, namesFor(frame, labels, english));
}

test("each kind of step has its sentence", () => {
  const at = (...squares) => squares.map(([row, col]) => ({ row, col }));
  for (const [step, options, expected] of [
    [0, {}, "The goal: 4 queens, with no two in the same row, column or diagonal."],
    [0, { n: 1 }, "The goal: one queen on the board's one square."],
    [0, { pins: at([0, 1]) }, "1 of 4 queens is pinned. 3 to go."],
    [1, {}, "Row 0, column 0 is safe, so a queen goes there. Next is row 1."],
    [3, {}, "Row 1, column 1 is attacked along a diagonal by the queen in row 0."],
    [
      8,
      {},
      "Row 2, column 3 is attacked. Row 2 has no safe square, so the queen in row 1 must move.",
    ],
    [9, {}, "Backtrack: the queen on row 1, column 2 is lifted, to try the rest of row 1."],
    [
      20,
      {},
      "Backtrack: the queen on row 1, column 3 is lifted. Row 1 has nothing left to try, so the queen in row 0 must move.",
    ],
    [30, {}, "The last queen goes on row 3, column 2, and the board is full."],
    [31, {}, "Solution 1: all 4 queens stand, and none attacks another."],
    [Infinity, { n: 8 }, "The search is over: an 8×8 board has 92 solutions."],
    [Infinity, { pins: at([0, 1]) }, "The search is over: these pins allow 1 solution."],
    [Infinity, { n: 3 }, "No solution exists for a 3×3 board: every way has been tried."],
    [
      Infinity,
      { pins: at([0, 0], [1, 2]) },
      "No solution exists with these pins: row 2 has no safe square.",
    ],
  ]) {
    assert.equal(sentenceAt(step, options), expected);
  }
});

test("sentences follow the labels and the order, and leave no placeholder empty", () => {
  assert.equal(
    sentenceAt(3, {}, "chess"),
    "Square b3 is attacked along a diagonal by the queen in rank 4.",
  );
  assert.match(
    sentenceAt(4, { order: "columns" }, "none"),
    /^The 3rd row, 2nd column .* the 3rd column\.$/,
  );
  for (const algorithm of ALGORITHM_NAMES) {
    for (const labels of ["zero", "one", "chess", "none"]) {
      for (let step = 0; step < 80; step++) {
        assert.match(sentenceAt(step, { algorithm }, labels), /^(?!.*(ndefined|NaN|\{))[A-Z].*\.$/);
      }
    }
  }
});

test("an axis names a line as a translation's sentences do, unless it has a heading for it", () => {
  function heading(tag, strings) {
    return namesFor({ n: 4, files: [] }, "zero", createTranslator({ tag, strings })).lineHeading(0);
  }
  assert.equal(heading("zh", { row: "行", line: "第{label}{word}" }), "第0行");
  const spanish = { row: "fila", line: "la {word} {label}", lineHeading: "{word} {label}" };
  assert.equal(heading("es", spanish), "fila 0");
  assert.equal(heading("de", { row: "Zeile" }), "Zeile 0");
});

test("plurals, ordinals, numbers and times come from Intl", () => {
  const forms = (key, counts) => counts.map((count) => english(key, { count })).join(" ");
  assert.equal(forms("solutions", [0, 1, 2680]), "0 solutions 1 solution 2,680 solutions");
  assert.equal(forms("ordinal", [1, 2, 3, 11, 12, 21, 32]), "1st 2nd 3rd 11th 12th 21st 32nd");
  assert.deepEqual([0.2, 100, 8000].map(english.duration), ["1 second", "2 minutes", "2 hours"]);
});

test("every entry of the catalogue is used", () => {
  const scripts = readdirSync("www", { recursive: true })
    .filter((name) => /\.jsx?$/.test(name))
    .map((name) => `www/${name}`);
  // The kinds of Rust's errors and outcomes are keys too, and the bindings' types list them.
  const code = [...scripts, "build/solver/solver.d.ts"]
    .map((path) => readFileSync(path, "utf8"))
    .join();
  const pseudocode = readFileSync("www/engine/listings/domains.txt", "utf8");
  const isUsed = (key) =>
    code.includes(`"${key}"`) ||
    code.includes(`"${key.replace(/(Stuck|Name|Meaning)$/, "")}"`) ||
    pseudocode.includes(`{${key}}`);
  const unused = Object.keys(ENGLISH).filter((key) => !isUsed(key));
  assert.deepEqual(unused, []);
});

test("attributes are read whatever their case, and written so that they read back", () => {
  const given = {
    n: " 6 ",
    algorithm: "BitMask",
    speed: "0.0000001",
    from: "3",
    step: "3",
    panels: "tree, CODE",
    loop: "",
    editable: "False",
  };
  const values = valuesOf(settingsOf(given));
  assert.deepEqual(values, {
    n: "6",
    algorithm: "bitmask",
    speed: "1e-7",
    from: "3",
    loop: "",
    panels: "tree code",
  });
  assert.deepEqual(valuesOf(settingsOf(values)), values);
  assert.deepEqual(valuesOf(settingsOf({}), { editable: "", step: "9" }), {
    editable: "false",
    step: "0",
  });
  assert.equal(settingsOf({ n: "99" }).n, 8);
  for (const [name, text] of [
    ["n", "8.5"],
    ["speed", "-1"],
    ["to", "1e-1"],
    ["panels", "map"],
    ["tab", ""],
  ]) {
    assert.throws(() => readSetting(name, text), new RegExp(`${name} must be`));
  }
});

test("the reference describes every attribute and algorithm", () => {
  const reference = readFileSync("docs/api.md", "utf8");
  assert.deepEqual(
    [...NAMES, ...ALGORITHM_NAMES].filter((name) => !reference.includes(`\`${name}\``)),
    [],
  );
});

test("Chinese sets a chess square off with spaces, and a numbered one not", () => {
  const t = createTranslator({ tag: "zh", strings: CHINESE });
  const named = (labels) => namesFor({ n: 4, files: [..."abcd"], order: "columns" }, labels, t);
  const lifted = (names) =>
    t("lifted", { ...names.called({ row: 0, col: 1 }), line: names.line(1) });
  assert.equal(lifted(named("chess")), "回溯：拿起 b4 的皇后，尝试第 b 列余下的格子。");
  assert.equal(lifted(named("one")), "回溯：拿起第1行第2列的皇后，尝试第2列余下的格子。");
  assert.equal(t("queensOn", { count: 2, squares: t.list(["a1", "b3"]) }), "皇后位于 a1 和 b3。");
});
