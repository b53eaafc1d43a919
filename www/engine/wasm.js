/** Loads the one wasm instance, from bytes inside this script. */
import instantiate from "built:bindings";
import packedWasm from "built:wasm";
import { say } from "../i18n/translator.js";
import { sharedError } from "./errors.js";
import { unlzma } from "./lzma.js";
import { rejoin } from "./streams.js";

/** @type {Promise<void> | undefined} */
let loading;

/** The module's bytes, for workers. Undefined until it is running. @type {ArrayBuffer | undefined} */
export let wasmBytes;

async function load() {
  if (typeof WebAssembly === "undefined") throw sharedError("noWasm");
  const bytes = rejoin(unlzma(packedWasm));
  if (!WebAssembly.validate(bytes)) throw sharedError("noSimd");
  try {
    await instantiate({ module_or_path: bytes });
  } catch (cause) {
    // The module is valid, so a refusal to compile it comes from a policy.
    throw sharedError(cause instanceof RangeError ? "memory" : "blockedWasm", { cause });
  }
  wasmBytes = bytes;
}

/** @type {typeof import("../../types/index.js").init} */
export function init() {
  loading ??= load();
  return loading;
}

export function requireInit() {
  if (!wasmBytes) throw new Error(say("notLoaded"));
}
