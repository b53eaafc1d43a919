/** Reads a lesson file, as docs/lessons.md describes it. A fault is named with its place. */
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { attributeText, NAMES, readSetting, settingsOf } from "../../element/attributes.js";
import * as check from "../../engine/check.js";
import { messageOf, refusal } from "../../engine/errors.js";

/** @import { Values } from "../../element/attributes.js" */

/** @typedef {{ text: string, board?: Values, table?: string[][] }} Slide */
/** @typedef {{ source: string, title: string, slides: Slide[] }} Lesson */
/** @typedef {(string | number)[]} Path */

const [VERSION, MAX_DEPTH, MAX_BACKTICKS] = [1, 20, 10_000];

/** @type {(source: string, offset: number, path: Path, message: string) => Error} */
function faultAt(source, offset, path, message) {
  const lines = source.slice(0, offset).split("\n");
  const slide = typeof path[1] === "number" ? `, in slide ${path[1] + 1}` : "";
  return new RangeError(
    `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}${slide}: ${message}`,
  );
}

/** A missing field is reported at the thing that should hold it. @type {(source: string, path: Path, error: unknown) => Error} */
export function fault(source, path, error) {
  const tree = /** @type {import("jsonc-parser").Node} */ (parseTree(source));
  const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1));
  return faultAt(source, node?.offset ?? 0, path, messageOf(error));
}

/** Refuses what `JSON.parse` would refuse with no place, or let pass. @param {string} source */
function checkSyntax(source) {
  /** The keys of each object or list that is open. @type {Set<string>[]} */
  const open = [];
  /** @type {(offset: number, message: string, path?: Path) => never} */
  const stop = (offset, message, path = []) => {
    throw faultAt(source, offset, path, message);
  };
  const enter = (/** @type {number} */ offset) =>
    void (
      open.push(new Set()) > MAX_DEPTH && stop(offset, `brackets nest at most ${MAX_DEPTH} deep`)
    );
  const leave = () => void open.pop();
  /** @type {import("jsonc-parser").JSONVisitor} */
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, offset, _length, _line, _column, path) {
      if (open.at(-1)?.has(key)) stop(offset, `"${key}" is given twice`, path());
      open.at(-1)?.add(key);
    },
    onError: (code, offset) =>
      stop(
        offset,
        `this isn't valid JSON (${printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase()})`,
      ),
  };
  visit(source, visitor, { disallowComments: true });
}

/** @type {(source: string) => Lesson} */
export function parseLesson(source) {
  checkSyntax(source);
  /** Where the check under way is looking. @type {Path} */
  let place = [];
  /** @type {(path: Path, value: any, valid: unknown, allowed: string) => any} */
  function expect(path, value, valid, allowed) {
    place = path;
    if (valid) return value;
    const name = typeof path.at(-1) === "string" ? `${path.at(-1)}` : "each row";
    throw value === undefined
      ? `"${name}" is missing: it must be ${allowed}`
      : refusal(name, allowed, value);
  }
  /** @type {(path: Path, name: string, value: any, allowed: readonly string[]) => Record<string, any>} */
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
    return expect(
      path,
      text,
      text.split("`").length <= MAX_BACKTICKS + 1,
      `text with at most ${MAX_BACKTICKS} backticks`,
    );
  }
  const isPlain = (/** @type {unknown} */ cell) =>
    typeof cell === "string" || typeof cell === "number";

  /** @type {(path: Path, given: unknown) => Values} */
  function readBoard(path, given) {
    /** @type {Values} */
    const board = {};
    for (const [key, value] of Object.entries(fields(path, "board", given, NAMES))) {
      const name = /** @type {(typeof NAMES)[number]} */ (key);
      const listed =
        (name === "panels" || name === "pins") && Array.isArray(value) && value.every(isPlain);
      expect(
        [...path, name],
        value,
        listed || Object(value) !== value,
        "text, a number, true or false",
      );
      board[name] = attributeText(name, value);
      readSetting(name, board[name]);
    }
    const { from, to, step } = settingsOf(board);
    expect([...path, "to"], to, to >= from, `at least from, ${from}`);
    place = [...path, "step"];
    check.wholeNumber("step", step ?? from, from, to);
    return board;
  }

  /** @type {(value: unknown, index: number) => Slide} */
  function readSlide(value, index) {
    const at = (/** @type {Path} */ ...rest) => ["slides", index, ...rest];
    const {
      text,
      board,
      predict = false,
      table,
    } = fields(at(), "a slide", value, ["text", "board", "predict", "table"]);
    expect(
      at("predict"),
      predict,
      predict === false || (predict === true && board),
      "true or false, and needs a board",
    );
    expect(
      at("table"),
      table,
      table === undefined || (Array.isArray(table) && table.length > 1),
      "a list of rows, the first of them the headings",
    );
    /** @type {(row: any, index: number) => string[]} */
    const readRow = (row, index) =>
      expect(
        at("table", index),
        row,
        Array.isArray(row) && row.length === table[0].length && row.every(isPlain),
        "a list of texts or numbers, as long as the first",
      ).map(String);
    return {
      text: words(at("text"), text),
      board:
        board === undefined
          ? board
          : { ...(predict && { predict: "" }), ...readBoard(at("board"), board) },
      table: table?.map(readRow),
    };
  }

  try {
    const file = check.object("a lesson", JSON.parse(source));
    expect(["format"], file.format, file.format === "nqueens-lesson", '"nqueens-lesson"');
    const later = typeof file.version === "number" && file.version > VERSION;
    expect(
      ["version"],
      file.version,
      file.version === VERSION,
      later
        ? `${VERSION} (a later version needs a later release of this page)`
        : `the number ${VERSION}`,
    );
    const { title, slides } = fields([], "a lesson", file, [
      "format",
      "version",
      "title",
      "slides",
    ]);
    expect(
      ["slides"],
      slides,
      Array.isArray(slides) && slides.length > 0,
      "a list of at least one slide",
    );
    return { source, title: words(["title"], title), slides: slides.map(readSlide) };
  } catch (error) {
    throw fault(source, place, error);
  }
}
