// The crate, the docs' links and the tools.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ensureNode, filesIn } from "../../tools/setup.js";
import { blocks, PAGES, promisedOutput } from "../docs.js";
import { project, repository, run, scratch } from "../outside.js";

test("the Rust example prints a first solution, or says that there is none", () => {
  const example = (n) =>
    run(".", ["cargo", "run", "-q", "--profile=test", "--example=first_solution", n]);
  assert.equal(example("4"), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
  assert.equal(example("3"), "No solution exists for a 3×3 board.\n");
});

test("the crate packages, and works as a git dependency", () => {
  const cargo = { CARGO_TARGET_DIR: scratch("target") };
  run(repository(), ["cargo", "package"], cargo);
  const [main] = blocks("docs/api.md", "rust");
  const folder = project("native", {
    "Cargo.toml": `[package]\nname = "native"\nedition = "2024"\n[dependencies]\nnqueens-visualizer.git = "${pathToFileURL(repository())}"`,
    "src/main.rs": main,
  });
  assert.deepEqual(
    run(folder, ["cargo", "run", "-q"], cargo).trim().split("\n"),
    promisedOutput(main),
  );
});

test("links between the docs lead somewhere", () => {
  for (const file of PAGES) {
    for (const [, target] of readFileSync(file, "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(dirname(file), target)), `${file}: ${target}`);
    }
  }
});

test("what a system or an editor leaves in a folder is neither bundled nor run", () => {
  const names = ["2-b.json", ".DS_Store", "._1-a.json", "1-a.json", "1-a.json~", "Thumbs.db"];
  const folder = project("strays", Object.fromEntries(names.map((name) => [name, ""])));
  assert.deepEqual(filesIn(folder), ["1-a.json", "2-b.json"]);
});

test("a Node that is too old for the tests is refused first", () => {
  for (const version of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"]) {
    assert.throws(() => ensureNode(version), /need Node 20.19, 22.12 or later/);
  }
  for (const version of ["20.19.0", "22.12.0", "24.0.0"]) ensureNode(version);
});

test("the lint refuses an import that points the wrong way", () => {
  const wrong = {
    "www/i18n/a.js": "../engine/check.js",
    "www/engine/a.js": "../source/solver.js",
    "www/engine/sources/a.js": "../draw/board.jsx",
    "www/ui/a.js": "built:bindings",
    "www/ui/b.js": "../element/player.js",
    "www/element/a.js": "../page/state.js",
    "check/a.js": "../www/page/state.js",
    "check/view/a.js": "../checker.js",
    "www/page/a.js": "../../check/editor.js",
    "www/page/view/a.js": "../../element/controller.js",
  };
  const files = Object.entries(wrong).map(([file, from]) => [
    file,
    `import { x } from "${from}";\nx();\n`,
  ]);
  const folder = project("imports", {
    ...Object.fromEntries(files),
    "biome.json": readFileSync("biome.json"),
  });
  const biome = join(process.cwd(), "node_modules/@biomejs/biome/bin/biome");
  assert.throws(
    () => run(folder, ["node", biome, "lint", "--vcs-enabled=false"]),
    ({ stderr }) => stderr.match(/noRestrictedImports/g).length === files.length,
  );
});
