/** The C preprocessor's directives. Every token stays on its line. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { tokensOf, wholeNumberOf } from "../interpreter/tokens.js";
import { Macros, textOfTokens } from "./macros.js";

/** @import { Token } from "../interpreter/tokens.js" */

/**
 * An `#if` that is open. `isOn` says whether its present branch is kept, and `isSettled` whether no
 * later one can be.
 * @typedef {{ token: Token, isOn: boolean, isSettled: boolean }} Condition
 */

const IGNORED_DIRECTIVES = ["pragma", "warning", ""];

/** Splits tokens into directives, and the runs of code between them. @param {Token[]} tokens */
function sectionsOf(tokens) {
  /** @type {Token[][]} */
  const sections = [];
  for (const token of tokens) {
    const last = sections.at(-1);
    const startsLine = token.before.replace(/\\\n|\/\*[\s\S]*?\*\//g, "").includes("\n");
    const isBorder = startsLine && (token.text === "#" || last?.[0].text === "#");
    if (last && !isBorder) last.push(token);
    else sections.push([token]);
  }
  return sections;
}

/**
 * The expression of an `#if` or an `#elif`.
 * @type {(macros: Macros, directive: Token[]) => boolean}
 */
function isTrue(macros, directive) {
  const written = textOfTokens(directive.slice(2));
  const text = written.replace(/defined *(?:\( *(\w+) *\)|(\w+))/g, (_, enclosed, bare) =>
    macros.defined.has(enclosed ?? bare) ? "1" : "0",
  );
  // A name that is no macro counts as 0.
  const asNumber = (/** @type {Token} */ token) =>
    token.kind === "symbol" ? token : { ...token, text: `${wholeNumberOf(token) ?? 0}` };
  const code = textOfTokens(macros.expand(tokensOf(text)).map(asNumber));
  const refuse = () => unsupported(directive[0], textOfTokens(directive));
  // Numbers and these operators mean the same in JavaScript.
  if (!/^[\d ()!<>=&|+*-]+$/.test(code)) refuse();
  try {
    return Boolean(Function(`return ${code}`)());
  } catch {
    return refuse();
  }
}

class Preprocessor {
  macros = new Macros();
  /** The innermost last. @type {Condition[]} */
  conditions = [];

  get isOn() {
    return this.conditions.at(-1)?.isOn ?? true;
  }

  /** @param {Token[]} directive */
  #holds(directive) {
    const [, word, macro] = directive;
    if (word.text === "else") return true;
    if (word.text === "ifdef") return this.macros.defined.has(macro?.text);
    if (word.text === "ifndef") return !this.macros.defined.has(macro?.text);
    return isTrue(this.macros, directive);
  }

  /** @type {(directive: Token[], isSettled: boolean) => void} */
  #openBranch(directive, isSettled) {
    const isOn = !isSettled && this.#holds(directive);
    this.conditions.push({ token: directive[0], isOn, isSettled: isSettled || isOn });
  }

  /** @type {(directive: Token[]) => Condition} */
  #closeBranch([hash, word]) {
    return this.conditions.pop() ?? compileError(hash, "neverOpened", { text: `#${word.text}` });
  }

  /** @param {Token[]} directive */
  #obey(directive) {
    const [hash, word, ...rest] = directive;
    const name = word?.text ?? "";
    if (/^(if|ifdef|ifndef)$/.test(name)) this.#openBranch(directive, !this.isOn);
    else if (/^(elif|else)$/.test(name)) {
      const { isSettled } = this.#closeBranch(directive);
      this.#openBranch(directive, isSettled);
    } else if (name === "endif") this.#closeBranch(directive);
    else if (!this.isOn || IGNORED_DIRECTIVES.includes(name)) return;
    else if (name === "define" && rest.length > 0) this.macros.define(rest);
    else if (name === "undef") this.macros.defined.delete(rest[0]?.text);
    else unsupported(hash, textOfTokens(directive));
  }

  /** What is left of a section. @type {(section: Token[]) => Token[]} */
  process(section) {
    const [first, second] = section;
    if (first.text !== "#") return this.isOn ? this.macros.expand(section) : [];
    if (second?.text === "include") return this.isOn ? section : [];
    this.#obey(section);
    return [];
  }
}

/** Puts each token on its own line again. @param {Token[]} tokens */
function sourceOf(tokens) {
  let line = 1;
  let source = "";
  for (const token of tokens) {
    for (; line < token.line; line++) source += "\n";
    source += textOfTokens([token]);
    line += token.text.split("\n").length - 1;
  }
  return `${source}\n`;
}

/**
 * The program as the compiler sees it, but with its `#include` lines.
 * @type {(source: string, predefined: string[]) => string}
 */
export function preprocess(source, predefined) {
  const preprocessor = new Preprocessor();
  for (const definition of predefined) preprocessor.macros.define(tokensOf(definition));
  const kept = sectionsOf(tokensOf(source)).flatMap((section) => preprocessor.process(section));
  const [open] = preprocessor.conditions;
  if (open) compileError(open.token, "neverClosed", { text: "#if" });
  return sourceOf(kept);
}
