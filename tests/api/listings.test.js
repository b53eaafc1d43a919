// The programs in the code panel are run, and their moves compared with the solver's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";
import { importSource } from "../../tools/build.js";
import { scratch } from "../outside.js";

await init();
const { listing } = await importSource("www/source/listing.js");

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
  cpp: {
    tool: "g++",
    say: (...words) => `std::cout << ${words.join(' << " " << ')} << "\\n";`,
    run(file) {
      run("g++", ["-Wall", "-Werror", "-x", "c++", file, "-o", `${file}.out`]);
      return run(`${file}.out`, []);
    },
  },
};

/** What each program calls the line that it fills, and the square or bit that it takes there. */
function variables({ algorithm, order }) {
  const [line, place] = order === "rows" ? ["row", "col"] : ["col", "row"];
  if (algorithm === "bitmask") return [`${place}s`, "bit"];
  return [line, /^(backtracking|branch)/.test(algorithm) ? place : `queens[${line}]`];
}

/** The values that those variables must have for a queen, below the queens in `path`. */
function valuesFor({ algorithm, order }, queen, path) {
  const [line, place] = order === "rows" ? ["row", "col"] : ["col", "row"];
  const taken = path.reduce((mask, other) => mask | (1 << other[place]), 0);
  if (algorithm === "bitmask") return [taken, 1 << queen[place]];
  return [queen[line], /^(backtracking|branch)/.test(algorithm) ? queen[place] : 1 << queen[place]];
}

const PUZZLES = [
  "backtracking",
  "branch-and-bound",
  "bitmask",
  "forward-checking",
  "fewest-options",
].flatMap((algorithm) => [
  { algorithm, n: 8, order: "rows" },
  { algorithm, n: 6, order: "columns" },
]);

for (const [language, { tool, say, run }] of Object.entries(LANGUAGES)) {
  const skip = !process.env.CI && spawnSync(tool, ["--version"]).error && `${tool} isn't installed`;
  test(`the ${language} programs take the squares that the solver does`, {
    skip: skip ?? false,
  }, () => {
    for (const puzzle of PUZZLES) {
      const lines = listing(puzzle, language).flatMap(({ text, mark }) => {
        const report = text.match(/^ */)[0] + say(`"${mark}"`, ...variables(puzzle));
        return { place: [text, report], backtrack: [report, text] }[mark] ?? text;
      });
      const file = scratch(`program-${language}`);
      writeFileSync(file, lines.join("\n"));
      const [search, path, moves] = [new Search(puzzle), [], []];
      for (const event of search) {
        if (event.type === "backtrack") path.pop();
        if (/place|backtrack/.test(event.type))
          moves.push([event.type, ...valuesFor(puzzle, event, path)].join(" "));
        if (event.type === "place") path.push(event);
      }
      assert.deepEqual(run(file).trim().split(/\r?\n/), [
        ...moves,
        `${search.state.stats.solutions}`,
      ]);
    }
  });
}
