/** Finds what a name means, in the program or in the library, and says why if it means nothing. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { isC, isCpp } from "./standard.js";
import STANDARD_NAMES from "./standard-names.json" with { type: "json" };

/** @import { Meaning } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * @typedef {object} Name
 * @property {Meaning} [meaning] If the program declares it.
 * @property {string} text Without `std::` and template arguments, such as `string::npos`.
 * @property {Node[]} parts Those between the `::`, without `std`.
 * @property {Node[]} templateArguments Those of its last part.
 * @property {boolean} isStandard Whether it is written with `std::`.
 */

/**
 * Values of the standard library that the interpreter lacks. Any other unknown value is undeclared.
 */
const STANDARD_VALUES = [
  /^_|^[A-Z\d]+_[A-Z\d_]+$/,
  /^(BUFSIZ|NAN|INFINITY|SIG[A-Z]+|errno|nullopt|nothrow|ignore)$/,
  /^(wcout|wcin|clog|ws|hex|oct|ends|internal|scientific)$/,
  /^(no)?(showpoint|showpos|showbase|skipws|uppercase|unitbuf)$/,
  /^(toupper|tolower|isspace|isdigit|isalpha)$/,
];

/**
 * What tools/standard-names.js leaves out: families of names, macros, and those of other compilers.
 */
const UNLISTED_NAMES = [
  /^_|_[a-z]$|^(log|exp|atan|mt|u|u?int)\d/,
  /^(va_\w+|offsetof|alloca|setjmp|print|println|format)$/,
  /^(itoa|strrev|getch|randomize)$/,
];

/** @type {(patterns: RegExp[], name: string) => boolean} */
const matchesAny = (patterns, name) => patterns.some((pattern) => pattern.test(name));
/** The standard's headers that have a dot in their names, and a few that are as well known. */
const KNOWN_HEADERS =
  /^(std\w+|string|math|time|limits|ctype|assert|unistd|iostream|bits\/stdc\+\+)\.h$/;

/** @type {(node: Node) => Node[]} */
function partsOf(node) {
  if (node.type !== "qualified_identifier") return [node];
  const { scope, name } = node.fields;
  return [...(scope ? [scope] : []), ...partsOf(name)];
}

const wordOf = (/** @type {Node} */ part) => (part.fields.name ?? part).text;

/**
 * What `outer::word` means.
 * @type {(
 *   node: Node, outer: Meaning | undefined, outerName: string, word: string
 * ) => Meaning | undefined}
 */
function meaningInside(node, outer, outerName, word) {
  if (outer?.kind !== "type") return undefined;
  if (outer.type.library) unsupported(node);
  const scope = outer.type.own?.members ?? outer.constants;
  if (!scope) return undefined;
  return scope.names.get(word) ?? compileError(node, "noMember", { name: word, type: outerName });
}

/** @type {(t: Translator, node: Node) => Name} */
export function lookUp(t, node) {
  const written = partsOf(node);
  const last = written[written.length - 1];
  const parts = written.filter((part) => part === last || !/^(std|chrono)$/.test(part.text));
  const isStandard = parts.length < written.length;
  const words = parts.map(wordOf);
  const [first, ...rest] = words;
  const scope = node.text.startsWith("::") ? t.globals : t.scope;
  let meaning = isStandard ? undefined : scope.find(first);
  if (meaning?.kind === "unsupported") unsupported(node, meaning.text);
  for (const word of rest) meaning = meaningInside(node, meaning, first, word);
  const templateArguments = last.fields.arguments?.children ?? [];
  return { meaning, text: words.join("::"), parts, templateArguments, isStandard };
}

/**
 * C has `bool`, `true` and `false` without a header only since C23.
 * @type {(t: Translator, node: Node) => void}
 */
export function checkHasBool(t, node) {
  if (isC(t) && !t.imports.has("stdbool.h"))
    compileError(node, "needsInclude", { name: node.text, header: "stdbool.h" });
}

/** What such a header declares is unknown. @param {Translator} t */
export const hasSystemHeader = (t) =>
  [...t.imports].some((header) => header.includes(".") && !KNOWN_HEADERS.test(header));

/**
 * Whether the real library has a function or a type of this name.
 * @type {(t: Translator, name: string) => boolean}
 */
function isStandardName(t, name) {
  const names = isCpp(t) ? `${STANDARD_NAMES.c} ${STANDARD_NAMES.cpp}` : STANDARD_NAMES.c;
  return matchesAny(UNLISTED_NAMES, name) || names.split(" ").includes(name);
}

/** @typedef {"value" | "function" | "type"} Role */

/**
 * Whether the real library, or a system's header, could declare it.
 * @type {(t: Translator, name: string, role: Role) => boolean}
 */
function mayBeInLibrary(t, name, role) {
  if (role === "value")
    return matchesAny(STANDARD_VALUES, name) || (hasSystemHeader(t) && /^[A-Z]{3}/.test(name));
  const isCamelCase = /^[a-z]+[A-Z]/.test(name);
  return isStandardName(t, name) || (hasSystemHeader(t) && !isCamelCase);
}

/**
 * A name that is neither the program's nor in the interpreter's library. It is an error only if the
 * real library can't have it either.
 * @type {(t: Translator, node: Node, name: Name, role: Role) => never}
 */
export function unknownName(t, node, { text, isStandard, parts, templateArguments }, role) {
  if (isStandard || parts.length > 1) unsupported(node);
  const declaresIt = (/** @type {Node} */ { type, fields }) =>
    type === "function_declarator" && fields.declarator.text === text;
  if (role === "function" && t.top.node.descendants().some(declaresIt))
    compileError(node, "declaredLater", { name: text });
  if (mayBeInLibrary(t, text, role))
    unsupported(node, templateArguments.length > 0 ? node.text : text);
  compileError(node, "undeclared", { name: text });
}
