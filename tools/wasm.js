/** Compiles the wasm modules, with their bindings, into build/NAME. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ensureWasmTarget, exec, output } from "./setup.js";

const TARGET = "wasm32-unknown-unknown";

/** Each is the crate `nqueens-NAME`. Scripts import it as `built:NAME`, and its bytes as `built:NAME-wasm`. */
export const MODULES = ["solver", "reader", ...(existsSync("check") ? ["judge"] : [])];

/** @typedef {"release" | "watch"} Profile Cargo's. `watch` is quick to build. */

function targetFolder() {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return JSON.parse(`${metadata}`).target_directory;
}

/** Writes a module's bindings, unless they were made from the same bytes. @type {(name: string, wasm: string, profile: Profile) => void} */
function bind(name, wasm, profile) {
  const folder = `build/${name}`;
  const stamp = `${folder}/sha256`;
  const digest = createHash("sha256").update(readFileSync(wasm)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  exec("cargo", ["run", "--quiet", "--package=bindgen", "--", wasm, folder]);
  // The other modules are loaded on demand, and would gain too little for the wait.
  if (name === "solver" && profile === "release") {
    const bound = `${folder}/${name}_bg.wasm`;
    exec("node", ["node_modules/binaryen/bin/wasm-opt", "-O2", bound, "-o", bound]);
  }
  writeFileSync(stamp, digest);
}

/** @param {Profile} [profile] */
export function buildWasm(profile = "release") {
  ensureWasmTarget();
  // Panic messages name source files. This keeps the builder's home folder out of them.
  const flags = JSON.stringify([`--remap-path-prefix=${homedir()}=~`]);
  exec("cargo", [
    "build",
    `--profile=${profile}`,
    `--target=${TARGET}`,
    `--config=target.${TARGET}.rustflags=${flags}`,
    ...MODULES.map((name) => `--package=nqueens-${name}`),
  ]);
  const folder = join(targetFolder(), TARGET, profile);
  for (const name of MODULES) bind(name, join(folder, `${name}.wasm`), profile);
}
