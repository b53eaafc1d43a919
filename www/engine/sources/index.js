import { isLocal } from "../algorithms.js";
import { localSource } from "./local.js";
import { positionSource } from "./position.js";
import { searchSource } from "./search.js";

/** @typedef {(setup: import("../setup.js").Setup) => import("./source.js").Source} OpenSource */

/** The source that a setup's mode and algorithm need. @type {OpenSource} */
export function openSource(setup) {
  if (setup.mode !== "search") return positionSource(setup);
  return isLocal(setup.algorithm) ? localSource(setup) : searchSource(setup);
}
