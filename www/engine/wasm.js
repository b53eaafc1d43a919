/** Loads a wasm module from bytes inside the script. */
import { phrase } from "../i18n/translator.js";
import { createError } from "./errors.js";
import { gunzip } from "./gunzip.js";

/** @typedef {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} Instantiate wasm-bindgen's. */

/**
 * Resolves to the module's bytes, once it is running.
 * @type {(instantiate: Instantiate, base64: string) => Promise<ArrayBuffer>}
 */
export async function loadWasm(instantiate, base64) {
  if (typeof WebAssembly === "undefined") throw createError(Error, phrase("noWasm"));
  const bytes = await gunzip(base64);
  if (!WebAssembly.validate(bytes)) throw createError(Error, phrase("noSimd"));
  try {
    await instantiate({ module_or_path: bytes });
  } catch (cause) {
    // The module is valid, so a refusal to compile it comes from a policy.
    const why = cause instanceof RangeError ? "memory" : "blockedWasm";
    throw createError(Error, phrase(why), { cause });
  }
  return bytes;
}
