/** The wasm module that searches: see wasm/solver. All boards share one instance. */
import instantiate, { takePanic } from "built:solver";
import base64 from "built:solver-wasm";
import { phrase } from "../i18n/translator.js";
import { createError, wasmCaller } from "./errors.js";
import { loadWasm } from "./wasm.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

export function loadSolver() {
  loading ??= loadWasm(instantiate, base64).then(() => {
    isLoaded = true;
  });
  return loading;
}

export const isSolverLoaded = () => isLoaded;

export function requireSolver() {
  if (!isLoaded) throw createError(Error, phrase("notLoaded"));
}

export const inSolver = wasmCaller(takePanic);
