/**
 * A compiler knows which names are types, and a grammar alone doesn't. So tree-sitter misreads a
 * few forms, and is shown a disguise of each: text of the same length that it reads rightly. The
 * nodes still get their text from the source.
 */
import { tokensOf } from "../interpreter/tokens.js";

/** @import { Token } from "../interpreter/tokens.js" */

export const TYPE_WORDS = /^(void|char|short|int|long|float|double|unsigned|bool|_\w+|\w+_t)$/;
/** A program may give a variable the name of its own template, as in `stack<int> stack`. */
const TEMPLATES = /^(vector|array|list|deque|stack|queue|set|map|pair|bitset|function|duration)$/;
/** A template's name is never followed by one of these. */
const AFTER_VARIABLE = /^[-+=;,:)[\]{]$/;

/** @type {(tokens: Token[]) => Set<string>} */
function nonTemplatesIn(tokens) {
  const names = tokens.filter(
    ({ kind }, at) => kind === "word" && AFTER_VARIABLE.test(tokens[at + 1]?.text),
  );
  return new Set(names.map(({ text }) => text));
}

/**
 * `i < n && j > (0)` would be a call of a template.
 * @type {(tokens: Token[], at: number, nonTemplates: Set<string>) => boolean}
 */
function isLessThan(tokens, at, nonTemplates) {
  const [previous, text, next] = [-1, 0, 1].map((offset) => tokens[at + offset]?.text);
  if (text !== "<" || next === "<" || next === "=") return false;
  return nonTemplates.has(previous) && !TEMPLATES.test(previous) && !TYPE_WORDS.test(next);
}

/**
 * The places of the stars in each `new int*[n]`, which would be an error.
 * @param {Token[]} tokens
 */
function starsAfterNew(tokens) {
  const found = [];
  /** @type {number[]} */
  let stars = [];
  let isInType = false;
  for (const [at, { kind, text }] of tokens.entries()) {
    if (text === "new") isInType = true;
    else if (kind === "symbol" && !"*:<>,".includes(text)) {
      if (isInType && text === "[") found.push(stars);
      isInType = false;
    }
    if (text === "*") stars.push(at);
    else stars = [];
  }
  return new Set(found.flat());
}

/** What the parser of C++ is shown. @param {string} source */
export function disguised(source) {
  const tokens = tokensOf(source);
  const nonTemplates = nonTemplatesIn(tokens);
  const stars = starsAfterNew(tokens);
  const shown = tokens.map(({ before, text }, at) => {
    if (isLessThan(tokens, at, nonTemplates)) return `${before}>`;
    // The `this` in `[&](this auto&& search)` would be an error.
    const isHidden = stars.has(at) || (text === "this" && tokens[at + 1]?.text === "auto");
    return before + (isHidden ? " ".repeat(text.length) : text);
  });
  return shown.join("").padEnd(source.length, "\n");
}
