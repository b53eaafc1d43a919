/** Finds what a name means, in the program or in the library, and says why if it means nothing. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { cppOf } from "./standard.js";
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

/** Values of the standard library that the interpreter lacks, and that a program's own could be mistaken for. */
const STANDARD_VALUES =
  /^_|^[A-Z\d]+_[A-Z\d_]+$|^(BUFSIZ|NAN|INFINITY|SIG[A-Z]+|errno|wcout|wcin|ws|hex|oct|clog|ends|internal|scientific|nullopt|nothrow|ignore|to(upp|low)er|is(space|digit|alpha)|(no)?(show(point|pos|base)|skipws|uppercase|unitbuf))$/;

/** What tools/standard-names.js leaves out: families of names, macros, and those of other compilers. */
const UNLISTED_NAMES =
  /^_|_[a-z]$|^(log|exp|atan|mt|u|u?int)\d|^(va_\w+|offsetof|alloca|setjmp|print|println|format|itoa|strrev|getch|randomize)$/;
/** Every header but the standard's, whose names have no dot or are among these. */
const SYSTEM_HEADERS =
  /^(?!(std\w+|string|math|time|limits|ctype|assert|unistd|iostream|bits\/stdc\+\+)\.h$).*\./;

/** @type {(node: Node) => Node[]} */
function partsOf(node) {
  if (node.type !== "qualified_identifier") return [node];
  const { scope, name } = node.fields;
  return [...(scope ? [scope] : []), ...partsOf(name)];
}

const wordOf = (/** @type {Node} */ part) => (part.fields.name ?? part).text;

/** @type {(t: Translator, node: Node) => Name} */
export function lookUp(t, node) {
  const written = partsOf(node);
  const parts = written.filter(
    ({ text }, at) => at === written.length - 1 || !/^(std|chrono)$/.test(text),
  );
  const isStandard = parts.length < written.length;
  const [first, ...rest] = parts.map(wordOf);
  let meaning = isStandard
    ? undefined
    : (node.text.startsWith("::") ? t.globals : t.scope).find(first);
  for (const word of rest) {
    // An enum's constants are in the scope around it.
    const scope =
      meaning?.kind === "type" ? (meaning.type.own?.members ?? meaning.constants) : undefined;
    if (meaning?.kind === "type" && meaning.type.library) unsupported(node);
    meaning =
      scope &&
      (scope.names.get(word) ?? compileError(node, "noMember", { name: word, type: first }));
  }
  if (meaning?.kind === "unsupported") unsupported(node, `template ${first}`);
  const templateArguments = parts[parts.length - 1].fields.arguments?.children ?? [];
  return { meaning, text: [first, ...rest].join("::"), parts, templateArguments, isStandard };
}

/** Whether the real library has a function or a type of this name. @type {(t: Translator, name: string) => boolean} */
function isStandardName(t, name) {
  const names = cppOf(t) ? `${STANDARD_NAMES.c} ${STANDARD_NAMES.cpp}` : STANDARD_NAMES.c;
  return UNLISTED_NAMES.test(name) || names.split(" ").includes(name);
}

/**
 * A name that is neither the program's nor in the interpreter's library. It is an error only if the
 * real library can't have it either.
 * @type {(t: Translator, node: Node, name: Name, role: "value" | "function" | "type") => never}
 */
export function unknownName(t, node, { text, isStandard, parts, templateArguments }, role) {
  if (isStandard || parts.length > 1) unsupported(node);
  const isDefined = (/** @type {Node} */ { type, fields }) =>
    type === "function_declarator" && fields.declarator.text === text;
  if (role === "function" && t.top.node.descendants().some(isDefined))
    compileError(node, "declaredLater", { name: text });
  const isInLibrary = role === "value" ? STANDARD_VALUES.test(text) : isStandardName(t, text);
  // What a system's own header declares is unknown, but its names are never in camelCase.
  const hasSystemHeader = [...t.imports].some((header) => SYSTEM_HEADERS.test(header));
  const mayBeSystems =
    hasSystemHeader && (role === "value" ? /^[A-Z]{3}/ : /^(?![a-z]+[A-Z])/).test(text);
  if (isInLibrary || mayBeSystems)
    unsupported(node, templateArguments.length > 0 ? node.text : text);
  compileError(node, "undeclared", { name: text });
}
