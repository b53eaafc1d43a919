/** Finds the line and column of a mistake in a lesson's JSON. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { messageOf } from "../../../engine/errors.js";

/** @typedef {(string | number)[]} Path The keys that lead to a value, such as ["slides", 0, "text"]. */

const MAX_DEPTH = 20;

/** @type {(source: string, offset: number, path: Path, message: string) => Error} */
function errorAtOffset(source, offset, path, message) {
  const lines = source.slice(0, offset).split("\n");
  const column = lines[lines.length - 1].length + 1;
  const slide = typeof path[1] === "number" ? `, in slide ${path[1] + 1}` : "";
  return new RangeError(`Line ${lines.length}, column ${column}${slide}: ${message}`);
}

/** @typedef {<T>(path: Path, check: () => T) => T} CheckAt Runs a check of one value. If it throws, the error gets that value's place. */

/** @type {(source: string) => CheckAt} */
export const checkerFor = (source) => (path, check) => {
  try {
    return check();
  } catch (error) {
    const tree = /** @type {import("jsonc-parser").Node} */ (parseTree(source));
    // A missing field is reported at the object that should hold it.
    const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1));
    throw errorAtOffset(source, node?.offset ?? 0, path, messageOf(error));
  }
};

/** As `JSON.parse`, but an error has a place, and a repeated key is one. @param {string} source */
export function parseJson(source) {
  /** The keys so far of each object or list that is open. @type {Set<string>[]} */
  const open = [];
  /** @param {number} offset */
  function enter(offset) {
    open.push(new Set());
    if (open.length > MAX_DEPTH) {
      throw errorAtOffset(source, offset, [], `brackets nest at most ${MAX_DEPTH} deep`);
    }
  }
  /** @type {import("jsonc-parser").JSONVisitor} */
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, offset, _length, _line, _column, getPath) {
      const keys = open[open.length - 1];
      if (keys.has(key)) throw errorAtOffset(source, offset, getPath(), `"${key}" is given twice`);
      keys.add(key);
    },
    onError(code, offset) {
      // "CommaExpected" becomes "comma expected".
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw errorAtOffset(source, offset, [], `this isn't valid JSON (${cause.toLowerCase()})`);
    },
  };
  visit(source, visitor, { disallowComments: true });
  return JSON.parse(source);
}
