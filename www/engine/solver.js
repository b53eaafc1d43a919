/** The wasm module that searches and counts: see wasm/solver. All boards share one instance. */
import instantiate, { takePanic } from "built:solver";
import base64 from "built:solver-wasm";
import { phrase } from "../i18n/translator.js";
import { createError, wasmCaller } from "./errors.js";
import { loadWasm } from "./wasm.js";

/** @type {Promise<void> | undefined} */
let loading;

/** The module's bytes, for workers. @type {ArrayBuffer | undefined} */
export let solverBytes;

export function loadSolver() {
  loading ??= loadWasm(instantiate, base64).then((bytes) => {
    solverBytes = bytes;
  });
  return loading;
}

export const isSolverLoaded = () => solverBytes !== undefined;

export function requireSolver() {
  if (!isSolverLoaded()) throw createError(Error, phrase("notLoaded"));
}

export const inSolver = wasmCaller(takePanic);
