/** Reads JSON that a user wrote, and finds the line and column of a mistake in it. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import JSON_TEXT from "../../lang/en/json.json" with { type: "json" };
import { createError, messageOf } from "../engine/errors.js";
import { translatorFor } from "./text.js";

/** @typedef {(string | number)[]} Path The keys that lead to a value, such as ["slides", 0, "text"]. */
/** @typedef {(path: Path) => string | undefined} NamePart Names the part of a file that a path is in, such as "slide 2". */
/** @typedef {<T>(path: Path, check: () => T) => T} CheckAt Runs a check of one value. If it throws, the error gets that value's place. */

const t = translatorFor(JSON_TEXT);
const MAX_DEPTH = 20;

/**
 * `messageOf` words this error again, in the language that the page then has.
 * @type {(source: string, offset: number, message: () => string, part?: () => string | undefined) => Error}
 */
function errorAt(source, offset, message, part) {
  const lines = source.slice(0, offset).split(/\r\n?|\n/);
  const line = `${lines.length}`;
  const column = `${lines[lines.length - 1].length + 1}`;
  return createError(RangeError, () => t("json.at", { line, column, part: part?.(), message }));
}

/** @type {(source: string, namePart?: NamePart) => CheckAt} */
export const checkerFor = (source, namePart) => (path, check) => {
  try {
    return check();
  } catch (error) {
    const tree = /** @type {import("jsonc-parser").Node} */ (parseTree(source));
    // A missing field is reported at the object that should hold it.
    const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1));
    const message = () => messageOf(error, t);
    throw errorAt(source, node?.offset ?? 0, message, () => namePart?.(path));
  }
};

/**
 * As `JSON.parse`, but an error has a place, and a repeated key is one.
 * @type {(source: string, namePart?: NamePart) => any}
 */
export function parseJson(source, namePart) {
  /** The keys so far of each object or list that is open. @type {Set<string>[]} */
  const open = [];
  /** @param {number} offset */
  function enter(offset) {
    open.push(new Set());
    if (open.length <= MAX_DEPTH) return;
    throw errorAt(source, offset, () => t("json.tooDeep", { max: MAX_DEPTH }));
  }
  /** @type {import("jsonc-parser").JSONVisitor} */
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, offset, _length, _line, _column, getPath) {
      const keys = open[open.length - 1];
      if (keys.has(key)) {
        const path = getPath();
        const message = () => t("json.repeated", { key });
        throw errorAt(source, offset, message, () => namePart?.(path));
      }
      keys.add(key);
    },
    onError(code, offset) {
      // An empty file, or one that was pasted with words or a code fence above it.
      const isAtStart = !/^\s*[{[/]/.test(source);
      const cause = isAtStart ? "noBracket" : printParseErrorCode(code);
      const key = /** @type {keyof typeof JSON_TEXT} */ (`json.${cause}`);
      throw errorAt(source, offset, () => t("json.invalid", { cause: t(key) }));
    },
  };
  visit(source, visitor, { disallowComments: true });
  return JSON.parse(source);
}
