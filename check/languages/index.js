/** The languages that Check knows, and how it tells which one a text is in. */
import { c } from "./c/index.js";
import { cpp } from "./cpp/index.js";
import { java } from "./java/index.js";
import { javascript } from "./javascript/index.js";
import { other } from "./other/index.js";
import { python } from "./python/index.js";
import { typescript } from "./typescript/index.js";

/** @import { Language } from "./language.js" */

export const LANGUAGES = [python, javascript, typescript, java, c, cpp, other];

/** Detection reads only the start of a text, and the start of each line. */
const MAX_CHARACTERS = 20_000;
const MAX_LINE_LENGTH = 300;
/** Block comments, docstrings and line comments. */
const PROSE = /\/\*[\s\S]*?(\*\/|$)|("""|''')[\s\S]*?(\2|$)|(?<=^|\n)[ \t]*(\/\/|# ).*/g;
/** An error report quotes code, but is not a program. */
const ERROR_REPORT = /^Traceback \(|^\S+: error: /m;

export const languageWithId = (/** @type {string | undefined} */ id) =>
  LANGUAGES.find((language) => language.id === id);

/** @param {string} fileName */
export function languageOfFile(fileName) {
  const extension = /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** The language whose `signs` match the most lines; undefined for output. @param {string} text */
export function languageOfText(text) {
  const code = text.slice(0, MAX_CHARACTERS).replace(PROSE, "");
  if (ERROR_REPORT.test(code)) return undefined;
  const lines = code.split("\n").map((line) => line.slice(0, MAX_LINE_LENGTH));
  /** @type {(language: Language) => number} */
  const ownSigns = ({ signs }) =>
    lines.filter((line) => signs.some((sign) => sign.test(line))).length;
  /** @type {(language?: Language) => number} */
  const allSigns = (language) =>
    language ? ownSigns(language) + allSigns(languageWithId(language.resembles)) : 0;
  const candidates = LANGUAGES.filter((language) => ownSigns(language) > 0);
  return candidates.sort((a, b) => allSigns(b) - allSigns(a)).at(0);
}
