// The crate, the docs' links and the tools.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { filesUnder, read, readJson } from "../../tools/files.js";
import { chooseLicences } from "../../tools/licences.js";
import { ensureNode, filesIn } from "../../tools/setup.js";
import { selectTests } from "../../tools/test.js";
import { blocks, PAGES, promisedOutput } from "../docs.js";
import { project, repository, run, scratch } from "../outside.js";

test("the Rust example prints a first solution, or says that there is none", () => {
  // With these settings, Cargo reuses the library that it built for the Rust tests.
  const cargo = ["cargo", "run", "-q", "--profile=test", "--features=internals"];
  const example = (n) => run(".", [...cargo, "--example=first_solution", n]);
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

test("a Node that is too old for the tools is refused first", () => {
  for (const version of ["18.20.0", "20.18.3", "21.7.0", "22.11.0"]) {
    assert.throws(() => ensureNode(version), /need Node 20.19, 22.12 or later/);
  }
  for (const version of ["20.19.0", "22.12.0", "24.0.0"]) ensureNode(version);
});

/** The files, of some that are made up, in which Biome finds a rule broken. */
function filesThatBreak(rule, files) {
  const folder = project(rule, { ...files, "biome.json": read("biome.json") });
  const biome = resolve("node_modules/@biomejs/biome/bin/biome");
  const args = [
    biome,
    "lint",
    "--vcs-enabled=false",
    "--max-diagnostics=none",
    "--reporter=github",
  ];
  const { stdout } = spawnSync("node", args, { cwd: folder, encoding: "utf8" });
  const reports = stdout.split("\n").filter((line) => line.includes(rule));
  return Object.keys(files).filter((file) => reports.some((line) => line.includes(`${file},`)));
}

test("the lint refuses an import that points the wrong way, and no other", () => {
  const wrong = {
    "www/i18n/a.js": "../engine/errors.js",
    "www/engine/a.js": "../element/attributes.js",
    "www/engine/sources/a.js": "../../ui/board.jsx",
    "www/ui/a.js": "built:solver",
    "www/ui/b.js": "../element/store/player.js",
    "www/element/a.js": "../page/state.js",
    "www/page/a.js": "../../check/view/index.js",
    "www/page/views/count/a.js": "../../../element/store/store.js",
    "www/page/views/count/b.js": "../play/view.jsx",
    "www/page/views/count/c.js": "../../../../check/index.js",
    "check/a.js": "../www/page/state.js",
    "check/view/a.js": "../checker.js",
    "check/view/b.js": "../../www/page/views/play/view.jsx",
  };
  const right = {
    "www/page/views/index.js": "../../../check/view/index.js",
    "www/page/views/count/x.js": "../../export/csv.js",
    "www/page/views/count/y.js": "./chart.jsx",
    "www/page/views/count/z.js": "../../../element/attributes.js",
  };
  const files = Object.entries({ ...wrong, ...right }).map(([file, from]) => [
    file,
    `import { x } from "${from}";\nx();\n`,
  ]);
  const refused = filesThatBreak("noRestrictedImports", Object.fromEntries(files));
  assert.deepEqual(refused, Object.keys(wrong));
});

test("the lint refuses CSS that the oldest browsers lack, and the README names them", () => {
  const files = { "new.css": "a { text-wrap: balance; }", "old.css": "a { inset: 0; }" };
  assert.deepEqual(filesThatBreak("useBaseline", files), ["new.css"]);
  const readme = read("README.md").replace(/\s+/g, " ").toLowerCase();
  for (const query of readJson("package.json").browserslist) {
    assert.ok(readme.includes(query.replace(" >= ", " ")), query);
  }
});

// The lint lets this pass, but WebKit drops the whole declaration, and the underline with it.
test("no style gives text-decoration more than one value", () => {
  const files = ["www", "check", "examples"]
    .flatMap((folder) => filesUnder(folder))
    .filter((path) => path.endsWith(".css") && /text-decoration: [^\s;]+ /.test(read(path)));
  assert.deepEqual(files, []);
});

test("a filter chooses tests by layer, by file or by title", () => {
  const files = (...filters) => selectTests(filters).flatMap(({ files }) => files);
  const layers = (...filters) => selectTests(filters).map(({ layer }) => layer);
  const thisFile = "tests/api/project.test.js";
  assert.deepEqual(layers(), ["rust", "node", "browser"]);
  assert.deepEqual(layers("browser", "rust"), ["rust", "browser"]);
  assert.deepEqual(files("project.test"), [thisFile]);
  assert.deepEqual(files("browser", "project.test"), []);
  assert.deepEqual(selectTests(["chooses tests by layer"]), [
    { layer: "node", files: [thisFile], title: "chooses tests by layer" },
  ]);
});

test("each built script carries the licences of what is in it", () => {
  const crates = ["wasm-bindgen", "serde", "wide", "Rust's standard library"];
  const languages = ["acorn", "sucrase", "ts-interface-checker", "@lezer/java", "@lezer/cpp"];
  languages.push("web-tree-sitter", "tree-sitter-java", "tree-sitter-c", "tree-sitter-cpp");
  const page = [...crates, ...languages, "preact", "gifenc", "@codemirror/view", "serde_json"];
  const credited = {
    "index.js": crates,
    "n-queens.js": [...crates, "preact"],
    "element.js": [...crates, "preact"],
    "n-queens-offline.html": page,
    "LICENSES.txt": [...page, "@rspack/core", "Emscripten"],
  };
  assert.match(read("dist/page.js"), /^\/\*! LICENSES\.txt has the licences/);
  for (const [file, libraries] of Object.entries(credited)) {
    const text = read(`dist/${file}`);
    assert.ok(text.includes("Permission is hereby granted"), file);
    for (const name of libraries)
      assert.ok(text.includes(`- ${name}: Copyright`), `${file}: ${name}`);
  }
  assert.ok(read("dist/LICENSES.txt").includes("Mozilla Public License Version 2.0"));
  assert.deepEqual(chooseLicences("either", "Apache-2.0 OR MIT"), ["MIT"]);
  assert.throws(() => chooseLicences("other", "MIT AND GPL-3.0"), /other is under GPL-3.0/);
});

test("the list of what Pyodide contains was made for this Pyodide", () => {
  assert.equal(
    readJson("tools/licences/prebuilt.json").pyodideVersion,
    readJson("node_modules/pyodide/package.json").version,
  );
});

test("a checkout has LF line ends, even where git is set to write CRLF", () => {
  const clone = scratch("crlf");
  run(".", ["git", "clone", "-q", "--config=core.autocrlf=true", repository(), clone]);
  assert.doesNotMatch(run(clone, ["git", "ls-files", "--eol"]), /w\/crlf/);
});
