/**
 * Parses C and C++.
 *
 * A compiler knows which names are types, and a grammar alone doesn't. So tree-sitter misreads a
 * few forms, and is shown a disguise of each: text of the same length that it reads rightly.
 */
import { parse } from "../interpreter/syntax.js";
import { tokensOf } from "../interpreter/tokens.js";
import { preprocess } from "./preprocess.js";

/** @import { Parser } from "web-tree-sitter" */
/** @import { Node } from "../interpreter/syntax.js" */

const LITERAL = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const TYPE_WORDS = /^(void|char|short|int|long|float|double|unsigned|bool|_\w+)$/;
/** A name before one of these is a variable, and so no template. */
const VARIABLE = /(?<!::\s*)\b([A-Za-z_]\w*)\s*(?=[-+=;)\]])/g;

/** Replaces a pattern outside literals. @type {(text: string, pattern: RegExp, replace: (...groups: string[]) => string) => string} */
const replaceInCode = (text, pattern, replace) =>
  text.replace(new RegExp(`(${LITERAL})|${pattern.source}`, "g"), (match, literal, ...groups) =>
    literal ? match : replace(match, ...groups),
  );

/** @type {(text: string, variables: Set<string>) => string} */
function disguise(text, variables) {
  const blank = (/** @type {string} */ part) => part.replace(/\S/g, " ");
  // `i < n && j > (0)` would be a call of a template.
  let shown = replaceInCode(text, /\b(\w+)(\s*)< /, (match, name, space) =>
    variables.has(name) ? `${name}${space}<=` : match,
  );
  // `new int*[n]` would be an error.
  shown = replaceInCode(
    shown,
    /(\bnew\b[\w\s:<>,]+)(\*[\s*]*)(?=\[)/,
    (_, type, stars) => type + blank(stars),
  );
  // So would the `this` in `[&](this auto&& search)`.
  return replaceInCode(shown, /\bthis(?=\s+auto\b)/, blank);
}

/** @type {(parser: Parser, text: string, firstLine: number, whole?: string) => Node} */
function parseCpp(parser, text, firstLine, whole = text) {
  const variables = new Set([...whole.matchAll(VARIABLE)].map((match) => match[1]));
  const roomy = replaceInCode(text, /\b(\w+)\s*<(?![<= ])/, (match, name) =>
    variables.has(name) && name !== "include" ? `${match} ` : match,
  );
  return parse(parser, roomy, { firstLine, disguised: disguise(roomy, variables) });
}

/**
 * Old C may leave out the type `int`, as in `main()` or `static count;`. This puts it in.
 * @type {(text: string, names: RegExp) => string}
 */
function withImplicitInt(text, names) {
  const tokens = tokensOf(text);
  let depth = 0;
  const parts = tokens.map(({ kind, text: word, before, line }, at) => {
    const [previous, next] = [tokens[at - 1], tokens[at + 1]?.text];
    if (word === "{" || word === "}") depth += word === "{" ? 1 : -1;
    const followsInclude = previous && previous.line < line && /[>"]$/.test(previous.text);
    const startsLine = depth === 0 && (!previous || ";}".includes(previous.text) || followsInclude);
    const followsModifier = /^(static|register|const)$/.test(previous?.text);
    const lacksType =
      next === "("
        ? startsLine || (followsModifier && depth === 0)
        : followsModifier && "=;".includes(next);
    const isName = kind === "word" && names.test(word) && !TYPE_WORDS.test(word);
    // In `char *const name`, the type has come already.
    const hasType =
      followsModifier &&
      !";{}(".includes(tokens[at - 2]?.text ?? ";") &&
      tokens[at - 2].line === line;
    return before + (isName && lacksType && !hasType ? "int " : "") + word;
  });
  return `${parts.join("")}\n`;
}

/** @type {(parser: Parser, isCpp: boolean) => Pick<import("./dialect.js").CDialect, "parse" | "parseAsWritten" | "parseExpression">} */
export function parsers(parser, isCpp) {
  const predefined = ["__linux__ 1", "__GNUC__ 12", ...(isCpp ? ["__cplusplus 201703L"] : [])];
  // g++ allows it only for `main`.
  const untyped = isCpp ? /^main$/ : /./;
  /** @type {(text: string, firstLine: number, whole?: string) => Node} */
  const parseText = (text, firstLine, whole) =>
    isCpp ? parseCpp(parser, text, firstLine, whole) : parse(parser, text, { firstLine });
  return {
    parse: (source) => parseText(withImplicitInt(preprocess(source, predefined), untyped), 1),
    parseAsWritten: (source) => parseText(withImplicitInt(source, untyped), 1),
    parseExpression(text, line, whole) {
      const root = parseText(`void f() { return ${text}; }`, line, whole);
      return root.children[0].fields.body.children[0].children[0];
    },
  };
}
