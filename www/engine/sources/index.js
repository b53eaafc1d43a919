import { isStill } from "../setup.js";
import { isLocal } from "../algorithms.js";
import { climber } from "./local.js";
import { solver } from "./search.js";
import { standing } from "./position.js";

/** The source that a puzzle's mode and algorithm need. @type {typeof solver} */
export const sourceFor = (puzzle) =>
  (isStill(puzzle) ? standing : isLocal(puzzle.algorithm) ? climber : solver)(puzzle);
