// The sources with the wasm instance that they run on, for `importSource`.
import { settingsOf } from "../../www/element/attributes.js";
import { puzzleOf } from "../../www/engine/setup.js";
import { sourceFor } from "../../www/engine/sources/index.js";

export * as check from "../../www/engine/validate.js";
export { count } from "../../www/engine/count.js";
export { init } from "../../www/engine/wasm.js";
export { BACKTRACKERS, CLIMBERS } from "../../www/engine/algorithms.js";

export const solver = (options) => sourceFor(puzzleOf({ ...settingsOf({}), ...options }));
