/** Compiles the wasm modules, with their bindings, into build/NAME. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fileHolds, hashOfFiles } from "./files.js";
import { ensureWasmTarget, exec, WASM_TARGET } from "./setup.js";

/** @typedef {"release" | "watch"} Profile One of Cargo.toml's. `watch` is quick to build. */

/** The rest of the product builds without Check. */
export const HAS_CHECK = existsSync("check");

/** Each is the crate `nqueens-NAME`. Scripts import `built:NAME`, and its bytes as `built:NAME-wasm`. */
export const WASM_MODULES = [
  "solver",
  "counter",
  "challenges",
  "reader",
  "decoder",
  ...(HAS_CHECK ? ["judge"] : []),
];

/** These are in the embed. The others load on demand, and would gain too little for the wait. */
const OPTIMISED_MODULES = ["solver", "counter"];

/** @param {string} name */
export const bindingsOf = (name) => `build/${name}/${name}.js`;

/** @param {string} name */
export const gzippedWasmOf = (name) => `build/${name}/${name}.wasm.gz`;

/**
 * The parts of `cargo metadata` that the tools read.
 * @typedef {object} Metadata
 * @property {string} target_directory
 * @property {Crate[]} packages
 * @property {{ nodes: { id: string, deps: Dependency[] }[] }} resolve
 */

/** @typedef {{ pkg: string, dep_kinds: { kind: "dev" | "build" | null }[] }} Dependency */

/**
 * @typedef {object} Crate
 * @property {string} id
 * @property {string} name
 * @property {string} license
 * @property {string[]} authors
 * @property {string} manifest_path
 * @property {string | null} source Null for this project's own.
 * @property {{ kind: string[] }[]} targets
 */

/** @type {Metadata | undefined} */
let metadata;

/** @returns {Metadata} */
export function cargoMetadata() {
  const args = ["metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`];
  metadata ??= JSON.parse(execFileSync("cargo", args, { encoding: "utf8", maxBuffer: Infinity }));
  return /** @type {Metadata} */ (metadata);
}

/**
 * Writes a module's bindings and its final bytes, unless they were made from the same input.
 * @param {string} name
 * @param {string} compiled The path of what Cargo built.
 * @param {Profile} profile
 */
function bind(name, compiled, profile) {
  const folder = `build/${name}`;
  const stamp = `${folder}/stamp`;
  const hash = hashOfFiles([compiled, "tools/wasm.js", "tools/bindgen"]);
  if (fileHolds(stamp, hash)) return;

  exec("cargo", ["run", "--quiet", "--package=bindgen", "--", compiled, folder]);
  const wasm = `${folder}/${name}_bg.wasm`;
  if (OPTIMISED_MODULES.includes(name) && profile === "release") {
    exec("node", ["node_modules/binaryen/bin/wasm-opt", "-O2", wasm, "-o", wasm]);
  }
  writeFileSync(gzippedWasmOf(name), gzipSync(readFileSync(wasm), { level: 9 }));
  writeFileSync(stamp, hash);
}

/** @param {Profile} [profile] */
export function buildWasm(profile = "release") {
  ensureWasmTarget();
  // Panic messages name source files. This keeps the builder's home folder out of them.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  exec("cargo", [
    "build",
    `--profile=${profile}`,
    `--target=${WASM_TARGET}`,
    `--config=target.${WASM_TARGET}.rustflags=${flags}`,
    ...WASM_MODULES.map((name) => `--package=nqueens-${name}`),
  ]);
  const folder = join(cargoMetadata().target_directory, WASM_TARGET, profile);
  for (const name of WASM_MODULES) bind(name, join(folder, `${name}.wasm`), profile);
}
