/** Numbers, characters and strings as Java writes them. */
import { compileError, unsupported } from "../interpreter/halt.js";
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
};

/** @type {ExpressionHandler} */
function integer(_, node) {
  const text = node.text.replaceAll("_", "").toLowerCase();
  const type = text.endsWith("l") ? LONG : INT;
  const value = BigInt(text.replace(/l$/, "").replace(/^0(?=\d)/, "0o"));
  // A decimal number has a sign bit, though the most negative one is written with a minus before it.
  const isDecimal = node.type === "decimal_integer_literal";
  const limit = isDecimal
    ? 2n ** BigInt(type.bits - 1) + BigInt(!!node.parent?.text.startsWith("-"))
    : 2n ** BigInt(type.bits);
  if (value >= limit) compileError(node, "tooLarge", { type: type.name });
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

/** @param {Node} node */
function textIn(node) {
  if (node.text.startsWith('"""')) unsupported(node);
  if (node.text.includes("\n")) compileError(node, "neverClosed", { text: node.text[0] });
  return node.text
    .slice(1, -1)
    .replace(/\\(?:u+(\w{4})|([0-3]?[0-7]{1,2})|(.))/g, (escaped, hex, octal, other) => {
      if (other) return ESCAPES[other] ?? compileError(node, "syntax", { text: escaped });
      return String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal, 8));
    });
}

/** @type {Record<string, ExpressionHandler>} */
export const LITERALS = {
  decimal_integer_literal: integer,
  hex_integer_literal: integer,
  octal_integer_literal: integer,
  binary_integer_literal: integer,
  decimal_floating_point_literal: real,
  string_literal: (_, node) => literal(node, STRING, textIn(node)),
  character_literal: (_, node) =>
    textIn(node).length === 1
      ? literal(node, CHAR, textIn(node).charCodeAt(0))
      : compileError(node, "syntax"),
  null_literal: (_, node) => ({ node, type: NULL, code: "null" }),
};
