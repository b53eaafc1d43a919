/** Turns a file's bytes into text, by wasm/decoder. */
import instantiate, { decode } from "built:decoder";
import base64 from "built:decoder-wasm";
import { loadWasm } from "./wasm.js";

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * @param {ArrayBuffer} bytes
 * @param {string} tag The reader's language, whose code page is the likeliest.
 */
export async function decodeText(bytes, tag) {
  loading ??= loadWasm(instantiate, base64);
  await loading;
  const { region = "" } = new Intl.Locale(tag).maximize();
  return decode(new Uint8Array(bytes), region.toLowerCase());
}
