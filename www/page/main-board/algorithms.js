/** Which options go with each algorithm. */
import { settingsOf } from "../../element/attributes.js";
import { ALGORITHMS, isLocal } from "../../engine/algorithms.js";
import { omit } from "../address.js";

/** @import { Values } from "../../element/attributes.js" */

/** A board without the options that its algorithm has no use for. @param {Values} board */
export function withoutUnusedOptions(board) {
  const { algorithm, mode } = settingsOf(board);
  const unused = isLocal(algorithm)
    ? ["predict", "counts"]
    : ["seed", "sideways", "restarts", "costs"];
  if (!isLocal(algorithm) && mode !== "puzzle") unused.push("start");
  if (!ALGORITHMS[algorithm].looksAhead) unused.push("lines", "squares");
  return omit(board, unused);
}
