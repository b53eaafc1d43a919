/** The wasm module that reads and writes positions and outputs: see wasm/reader. */
import instantiate, { takePanic } from "built:reader";
import base64 from "built:reader-wasm";
import { phrase } from "../i18n/translator.js";
import { createError, solverPhrase, wasmCaller } from "./errors.js";
import { refusalPhrase } from "./notation-words.js";
import { loadWasm } from "./wasm.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

export function loadReader() {
  loading ??= loadWasm(instantiate, base64).then(() => {
    isLoaded = true;
  });
  return loading;
}

export function requireReader() {
  if (!isLoaded) throw createError(Error, phrase("notLoaded"));
}

export const inReader = wasmCaller(takePanic, (error, argument) =>
  error.refusal ? refusalPhrase(error.refusal) : solverPhrase(error, argument),
);
