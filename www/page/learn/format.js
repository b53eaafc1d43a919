/** Reads a lesson file, as docs/lessons.md describes it. A fault is named with its place. */

import { findNodeAtLocation, parseTree, printParseErrorCode } from "jsonc-parser";
import { ATTRIBUTES, attributeText, readSetting } from "../../element/settings.js";
import * as check from "../../engine/check.js";
import { messageOf, refusal } from "../../engine/errors.js";

/** @import { Values } from "../address.js" */

/**
 * @typedef {object} Slide
 * @property {string} text
 * @property {Values} [board]
 * @property {boolean} predict
 * @property {string[][]} [table]
 */

/** @typedef {{ title: string, slides: Slide[] }} Lesson */
/** @typedef {(string | number)[]} Path */

const VERSION = 1;
export const MAX_LESSON_BYTES = 256 * 1024;

/** A fault, with where in the file it is. */
class Fault extends Error {
  /**
   * @param {Path} path
   * @param {string} message
   */
  constructor(path, message) {
    super(message);
    this.path = path;
  }
}

/**
 * Runs a check, and gives any error its place.
 * @template T
 * @param {Path} path
 * @param {() => T} read
 */
function at(path, read) {
  try {
    return read();
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(path, messageOf(error));
  }
}

/**
 * @param {Path} path
 * @param {string} name
 * @param {unknown} value
 * @param {readonly string[]} allowed
 * @returns {Record<string, unknown>}
 */
function fields(path, name, value, allowed) {
  const object = /** @type {Record<string, unknown>} */ (at(path, () => check.object(name, value)));
  for (const key of Object.keys(object)) {
    at([...path, key], () => check.oneOf(`each name in ${name}`, key, allowed));
  }
  return object;
}

/**
 * @param {Path} path
 * @param {unknown} value
 */
function words(path, value) {
  if (typeof value === "string" && value.trim()) return value;
  throw new Fault(path, refusal(`${path.at(-1)}`, "some text", value).message);
}

/**
 * @param {Path} path
 * @param {unknown} value
 * @returns {Values}
 */
function readBoard(path, value) {
  const given = fields(path, "board", value, ATTRIBUTES);
  /** @type {Values} */
  const board = {};
  for (const name of ATTRIBUTES) {
    board[name] = at([...path, name], () => {
      const text = attributeText(name, given[name]);
      readSetting(name, text);
      return text ?? undefined;
    });
  }
  at([...path, "pins"], () => check.pins(board.pins ?? "", readSetting("n", board.n ?? null)));
  const from = readSetting("from", board.from ?? null);
  if (board.to) at([...path, "to"], () => check.wholeNumber("to", Number(board.to), from));
  const to = readSetting("to", board.to ?? null);
  if (board.step)
    at([...path, "step"], () => check.wholeNumber("step", Number(board.step), from, to));
  return board;
}

/**
 * @param {Path} path
 * @param {unknown} value
 */
function readTable(path, value) {
  if (!Array.isArray(value) || value.length < 2) {
    throw new Fault(path, "table must be a list of rows, the first of them the headings");
  }
  return value.map((row, index) => {
    const plain = (/** @type {unknown} */ cell) => ["string", "number"].includes(typeof cell);
    if (Array.isArray(row) && row.length === value[0].length && row.every(plain))
      return row.map(String);
    throw new Fault(
      [...path, index],
      "each row must be a list of texts or numbers, as long as the first",
    );
  });
}

/** @param {unknown} data */
function readLesson(data) {
  const file = /** @type {Record<string, unknown>} */ (
    at([], () => check.object("a lesson", data))
  );
  at(["format"], () => check.oneOf("format", file.format, ["nqueens-lesson"]));
  if (file.version !== VERSION) {
    const allowed = `${VERSION} (a later version needs a later release of this page)`;
    throw new Fault(["version"], refusal("version", allowed, file.version).message);
  }
  const { title, slides } = fields([], "a lesson", file, ["format", "version", "title", "slides"]);
  if (!Array.isArray(slides) || slides.length === 0) {
    throw new Fault(["slides"], "slides must be a list of at least one slide");
  }
  return {
    title: words(["title"], title),
    slides: slides.map((value, index) => {
      const path = ["slides", index];
      const slide = fields(path, "a slide", value, ["text", "board", "predict", "table"]);
      const { text, board, predict = false, table } = slide;
      if (typeof predict !== "boolean" || (predict && board === undefined)) {
        throw new Fault([...path, "predict"], "predict must be true or false, and needs a board");
      }
      return {
        text: words([...path, "text"], text),
        board: board === undefined ? board : readBoard([...path, "board"], board),
        table: table === undefined ? table : readTable([...path, "table"], table),
        predict,
      };
    }),
  };
}

/**
 * @param {string} source
 * @returns {Lesson}
 */
export function parseLesson(source) {
  const text = source.replace(/^\uFEFF/, "");
  /** @param {number} offset */
  const place = (offset) => {
    const lines = text.slice(0, offset).split("\n");
    return `Line ${lines.length}, column ${lines[lines.length - 1].length + 1}`;
  };
  /** @type {import("jsonc-parser").ParseError[]} */
  const errors = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  if (errors.length > 0 || !tree) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, " $&")
      .toLowerCase();
    throw new SyntaxError(`${place(errors[0].offset)}: this isn't valid JSON (${cause})`);
  }
  try {
    return readLesson(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { path, message } = error;
    // A missing field is reported at the thing that should hold it.
    const node = findNodeAtLocation(tree, path) ?? findNodeAtLocation(tree, path.slice(0, -1));
    const slide = typeof path[1] === "number" ? `, in slide ${path[1] + 1}` : "";
    throw new RangeError(`${place(node?.offset ?? 0)}${slide}: ${message}`);
  }
}
