/**
 * `npm test -- FILTERS`. With no filter, every test runs. Each filter narrows that down:
 *
 *     npm test -- node               a layer: rust, node or browser
 *     npm test -- notation           part of a test file's path
 *     npm test -- "saves itself"     anything else is part of a test's title
 *     npm test -- corpus py-swaps    a title that is made up as the file runs needs its file too
 */
import { basename, sep } from "node:path";
import { build } from "./build.js";
import { filesUnder, read } from "./files.js";
import { exec, SetupError } from "./setup.js";
import { WASM_MODULES } from "./wasm.js";

/**
 * @typedef {object} Layer
 * @property {string[]} files
 * @property {(files: string[], title?: string) => Promise<void>} run
 */

/** @type {(folders: string[], ending: string) => string[]} */
function findFiles(folders, ending) {
  const paths = folders.flatMap(filesUnder).map((path) => path.replaceAll(sep, "/"));
  return paths.filter((path) => path.endsWith(ending));
}

/** A regular expression that matches the text as it is. @param {string} text */
const literalPattern = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Always both crates, since Cargo would build each alone again with other features. @param {string[]} args */
function cargoTest(args) {
  const judge = WASM_MODULES.includes("judge") ? ["--package=nqueens-judge"] : [];
  exec("cargo", ["test", "--package=nqueens-visualizer", ...judge, ...args]);
}

/** Cargo's arguments for the tests of one file. @type {(path: string, title?: string) => string[]} */
function cargoSelection(path, title) {
  const inCrate = path.split("src/")[1];
  if (inCrate === undefined) return ["--test", basename(path, ".rs"), title ?? ""];
  const module = inCrate.replace(/(^lib|\/mod)?\.rs$/, "").replaceAll("/", "::");
  return ["--lib", title ?? module];
}

const RUST_FILES = findFiles(["src", "tests", "check/judge"], ".rs").filter((path) =>
  read(path).includes("#[test]"),
);

/** From the quickest to the slowest. @type {Record<string, Layer>} */
const LAYERS = {
  rust: {
    files: RUST_FILES,
    async run(files, title) {
      // This also runs the examples in the doc comments.
      if (files.length === RUST_FILES.length && !title) return cargoTest([]);
      for (const path of files) cargoTest(cargoSelection(path, title));
    },
  },
  node: {
    files: findFiles(["tests"], ".test.js"),
    async run(files, title) {
      await build();
      const titles = title ? [`--test-name-pattern=${literalPattern(title)}`] : [];
      exec("node", ["--test", "--test-concurrency=2", "--test-reporter=spec", ...titles, ...files]);
    },
  },
  browser: {
    files: findFiles(["tests"], ".spec.js"),
    async run(files, title) {
      await build();
      const { ensureChromium } = await import("./browsers.js");
      ensureChromium();
      const titles = title ? [`--grep=${literalPattern(title)}`] : [];
      exec("node", ["node_modules/@playwright/test/cli.js", "test", ...titles, ...files]);
    },
  },
};

/**
 * The test files that some filters choose, by layer, and the title to look for in them.
 * @param {string[]} filters
 */
export function selectTests(filters) {
  const named = filters.filter((filter) => Object.hasOwn(LAYERS, filter));
  const layers = Object.keys(LAYERS).filter((name) => named.length === 0 || named.includes(name));
  const candidates = layers.flatMap((name) => LAYERS[name].files);

  const others = filters.filter((filter) => !named.includes(filter));
  const pathParts = others.filter((filter) => candidates.some((path) => path.includes(filter)));
  const title = others.filter((filter) => !pathParts.includes(filter)).join(" ");

  /** @param {string} path */
  function isChosen(path) {
    if (pathParts.length > 0) return pathParts.some((part) => path.includes(part));
    return read(path).includes(title);
  }
  return layers
    .map((layer) => ({ layer, files: LAYERS[layer].files.filter(isChosen), title }))
    .filter(({ files }) => files.length > 0);
}

/** @param {string[]} filters */
export async function runTests(filters) {
  const selection = selectTests(filters);
  if (selection.length === 0) {
    throw new SetupError(`No layer, test file or title matches: ${filters.join(" ")}`);
  }
  for (const { layer, files, title } of selection)
    await LAYERS[layer].run(files, title || undefined);
}
