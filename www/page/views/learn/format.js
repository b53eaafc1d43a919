/** Reads a lesson's text, as docs/lessons.md describes it. An error names its place. */
import {
  attributeText,
  NAMES,
  readSetting,
  SQUARE_LISTS,
  settingsOf,
} from "../../../element/attributes.js";
import { invalidValue } from "../../../engine/errors.js";
import * as validate from "../../../engine/validate.js";
import { checkerFor, parseJson } from "../../json.js";
import { counted } from "../../text.js";

/** @import { Name, Values } from "../../../element/attributes.js" */
/** @import { CheckAt, Path } from "../../json.js" */

/** @typedef {{ text: string, board?: Values, table?: string[][], exercise?: string, stage?: string }} Slide */
/** @typedef {{ source: string, title: string, slides: Slide[] }} Lesson */

const FORMAT = "nqueens-lesson";
const VERSION = 1;
const MAX_BACKTICKS = 10_000;
const LESSON_FIELDS = ["format", "version", "title", "slides"];
const SLIDE_FIELDS = ["text", "board", "predict", "table", "exercise", "stage"];
/** The attributes that may be written as lists. */
const LIST_NAMES = ["panels", "marks", ...SQUARE_LISTS];

/** @param {Path} path */
export const nameSlide = ([, index]) =>
  typeof index === "number" ? `slide ${index + 1}` : undefined;

/** @type {(isValid: unknown, name: string, allowed: string, value: unknown) => void} */
function expect(isValid, name, allowed, value) {
  if (isValid) return;
  if (value === undefined) throw new Error(`"${name}" is missing: it must be ${allowed}`);
  throw invalidValue(name, allowed, value);
}

/** @type {(name: string, value: any) => string} */
function readText(name, value) {
  expect(typeof value === "string" && value.trim(), name, "some text", value);
  const backticks = value.split("`").length - 1;
  expect(backticks <= MAX_BACKTICKS, name, `text with at most ${MAX_BACKTICKS} backticks`, value);
  return value;
}

/** A list of texts and numbers, as texts. @type {(name: string, value: any) => string[]} */
function readList(name, value) {
  expect(Array.isArray(value), name, "a list", value);
  for (const item of value) {
    const isPlain = typeof item === "string" || typeof item === "number";
    expect(isPlain, `each item in ${name}`, "text or a number", item);
  }
  return value.map(String);
}

/** @type {(name: Name, value: unknown) => string | undefined} */
function readAttribute(name, value) {
  const isPlain = typeof value !== "object" || value === null;
  if (Array.isArray(value) && LIST_NAMES.includes(name)) readList(name, value);
  else expect(isPlain, name, "text, a number, true or false", value);
  const text = attributeText(name, value);
  readSetting(name, text);
  return text;
}

/** Refuses anything but an object with known fields. @type {(at: CheckAt, name: string, value: object, known: readonly string[]) => void} */
function checkFields(at, name, value, known) {
  at([], () => validate.object(name, value));
  for (const key of Object.keys(value)) {
    at([key], () => validate.oneOf(`each name in ${name}`, key, known));
  }
}

/** A checker whose paths start at one part of the file. @type {(at: CheckAt, ...start: Path) => CheckAt} */
function inside(at, ...start) {
  return (path, check) => at([...start, ...path], check);
}

/** @type {(at: CheckAt, fields: Record<string, unknown>) => Values} */
function readBoard(at, fields) {
  checkFields(at, "board", fields, NAMES);
  /** @type {Values} */
  const board = {};
  for (const name of NAMES) {
    if (name in fields) board[name] = at([name], () => readAttribute(name, fields[name]));
  }
  const { from, to, step } = settingsOf(board);
  at(["to"], () => expect(to >= from, "to", `at least from, ${from}`, to));
  at(["step"], () => validate.wholeNumber("step", step ?? from, from, to));
  return board;
}

/** @type {(at: CheckAt, table: unknown[][]) => string[][]} */
function readTable(at, table) {
  at([], () => {
    expect(Array.isArray(table), "table", "a list of rows", table);
    if (table.length < 2) throw new Error("table needs a row of headings, and at least one more");
  });
  return table.map((row, index) =>
    at([index], () => {
      const name = `row ${index + 1} of the table`;
      const cells = readList(name, row);
      const width = table[0].length;
      if (cells.length === width) return cells;
      throw new Error(`${name} has ${counted(cells.length, "cell")}, but the first has ${width}`);
    }),
  );
}

/** @type {(at: CheckAt, fields: any, exercises?: string[]) => Slide} */
function readSlide(at, fields, exercises) {
  checkFields(at, "a slide", fields, SLIDE_FIELDS);
  const { text, board, predict = false, table, exercise, stage } = fields;
  at(["predict"], () => {
    expect(typeof predict === "boolean", "predict", "true or false", predict);
    if (predict && !board) throw new Error("predict needs a board");
  });
  /** @type {Slide} */
  const slide = { text: at(["text"], () => readText("text", text)) };
  if (board !== undefined) slide.board = readBoard(inside(at, "board"), board);
  if (predict) slide.board = { predict: "", ...slide.board };
  if (table !== undefined) slide.table = readTable(inside(at, "table"), table);
  if (exercise !== undefined) {
    slide.exercise = at(["exercise"], () =>
      exercises ? validate.oneOf("exercise", exercise, exercises) : readText("exercise", exercise),
    );
  }
  if (stage !== undefined) slide.stage = at(["stage"], () => readText("stage", stage));
  return slide;
}

/** @param {unknown} version */
function checkVersion(version) {
  const isLater = typeof version === "number" && version > VERSION;
  const advice = isLater ? " (a later version needs a later release of this page)" : "";
  expect(version === VERSION, "version", `the number ${VERSION}${advice}`, version);
}

/**
 * @param {string} source
 * @param {string[]} [exercises] The ids that a slide may name. Without them, any is accepted.
 * @returns {Lesson}
 */
export function parseLesson(source, exercises) {
  const fields = parseJson(source, nameSlide);
  const at = checkerFor(source, nameSlide);
  const { format, version, title, slides } = at([], () => validate.object("a lesson", fields));
  at(["format"], () => expect(format === FORMAT, "format", `"${FORMAT}"`, format));
  // The version comes first, since a later one may have other fields.
  at(["version"], () => checkVersion(version));
  checkFields(at, "a lesson", fields, LESSON_FIELDS);
  at(["slides"], () => {
    expect(Array.isArray(slides), "slides", "a list of at least one slide", slides);
    if (slides.length === 0) throw new Error("slides is empty: a lesson needs at least one");
  });
  return {
    source,
    title: at(["title"], () => readText("title", title)),
    slides: Array.from(slides, (slide, index) =>
      readSlide(inside(at, "slides", index), slide, exercises),
    ),
  };
}
