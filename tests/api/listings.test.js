// The programs in the code panel are run, and their moves compared with the solver's.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { init, Search } from "../../dist/index.js";
import { importSource } from "../../tools/build.js";
import { readLanguage } from "../../tools/languages.js";
import { ALGORITHMS as TRAITS } from "../../www/engine/algorithms.js";
import { createTranslator } from "../../www/i18n/translator.js";
import { scratch } from "../outside.js";

await init();
const { listing } = await importSource("www/engine/sources/listing.js");

const run = (program, args) => execFileSync(program, args, { encoding: "utf8" });

/** Writes each program to a file of its own, and gives the paths. */
const filesOf = (programs, extension) =>
  programs.map((program, at) => {
    const file = scratch(`program${at}.${extension}`);
    writeFileSync(file, program);
    return file;
  });

/** `say` writes a statement that prints. `runAll` gives what each program prints. */
const LANGUAGES = {
  javascript: {
    tool: "node",
    say: (...words) => `console.log(${words});`,
    runAll: (programs) => filesOf(programs, "js").map((file) => run("node", [file])),
  },
  python: {
    tool: "python3",
    say: (...words) => `print(${words})`,
    runAll: (programs) => filesOf(programs, "py").map((file) => run("python3", [file])),
  },
  java: {
    tool: "javac",
    say: (...words) => `System.out.println(${words.join(' + " " + ')});`,
    runAll(programs) {
      // The compiler is slow to start, so it takes them all at once, each in its own package.
      const packaged = programs.map((program, at) => `package program${at};\n${program}`);
      const classes = scratch("classes");
      run("javac", ["--release", "11", "-d", classes, ...filesOf(packaged, "java")]);
      return programs.map((_, at) => run("java", ["-cp", classes, `program${at}.Queens`]));
    },
  },
  cpp: {
    tool: "g++",
    say: (...words) => `std::cout << ${words.join(' << " " << ')} << "\\n";`,
    runAll: (programs) =>
      filesOf(programs, "cpp").map((file) => {
        run("g++", ["-Wall", "-Werror", file, "-o", `${file}.out`]);
        return run(`${file}.out`, []);
      }),
  },
};

const ALGORITHMS = [
  "brute-force",
  "permutations",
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
  .map((setup) => ({ n: 8, order: "rows", ...setup }));
const usesMasks = (algorithm) => TRAITS[algorithm].usesMasks;
const axes = (order) => (order === "rows" ? ["row", "col"] : ["col", "row"]);

/** What a program calls the line that it fills, and the square or bit that it takes there. */
function variables({ algorithm, order }) {
  const [line, place] = axes(order);
  return [algorithm === "bitmask" ? `${place}s` : line, usesMasks(algorithm) ? "bit" : place];
}

/** What an instrumented program must print, from the solver's events. */
function expectedOf(setup) {
  const { algorithm, order, first } = setup;
  const [[line, place], search, path, printed] = [axes(order), new Search(setup), [], []];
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

const SETUPS = ALGORITHMS.flatMap((algorithm) =>
  (usesMasks(algorithm) ? [false] : [false, true]).flatMap((first) => [
    { algorithm, first, n: TRAITS[algorithm].isBaseline ? 5 : 8, order: "rows" },
    { algorithm, first, n: TRAITS[algorithm].isBaseline ? 4 : 6, order: "columns" },
  ]),
);

/** A listing that prints each queen that it places or lifts. */
function instrumented(setup, language) {
  const lines = listing(setup, language, setup.first).flatMap(({ text, tag }) => {
    const event = { call: "place", undo: "backtrack" }[tag];
    if (!event) return text;
    const indent = text.match(/^ */)[0];
    return [indent + LANGUAGES[language].say(`"${event}"`, ...variables(setup)), text];
  });
  return lines.join("\n");
}

for (const [language, { tool, runAll }] of Object.entries(LANGUAGES)) {
  const skip = !process.env.CI && spawnSync(tool, ["--version"]).error && `${tool} isn't installed`;
  test(`the ${language} programs take the squares that the solver does`, {
    skip: skip ?? false,
  }, () => {
    const setups = [...SETUPS, ...(language === "python" ? OVER_SETS : [])];
    const outputs = runAll(setups.map((setup) => instrumented(setup, language)));
    for (const [at, setup] of setups.entries()) {
      assert.deepEqual(outputs[at].trim().split(/\r?\n/), expectedOf(setup), JSON.stringify(setup));
    }
  });
}

test("the pseudocode has the lines of its search, and no others", () => {
  for (const setup of [...OVER_SETS, ...SETUPS.slice(-4)]) {
    const text = listing(setup, "pseudocode")
      .map(({ text }) => text)
      .join("\n");
    const { algorithm, lines, squares } = setup;
    const mrv = [algorithm, lines].includes("fewest-options");
    assert.deepEqual(
      ["AC-3", "MRV", "first open", "LCV", "@"].map((word) => text.includes(word)),
      [algorithm === "arc-consistency", mrv, !mrv, !!squares, false],
    );
  }
});

test("the pseudocode is in the element's language, and by columns it names columns", () => {
  const strings = JSON.parse(readLanguage("es")["element.json"]);
  const t = createTranslator({ tag: "es", strings });
  const setup = { n: 8, algorithm: "forward-checking", order: "columns" };
  const lines = listing(setup, "pseudocode", false, t).map(({ text }) => text.trim());
  assert.ok(lines.includes("col ← la primera columna libre"), lines.join("\n"));
  assert.ok(lines.includes("`para cada` row `en` D[col]"), lines.join("\n"));
});
