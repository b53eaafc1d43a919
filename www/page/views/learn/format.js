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
import { readTag } from "../../../i18n/choice.js";
import { checkerFor, parseJson } from "../../json.js";
import { lessonError, phrase, t } from "./text.js";

/** @import { Name, Values } from "../../../element/attributes.js" */
/** @import { CheckAt, Path } from "../../json.js" */

/** @typedef {validate.Name} Words Text, or a phrase. */
/** @typedef {{ text: string, board?: Values, table?: string[][], exercise?: string, stage?: string }} Slide */
/** @typedef {{ source: string, lang?: string, title: string, slides: Slide[] }} Lesson */

const FORMAT = "nqueens-lesson";
const VERSION = 1;
const MAX_BACKTICKS = 10_000;
const LESSON_FIELDS = ["format", "version", "lang", "title", "slides"];
const SLIDE_FIELDS = ["text", "board", "predict", "table", "exercise", "stage"];
/** The attributes that may be written as lists. */
const LIST_NAMES = ["panels", "marks", ...SQUARE_LISTS];

/** @param {Path} path */
export const nameSlide = ([, index]) =>
  typeof index === "number" ? t("learn.file.slide", { number: index + 1 }) : undefined;

/** @type {(isValid: unknown, name: Words, allowed: Words, value: unknown) => void} */
function expect(isValid, name, allowed, value) {
  if (isValid) return;
  if (value === undefined) throw lessonError("learn.file.missing", { name, allowed });
  throw invalidValue(name, allowed, value);
}

/** @type {(name: string, value: any) => string} */
function readText(name, value) {
  expect(typeof value === "string" && value.trim(), name, phrase("learn.file.someText"), value);
  const backticks = value.split("`").length - 1;
  const allowed = phrase("learn.file.fewBackticks", { max: MAX_BACKTICKS });
  expect(backticks <= MAX_BACKTICKS, name, allowed, value);
  return value;
}

/** A list of texts and numbers, as texts. @type {(name: Words, value: any) => string[]} */
function readList(name, value) {
  expect(Array.isArray(value), name, phrase("learn.file.aList"), value);
  for (const item of value) {
    const isPlain = typeof item === "string" || typeof item === "number";
    expect(
      isPlain,
      phrase("learn.file.eachItem", { name }),
      phrase("learn.file.textOrNumber"),
      item,
    );
  }
  return value.map(String);
}

/** @type {(name: Name, value: unknown) => string | undefined} */
function readAttribute(name, value) {
  const isPlain = typeof value !== "object" || value === null;
  if (Array.isArray(value) && LIST_NAMES.includes(name)) readList(name, value);
  else expect(isPlain, name, phrase("learn.file.plainValue"), value);
  const text = attributeText(name, value);
  readSetting(name, text);
  return text;
}

/** Refuses anything but an object with known fields. @type {(at: CheckAt, name: Words, value: object, known: readonly string[]) => void} */
function checkFields(at, name, value, known) {
  at([], () => validate.object(name, value));
  for (const key of Object.keys(value)) {
    at([key], () => validate.oneOf(phrase("learn.file.eachName", { name }), key, known));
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
  at(["to"], () => expect(to >= from, "to", phrase("learn.file.atLeastFrom", { from }), to));
  at(["step"], () => validate.wholeNumber("step", step ?? from, from, to));
  return board;
}

/** @type {(at: CheckAt, table: unknown[][]) => string[][]} */
function readTable(at, table) {
  at([], () => {
    expect(Array.isArray(table), "table", phrase("learn.file.someRows"), table);
    if (table.length < 2) throw lessonError("learn.file.shortTable");
  });
  return table.map((row, index) =>
    at([index], () => {
      const number = index + 1;
      const cells = readList(phrase("learn.file.row", { number }), row);
      const width = table[0].length;
      if (cells.length === width) return cells;
      throw lessonError("learn.file.unevenRow", { number, count: cells.length, width });
    }),
  );
}

/** @type {(at: CheckAt, fields: any, exercises?: string[]) => Slide} */
function readSlide(at, fields, exercises) {
  checkFields(at, phrase("learn.file.aSlide"), fields, SLIDE_FIELDS);
  const { text, board, predict = false, table, exercise, stage } = fields;
  at(["predict"], () => {
    expect(typeof predict === "boolean", "predict", phrase("aBoolean"), predict);
    if (predict && !board) throw lessonError("learn.file.predictAlone");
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
  const key = isLater ? "learn.file.laterVersion" : "learn.file.version";
  expect(version === VERSION, "version", phrase(key, { version: VERSION }), version);
}

/** @param {unknown} lang */
function readLang(lang) {
  if (lang === undefined) return undefined;
  const tag = typeof lang === "string" ? readTag(lang) : undefined;
  // A name such as "Spanish" has the form of a tag, but no language has one of over three letters.
  expect(tag && /^[a-z]{2,3}\b/.test(tag), "lang", phrase("learn.file.aTag"), lang);
  return tag;
}

/**
 * @param {string} source
 * @param {string[]} [exercises] The ids that a slide may name. Without them, any is accepted.
 * @returns {Lesson}
 */
export function parseLesson(source, exercises) {
  const fields = parseJson(source, nameSlide);
  const at = checkerFor(source, nameSlide);
  const name = phrase("learn.file.aLesson");
  const { format, version, lang, title, slides } = at([], () => validate.object(name, fields));
  at(["format"], () => expect(format === FORMAT, "format", `"${FORMAT}"`, format));
  // The version comes first, since a later one may have other fields.
  at(["version"], () => checkVersion(version));
  checkFields(at, name, fields, LESSON_FIELDS);
  at(["slides"], () => {
    expect(Array.isArray(slides), "slides", phrase("learn.file.someSlides"), slides);
    if (slides.length === 0) throw lessonError("learn.file.noSlides");
  });
  return {
    source,
    lang: at(["lang"], () => readLang(lang)),
    title: at(["title"], () => readText("title", title)),
    slides: Array.from(slides, (slide, index) =>
      readSlide(inside(at, "slides", index), slide, exercises),
    ),
  };
}
