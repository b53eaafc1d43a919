// Every figure in a built-in lesson is worked out here again, in the order it is stated.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { count, init, LocalSearch, Search } from "../../dist/index.js";
import { translatedTags } from "../../tools/languages.js";
import { filesIn } from "../../tools/setup.js";
import { published } from "../published.js";

await init();

const FOLDER = "lang/en/lessons";

async function at(step, n, algorithm, more) {
  const search = new (/hill|conflicts/.test(algorithm) ? LocalSearch : Search)({
    ...more,
    n,
    algorithm,
  });
  await (step === "first" ? search.nextSolution() : search.seek(step));
  return search.state;
}
const whole = async (n, algorithm) => (await at(Infinity, n, algorithm)).stats;
const first = async (n, algorithm) => (await at("first", n, algorithm)).stats;
/** The row of a step on 4×4, as a board with no code beside it labels it. */
const rowFromOne = async (step) => (await at(step, 4)).event.row + 1;
/** On 4×4, with the root and the rejected squares. */
const nodesToFirst = async (algorithm) => (await first(4, algorithm)).tries + 1;
const factorial = (n) => (n ? n * factorial(n - 1) : 1);

function deadEnds(n) {
  const types = [...new Search({ n, algorithm: "bitmask" })].map(({ type }) => type);
  return types.filter((type, i) => type === "place" && types[i + 1] === "backtrack").length;
}

/** What the flag-array program on show counts once its undo is taken out. */
function withoutUndo(n) {
  const source = readFileSync("www/engine/listings/branch-and-bound.js", "utf8");
  const broken = source.replace("N = 8", `N = ${n}`).replace(/.*@undo/, "");
  let printed;
  runInNewContext(broken, { console: { log: (value) => (printed = value) } });
  return printed;
}

const costRow = async (n) => [
  n,
  factorial(n),
  (await whole(n)).placements,
  (await whole(n, "fewest-options")).placements,
];
const flagChecks = (await whole(8, "branch-and-bound")).checks;

const [MRV, LCV] = [{ lines: "fewest-options" }, { squares: "least-constraining" }];
const placements = ([algorithm, more]) =>
  Promise.all(
    ["first", Infinity].map(async (step) => (await at(step, 8, algorithm, more)).stats.placements),
  );
const TEXTBOOK = { order: "columns", start: "a4 b3 c2 d5 e4 f3 g2 h3" };
const climbed = (step, more) => at(step, 8, "hill-climbing", { ...TEXTBOOK, ...more });
const { stats: at30 } = await at("first", 30, "min-conflicts", { seed: 3 });

const FIGURES = {
  propagation: [
    ...[3, 8, 8],
    ...(
      await Promise.all(
        [
          ["backtracking"],
          ["forward-checking"],
          ["forward-checking", MRV],
          ["forward-checking", { ...MRV, ...LCV }],
          ["arc-consistency"],
          ["arc-consistency", { ...MRV, ...LCV }],
        ].map(placements),
      )
    ).flat(),
  ],
  "local-search": [
    (await climbed(0)).conflicts,
    (await climbed(1)).conflicts,
    (await climbed(Infinity, { seed: 4, restarts: false })).conflicts,
    ...[1000, 100 * published.hillClimbing.solvedShare],
    ...[100, 100 * published.hillClimbing.with100Sideways.solvedShare].map(Math.round),
    ...[30, 30, at30.moves, (await first(30, "bitmask")).placements],
    ...[3, 3, (await at(Infinity, 3, "hill-climbing")).step],
  ].map(Math.round),
  puzzle: [4, 4, 4, await rowFromOne(8), 8, 1850, (await count(8, { pins: "b4 d5" })).total],
  backtracking: [
    1,
    await nodesToFirst("brute-force"),
    await nodesToFirst("backtracking"),
    await nodesToFirst("backtracking"),
    await nodesToFirst("brute-force"),
    await rowFromOne(8),
    await rowFromOne(20),
    (await first(4)).tries,
    await nodesToFirst("backtracking"),
    (await count(4)).total,
  ],
  recursion: [
    (await at(8, 4)).event.row,
    (await at(9, 4)).stats.solutions,
    (await at(31, 4)).stats.solutions,
    ...(
      await Promise.all([4, 5, 6, 8].map(async (n) => [n, (await count(n)).total, withoutUndo(n)]))
    ).flat(),
  ],
  tree: [
    (await whole(4)).placements + 1,
    deadEnds(4),
    (await count(4)).total,
    6,
    6,
    (await whole(6)).placements + 1,
    6,
    8,
    8,
    (await whole(8)).placements + 1,
  ],
  flags: [
    8,
    8,
    (await whole(8)).checks,
    flagChecks,
    (await whole(8, "branch-and-bound")).placements,
  ],
  bitmasks: [
    0,
    (await whole(8, "bitmask")).checks,
    flagChecks,
    (await whole(8, "bitmask")).placements,
  ],
  bugs: [],
  pruning: [
    ...[
      8,
      8,
      (await first(8, "bitmask")).placements,
      (await first(8, "forward-checking")).placements,
    ],
    ...[
      (await first(8, "fewest-options")).placements,
      32,
      32,
      (await first(32, "fewest-options")).placements,
    ],
    ...(await Promise.all([4, 6, 8, 10, 12].map(costRow))).flat(),
    ...[8, 16, 32].flatMap((n) => [n, n * n, n + 2 * (2 * n - 1), 3 * n]),
  ],
};

/** A slide's code, and its numbers however they are grouped. A translation may change a sentence's order. */
function factsOf({ text, table = [] }) {
  const numbersIn = (words) =>
    (`${words}`.match(/\d+([,.\s]\d{3})*/g) ?? []).map((each) => each.replace(/\D/g, ""));
  return {
    code: text.match(/`.*?`/g)?.sort(),
    numbers: numbersIn(text).sort(),
    table: table.map((row) => row.map(numbersIn)),
  };
}

for (const file of filesIn(FOLDER)) {
  const id = file.replace(/^\d+-|\.json$/g, "");
  const { slides } = JSON.parse(readFileSync(`${FOLDER}/${file}`, "utf8"));

  test(`the figures of the lesson "${id}" are right`, () => {
    const texts = slides.flatMap(({ text, table = [] }) => [
      text.replace(/`.*?`/g, ""),
      ...table.slice(1).flat(),
    ]);
    const figures = texts.join(" ").match(/\d+(,\d{3})*/g) ?? [];
    const stated = figures.map((text) => Number(text.replaceAll(",", "")));
    assert.deepEqual(stated, FIGURES[id]);
  });

  for (const tag of translatedTags()) {
    test(`the lesson "${id}" has the same figures and code in ${tag}`, () => {
      const translation = JSON.parse(readFileSync(`lang/${tag}/lessons/${file}`, "utf8"));
      assert.equal(translation.lang, tag);
      assert.deepEqual(translation.slides.map(factsOf), slides.map(factsOf));
    });
  }

  test(`the lesson "${id}" numbers its boards by whether code is shown`, () => {
    for (const { board } of slides) if (board) assert.equal(board.labels, "auto");
  });

  test(`the lesson "${id}" names only steps that exist`, async () => {
    for (const { board = {}, text } of slides) {
      const step = board.to ?? board.step ?? board.from ?? 0;
      const state = await at(step, board.n, board.algorithm, board);
      assert.equal(state.step, step);
      if (board.autoplay)
        assert.doesNotMatch(text, /^A solution/, "it would move on from its text");
      if (/^A solution|(is|to|at) the first solution/i.test(text))
        assert.equal(state.event.type, "solution");
      if (/in all|down from|whole search/.test(text)) assert.equal(state.done, true);
    }
  });
}
