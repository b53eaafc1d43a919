// The programs in the code panel are run, and their moves compared with the solver's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { init, Search } from "../../dist/index.js";
import { listing } from "../../www/element/views/listing.js";

await init();

const FOLDER = "www/element/snippets";
const files = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), "utf8")]),
);
const scratch = mkdtempSync(join(tmpdir(), "snippets-"));
after(() => rmSync(scratch, { recursive: true }));

const run = (program, args) => execFileSync(program, args, { encoding: "utf8" });
const LANGUAGES = {
  js: {
    tool: "node",
    say: (word) => `console.log("${word}");`,
    run: (file) => run("node", [file]),
  },
  py: { tool: "python3", say: (word) => `print("${word}")`, run: (file) => run("python3", [file]) },
  cpp: {
    tool: "g++",
    say: (word) => `std::cout << "${word}\\n";`,
    run(file) {
      run("g++", ["-Wall", "-Werror", file, "-o", `${file}.out`]);
      return run(`${file}.out`, []);
    },
  },
};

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
  test(`the .${language} programs move as the solver does`, { skip: skip ?? false }, () => {
    for (const puzzle of PUZZLES) {
      const lines = listing(files, puzzle, language).flatMap(({ text, mark }) =>
        mark === "place" || mark === "backtrack" ? [text, text.match(/^ */)[0] + say(mark)] : text,
      );
      const file = join(scratch, `program.${language}`);
      writeFileSync(file, lines.join("\n"));
      const search = new Search(puzzle);
      const moves = [...search]
        .map(({ type }) => type)
        .filter((type) => /place|backtrack/.test(type));
      assert.deepEqual(run(file).trim().split(/\s+/), [
        ...moves,
        `${search.state.stats.solutions}`,
      ]);
    }
  });
}
