// The engine's inner parts, for `importSource`. They are in one bundle so that they share a solver.
import { settingsOf } from "../../www/element/attributes.js";
import { readSetup } from "../../www/engine/setup.js";
import { loadSolver } from "../../www/engine/solver.js";
import { openSource } from "../../www/engine/sources/index.js";

export { openBacktracking } from "../../www/engine/handles.js";
export { inSolver } from "../../www/engine/solver.js";
export { listing } from "../../www/engine/sources/listing.js";

await loadSolver();

/** What isn't given is as on an element without attributes. */
export const setupOf = (options) => readSetup({ ...settingsOf({}), ...options });

export const sourceOf = (options) => openSource(setupOf(options));
