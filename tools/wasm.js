/** Compiles the crate to wasm with its bindings, once for each flavour, into build/. */
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { trimmed } from "./glue.js";
import { ensureWasmTarget, exec, output } from "./setup.js";

const TARGET = "wasm32-unknown-unknown";

/** Each script gets a module with no more in it than it uses. These are their Cargo features. */
const FLAVOURS = {
  embed: [],
  page: ["notation", "play", "panic-messages"],
  // It has every binding, so its declarations are the ones that `tsc` reads.
  package: ["output", "events", "play", "panic-messages"],
};

/** @typedef {keyof typeof FLAVOURS} Flavour */

/** Every file under a folder. @param {string} folder */
const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, `${name}`))
    .filter((path) => statSync(path).isFile());

/** Runs `make` unless build/NAME was made from these sources. @type {(name: string, sources: string[], make: () => void) => void} */
function unlessCurrent(name, sources, make) {
  const tools = [
    "Cargo.toml",
    "Cargo.lock",
    "tools/wasm.js",
    "tools/glue.js",
    "tools/bindgen/src/main.rs",
  ];
  const hash = createHash("sha256");
  for (const path of [...sources.sort(), ...tools]) hash.update(readFileSync(path));
  const digest = hash.digest("hex");
  const stamp = `build/${name}/stamp`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  ensureWasmTarget();
  make();
  writeFileSync(stamp, digest);
}

/** Where Cargo puts a library. @type {(name: string, profile?: string) => string} */
function builtModule(name, profile = "release") {
  const metadata = output("cargo", ["metadata", "--no-deps", "--format-version=1"]);
  return join(JSON.parse(`${metadata}`).target_directory, TARGET, `${profile}/${name}.wasm`);
}

/** The standard library's messages, which are never shown where a panic is a bare trap. */
const PANIC_TEXTS = [
  "called `Option::unwrap()` on a `None` value",
  "LazyCell instance has previously been poisoned",
  "attempt to divide by zero",
  "attempt to calculate the remainder with a divisor of zero",
  "RefCell already mutably borrowed",
  "RefCell already borrowed",
  "capacity overflow",
  "closure invoked recursively or after being dropped",
];

/** Zeros take their places, so no address changes. @param {string} bytes */
const withoutPanicTexts = (bytes) =>
  PANIC_TEXTS.reduce((rest, text) => rest.replace(text, "\0".repeat(text.length)), bytes);

/** @param {Flavour} flavour */
function compile(flavour) {
  const lean = flavour === "embed";
  const features = [
    "--no-default-features",
    `--features=bindings,small-allocator,${FLAVOURS[flavour]}`,
  ];
  const flags = [
    "-Ctarget-feature=+simd128",
    // Level 3 unrolls and inlines cold code too, which costs the embed kilobytes for no speed.
    "-Copt-level=2",
    "-Cno-vectorize-loops",
    "-Cllvm-args=-inline-threshold=100",
    "-Cllvm-args=-unroll-runtime=false",
    // These copy code, for a gain that the browser's own compiler can make.
    ...(lean
      ? [
          "-Cllvm-args=-disable-lsr",
          "-Cllvm-args=-enable-pre=false",
          "-Cllvm-args=-enable-load-pre=false",
        ]
      : []),
    // Panic messages name source files; this keeps the builder's home folder out of them.
    `--remap-path-prefix=${homedir()}=~`,
  ];
  exec("cargo", ["build", "--release", "--lib", "--target", TARGET, ...features], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  const bindgen = [
    builtModule("nqueens"),
    `build/${flavour}`,
    "--short-names",
    ...(lean ? ["--silent-panics"] : []),
  ];
  const renamings = execFileSync(
    "cargo",
    ["run", "--quiet", "--package", "bindgen", "--", ...bindgen],
    { encoding: "utf8" },
  );
  const glue = `build/${flavour}/nqueens.js`;
  writeFileSync(glue, trimmed(readFileSync(glue, "utf8"), renamings));
  const module = `build/${flavour}/nqueens_bg.wasm`;
  if (lean) writeFileSync(module, withoutPanicTexts(readFileSync(module, "latin1")), "latin1");
  // Rust puts its stack first in memory, growing down, so the lowest kilobyte is never used.
  const optimise = [
    ...["--flatten", "--rereloop", "-O3", "--converge"],
    "--one-caller-inline-max-function-size=0",
    "--zero-filled-memory",
    "--strip-target-features",
    "--low-memory-unused",
    "--strip-debug",
    "--strip-producers",
    module,
    "-o",
    module,
  ];
  exec("node", ["node_modules/binaryen/bin/wasm-opt", ...optimise]);
}

/** Check's judge, into build/judge. */
export function buildJudge() {
  const sources = [
    "check/judge/Cargo.toml",
    ...filesUnder("src"),
    ...filesUnder("check/judge/src"),
  ];
  unlessCurrent("judge", sources, () => {
    const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`];
    exec("cargo", ["build", "--profile=judge", "--package=nqueens-judge", "--target", TARGET], {
      env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    });
    exec("cargo", [
      "run",
      "--quiet",
      "--package=bindgen",
      "--",
      builtModule("judge", "judge"),
      "build/judge",
    ]);
  });
}

export function buildWasm() {
  const unused = { embed: /output|\bplay/, page: /output/, package: /^$/ };
  for (const flavour of /** @type {Flavour[]} */ (Object.keys(FLAVOURS))) {
    const sources = filesUnder("src").filter((path) => !unused[flavour].test(path));
    unlessCurrent(flavour, sources, () => compile(flavour));
  }
  buildJudge();
}
