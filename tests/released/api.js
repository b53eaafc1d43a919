// What a program can see of the package's main module, for a spread of calls.
import { createHash } from "node:crypto";

const ALGORITHMS = [
  "backtracking",
  "branch-and-bound",
  "bitmask",
  "forward-checking",
  "fewest-options",
];
const BOARDS = [
  { n: 1 },
  { n: 3 },
  { n: 4, pins: "a4 c3" },
  { n: 4, pins: "b4 d3 a2 c1" },
  { n: 6, order: "columns" },
  { n: 8 },
  { n: 8, pins: "b4 d5", order: "columns" },
  { n: 13, pins: [{ row: 6, col: 6 }] },
  { n: 32, pins: "af32 a2" },
];
const ORDERINGS = [
  {},
  { lines: "fewest-options" },
  { squares: "least-constraining" },
  { lines: "fewest-options", squares: "least-constraining" },
];
const BAD_SEARCHES = [
  8,
  { n: 0 },
  { n: "8" },
  { n: 2 ** 32 + 8 },
  { algorithm: "magic" },
  { order: 1 },
  { pins: "j5" },
  { n: 5, pins: "h1" },
  { pins: "queen" },
  { pins: 3 },
  { pins: [{ row: 9, col: 0 }] },
  { pins: "b4 d6" },
  { pins: "a1 a2" },
  { pins: "a1", blocked: "a1" },
  { lines: "fewest-options" },
];
const COUNTS = [[1], [3], [12], [9, { pins: "e5" }], [10, { method: "plain", workers: 0 }]];
const BAD_COUNTS = [[23], [33], [8, { pins: "a1 b2" }], [8, { method: "x" }], [8, { workers: -1 }]];
const TEXTS = ["2 4 1 3", ".Q..\n...Q\nQ...\n..Q.", "8/8/8/3Q4/1Q6/8/8/8", "b4 d5", "(0,1)", ""];
const FORMATS = ["matrix", "grid", "chess", "fen", "permutation", "pairs"];
const SEARCHES = [
  ...BOARDS.flatMap((board) => ALGORITHMS.map((algorithm) => ({ ...board, algorithm }))),
  ...ALGORITHMS.map((algorithm) => ({ n: 8, blocked: "c6 f3 g3 d2", algorithm })),
  ...[{ n: 3 }, { n: 8 }, { n: 9, pins: "e5", blocked: "a9 c1", order: "columns" }].flatMap(
    (board) =>
      ["forward-checking", "arc-consistency"].flatMap((algorithm) =>
        ORDERINGS.map((ordering) => ({ ...board, algorithm, ...ordering })),
      ),
  ),
];
const LOCAL_SEARCHES = ["hill-climbing", "min-conflicts"].flatMap((algorithm) =>
  [
    { n: 3 },
    { n: 8, seed: 4, restarts: false },
    { n: 8, sideways: 100, order: "columns", start: "a4 b3 c2 d5 e4 f3 g2 h3" },
    { n: 12, seed: 2 ** 40, pins: "b4", blocked: "a1 c7" },
  ].map((board) => ({ ...board, algorithm })),
);

const digest = (value) => createHash("sha1").update(JSON.stringify(value)).digest("hex");

/** A refusal is known by its kind. Its words may change. */
async function outcome(act) {
  try {
    return await act();
  } catch (error) {
    return error.name;
  }
}

/** A digest of a search's first steps, and of some steps back from far ahead. */
async function walk(search) {
  const trace = [search.state];
  for (const event of search) {
    trace.push([event, search.state]);
    if (trace.length > 3000) break;
  }
  await search.seek(1_234_567);
  const { step } = search.state;
  for (let i = 0; i < 50; i++) trace.push([search.back(), search.state]);
  return `to step ${step}: ${digest(trace)}`;
}

/** The outcome of each call, by the function's name and its input. */
export async function observeApi(api) {
  const { Search, LocalSearch, count, parsePosition, formatPosition } = api;
  await api.init();
  const seen = {};
  async function note(name, inputs, act) {
    for (const input of inputs) {
      seen[`${name} ${JSON.stringify(input)}`] = await outcome(() => act(input));
    }
  }
  await note("Search", [...SEARCHES, ...BAD_SEARCHES], (options) => walk(new Search(options)));
  await note("LocalSearch", LOCAL_SEARCHES, (options) => walk(new LocalSearch(options)));
  await note("seek", [-1, 0.5, "3", 1e17], (step) => new Search().seek(step));
  await note("count", [...COUNTS, ...BAD_COUNTS], (args) => count(...args));
  await note("parsePosition", TEXTS, (text) => parsePosition(text));
  await note("formatPosition", FORMATS, (format) =>
    formatPosition(parsePosition(TEXTS[0]), format),
  );
  return seen;
}
