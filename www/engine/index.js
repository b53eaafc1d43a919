/** dist/index.js: the package's functions and classes. types/index.d.ts describes them. */
import { loadCounter } from "./count.js";
import { loadReader } from "./reader.js";
import { loadSolver } from "./solver.js";

export { count, estimate } from "./count.js";
export { formatPosition, parsePosition } from "./notation.js";
export { checkOutput } from "./output.js";
export { LocalSearch, Search } from "./search.js";

/** @type {typeof import("../../types/index.js").init} */
export async function init() {
  await Promise.all([loadSolver(), loadCounter(), loadReader()]);
}
