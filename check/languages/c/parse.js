/** Parses C and C++, after spelling out what the grammar can't read. */
import { parse } from "../interpreter/syntax.js";
import { checkSpaces, tokensOf } from "../interpreter/tokens.js";
import { disguised, TYPE_WORDS } from "./disguise.js";
import { preprocess } from "./preprocess.js";

/** @import { Parser } from "web-tree-sitter" */
/** @import { Dialect } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Token } from "../interpreter/tokens.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { CDialect } from "./dialect.js" */

/**
 * @typedef {object} Parsers
 * @property {Dialect["parse"]} parse
 * @property {Dialect["parseAsWritten"]} parseAsWritten
 * @property {(text: string, firstLine: number) => Node} parseFragment
 */

/** Visual Studio's template for a program uses the last two. */
const PREDEFINED = ["__linux__ 1", "__GNUC__ 12", "_tmain main", "_TCHAR char"];
const STATEMENT_WORDS = /^(if|for|while|switch|return|else|do|delete|throw)$/;
const MODIFIERS = /^(static|register|const)$/;

/** @type {(tokens: Token[], at: number) => boolean} */
function startsStatement(tokens, at) {
  const previous = tokens[at - 1];
  if (!previous) return true;
  const followsInclude = previous.line < tokens[at].line && /[>"]$/.test(previous.text);
  return followsInclude || ";{}".includes(previous.text);
}

/**
 * Old C may leave out the type `int`, as in `main()` or `static count;`.
 * @type {(tokens: Token[], at: number, isInBraces: boolean) => boolean}
 */
function lacksInt(tokens, at, isInBraces) {
  const { kind, text } = tokens[at];
  if (kind !== "word" || TYPE_WORDS.test(text) || STATEMENT_WORDS.test(text)) return false;
  const followsModifier = MODIFIERS.test(tokens[at - 1]?.text);
  const isFirst = startsStatement(tokens, followsModifier ? at - 1 : at);
  const next = tokens[at + 1]?.text;
  // In `Row (*rows)[8]`, the name is a type's.
  if (next === "(") return isFirst && !isInBraces && tokens[at + 2]?.text !== "*";
  return isFirst && followsModifier && "=;,[".includes(next);
}

/**
 * The grammars take `Cell (*rows)[8]` for a call of `Cell`.
 * @type {(tokens: Token[], at: number) => boolean}
 */
function looksLikeCall(tokens, at) {
  const [first, ...rest] = tokens.slice(at, at + 6).map(({ text }) => text);
  const isShape = /^\([*&]\w+\)[[(]$/.test(rest.join(""));
  const isName = tokens[at].kind === "word" && !STATEMENT_WORDS.test(first);
  return isShape && isName && startsStatement(tokens, at);
}

/**
 * Adds the words that show the grammar where a declaration starts.
 * @type {(source: string, isCpp: boolean) => string}
 */
function withPlainDeclarations(source, isCpp) {
  const tokens = tokensOf(source);
  let depth = 0;
  let result = "";
  for (const [at, { before, text }] of tokens.entries()) {
    if (text === "{") depth++;
    if (text === "}") depth--;
    result += before;
    // g++ lets only `main` go without its type.
    if ((!isCpp || text === "main") && lacksInt(tokens, at, depth > 0)) result += "int ";
    // This word changes nothing here, but no call can start with it.
    if (looksLikeCall(tokens, at)) result += "volatile ";
    result += text;
  }
  return `${result}\n`;
}

/** @type {(parser: Parser, isCpp: boolean) => Parsers} */
export function parsers(parser, isCpp) {
  const predefined = isCpp ? [...PREDEFINED, "__cplusplus 201703L"] : PREDEFINED;
  /** @type {Parsers["parseFragment"]} */
  const parseFragment = (text, firstLine) =>
    parse(parser, text, { firstLine, disguised: isCpp ? disguised(text) : text });
  /** @type {Parsers["parseAsWritten"]} */
  const parseAsWritten = (source) => parseFragment(withPlainDeclarations(source, isCpp), 1);
  return {
    parse(source) {
      // The preprocessor makes every kind of space a plain one.
      checkSpaces(tokensOf(source));
      return parseAsWritten(preprocess(source, predefined));
    },
    parseAsWritten,
    parseFragment,
  };
}

/**
 * A declaration of the library's, which is on no line.
 * @type {(t: Translator, text: string) => Node}
 */
export const parseDeclaration = (t, text) =>
  /** @type {CDialect} */ (t.dialect).parseFragment(text, 0).children[0];

/** @type {(t: Translator, text: string, line: number) => Node} */
export function parseExpression(t, text, line) {
  const { parseFragment } = /** @type {CDialect} */ (t.dialect);
  const [wrapper] = parseFragment(`void f() { return ${text}; }`, line).children;
  const [statement] = wrapper.fields.body.children;
  return statement.children[0];
}
