/** The wasm module that searches: see wasm/solver. All boards share one instance. */
import instantiate, { takePanic } from "built:solver";
import { phrase } from "../i18n/translator.js";
import { createError, wasmCaller } from "./errors.js";
import { loadWasm } from "./wasm.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;

async function load() {
  // In the page this is a file of its own, so that the page is set up while it downloads.
  const { default: base64 } = await import("built:solver-wasm");
  await loadWasm(instantiate, base64);
  isLoaded = true;
}

export function loadSolver() {
  loading ??= load();
  return loading;
}

export const isSolverLoaded = () => isLoaded;

export function requireSolver() {
  if (!isLoaded) throw createError(Error, phrase("notLoaded"));
}

export const inSolver = wasmCaller(takePanic);
