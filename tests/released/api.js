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
];
const COUNTS = [[1], [3], [12], [9, { pins: "e5" }], [10, { method: "plain", workers: 0 }]];
const BAD_COUNTS = [[23], [33], [8, { pins: "a1 b2" }], [8, { method: "x" }], [8, { workers: -1 }]];
const TEXTS = ["2 4 1 3", ".Q..\n...Q\nQ...\n..Q.", "8/8/8/3Q4/1Q6/8/8/8", "b4 d5", "(0,1)", ""];
const FORMATS = ["matrix", "grid", "chess", "fen", "permutation", "pairs"];

const digest = (value) => createHash("sha1").update(JSON.stringify(value)).digest("hex");

async function outcome(act) {
  try {
    return await act();
  } catch (error) {
    return `${error}`;
  }
}

export async function observeApi({ init, Search, count, parsePosition, formatPosition }) {
  await init();
  const seen = {};
  const note = async (name, input, act) => {
    seen[`${name} ${JSON.stringify(input)}`] = await outcome(act);
  };
  for (const options of BOARDS.flatMap((b) => ALGORITHMS.map((a) => ({ ...b, algorithm: a })))) {
    await note("Search", options, async () => {
      const search = new Search(options);
      const trace = [search.state];
      for (const event of search) if (trace.push([event, search.state]) > 3000) break;
      await search.seek(1_234_567);
      const { step } = search.state;
      for (let i = 0; i < 50; i++) trace.push([search.back(), search.state]);
      return `to step ${step}: ${digest(trace)}`;
    });
  }
  for (const options of BAD_SEARCHES) await note("Search", options, () => new Search(options));
  for (const step of [-1, 0.5, "3", 1e17]) await note("seek", step, () => new Search().seek(step));
  for (const args of [...COUNTS, ...BAD_COUNTS]) await note("count", args, () => count(...args));
  for (const text of TEXTS) await note("parsePosition", text, () => parsePosition(text));
  for (const format of FORMATS) {
    await note("formatPosition", format, () => formatPosition(parsePosition(TEXTS[0]), format));
  }
  return seen;
}
