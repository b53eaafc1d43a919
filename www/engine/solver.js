/** The wasm module that searches: see wasm/solver. All boards share one instance. */
import instantiate, { takePanic } from "built:solver";
import { phrase } from "../i18n/translator.js";
import { createError, wasmCaller } from "./errors.js";
import { loadWasm } from "./wasm.js";

/** @type {Promise<void> | undefined} */
let loading;
let isLoaded = false;
let onLoad = () => {};

/** Calls `listener` when the solver loads, whoever asked for it. @param {() => void} listener */
export function onSolverLoad(listener) {
  onLoad = listener;
}

async function load() {
  // In the page this is a file of its own, so that the page is set up while it downloads.
  const { default: base64 } = await import("built:solver-wasm").catch((error) => {
    // The connection may come back, so the next call asks again.
    loading = undefined;
    throw error;
  });
  await loadWasm(instantiate, base64);
  isLoaded = true;
  onLoad();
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
