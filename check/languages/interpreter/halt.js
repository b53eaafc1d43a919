/** The ways in which translating or running a program stops early. */

/** @import { End, Ending } from "built:judge" */
/** @import { Node } from "./syntax.js" */

/** @typedef {Record<string, unknown>} Values */

const MAX_EXCERPT = 60;

/** It is thrown, and no `catch` or `finally` of the program sees it. */
export class Halt {
  /** @param {End} end @param {Ending} [details] */
  constructor(end, details = {}) {
    this.end = end;
    this.details = details;
  }
}

/** The start of some code, to quote in a sentence. @param {string} text */
export function excerpt(text) {
  const characters = [...text.trim().split("\n")[0].replace(/\s+/g, " ")];
  const start = characters.slice(0, MAX_EXCERPT).join("");
  return characters.length > MAX_EXCERPT ? `${start}…` : start.trim();
}

/**
 * `key` names a sentence in lang/en/check/diagnostics.json.
 * @type {(key: string, values: Values) => Ending["diagnostic"]}
 */
export function diagnostic(key, values) {
  const entries = Object.entries(values).map(([name, value]) => [name, excerpt(`${value}`)]);
  return { key, values: Object.fromEntries(entries) };
}

/**
 * An error that a real compiler reports too. Only what is certain may be one: where the
 * interpreter's own knowledge could be short, the answer is `unsupported`.
 * @type {(where: Pick<Node, "line" | "text">, key: string, values?: Values) => never}
 */
export function compileError({ line, text }, key, values = {}) {
  // A call that Check makes is on no line of the program, and has line 0.
  const details = { line: line || undefined, diagnostic: diagnostic(key, { text, ...values }) };
  throw new Halt("syntaxError", details);
}

/** @type {(where: Pick<Node, "line" | "text">, text?: string, end?: End) => never} */
export function unsupported(where, text = where.text, end = "unsupported") {
  throw new Halt(end, { line: where.line || undefined, message: excerpt(text) });
}
