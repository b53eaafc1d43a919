/** Loads the one wasm instance, from bytes inside this script. */
import instantiate from "built:bindings";
import packedWasm from "built:wasm";

const TOO_OLD =
  "This board needs WebAssembly with SIMD, which this browser lacks. " +
  "Use Chrome 105, Firefox 113, Safari 16.4 or later.";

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
  if (typeof WebAssembly === "undefined") {
    throw new Error(
      "This board needs WebAssembly, which is missing or switched off here. " +
        "Switch it on in the browser's security settings, or use a current browser.",
    );
  }
  const bytes = typeof DecompressionStream === "undefined" ? null : await unpack(packedWasm);
  if (!bytes || !WebAssembly.validate(bytes)) throw new Error(TOO_OLD);
  try {
    await instantiate({ module_or_path: bytes });
  } catch (cause) {
    const blocked = /content.security|csp|unsafe-eval/i.test(`${cause}`);
    const message = blocked
      ? "This page's Content Security Policy blocks WebAssembly. " +
        "Its author can allow it by adding 'wasm-unsafe-eval' to script-src."
      : `${TOO_OLD} (${cause})`;
    throw new Error(message, { cause });
  }
  wasmBytes = bytes;
}

/** @type {typeof import("../../types/index.js").init} */
export function init() {
  loading ??= load();
  return loading;
}

export function requireInit() {
  if (!wasmBytes) throw new Error("The solver isn't loaded yet: await init() first");
}
