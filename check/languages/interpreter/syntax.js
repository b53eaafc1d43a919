/** Parses a source with tree-sitter, and copies its tree out of the wasm. */
import { compileError, unsupported } from "./halt.js";
import { checkBrackets, checkPunctuation, checkSpaces, tokensOf } from "./tokens.js";

/** @import { Parser, TreeCursor } from "web-tree-sitter" */

/** Deeper nesting could exhaust a browser's stack. */
const MAX_DEPTH = 200;
/**
 * tree-sitter reports its progress every hundred steps or so. The longest program needs a tenth of
 * this.
 */
const MAX_PROGRESS_REPORTS = 50_000;

export class Node {
  /** Its named children, without comments. @type {Node[]} */
  children = [];
  /** The same, with its keywords and symbols too. @type {Node[]} */
  parts = [];
  /** The first part under each of the grammar's field names. @type {Record<string, Node>} */
  fields = {};
  /**
   * For a condition: its value, once the translator has found it to be constant.
   * @type {unknown}
   */
  constant;

  /**
   * @param {TreeCursor} cursor
   * @param {string} source
   * @param {number} line
   * @param {Node} [parent]
   */
  constructor(cursor, source, line, parent) {
    this.type = cursor.nodeType;
    this.field = cursor.currentFieldName;
    this.isMissing = cursor.nodeIsMissing;
    this.start = cursor.startIndex;
    this.end = cursor.endIndex;
    this.text = source.slice(this.start, this.end).trim();
    this.line = line;
    this.parent = parent;
  }

  get lastLine() {
    return this.line && this.line + this.text.split("\n").length - 1;
  }

  /** @param {string} field */
  all(field) {
    return this.parts.filter((part) => part.field === field);
  }

  /** @param {string} type */
  child(type) {
    return this.parts.find((part) => part.type === type);
  }

  /**
   * Whether it has this keyword or symbol, itself or among its modifiers.
   * @type {(text: string) => boolean}
   */
  has(text) {
    return this.parts.some((it) => it.text === text || (it.type === "modifiers" && it.has(text)));
  }

  /** Itself and all that is in it, in the order of the source. @param {Node[]} found */
  descendants(found = []) {
    found.push(this);
    for (const part of this.parts) part.descendants(found);
    return found;
  }

  /** The nodes around it, the innermost first. @returns {Node[]} */
  ancestors() {
    return this.parent ? [this.parent, ...this.parent.ancestors()] : [];
  }
}

/**
 * @typedef {object} Options
 * @property {number} [firstLine] 0 for text that is not in the program, all of which is on line 0.
 * @property {string} [disguised] What the parser sees instead. It is as long as the source.
 */

/** @type {(parser: Parser, source: string, options: Options) => Node} */
function treeOf(parser, source, { firstLine = 1, disguised = source }) {
  let reports = 0;
  const progressCallback = () => ++reports > MAX_PROGRESS_REPORTS;
  parser.reset();
  const tree = parser.parse(disguised, null, { progressCallback });
  if (!tree) unsupported({ line: firstLine, text: source });
  const cursor = tree.walk();
  /** @type {(depth: number, parent?: Node) => Node} */
  function copy(depth, parent) {
    const node = new Node(
      cursor,
      source,
      firstLine && firstLine + cursor.startPosition.row,
      parent,
    );
    if (depth > MAX_DEPTH) unsupported(node);
    if (!cursor.gotoFirstChild()) return node;
    do {
      if (cursor.nodeType.endsWith("comment")) continue;
      const part = copy(depth + 1, node);
      node.parts.push(part);
      if (cursor.nodeIsNamed) node.children.push(part);
      if (part.field) node.fields[part.field] ??= part;
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }
  try {
    return copy(0);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** The first error that has no other inside it. @type {(node: Node) => Node | undefined} */
function firstError(node) {
  for (const part of node.parts) {
    const error = firstError(part);
    if (error) return error;
  }
  return node.isMissing || node.type === "ERROR" ? node : undefined;
}

/** @type {(parser: Parser, source: string, options?: Options) => Node} */
export function parse(parser, source, options = {}) {
  const root = treeOf(parser, source, options);
  const error = firstError(root);
  // A grammar takes a keyword that is out of place for a name, and may then see no error at all.
  const stray = root
    .descendants()
    .find((it) => it.text === "else" && it.type.endsWith("identifier"));
  if (stray && (!error || stray.start < error.start)) compileError(stray, "strayElse");
  if (!error) return root;
  const { firstLine = 1, disguised = source } = options;
  if (firstLine !== 1) compileError(error, "syntax", { text: error.text || source });
  const tokens = tokensOf(disguised);
  checkSpaces(tokens);
  checkPunctuation(tokens);
  checkBrackets(tokens);
  // Code that is copied from a slide or a web page has these, and they can't be seen.
  const afterOddSpace = tokens.find(({ before }) => /\u00a0[^\S\n]*$/.test(before));
  if (afterOddSpace?.line === error.line) compileError(afterOddSpace, "noBreakSpace");
  if (error.isMissing && /^\W+$/.test(error.type))
    compileError(error, "missing", { text: error.type });

  // The parser often misses that a line lacks its semicolon. Adding one shows whether it does.
  const lineEnds = tokens.filter((token, at) => tokens[at + 1]?.line !== token.line);
  const nearby = lineEnds.filter(({ line }) => line <= error.lastLine).slice(-3);
  for (const last of nearby.filter(({ text }) => !";{".includes(text)).reverse()) {
    const mended = tokens.map((it) => it.before + it.text + (it === last ? ";" : "")).join("");
    const next = firstError(treeOf(parser, mended, {}));
    if (!next || next.line > error.lastLine + 1) compileError(last, "missing", { text: ";" });
  }
  compileError(error, "syntax", { text: source.split("\n")[error.line - 1] });
}
