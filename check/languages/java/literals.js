/** Numbers, characters and strings as Java writes them. */
import { compileError } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { DOUBLE, FLOAT, INT, LONG, NULL } from "../interpreter/types.js";
import { CHAR, STRING } from "./types.js";

/** @import { ExpressionHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** @type {Record<string, string>} */
const ESCAPES = {
  n: "\n",
  t: "\t",
  r: "\r",
  b: "\b",
  f: "\f",
  s: " ",
  '"': '"',
  "'": "'",
  "\\": "\\",
  "\n": "",
};
const ESCAPE = /\\(?:u+(\w{4})|([0-3]?[0-7]{1,2})|(.))/gs;
/** A `\u` without its digits, whose backslash is not escaped itself. */
const BROKEN_UNICODE_ESCAPE = /(?<!\\)(\\\\)*\\u+(?!u|[\da-fA-F]{4})/;

/**
 * Java reads these before all else, so a path such as `C:\users` breaks even a comment.
 * @param {string} source
 */
export function checkUnicodeEscapes(source) {
  const broken = BROKEN_UNICODE_ESCAPE.exec(source);
  if (!broken) return;
  const line = source.slice(0, broken.index).split("\n").length;
  compileError({ line, text: broken[0] }, "unicodeEscape");
}

/** @type {ExpressionHandler} */
function integer(_, node) {
  const text = node.text.replaceAll("_", "").toLowerCase();
  const type = text.endsWith("l") ? LONG : INT;
  const value = BigInt(text.replace(/l$/, "").replace(/^0(?=\d)/, "0o"));
  // A decimal number leaves room for a sign, and a negative one goes one further than a positive.
  const isDecimal = node.type === "decimal_integer_literal";
  let largest = 2n ** BigInt(isDecimal ? type.bits - 1 : type.bits) - 1n;
  if (isDecimal && node.parent?.text.startsWith("-")) largest++;
  if (value > largest) compileError(node, "tooLarge", { type: type.name });
  const signed = BigInt.asIntN(type.bits, value);
  return literal(node, type, type === LONG ? signed : Number(signed));
}

/** @type {ExpressionHandler} */
function real(_, node) {
  const value = Number(node.text.replace(/_|[fd]$/gi, ""));
  return /f$/i.test(node.text)
    ? literal(node, FLOAT, Math.fround(value))
    : literal(node, DOUBLE, value);
}

/**
 * The lines between `"""` and `"""`, without their common indentation and their trailing spaces.
 * @param {Node} node
 */
function textBlockIn(node) {
  const [opening, ...lines] = node.text.slice(3, -3).split(/\r?\n/);
  if (opening.trim() || lines.length === 0) compileError(node, "syntax");
  // The line of the closing quotes counts even if it is blank.
  const counted = lines.filter((line, at) => line.trim() || at === lines.length - 1);
  const indentation = Math.min(...counted.map((line) => line.length - line.trimStart().length));
  return lines.map((line) => line.slice(indentation).trimEnd()).join("\n");
}

/** @param {Node} node */
function textIn(node) {
  const isBlock = node.text.startsWith('"""');
  if (!isBlock && node.text.includes("\n"))
    compileError(node, "neverClosed", { text: node.text[0] });
  const written = isBlock ? textBlockIn(node) : node.text.slice(1, -1);
  return written.replace(ESCAPE, (escaped, hex, octal, other) => {
    if (hex) return String.fromCharCode(Number.parseInt(hex, 16));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    return ESCAPES[other] ?? compileError(node, "syntax", { text: escaped });
  });
}

/** @type {ExpressionHandler} */
function character(_, node) {
  const text = textIn(node);
  if (text.length !== 1) compileError(node, "syntax");
  return literal(node, CHAR, text.charCodeAt(0));
}

/** @type {Record<string, ExpressionHandler>} */
export const LITERALS = {
  decimal_integer_literal: integer,
  hex_integer_literal: integer,
  octal_integer_literal: integer,
  binary_integer_literal: integer,
  decimal_floating_point_literal: real,
  string_literal: (_, node) => literal(node, STRING, textIn(node)),
  character_literal: character,
  null_literal: (_, node) => ({ node, type: NULL, code: "null" }),
};
