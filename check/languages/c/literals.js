/** Numbers, characters and strings as C and C++ write them. */
import { unsupported } from "../interpreter/halt.js";
import { literal } from "../interpreter/translator.js";
import { arrayOf, DOUBLE, FLOAT, INT, isBig, LONG } from "../interpreter/types.js";
import { CHAR, LONG_LONG, SIZE, UNSIGNED, UNSIGNED_LONG_LONG } from "./primitives.js";
import { cppOf } from "./standard.js";
import { charsOf, newCString, utf8Of } from "./text.js";

/** @import { ExpressionHandler } from "../interpreter/model.js" */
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

/** @type {ExpressionHandler} */
function numberLiteral(_, node) {
  const text = node.text.replaceAll("'", "").toLowerCase();
  const [, sign, digits, suffix] =
    /^([-+]?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)([ul]*)$/.exec(text) ?? [];
  if (!digits) {
    const value = /[.e]/.test(text) ? Number(text.replace(/f$/, "")) : Number.NaN;
    if (Number.isNaN(value)) unsupported(node);
    return text.endsWith("f")
      ? literal(node, FLOAT, Math.fround(value))
      : literal(node, DOUBLE, value);
  }
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  // Its type is the first that it fits. A decimal number stays signed unless it says otherwise.
  const mayBeUnsigned = suffix.includes("u") || digits.startsWith("0");
  const types = suffix.includes("ll")
    ? [LONG_LONG, UNSIGNED_LONG_LONG]
    : [INT, UNSIGNED, LONG, SIZE];
  const type =
    types.find(
      ({ bits, isSigned }) =>
        (isSigned ? !suffix.includes("u") : mayBeUnsigned) &&
        (bits === 64 || !suffix.includes("l")) &&
        magnitude < 2n ** BigInt(isSigned ? bits - 1 : bits),
    ) ?? unsupported(node);
  const value = (type.isSigned ? BigInt.asIntN : BigInt.asUintN)(
    type.bits,
    sign === "-" ? -magnitude : magnitude,
  );
  return literal(node, type, isBig(type) ? value : Number(value));
}

/** The bytes between a literal's quotes. @param {Node} node */
function bytesOf(node) {
  if (!/^(u8)?["']/.test(node.text)) unsupported(node);
  const inside = utf8Of(node.text.replace(/^(u8)?.|.$/g, ""));
  return inside.replace(
    /\\(?:([0-7]{1,3})|x([\da-fA-F]+)|(?:u([\da-fA-F]{4})|U([\da-fA-F]{8}))|(.))/gs,
    (_, octal, hex, short, long, other) => {
      if (other) return ESCAPES[other] ?? other;
      if (short || long) return utf8Of(String.fromCodePoint(Number.parseInt(short ?? long, 16)));
      return String.fromCharCode(Number.parseInt(octal ?? hex, octal ? 8 : 16) & 255);
    },
  );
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
  return chars.length === 1 ? literal(node, cppOf(t) ? CHAR : INT, chars[0]) : unsupported(node);
}

/** @type {Record<string, ExpressionHandler>} */
export const LITERALS = {
  number_literal: numberLiteral,
  char_literal: charLiteral,
  string_literal: stringLiteral,
  concatenated_string: stringLiteral,
};
