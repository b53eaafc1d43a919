/** Running programs, and installing what the project needs. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** A failure that is fully explained by its message. */
export class SetupError extends Error {}

/**
 * Runs a program to its end.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function exec(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) throw new SetupError(`Can't run ${program}: ${error.message}`);
  if (status !== 0) throw new SetupError(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/**
 * A folder's files in order, without the hidden ones that systems and editors leave there.
 * @param {string} folder
 */
export const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => /^\w.*\.\w+$/.test(name) && name !== "Thumbs.db")
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/** The tools' own minimum, which is Rspack's and Vite's. The package itself needs only Node 20. */
export function ensureNode(version = process.versions.node) {
  const [major, minor] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new SetupError(`The tools need Node 20.19, 22.12 or later, and this is ${version}.`);
}

/** Runs `npm ci` unless every direct dependency is there at its locked version. */
export function ensurePackages() {
  /** @param {string} path */
  const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
  const locked = readJson("package-lock.json").packages;
  const isCurrent = Object.keys(locked[""].devDependencies).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder].version;
  });
  if (isCurrent) return;
  exec("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"], {
    // All output goes to stderr, since `npm pack` prints its file's name on stdout.
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
}

/** Adds the wasm target through rustup, unless this Rust already has it. */
export function ensureWasmTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (folder === null) throw new SetupError("Rust is needed to build: see https://rustup.rs");
  if (existsSync(folder)) return;
  if (output("rustup", ["--version"]) === null) {
    throw new SetupError(`Install Rust's ${WASM_TARGET} target, from wherever your Rust came.`);
  }
  exec("rustup", ["target", "add", WASM_TARGET]);
}
