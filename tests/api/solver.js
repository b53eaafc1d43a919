// The solver with the wasm instance that it runs on, for `importSource`.
export * as check from "../../www/engine/check.js";
export { count } from "../../www/engine/count.js";
export { init } from "../../www/engine/wasm.js";
export { solver } from "../../www/source/solver.js";
export { ALGORITHM_NAMES } from "../../www/text/algorithms.js";
