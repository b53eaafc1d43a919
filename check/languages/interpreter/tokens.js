/** A source as a list of tokens. Java, C and C++ agree on these. */
import { compileError } from "./halt.js";

/**
 * @typedef {object} Token
 * @property {"literal" | "number" | "word" | "symbol"} kind
 * @property {string} text
 * @property {number} line
 * @property {string} before The white space and the comments before it.
 */

const SPACE = /(?:\s|\\\n|\/\/.*|\/\*[\s\S]*?\*\/)*/y;
const KINDS = /** @type {const} */ ([
  ["literal", /"""\n[\s\S]*?"""|R"(\w*)\([\s\S]*?\)\1"|"(\\[\s\S]|[^"\\\n])*"|'(\\.|[^'\\\n])*'/y],
  ["number", /\.?\d([eE][+-]|'?[\w.])*/y],
  ["word", /[\p{L}_$][\p{L}\p{N}_$]*/uy],
  ["symbol", /##|\/\*[\s\S]*|./suy],
]);
/** @type {Record<string, string>} */
const CLOSERS = { "(": ")", "[": "]", "{": "}" };

/** What a Chinese input method or a word processor types, where Unicode names no plain form. @type {Record<string, string>} */
const PLAIN_FORMS = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "。": ".",
  "、": "/",
  "《": "<",
  "》": ">",
};
const FULL_WIDTH = /^[！-～]$/;
const COMMENTS = /\/\/.*|\/\*[\s\S]*?\*\//g;

const countLines = (/** @type {string} */ text) => text.split("\n").length - 1;

/** @param {string} source */
export function tokensOf(source) {
  let at = 0;
  let line = 1;
  /** @param {RegExp} pattern */
  function take(pattern) {
    pattern.lastIndex = at;
    const text = pattern.exec(source)?.[0] ?? "";
    at += text.length;
    return text;
  }
  /** @type {Token[]} */
  const tokens = [];
  for (let before = take(SPACE); at < source.length; before = take(SPACE)) {
    line += countLines(before);
    for (const [kind, pattern] of KINDS) {
      const text = take(pattern);
      if (!text) continue;
      tokens.push({ kind, text, line, before });
      line += countLines(text);
      break;
    }
  }
  return tokens;
}

/** The value of a token such as `8` or `8u`. @param {Token | undefined} token */
export function wholeNumberOf(token) {
  const digits = token?.kind === "number" && /^(0|[1-9]\d{0,14})[ul]*$/i.exec(token.text)?.[1];
  return digits ? Number(digits) : undefined;
}

/** @type {(tokens: Token[], from: number, to: number) => string} */
export function withNumberReplaced(tokens, from, to) {
  const textOf = (/** @type {Token} */ token) =>
    wholeNumberOf(token) === from ? token.text.replace(/\d+/, `${to}`) : token.text;
  return tokens.map((token) => token.before + textOf(token)).join("");
}

/** Finds a full-width space outside the comments and the strings. @param {Token[]} tokens */
export function checkSpaces(tokens) {
  const token = tokens.find(({ before }) => before.replace(COMMENTS, "").includes("\u3000"));
  if (token) compileError(token, "wideSpace");
}

/** Finds a symbol that looks like one of the language's, and is not. @param {Token[]} tokens */
export function checkPunctuation(tokens) {
  for (const token of tokens.filter(({ kind }) => kind === "symbol")) {
    const { text } = token;
    const plain = FULL_WIDTH.test(text) ? text.normalize("NFKC") : PLAIN_FORMS[text];
    if (plain) compileError(token, "fullWidth", { text, plain });
  }
}

/**
 * A parser blames an unmatched bracket on some distant line, so these are found first.
 * @param {Token[]} tokens
 */
export function checkBrackets(tokens) {
  /** @type {Map<number, number>} */
  const indents = new Map();
  for (const { line, before } of tokens)
    if (!indents.has(line)) indents.set(line, before.length - before.lastIndexOf("\n") - 1);
  const indentOf = (/** @type {Token} */ { line }) => indents.get(line) ?? 0;

  /** @type {Token[]} */
  const open = [];
  /** The first brace that is closed further to the left, and so by another's `}`. */
  let suspect;
  for (const token of tokens.filter(({ kind }) => kind === "symbol")) {
    if (/^(["']|\/\*)/.test(token.text))
      compileError(token, "neverClosed", { text: token.text.slice(0, 2) });
    if (token.text in CLOSERS) open.push(token);
    if (!")]}".includes(token.text)) continue;
    const opener = open.pop();
    if (!opener || CLOSERS[opener.text] !== token.text) {
      if (opener && opener.text !== "{") compileError(opener, "neverClosed");
      compileError(token, "neverOpened");
    }
    if (token.text === "}" && indentOf(token) < indentOf(opener)) suspect ??= opener;
  }
  if (open.length > 0) compileError(suspect ?? open[open.length - 1], "neverClosed");
}
