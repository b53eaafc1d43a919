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

/** The start of a text shows its language, and no line of code is longer. */
const MOST_CHARACTERS = 20_000;
const LONGEST_LINE = 300;
/** Block comments, docstrings and line comments. */
const PROSE = /\/\*[\s\S]*?(\*\/|$)|("""|''')[\s\S]*?(\2|$)|(?<=^|\n)[ \t]*(\/\/|# ).*/g;
/** A compiler's or an interpreter's report quotes code, and is none. */
const ERROR_REPORT = /^Traceback \(|^\S+: error: /m;

export const languageWithId = (/** @type {string | undefined} */ id) =>
  LANGUAGES.find((language) => language.id === id);

/** @param {string} fileName */
export function languageOfFile(fileName) {
  const extension = /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? "";
  return LANGUAGES.find(({ extensions }) => extensions.includes(extension));
}

/** The language with the most signs in a text. Output has none. @param {string} text */
export function languageOfText(text) {
  const code = text.slice(0, MOST_CHARACTERS).replace(PROSE, "");
  if (ERROR_REPORT.test(code)) return undefined;
  const lines = code.split("\n").map((line) => line.slice(0, LONGEST_LINE));
  /** @type {(language: Language) => number} */
  const ownSigns = ({ signs }) =>
    lines.filter((line) => signs.some((sign) => sign.test(line))).length;
  /** @type {(language?: Language) => number} */
  const allSigns = (language) =>
    language ? ownSigns(language) + allSigns(languageWithId(language.resembles)) : 0;
  const candidates = LANGUAGES.filter((language) => ownSigns(language) > 0);
  return candidates.sort((a, b) => allSigns(b) - allSigns(a)).at(0);
}
