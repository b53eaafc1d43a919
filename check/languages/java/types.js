/** Java's types: the primitives, and how a name in the program finds its class. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { parseType, substituted } from "../interpreter/signatures.js";
import {
  arrayOf,
  DOUBLE,
  FLOAT,
  INT,
  integerType,
  LONG,
  libraryType,
  newType,
  UNKNOWN,
  VOID,
} from "../interpreter/types.js";
import { CLASSES, FUNCTION_TYPES } from "./library/index.js";
import { boxName, isPrimitive } from "./values.js";

/** @import { LibraryClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

export const BOOLEAN = newType("boolean", "boolean", { bits: 1 });
export const CHAR = integerType("char", 16, false);
const BYTE = integerType("byte", 8);
export const SHORT = integerType("short", 16);
/** Each can be widened to those after it. */
export const WIDENING = [BYTE, SHORT, INT, LONG, FLOAT, DOUBLE];
const PRIMITIVES = new Map([...WIDENING, CHAR, BOOLEAN, VOID].map((type) => [type.name, type]));

/** @type {(name: string, typeArguments?: Type[]) => Type} */
export const classNamed = (name, typeArguments = []) =>
  libraryType(/** @type {LibraryClass} */ (CLASSES.get(name)), typeArguments);

export const OBJECT = classNamed("Object");
export const STRING = classNamed("String");
/** A `String` that a library's function takes or gives as JavaScript's own. */
export const TEXT = classNamed("String");

/** @type {(name: string, typeArguments: Type[]) => Type} */
export function signatureType(name, typeArguments) {
  if (name === "text") return TEXT;
  return PRIMITIVES.get(name) ?? classNamed(name, typeArguments);
}

/** @type {(type: Type) => Type} */
export const boxedType = (type) => (isPrimitive(type) ? classNamed(boxName(type)) : type);
/** @type {(type: Type) => Type | undefined} */
export const unboxedType = ({ library }) =>
  library && [...PRIMITIVES.values()].find((it) => boxName(it) === library.name);

/** Java keeps the names of variables, of methods and of types apart. */
export const typeKey = (/** @type {string} */ name) => `type ${name}`;
export const methodKey = (/** @type {string} */ name) => `${name}()`;

/** Classes of the library that exercises use now and then, and that the interpreter lacks. */
const OTHER_CLASSES =
  /^(Optional\w*|PriorityQueue|Hashtable|Locale|Date|Runtime|Big\w+|Atomic\w+|File\w*|\w+(Stream|Exception|Error))$/;
const WINDOW_PACKAGES = /^(javax\.swing|java\.awt|javafx|java\.applet|processing)\b/;

/**
 * A class that is neither the program's nor in the interpreter's library.
 * @type {(t: Translator, node: Node, name: string) => never}
 */
export function unknownClass(t, node, name) {
  const window = [node.text, ...t.imports].find((it) => WINDOW_PACKAGES.test(it));
  if (window) unsupported(node, window, "needsWindow");
  const isImported = [...t.imports].some((it) => it.startsWith("java") && it.endsWith(`.${name}`));
  if (/^javax?\./.test(node.text) || isImported || OTHER_CLASSES.test(name)) unsupported(node);
  const ownKeys = t.scope.chain().flatMap(({ names }) => [...names.keys()]);
  const known = [...CLASSES.keys(), ...ownKeys.map((key) => key.replace(typeKey(""), ""))];
  const hasWrongCase = known.some((it) => it.toLowerCase() === name.toLowerCase());
  const isNamedLikeVariable = /^[a-z]|^[A-Z_]+$/.test(name);
  if (hasWrongCase || isNamedLikeVariable) compileError(node, "undeclared", { name });
  // It may be in the library, or in another file of the program.
  unsupported(node, name, "needsModule");
}

/** @type {(t: Translator, node: Node, name: string, inPackage: string) => void} */
function checkImported({ imports }, node, name, inPackage) {
  const written = name === "Entry" && node.text.includes("Map") ? "Map" : name;
  const candidates = [`${inPackage}.*`, `${inPackage}.${written}`, `${inPackage}.Map.${written}`];
  const isImported =
    inPackage === "java.lang" ||
    node.text.startsWith("java.") ||
    candidates.some((it) => imports.has(it));
  if (isImported) return;
  if ([...imports].some((it) => it.endsWith(`.${name}`))) unsupported(node);
  compileError(node, "needsImport", { name, path: `${inPackage}.${written}` });
}

/**
 * The program's own type that `Board` or `Game.Board` stands for.
 * @type {(t: Translator, names: string[]) => Type | undefined}
 */
function ownTypeAt(t, names) {
  const [name, outerName] = [...names].reverse();
  const scope = outerName ? ownTypeAt(t, [outerName])?.own?.members : t.scope;
  const meaning = scope?.find(typeKey(name));
  return meaning?.kind === "type" ? meaning.type : undefined;
}

/**
 * The class that a name such as `Board`, `Map.Entry` or `java.util.List` stands for.
 * @type {(t: Translator, node: Node, typeArguments?: Type[]) => Type | undefined}
 */
export function classAt(t, node, typeArguments = []) {
  const names = node.text.split(/\s*\.\s*/);
  const name = names[names.length - 1];
  const own = ownTypeAt(t, names);
  if (own) return own;

  const functional = FUNCTION_TYPES.get(name);
  if (functional) {
    const { methodName, signature, inPackage = "java.util.function" } = functional;
    checkImported(t, node, name, inPackage);
    const [A, B, C] = typeArguments;
    const type = substituted(parseType(signature, t.dialect), { A, B, C }, OBJECT);
    return { ...type, name, methodName };
  }
  const library = CLASSES.get(name);
  if (!library) return undefined;
  checkImported(t, node, name, `${library.package}`);
  const filled = library.typeParameters.map((_, at) => typeArguments[at] ?? UNKNOWN);
  return libraryType(library, filled);
}

/** @type {(type: Type, dimensions?: Node) => Type} */
export function withDimensions(type, dimensions) {
  const brackets = dimensions?.text.match(/\[/g) ?? [];
  return brackets.reduce((inner) => arrayOf(inner), type);
}

/**
 * `?` or `? extends Type`.
 * @type {(t: Translator, node: Node) => Type}
 */
function wildcardType(t, node) {
  if (node.children.length === 0) return UNKNOWN;
  if (!node.has("extends")) unsupported(node);
  return { ...typeOf(t, node.children[0]), isBound: true };
}

/** @type {(t: Translator, node: Node) => Type} */
export function typeOf(t, node) {
  if (node.type === "array_type")
    return withDimensions(typeOf(t, node.fields.element), node.fields.dimensions);
  if (node.type === "wildcard") return wildcardType(t, node);
  const primitive = PRIMITIVES.get(node.text);
  if (primitive) return primitive;

  const [name, list] = node.type === "generic_type" ? node.children : [node];
  const typeArguments = list?.children.map((it) => typeOf(t, it));
  const unboxed = typeArguments?.find(isPrimitive);
  if (unboxed)
    compileError(node, "primitiveArgument", { found: unboxed.name, wanted: boxName(unboxed) });
  return classAt(t, name, typeArguments) ?? unknownClass(t, name, name.text.replace(/.*\./, ""));
}
