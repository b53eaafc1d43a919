/** Numbers, characters and strings as C and C++ write them. */
import { unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { arrayOf, DOUBLE, FLOAT, INT, LONG } from "../interpreter/types.js";
import {
  CHAR,
  fitted,
  LONG_LONG,
  largestOf,
  SIZE,
  UNSIGNED,
  UNSIGNED_LONG_LONG,
} from "./primitives.js";
import { isCpp } from "./standard.js";
import { charsOf, newCString, textOfChars, utf8Of } from "./text.js";

/** @import { Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** @type {Record<string, string>} */
const ESCAPES = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
  e: "\x1b",
  "\n": "",
};

const INTEGER = /^([-+]?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)([ul]*)$/;
const ESCAPE = /\\([0-7]{1,3}|x[\da-fA-F]+|u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/gs;

/** @type {(node: Node, text: string) => Expression} */
function realLiteral(node, text) {
  const value = Number(text.replace(/f$/, ""));
  if (Number.isNaN(value) || !/[.e]/.test(text)) unsupported(node);
  if (text.endsWith("f")) return literal(node, FLOAT, Math.fround(value));
  return literal(node, DOUBLE, value);
}

/**
 * The types that a whole number may have. It gets the first that it fits.
 * @type {(digits: string, suffix: string) => Type[]}
 */
function possibleTypes(digits, suffix) {
  let types = [INT, UNSIGNED, LONG, SIZE];
  if (suffix.includes("l")) types = [LONG, SIZE];
  if (suffix.includes("ll")) types = [LONG_LONG, UNSIGNED_LONG_LONG];
  if (suffix.includes("u")) return types.filter(({ isSigned }) => !isSigned);
  const isDecimal = !digits.startsWith("0");
  return isDecimal ? types.filter(({ isSigned }) => isSigned) : types;
}

/** @type {ExpressionHandler} */
function numberLiteral(_, node) {
  const text = node.text.replaceAll("'", "").toLowerCase();
  const [, sign, digits, suffix] = INTEGER.exec(text) ?? [];
  if (!digits) return realLiteral(node, text);
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  const type = possibleTypes(digits, suffix).find((it) => magnitude <= largestOf(it));
  if (!type) unsupported(node);
  return literal(node, type, fitted(type, sign === "-" ? -magnitude : magnitude));
}

/** The bytes that an escape stands for. @param {string} code What follows the backslash. */
function unescaped(code) {
  if (/^[0-7]/.test(code)) return textOfChars([Number.parseInt(code, 8)]);
  if (code.length === 1) return ESCAPES[code] ?? code;
  const number = Number.parseInt(code.slice(1), 16);
  return code.startsWith("x") ? textOfChars([number]) : utf8Of(String.fromCodePoint(number));
}

/** The bytes between a literal's quotes. @param {Node} node */
function bytesOf(node) {
  const quoted = node.text.replace(/^u8/, "");
  if (!/^["']/.test(quoted)) unsupported(node);
  return utf8Of(quoted.slice(1, -1)).replace(ESCAPE, (_, code) => unescaped(code));
}

/** @type {ExpressionHandler} */
function stringLiteral(t, node) {
  const parts = node.type === "concatenated_string" ? node.children : [node];
  const text = parts.map(bytesOf).join("");
  const pointer = newCString(text);
  // A real program crashes if it writes to a literal.
  Object.freeze(pointer.cells);
  return { node, text, type: arrayOf(CHAR, text.length + 1), code: t.link(pointer) };
}

/** @type {ExpressionHandler} */
function charLiteral(t, node) {
  const chars = charsOf(bytesOf(node));
  if (chars.length !== 1) unsupported(node);
  return literal(node, isCpp(t) ? CHAR : INT, chars[0]);
}

/** @type {Record<string, ExpressionHandler>} */
export const LITERALS = {
  number_literal: numberLiteral,
  char_literal: charLiteral,
  string_literal: stringLiteral,
  concatenated_string: stringLiteral,
};
