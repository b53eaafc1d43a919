/** Reads a lesson file, as docs/lessons.md describes it. A fault is named with its place. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { attributeText, NAMES, readSetting, settingsOf } from "../../element/attributes.js";
import * as check from "../../engine/validate.js";
import { messageOf, refusal } from "../../engine/errors.js";

/** @import { Values } from "../../element/attributes.js" */

/** @typedef {{ text: string, board?: Values, table?: string[][], exercise?: string }} Slide */
/** @typedef {{ source: string, title: string, slides: Slide[] }} Lesson */
/** @typedef {(string | number)[]} Path */

const [VERSION, MAX_DEPTH, MAX_BACKTICKS] = [1, 20, 10_000];
const SLIDE = ["text", "board", "predict", "table", "exercise"];

const isRow = (/** @type {unknown} */ row) =>
  Array.isArray(row) && row.every((cell) => typeof cell === "string" || typeof cell === "number");

/** @type {(source: string, offset: number, path: Path, message: string) => Error} */
function faultAt(source, offset, path, message) {
  const lines = source.slice(0, offset).split("\n");
  const place = `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  const slide = typeof path[1] === "number" ? `, in slide ${path[1] + 1}` : "";
  return new RangeError(`${place}${slide}: ${message}`);
}

/** @type {(source: string, path: Path, error: unknown) => Error} */
export function fault(source, path, error) {
  const tree = /** @type {import("jsonc-parser").Node} */ (parseTree(source));
  // A missing field is reported at the thing that should hold it.
  const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1));
  return faultAt(source, node?.offset ?? 0, path, messageOf(error));
}

/** Refuses what `JSON.parse` would refuse with no place, or let pass. @param {string} source */
function checkSyntax(source) {
  /** The keys of each object or list that is open. @type {Set<string>[]} */
  const open = [];
  /** @param {number} offset */
  function enter(offset) {
    if (open.push(new Set()) <= MAX_DEPTH) return;
    throw faultAt(source, offset, [], `brackets nest at most ${MAX_DEPTH} deep`);
  }
  /** @type {import("jsonc-parser").JSONVisitor} */
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(key, offset, _length, _line, _column, path) {
      if (open.at(-1)?.has(key)) throw faultAt(source, offset, path(), `"${key}" is given twice`);
      open.at(-1)?.add(key);
    },
    onError(code, offset) {
      const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw faultAt(source, offset, [], `this isn't valid JSON (${cause.toLowerCase()})`);
    },
  };
  visit(source, visitor, { disallowComments: true });
}

/** @type {(source: string) => Lesson} */
export function parseLesson(source) {
  checkSyntax(source);
  /** Where the check under way is looking. @type {Path} */
  let place = [];
  /** @type {(path: Path, value: unknown, valid: unknown, allowed: string) => void} */
  function expect(path, value, valid, allowed) {
    place = path;
    const name = typeof path.at(-1) === "string" ? `${path.at(-1)}` : "each row";
    if (!valid && value === undefined)
      throw new Error(`"${name}" is missing: it must be ${allowed}`);
    if (!valid) throw refusal(name, allowed, value);
  }
  /** @type {(path: Path, name: string, value: any, allowed: readonly string[]) => any} */
  function fields(path, name, value, allowed) {
    place = path;
    for (const key of Object.keys(check.object(name, value))) {
      place = [...path, key];
      check.oneOf(`each name in ${name}`, key, allowed);
    }
    return value;
  }
  /** @type {(path: Path, text: any) => string} */
  function words(path, text) {
    expect(path, text, typeof text === "string" && text.trim(), "some text");
    const backticks = text.split("`").length - 1;
    expect(path, text, backticks <= MAX_BACKTICKS, `text with at most ${MAX_BACKTICKS} backticks`);
    return text;
  }

  /** @type {(path: Path, given: unknown) => Values} */
  function readBoard(path, given) {
    /** @type {Values} */
    const board = {};
    const values = fields(path, "board", given, NAMES);
    for (const name of NAMES.filter((name) => name in values)) {
      const value = values[name];
      const plain =
        Object(value) !== value ||
        (["panels", "marks", ...check.LISTS].includes(name) && isRow(value));
      expect([...path, name], value, plain, "text, a number, true or false");
      board[name] = attributeText(name, value);
      readSetting(name, board[name]);
    }
    const { from, to, step } = settingsOf(board);
    expect([...path, "to"], to, to >= from, `at least from, ${from}`);
    place = [...path, "step"];
    check.wholeNumber("step", step ?? from, from, to);
    return board;
  }

  /** @type {(path: Path, table: any) => string[][]} */
  function readTable(path, table) {
    expect(
      path,
      table,
      Array.isArray(table) && table[1],
      "a list of rows, the first of them the headings",
    );
    return table.map((/** @type {unknown[]} */ row, /** @type {number} */ index) => {
      const even = isRow(row) && row.length === table[0].length;
      expect([...path, index], row, even, "a list of texts or numbers, as long as the first");
      return row.map(String);
    });
  }

  /** @type {(value: unknown, index: number) => Slide} */
  function readSlide(value, index) {
    const at = (/** @type {Path} */ ...rest) => ["slides", index, ...rest];
    const { text, board, predict = false, table, exercise } = fields(at(), "a slide", value, SLIDE);
    const sound = predict === false || (predict === true && board);
    expect(at("predict"), predict, sound, "true or false, and needs a board");
    const asks = predict && { predict: "" };
    return {
      text: words(at("text"), text),
      board: board === undefined ? board : { ...asks, ...readBoard(at("board"), board) },
      table: table === undefined ? table : readTable(at("table"), table),
      exercise: exercise === undefined ? exercise : words(at("exercise"), exercise),
    };
  }

  try {
    const file = check.object("a lesson", JSON.parse(source));
    const { format, version, title, slides } = file;
    expect(["format"], format, format === "nqueens-lesson", '"nqueens-lesson"');
    const later = typeof version === "number" && version > VERSION;
    const why = later ? " (a later version needs a later release of this page)" : "";
    expect(["version"], version, version === VERSION, `the number ${VERSION}${why}`);
    fields([], "a lesson", file, ["format", "version", "title", "slides"]);
    expect(
      ["slides"],
      slides,
      Array.isArray(slides) && slides.length,
      "a list of at least one slide",
    );
    return { source, title: words(["title"], title), slides: slides.map(readSlide) };
  } catch (error) {
    throw fault(source, place, error);
  }
}
