/** The C preprocessor: macros and conditional lines. Every token stays on its line. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { tokensOf, wholeNumberOf } from "../interpreter/tokens.js";

/** @import { Token } from "../interpreter/tokens.js" */

/** @typedef {Token & { hidden?: string[] }} Item `hidden` are the macros that gave it, and so can't expand again. */
/** @typedef {Map<string, { parameters?: string[], body: Token[] }>} Macros */

/** Macros that multiply each other could otherwise fill the memory. */
const MAX_EXPANDED_TOKENS = 200_000;
const IGNORED_DIRECTIVES = ["pragma", "warning", ""];

const textOf = (/** @type {Token[]} */ tokens) =>
  tokens.map(({ before, text }) => (before ? ` ${text}` : text)).join("");

/** Takes `(a, b)` from the input, which is a stack. @type {(input: Item[], name: Token) => Item[][]} */
function takeArguments(input, name) {
  /** @type {Item[][]} */
  const values = [[]];
  input.pop();
  for (let depth = 0; ; ) {
    const token = input.pop() ?? compileError(name, "neverClosed", { text: `${name.text}(` });
    if (token.text === "(") depth++;
    if (token.text === ")" && depth-- === 0) return values;
    if (token.text === "," && depth === 0) values.push([]);
    else values[values.length - 1].push(token);
  }
}

class Expander {
  /** @type {Macros} */
  macros = new Map();
  #count = 0;

  /** @param {Token[]} tokens What follows `#define`. */
  define([name, ...rest]) {
    if (rest[0]?.text !== "(" || rest[0].before) return this.macros.set(name.text, { body: rest });
    const end = rest.findIndex(({ text }) => text === ")");
    const list = rest.slice(1, end);
    const parameters = list.filter(({ kind }) => kind === "word").map(({ text }) => text);
    if (list.some(({ text }) => text === ".")) parameters.push("__VA_ARGS__");
    return this.macros.set(name.text, { parameters, body: rest.slice(end + 1) });
  }

  /** A macro's body, with its arguments in place. @type {(name: Item, input: Item[]) => Item[]} */
  #replacement(name, input) {
    const { parameters, body } = this.macros.get(name.text) ?? { body: [] };
    if (!parameters) return body;
    const values = takeArguments(input, name);
    if (parameters.at(-1) === "__VA_ARGS__") {
      const comma = { ...name, kind: /** @type {const} */ ("symbol"), text: "," };
      const rest = values.splice(parameters.length - 1);
      values.push(rest.flatMap((value, at) => (at > 0 ? [comma, ...value] : value)));
    }
    if (values.length !== Math.max(parameters.length, 1)) {
      const counts = { wanted: parameters.length, found: values.length };
      compileError(name, "argumentCount", { name: name.text, ...counts });
    }
    return body.flatMap((token, at) => {
      const value = values[parameters.indexOf(token.text)];
      if (token.text === "##") unsupported(name, "##");
      if (token.text === "#") return [];
      if (!value) return token;
      if (body[at - 1]?.text !== "#") return spaced(this.expand(value));
      return { ...token, kind: "literal", text: JSON.stringify(textOf(value).trim()) };
    });
  }

  /** @type {(tokens: Item[]) => Item[]} */
  expand(tokens) {
    const input = [...tokens].reverse();
    const output = [];
    for (let token = input.pop(); token; token = input.pop()) {
      const { text, line, hidden = [] } = token;
      const macro = hidden.includes(text) ? undefined : this.macros.get(text);
      if (!macro || (macro.parameters && input.at(-1)?.text !== "(")) {
        output.push(token);
        continue;
      }
      const replacement = this.#replacement(token, input);
      this.#count += 1 + replacement.length;
      if (this.#count > MAX_EXPANDED_TOKENS) unsupported(token);
      const isOneWord = replacement.length === 1 && replacement[0].kind !== "symbol";
      const items = isOneWord ? [{ ...replacement[0], before: token.before }] : spaced(replacement);
      for (const item of [...items].reverse())
        input.push({ ...item, line, hidden: [...hidden, ...(item.hidden ?? []), text] });
    }
    return output;
  }

  /** The condition of an `#if`. @param {Token[]} tokens */
  holds(tokens) {
    const text = textOf(tokens).replace(/defined *(?:\( *(\w+) *\)|(\w+))/g, (_, a, b) =>
      this.macros.has(a ?? b) ? "1" : "0",
    );
    const numbers = this.expand(tokensOf(text)).map((it) =>
      it.kind === "symbol" ? it : { ...it, text: `${wholeNumberOf(it) ?? 0}` },
    );
    // Numbers and these operators mean the same in JavaScript.
    const code = textOf(numbers);
    if (!/^[\d ()!<>=&|+*-]+$/.test(code)) unsupported(tokens[0], `#if ${text}`);
    return Boolean(Function(`return ${code}`)());
  }
}

/** Keeps some tokens from joining their neighbours, as `-` and `-1` would. @type {(tokens: Item[]) => Item[]} */
function spaced(tokens) {
  const [first, last] = [tokens[0], tokens.at(-1)];
  if (!first || !last) return [];
  const end = last.kind === "symbol" ? [{ ...last, text: "", before: " " }] : [];
  return [{ ...first, before: " " }, ...tokens.slice(1), ...end];
}

/** Splits tokens into directives, and the runs of code between them. @param {Token[]} tokens */
function sectionsOf(tokens) {
  /** @type {Token[][]} */
  const sections = [[]];
  for (const [at, token] of tokens.entries()) {
    const startsLine =
      at === 0 || token.before.replace(/\\\n|\/\*[\s\S]*?\*\//g, "").includes("\n");
    const isInDirective = sections[sections.length - 1][0]?.text === "#";
    if (startsLine && (isInDirective || token.text === "#")) sections.push([]);
    sections[sections.length - 1].push(token);
  }
  return sections.filter((section) => section.length > 0);
}

/** The program as the compiler sees it. Only its `#include` lines are left. @type {(source: string, predefined: string[]) => string} */
export function preprocess(source, predefined) {
  const expander = new Expander();
  for (const definition of predefined) expander.define(tokensOf(definition));
  /** One for each open `#if`. @type {{ token: Token, isOn: boolean, wasOn: boolean }[]} */
  const conditions = [];
  /** @type {Token[][]} */
  const kept = [];
  for (const section of sectionsOf(tokensOf(source))) {
    const [token, word, ...rest] = section;
    const name = token.text === "#" ? (word?.text ?? "") : undefined;
    const isOn = () => conditions.every((condition) => condition.isOn);
    if (name === undefined) {
      if (isOn()) kept.push(expander.expand(section));
    } else if (/^(if|ifdef|ifndef)$/.test(name)) {
      const isDefined = expander.macros.has(rest[0]?.text);
      const holds =
        name === "if" ? isOn() && expander.holds(rest) : isDefined === (name === "ifdef");
      conditions.push({ token, isOn: holds, wasOn: holds });
    } else if (/^(elif|else|endif)$/.test(name)) {
      const open = conditions.pop() ?? compileError(token, "neverOpened", { text: `#${name}` });
      if (name === "endif") continue;
      const holds = !open.wasOn && isOn() && (name === "else" || expander.holds(rest));
      conditions.push({ token, isOn: holds, wasOn: open.wasOn || holds });
    } else if (!isOn() || IGNORED_DIRECTIVES.includes(name)) continue;
    else if (name === "define" && rest.length > 0) expander.define(rest);
    else if (name === "undef") expander.macros.delete(rest[0]?.text);
    else if (name === "include") kept.push(section);
    else unsupported(token, textOf(section));
  }
  if (conditions.length > 0) compileError(conditions[0].token, "neverClosed", { text: "#if" });

  let line = 1;
  let text = "";
  for (const token of kept.flat()) {
    text += "\n".repeat(Math.max(token.line - line, 0)) + textOf([token]);
    line = Math.max(line, token.line) + token.text.split("\n").length - 1;
  }
  return `${text}\n`;
}
