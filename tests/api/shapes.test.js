// What JavaScript relies on in Rust: the public types, the table of algorithms and the limits.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import * as api from "../../dist/index.js";
import { importSource } from "../../tools/build.js";
import { WASM_MODULES } from "../../tools/wasm.js";
import { BACKTRACKING_ALGORITHMS, LOCAL_ALGORITHMS } from "../../www/engine/algorithms.js";
import { MAX_OPEN_LINES, MAX_SIZE } from "../../www/engine/validate.js";
import { project, run } from "../outside.js";

const { sourceOf } = await importSource("tests/api/solver.js");
await api.init();

/** Real values, each with the name of its public type. */
async function samples() {
  const found = [];
  for (const algorithm of BACKTRACKING_ALGORITHMS) {
    const search = new api.Search({ n: 4, algorithm, order: "columns", pins: "b4", blocked: "a1" });
    found.push(["State", search.state]);
    for (const event of search) found.push(["SearchEvent", event], ["State", search.state]);
  }
  for (const algorithm of LOCAL_ALGORITHMS) {
    const search = new api.LocalSearch({ n: 6, algorithm });
    found.push(["LocalState", search.state]);
    for (const event of search) found.push(["LocalEvent", event], ["LocalState", search.state]);
  }
  return [
    ...found,
    ["Count", await api.count(6)],
    ["Count", await api.count(6, { pins: "b6" })],
    ["Estimate", await api.estimate(12, { samples: 100, workers: 0 })],
    ["Position", api.parsePosition("2 4 1 3")],
    ["OutputReport", await api.checkOutput("[1, 3, 0, 2]\n[1, 3, 0, 2]\n[0, 1, 2, 3]")],
  ];
}

test("real values have exactly the shapes in types/index.d.ts", async () => {
  const values = await samples();
  const eventTypes = new Set(values.flatMap(([, value]) => value.type ?? []));
  assert.deepEqual(
    eventTypes,
    new Set(["place", "reject", "backtrack", "solution", "move", "restart"]),
  );
  // In a literal, `satisfies` refuses a field too many as well as one too few.
  const lines = values.map(([type, value]) => `(${JSON.stringify(value)}) satisfies api.${type};`);
  const header = `import type * as api from ${JSON.stringify(resolve("dist/index.js"))};`;
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", types: [] };
  const folder = project("shapes", {
    "shapes.ts": [header, ...lines].join("\n"),
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  run(".", ["node", "node_modules/typescript/bin/tsc", "-p", folder]);
});

test("the table of algorithms and the limits are Rust's", async () => {
  const rust = readFileSync("src/search/algorithms/mod.rs", "utf8");
  const names = [...rust.matchAll(/^ {4}\w+: "(.+)" =>/gm)].map(([, name]) => name);
  assert.deepEqual(BACKTRACKING_ALGORITHMS, names);
  assert.equal(sourceOf({ n: MAX_SIZE }).state().n, MAX_SIZE);
  assert.throws(() => sourceOf({ n: MAX_SIZE + 1 }), RangeError);
  await assert.rejects(api.count(MAX_SIZE), ({ cause }) => cause.limit === MAX_OPEN_LINES);
});

// `to_js` in wasm/shapes explains this. The crash depends on the optimiser, so its cause is sought.
test("no wasm function returns one bare object, which can crash Node 20", () => {
  for (const name of WASM_MODULES) {
    const types = readFileSync(`build/${name}/${name}.d.ts`, "utf8");
    assert.deepEqual(types.match(/readonly \w+: \(.*\) => any;/g) ?? [], [], name);
  }
});
