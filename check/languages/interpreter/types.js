/** The types of a program's values. */

/** @import { LibraryClass, Parameter, Type } from "./model.js" */

/** @type {(kind: Type["kind"], name: string, more?: Partial<Type>) => Type} */
export const newType = (kind, name, more) =>
  /** @type {Type} */ ({ kind, name, arguments: [], parameters: [], ...more });

/**
 * One of 64 bits is a BigInt in JavaScript, and any other a number.
 * @type {(name: string, bits: number, isSigned?: boolean) => Type}
 */
export const integerType = (name, bits, isSigned = true) =>
  newType("integer", name, { bits, isSigned, isCharacter: name.endsWith("char") });

export const INT = integerType("int", 32);
export const LONG = integerType("long", 64);
export const FLOAT = newType("floating", "float", { bits: 32 });
export const DOUBLE = newType("floating", "double", { bits: 64 });
export const VOID = newType("void", "void");
export const NULL = newType("null", "null");
export const UNKNOWN = newType("unknown", "?");

/**
 * A pointer to an array is named as a parameter is written, such as `int[][8]`.
 * @type {(of: Type, isConst?: boolean) => Type}
 */
export function pointerTo(of, isConst) {
  const name = of.kind === "array" ? arrayOf(of).name : `${of.name}*`;
  return newType("pointer", name, { of, isConst });
}

/** @type {(of: Type, length?: number, lengthCode?: string) => Type} */
export function arrayOf(of, length, lengthCode = length?.toString()) {
  const name = of.name.replace(/(?=(\[\d*\])*$)/, `[${length ?? ""}]`);
  return newType("array", name, { of, length, lengthCode });
}

/** @type {(result: Type, parameters: Parameter[]) => Type} */
export function functionType(result, parameters) {
  const name = `${result.name}(${parameters.map(({ type }) => type.name).join(", ")})`;
  return newType("function", name, { of: result, parameters });
}

/** @type {(library: LibraryClass, typeArguments?: Type[]) => Type} */
export function libraryType(library, typeArguments = []) {
  const list = typeArguments.map(({ name }) => name).join(", ");
  const name = list ? `${library.name}<${list}>` : library.name;
  return newType("class", name, { library, arguments: typeArguments });
}

export const isNumeric = (/** @type {Type} */ { kind }) =>
  kind === "integer" || kind === "floating";

export const isBig = (/** @type {Type} */ { kind, bits }) => kind === "integer" && bits === 64;

/** @type {(a: Type, b: Type) => boolean} */
export function isSameType(a, b) {
  if (a === b || a.kind === "unknown" || b.kind === "unknown") return true;
  if (a.kind !== b.kind) return false;
  if (a.kind === "class") {
    const areSameArguments = () =>
      a.arguments.every((it, at) => isSameType(it, b.arguments[at] ?? it));
    return (
      a.library === b.library && a.own === b.own && a.length === b.length && areSameArguments()
    );
  }
  if (a.kind === "function") return isSameType(a.of, b.of) && areSameParameters(a, b);
  if (a.length && b.length && a.length !== b.length) return false;
  return a.of ? isSameType(a.of, b.of) : a.name === b.name;
}

/** @type {(a: { parameters: Parameter[] }, b: { parameters: Parameter[] }) => boolean} */
export const areSameParameters = (a, b) =>
  a.parameters.length === b.parameters.length &&
  a.parameters.every(({ type, isReference }, at) => {
    const other = b.parameters[at];
    return isSameType(type, other.type) && !isReference === !other.isReference;
  });

/**
 * A library's class and all its ancestors, the nearest first.
 * @type {(library: LibraryClass) => LibraryClass[]}
 */
export const lineageOf = (library) => [library, ...(library.parents ?? []).flatMap(lineageOf)];
