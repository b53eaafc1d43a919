// What the parser says of a text, in each language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../../tools/build.js";
import { readLanguage, translatedTags } from "../../tools/languages.js";
import { stringsOf } from "../../www/i18n/folder.js";

const parser = await importSource("tests/api/parser-words.js");
await parser.loadReader();
for (const lang of translatedTags()) {
  parser.addLanguage({ version: 1, lang, strings: stringsOf(readLanguage(lang)) });
}
const translator = (tag) => parser.createTranslator(parser.languageFor(tag));

const read = (text, options) => () => parser.readingOf(text, options ?? {});
const check = (text, options) => () => parser.checkOutput(text, options);
const write = (queens) => () => parser.formatPosition({ n: 2, queens }, "permutation");
const errorOf = (call) =>
  Promise.resolve()
    .then(call)
    .then(assert.fail, (error) => error);

const REFUSED = {
  positionTooLong: read("Q".repeat(70_000)),
  outputTooLong: check("Q".repeat(2 ** 21)),
  badSize: read("n = 99"),
  chessNeedsSize: read("b4"),
  pairsNeedSize: read("(1, 2) (3, 0)"),
  emptyNeedsSize: read(""),
  wrongSize: read("1 3 0 2", { n: 5 }),
  twoSizes: read("n = 4\nn = 5"),
  rowCount: read("0 ".repeat(40), { format: "permutation" }),
  severalBoards: read("1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2"),
  ambiguousFormat: read("0"),
  ambiguousMarks: read("*"),
  ambiguousOrigin: read("3 1 2 -1"),
  squareOffBoard: read("h3", { n: 5 }),
  entryOffBoard: read("1 9 0 2"),
  notASquare: read("Kd5#", { n: 4 }),
  notAQueen: read("Kd5", { n: 8 }),
  noChessSquare: read("*", { n: 4, format: "chess" }),
  noFen: read("*", { format: "fen" }),
  noSquares: read("(\n(\n(1, 2)", { n: 5, format: "matrix" }),
  onlyComments: read("// b4"),
  unmarkedSquares: read("Q\nQ"),
  notSquare: read(".Q..\n...Q"),
  rankWidth: read("1Q2/3Q/Q4/2Q1"),
  unevenLists: read("d c b a\n3"),
  incompletePair: read("row 1, column 2\nrow 3", { n: 4 }),
  queensInRow: write([]),
  firstColumnEmpty: write([0, 1].map((row) => ({ row, col: 1 }))),
  notAMark: read("*3"),
  notAColumn: read("-13"),
  notAPair: read("9)K"),
  notNumbers: read("[2n = 4\n0;Kd5n = 4\n", { n: 4 }),
  notAPermutation: read("z9n=99\nK[Qn = 5\n", { n: 5 }),
  notFen: read("Q.\n..", { format: "fen" }),
  noPosition: read("hello there"),
  notAQueenInLine: read("K"),
  lineWidth: read(".Q..\n...\nQ...\n..Q."),
  unclosed: read("[1, 3, 0, 2"),
  amongWords: read("perhaps on b4\na1", { n: 5 }),
  reversedLabels: read("d c b a\n.Q..\n...Q\nQ...\n..Q."),
  notAList: read("\n09Q\n9)2", { n: 5 }),
  blankEntry: read("1,,0,2"),
  mixedSeparators: read("1,1Q2", { n: 5 }),
  emptyOutput: check(""),
  noBoard: check("Done."),
  noBoardOfSize: check("1 3 0 2", { n: 5 }),
  noSquareBoard: check("a11Q\n;.Q..\nQ...\n"),
};

test("each kind of refusal is thrown in English, and can be worded in every language", async () => {
  for (const [kind, call] of Object.entries(REFUSED)) {
    const error = await errorOf(call);
    assert.ok(error instanceof RangeError, kind);
    assert.equal(error.cause.refusal.kind, kind);
    const messages = ["en", ...translatedTags()].map((tag) =>
      parser.messageOf(error, translator(tag)),
    );
    assert.equal(messages[0], error.message);
    assert.equal(new Set(messages).size, messages.length, kind);
    // A value that is missing is shown as a question mark.
    assert.doesNotMatch(messages.join(), /[?{]|NaN/, kind);
  }
});

test("a refusal's numbers and quotes are the same in each language", async () => {
  const spanish = async (call) => parser.messageOf(await errorOf(call), translator("es-MX"));
  assert.equal(await spanish(REFUSED.lineWidth), "la línea 2 tiene 3 casillas, no 4");
  assert.match(await spanish(REFUSED.noPosition), /la línea 1 tiene «hello there»/);
  assert.match(await spanish(REFUSED.ambiguousFormat), /matriz o permutación/);
});

test("a reading is explained in the reader's language", () => {
  const explain = (tag, text, options) => read(text, options)().explanation(translator(tag));
  const grid = ".Q..\n...q\nQ...\n..Q.";
  assert.equal(explain("en", grid), "Read as a grid of a 4×4 board, with Q or q for a queen.");
  assert.match(explain("es", grid), /la cuadrícula de un tablero de 4×4, con Q o q como reina/);
  assert.match(explain("es", "a b c\n...\n...\n..."), /sin reinas, .* sin sus etiquetas/);
  assert.match(explain("es", "col, row\n1, 2\n3, 0\n0, 1", { n: 4 }), /la columna y la fila/);
  assert.match(explain("zh", "2 4 1 3"), /从 1 数起/);
});
