// The programs in the code panel are run, and their moves compared with the solver's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";
import { importSource } from "../../tools/build.js";
import { scratch } from "../outside.js";

await init();
const { listing } = await importSource("www/engine/sources/listing.js");

const run = (program, args) => execFileSync(program, args, { encoding: "utf8" });
const LANGUAGES = {
  javascript: {
    tool: "node",
    say: (...words) => `console.log(${words});`,
    run: (file) => run("node", [file]),
  },
  python: {
    tool: "python3",
    say: (...words) => `print(${words})`,
    run: (file) => run("python3", [file]),
  },
  java: {
    tool: "javac",
    say: (...words) => `System.out.println(${words.join(' + " " + ')});`,
    run: (file) => run("java", ["--source", "11", file]),
  },
  cpp: {
    tool: "g++",
    say: (...words) => `std::cout << ${words.join(' << " " << ')} << "\\n";`,
    run(file) {
      run("g++", ["-Wall", "-Werror", "-x", "c++", file, "-o", `${file}.out`]);
      return run(`${file}.out`, []);
    },
  },
};

const ALGORITHMS = [
  "backtracking",
  "branch-and-bound",
  "bitmask",
  "forward-checking",
  "fewest-options",
];
const OVER_SETS = ["in-order", "fewest-options"]
  .flatMap((lines) => [
    { algorithm: "arc-consistency", lines },
    { algorithm: "arc-consistency", lines, squares: "least-constraining", order: "columns" },
    { algorithm: "forward-checking", lines, squares: "least-constraining" },
  ])
  .map((puzzle) => ({ n: 8, order: "rows", ...puzzle }));
const usesMasks = (algorithm) => !ALGORITHMS.slice(0, 2).includes(algorithm);
const axes = (order) => (order === "rows" ? ["row", "col"] : ["col", "row"]);

/** What a program calls the line that it fills, and the square or bit that it takes there. */
function variables({ algorithm, order }) {
  const [line, place] = axes(order);
  return [algorithm === "bitmask" ? `${place}s` : line, usesMasks(algorithm) ? "bit" : place];
}

/** What an instrumented program must print, from the solver's events. */
function expectedOf(puzzle) {
  const { algorithm, order, first } = puzzle;
  const [[line, place], search, path, printed] = [axes(order), new Search(puzzle), [], []];
  for (const event of search) {
    if (event.type === "solution" && first)
      return [...printed, path.map((queen) => queen[place]).join(" ")];
    if (event.type === "backtrack") path.pop();
    const taken = path.reduce((mask, other) => mask | (1 << other[place]), 0);
    const square = [
      algorithm === "bitmask" ? taken : event[line],
      usesMasks(algorithm) ? 1 << event[place] : event[place],
    ];
    if (/place|backtrack/.test(event.type)) printed.push([event.type, ...square].join(" "));
    if (event.type === "place") path.push(event);
  }
  return [...printed, `${search.state.stats.solutions}`];
}

const PUZZLES = ALGORITHMS.flatMap((algorithm) =>
  (usesMasks(algorithm) ? [false] : [false, true]).flatMap((first) => [
    { algorithm, first, n: 8, order: "rows" },
    { algorithm, first, n: 6, order: "columns" },
  ]),
);

for (const [language, { tool, say, run }] of Object.entries(LANGUAGES)) {
  const skip = !process.env.CI && spawnSync(tool, ["--version"]).error && `${tool} isn't installed`;
  test(`the ${language} programs take the squares that the solver does`, {
    skip: skip ?? false,
  }, () => {
    for (const puzzle of [...PUZZLES, ...(language === "python" ? OVER_SETS : [])]) {
      const lines = listing(puzzle, language, puzzle.first).flatMap(({ text, mark }) => {
        const event = { call: "place", undo: "backtrack" }[mark];
        return event
          ? [text.match(/^ */)[0] + say(`"${event}"`, ...variables(puzzle)), text]
          : text;
      });
      const file = scratch(`program-${language}`);
      writeFileSync(file, lines.join("\n"));
      assert.deepEqual(run(file).trim().split(/\r?\n/), expectedOf(puzzle), JSON.stringify(puzzle));
    }
  });
}

test("the pseudocode has the lines of its search, and no others", () => {
  for (const puzzle of [...OVER_SETS, ...PUZZLES.slice(-4)]) {
    const text = listing(puzzle, "pseudocode")
      .map(({ text }) => text)
      .join("\n");
    const { algorithm, lines, squares } = puzzle;
    const mrv = [algorithm, lines].includes("fewest-options");
    assert.deepEqual(
      ["AC-3", "MRV", "first open", "LCV", "@"].map((word) => text.includes(word)),
      [algorithm === "arc-consistency", mrv, !mrv, !!squares, false],
    );
  }
});
