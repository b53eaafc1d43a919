/** Loads the one wasm instance, from bytes inside this script. */
import instantiate from "built:bindings";
import packedWasm from "built:wasm";
import { say } from "../text/say.js";

/** @type {Promise<void> | undefined} */
let loading;

/** The module's bytes, for workers. Undefined until it is running. @type {ArrayBuffer | undefined} */
export let wasmBytes;

/**
 * Decodes gzipped data in base64.
 * @param {string} packed
 */
export async function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  writer.write(bytes);
  writer.close();
  return new Response(readable).arrayBuffer();
}

async function load() {
  if (typeof WebAssembly === "undefined") throw new Error(say("noWasm"));
  const bytes = typeof DecompressionStream === "undefined" ? null : await unpack(packedWasm);
  if (!bytes || !WebAssembly.validate(bytes)) throw new Error(say("noSimd"));
  try {
    await instantiate({ module_or_path: bytes });
  } catch (cause) {
    // The module is valid, so a refusal to compile it comes from a policy.
    throw new Error(say(cause instanceof RangeError ? "memory" : "blockedWasm"), { cause });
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
