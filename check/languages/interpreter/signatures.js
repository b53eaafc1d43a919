/**
 * Reads the signatures that libraries are written with, such as `"push_back(T): void"`.
 *
 * A capital letter is a type parameter. `(A, B) -> R` is a function. A parameter may end in `&` for
 * a reference, or in `...` for any number. The program passes nothing for `type T`, which gives the
 * type itself, or for `new T`, which gives a function that makes an empty T.
 */
import { arrayOf, functionType, libraryType, lineageOf, newType, pointerTo } from "./types.js";

/** @import { Callable, Dialect, Library, Parameter, Type } from "./model.js" */

/** @typedef {Record<string, Type>} Bindings */

/** `from` converts a value implicitly, and `list` takes a list in braces. */
const CONSTRUCTORS = ["new", "from", "list"];

/** @type {(text: string, dialect: Dialect) => Type} */
export function parseType(text, dialect) {
  const tokens = text.match(/\w+|->|\.\.\.|\[\]|\S/g) ?? [];
  const take = (/** @type {string} */ token) => tokens[0] === token && !!tokens.shift();
  /** @type {<T>(item: () => T, closer: string) => T[]} */
  function list(item, closer) {
    const items = [];
    while (!take(closer)) {
      items.push(item());
      take(",");
    }
    return items;
  }
  /** @returns {Parameter} */
  function parameter() {
    const implicit = /** @type {const} */ (["type", "new"]).find(take);
    return { implicit, type: type(), isReference: take("&"), isVariadic: take("...") };
  }
  /** @returns {Type} */
  function type() {
    if (take("(")) {
      const parameters = list(parameter, ")");
      take("->");
      return functionType(type(), parameters);
    }
    if (take("?") && take("extends")) return { ...type(), isBound: true };
    const name = `${tokens.shift()}`;
    let result = /^[A-Z]$/.test(name)
      ? newType("variable", name)
      : dialect.libraryType(name, take("<") ? list(type, ">") : []);
    for (; tokens[0] === "*" || tokens[0] === "[]"; tokens.shift())
      result = tokens[0] === "*" ? pointerTo(result) : arrayOf(result);
    return result;
  }
  return type();
}

/**
 * The overloads of a library's function.
 * @type {(library: Library, name: string, dialect: Dialect, isMethod?: boolean) => Callable[]}
 */
export function overloadsIn(library, name, dialect, isMethod = false) {
  const entries = Object.entries(library).filter(([text]) => text.startsWith(`${name}(`));
  return entries.map(([text, run]) => {
    const signature = text.slice(name.length).replace(/\): (?!.*\): )/, ") -> ");
    const { parameters, of: result } = parseType(signature, dialect);
    return { name, parameters, result, returnsReference: text.endsWith("&"), isMethod, run };
  });
}

/**
 * The overloads of a method of a library's class, inherited ones last.
 * @type {(type: Type, name: string, dialect: Dialect) => Callable[]}
 */
export function methodsOf({ library }, name, dialect) {
  const classes = library ? lineageOf(library) : [];
  return classes.flatMap(({ methods }) =>
    overloadsIn(methods, name, dialect, !CONSTRUCTORS.includes(name)),
  );
}

/** What a class's type parameters stand for. @type {(type: Type) => Bindings} */
export const bindingsOf = ({ library, arguments: given }) =>
  Object.fromEntries(library?.typeParameters.map((name, at) => [name, given[at]]) ?? []);

/**
 * Binds the type parameters in `wanted` that are still open.
 * @type {(wanted: Type, given: Type, bindings: Bindings) => void}
 */
export function bind(wanted, given, bindings) {
  if (wanted.kind === "variable") {
    const isOpen = !bindings[wanted.name] || bindings[wanted.name].kind === "unknown";
    if (isOpen && given.kind !== "deferred" && given.kind !== "null") bindings[wanted.name] = given;
    return;
  }
  if (wanted.of && given.of) bind(wanted.of, given.of, bindings);
  for (const [at, argument] of wanted.arguments.entries())
    if (given.arguments[at]) bind(argument, given.arguments[at], bindings);
}

/** @type {(type: Type, bindings: Bindings, open: Type) => Type} `open` stands for those not bound. */
export function substituted(type, bindings, open) {
  const inner = (/** @type {Type} */ it) => substituted(it, bindings, open);
  if (type.kind === "variable") {
    const bound = bindings[type.name] ?? open;
    return type.isBound ? { ...bound, isBound: true } : bound;
  }
  if (type.kind === "pointer") return pointerTo(inner(type.of));
  if (type.kind === "array") return arrayOf(inner(type.of));
  if (type.library?.typeParameters.length)
    return libraryType(type.library, type.arguments.map(inner));
  if (type.kind !== "function") return type;
  const parameters = type.parameters.map((it) => ({ ...it, type: inner(it.type) }));
  return functionType(inner(type.of), parameters);
}
