/** Defines and expands macros. */
import { compileError, unsupported } from "../interpreter/halt.js";

/** @import { Token } from "../interpreter/tokens.js" */

/**
 * `hidden` are the macros that gave it, and so can't expand again.
 * @typedef {Token & { hidden?: string[] }} Item
 */

/** @typedef {{ parameters?: string[], body: Token[] }} Macro */

/** Macros that multiply each other could otherwise fill the memory. */
const MAX_EXPANDED_CHARACTERS = 400_000;

export const textOfTokens = (/** @type {Token[]} */ tokens) =>
  tokens.map(({ before, text }) => (before ? ` ${text}` : text)).join("");

/**
 * Keeps some tokens from joining their neighbours, as `-` and `-1` would.
 * @type {(tokens: Item[]) => Item[]}
 */
function spaced(tokens) {
  const last = tokens.at(-1);
  if (!last) return [];
  const end = last.kind === "symbol" ? [{ ...last, text: "", before: " " }] : [];
  return [{ ...tokens[0], before: " " }, ...tokens.slice(1), ...end];
}

/**
 * Takes `(a, b)` from the input, which is a stack. After `most` arguments, a comma divides no more.
 * @type {(input: Item[], name: Token, most: number) => Item[][]}
 */
function takeArguments(input, name, most) {
  /** @type {Item[][]} */
  const values = [[]];
  input.pop();
  let depth = 0;
  for (let token = input.pop(); token; token = input.pop()) {
    if (token.text === ")" && depth === 0) return values;
    if (token.text === "(") depth++;
    if (token.text === ")") depth--;
    if (token.text === "," && depth === 0 && values.length < most) values.push([]);
    else values[values.length - 1].push(token);
  }
  return compileError(name, "neverClosed", { text: `${name.text}(` });
}

export class Macros {
  /** @type {Map<string, Macro>} */
  defined = new Map();
  #expandedCharacters = 0;

  /** @param {Token[]} tokens What follows `#define`. */
  define([name, ...rest]) {
    const hasParameters = rest[0]?.text === "(" && !rest[0].before;
    if (!hasParameters) {
      this.defined.set(name.text, { body: rest });
      return;
    }
    const end = rest.findIndex(({ text }) => text === ")");
    if (end < 0) compileError(rest[0], "neverClosed");
    const list = rest.slice(1, end);
    const parameters = list.filter(({ kind }) => kind === "word").map(({ text }) => text);
    if (list.some(({ text }) => text === ".")) parameters.push("__VA_ARGS__");
    this.defined.set(name.text, { parameters, body: rest.slice(end + 1) });
  }

  /** @type {(name: Token, items: Item[]) => void} */
  #count(name, items) {
    for (const { text, hidden = [] } of items)
      this.#expandedCharacters += 1 + text.length + hidden.length;
    if (this.#expandedCharacters > MAX_EXPANDED_CHARACTERS) unsupported(name);
  }

  /**
   * A macro's body, with its arguments in place.
   * @type {(name: Item, macro: Macro, input: Item[]) => Item[]}
   */
  #replacement(name, { parameters, body }, input) {
    if (!parameters) return body;
    const isVariadic = parameters.at(-1) === "__VA_ARGS__";
    const values = takeArguments(input, name, isVariadic ? parameters.length : Infinity);
    if (isVariadic && values.length < parameters.length) values.push([]);
    if (values.length !== Math.max(parameters.length, 1)) {
      const counts = { wanted: parameters.length, found: values.length };
      compileError(name, "argumentCount", { name: name.text, ...counts });
    }
    return body.flatMap((token, at) => {
      if (token.text === "##") unsupported(name, "##");
      if (token.text === "#") return [];
      const value = values[parameters.indexOf(token.text)];
      if (!value) return token;
      this.#count(name, value);
      const isQuoted = body[at - 1]?.text === "#";
      if (!isQuoted) return spaced(this.expand(value));
      return { ...token, kind: "literal", text: JSON.stringify(textOfTokens(value).trim()) };
    });
  }

  /** @type {(tokens: Item[]) => Item[]} */
  expand(tokens) {
    const input = [...tokens].reverse();
    const output = [];
    for (let token = input.pop(); token; token = input.pop()) {
      const { text, line, before, hidden = [] } = token;
      const macro = hidden.includes(text) ? undefined : this.defined.get(text);
      if (!macro || (macro.parameters && input.at(-1)?.text !== "(")) {
        output.push(token);
        continue;
      }
      const replacement = this.#replacement(token, macro, input);
      const isOneWord = replacement.length === 1 && replacement[0].kind !== "symbol";
      const items = isOneWord ? [{ ...replacement[0], before }] : spaced(replacement);
      for (const item of items.reverse()) {
        const given = { ...item, line, hidden: [...hidden, ...(item.hidden ?? []), text] };
        this.#count(token, [given]);
        input.push(given);
      }
    }
    return output;
  }
}
