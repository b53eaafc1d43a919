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

/** @import { LibraryClass, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

export const BOOLEAN = newType("boolean", "boolean", { bits: 1 });
export const CHAR = integerType("char", 16, false);
/** Each can be widened to those after it. */
export const WIDENING = [
  integerType("byte", 8),
  integerType("short", 16),
  INT,
  LONG,
  FLOAT,
  DOUBLE,
];
const PRIMITIVES = new Map([...WIDENING, CHAR, BOOLEAN, VOID].map((type) => [type.name, type]));

/** @type {(name: string, typeArguments?: Type[]) => Type} */
export const classNamed = (name, typeArguments = []) =>
  libraryType(/** @type {LibraryClass} */ (CLASSES.get(name)), typeArguments);

export const OBJECT = classNamed("Object");
export const STRING = classNamed("String");
/** A `String` that a library's function takes or gives as JavaScript's own. */
export const TEXT = classNamed("String");

/** @type {(name: string, typeArguments: Type[]) => Type} */
export const signatureType = (name, typeArguments) =>
  name === "text" ? TEXT : (PRIMITIVES.get(name) ?? classNamed(name, typeArguments));

/** @type {Record<string, string>} */
const BOXES = { int: "Integer", char: "Character" };
const boxName = (/** @type {Type} */ { name }) =>
  BOXES[name] ?? name[0].toUpperCase() + name.slice(1);

/** @type {(type: Type) => Type} */
export const boxedType = (type) => (type.bits ? classNamed(boxName(type)) : type);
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

/** A class that is neither the program's nor in the interpreter's library. @type {(t: Translator, node: Node, name: string) => never} */
export function unknownClass(t, node, name) {
  const window = [...t.imports].find((it) => WINDOW_PACKAGES.test(it));
  if (window) unsupported(node, window, "needsWindow");
  const isImported = [...t.imports].some((it) => it.startsWith("java") && it.endsWith(`.${name}`));
  if (node.text.startsWith("java.") || isImported || OTHER_CLASSES.test(name)) unsupported(node);
  const own = t.scope
    .chain()
    .flatMap(({ names }) => [...names.keys()].map((key) => key.replace(typeKey(""), "")));
  const isMisspelt = [...CLASSES.keys(), ...own].some(
    (it) => it.toLowerCase() === name.toLowerCase(),
  );
  if (isMisspelt || /^[a-z]|^[A-Z_]+$/.test(name)) compileError(node, "undeclared", { name });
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

/** The class that a name such as `Board`, `Map.Entry` or `java.util.List` stands for. @type {(t: Translator, node: Node, given?: Type[]) => Type | undefined} */
export function classAt(t, node, given = []) {
  const parts = node.text.split(/\s*\.\s*/);
  const name = parts[parts.length - 1];
  const outer = parts.length > 1 ? t.scope.find(typeKey(parts[parts.length - 2])) : undefined;
  const scope =
    parts.length === 1 ? t.scope : outer?.kind === "type" ? outer.type.own?.members : undefined;
  const own = scope?.find(typeKey(name));
  if (own?.kind === "type") return own.type;

  const signature = FUNCTION_TYPES.get(name);
  if (signature) {
    checkImported(
      t,
      node,
      name,
      { Runnable: "java.lang", Comparator: "java.util" }[name] ?? "java.util.function",
    );
    const [A, B, C] = given;
    return { ...substituted(parseType(signature, t.dialect), { A, B, C }, OBJECT), name };
  }
  const library = CLASSES.get(name);
  if (!library) return undefined;
  checkImported(t, node, name, `${library.package}`);
  return libraryType(
    library,
    library.typeParameters.map((_, at) => given[at] ?? UNKNOWN),
  );
}

/** @type {(type: Type, dimensions?: Node) => Type} */
export function withDimensions(type, dimensions) {
  const brackets = dimensions?.text.match(/\[/g) ?? [];
  return brackets.reduce((inner) => arrayOf(inner), type);
}

/** @type {(t: Translator, node: Node) => Type} */
export function typeOf(t, node) {
  if (node.type === "array_type")
    return withDimensions(typeOf(t, node.fields.element), node.fields.dimensions);
  if (node.type === "wildcard")
    return node.children.length === 0
      ? UNKNOWN
      : node.has("extends")
        ? { ...typeOf(t, node.children[0]), isBound: true }
        : unsupported(node);
  const primitive = PRIMITIVES.get(node.text);
  if (primitive) return primitive;
  const [name, list] = node.type === "generic_type" ? node.children : [node];
  const given = list?.children.map((it) => typeOf(t, it));
  const unboxed = given?.find(({ bits }) => bits);
  if (unboxed)
    compileError(node, "primitiveArgument", { found: unboxed.name, wanted: boxName(unboxed) });
  return classAt(t, name, given) ?? unknownClass(t, name, `${name.text.split(".").at(-1)}`);
}
