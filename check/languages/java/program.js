/** A whole Java file: its imports, its classes, and the ways to start it. */
import { machine } from "../interpreter/machine.js";
import { Scope } from "../interpreter/scope.js";
import { INT } from "../interpreter/types.js";
import { declareClasses, declareInterfaces, declareMembers, methodsIn } from "./classes.js";
import { checkClass, checkNames, checkTopLevel } from "./declaration-rules.js";
import { checkCaptures } from "./lambdas.js";
import { defineFields, defineMethods, defineStatics } from "./methods.js";
import { toJson } from "./snapshot.js";
import { methodKey, typeKey } from "./types.js";
import { isEnum, newString } from "./values.js";

/** @import { Callable, Code, Dialect, Program } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { OwnType } from "./classes.js" */
/** @import { JavaDialect } from "./dialect.js" */

/** LeetCode and its like supply these, for a file that has no `main`. */
const SUPPLIED_IMPORTS = ["java.util.*", "java.util.function.*", "java.util.stream.*", "java.io.*"];

/** @param {Translator} t */
function supplyImports(t) {
  for (const path of SUPPLIED_IMPORTS) t.imports.add(path);
}

/** @type {(t: Translator, root: Node) => void} */
function readImports(t, root) {
  for (const { text } of root.children.filter(({ type }) => type === "import_declaration")) {
    const path = text.replace(/^import\s+|\s*;$/g, "");
    t.imports.add(path.replace(/\s*\.\s*/g, "."));
  }
  const methods = root.descendants().filter(({ type }) => type === "method_declaration");
  const hasMain = methods.some(({ fields }) => fields.name.text === "main");
  const hasBareMethods = methods.some(({ parent }) => parent === root);
  if (!hasMain || hasBareMethods) supplyImports(t);
}

const takesOnlyNumbers = (/** @type {Callable} */ { parameters }) =>
  parameters.every(({ type }) => type.kind === "integer" && type.bits >= 32);

/** @type {(name: string, callable: Callable) => Program["entries"][number]["signature"]} */
function signatureOf(name, { parameters }) {
  return { name, required: parameters.map((it) => it.name ?? ""), optional: [] };
}

/**
 * A method as a way to start the program, if numbers are enough to call it.
 * @type {(callable: Callable) => Program["entries"]}
 */
function entriesFor(callable) {
  const { name, owner, isMethod, node } = callable;
  if (!node || !takesOnlyNumbers(callable) || /^(main|toString|hashCode)$/.test(name)) return [];
  const signature = signatureOf(name, callable);
  if (!isMethod) return [{ callable, signature, owner: null }];
  if (!owner?.own || owner.own.outer || isEnum(owner)) return [];
  const maker = owner.own.constructors.find(takesOnlyNumbers);
  return maker ? [{ callable, signature, owner: signatureOf(`new ${owner.name}`, maker) }] : [];
}

/**
 * A call may name any class, and any static method without its class.
 * @type {(t: Translator, classes: OwnType[]) => Scope}
 */
function callScope(t, classes) {
  const scope = new Scope(t.globals);
  for (const type of classes) {
    scope.names.set(typeKey(type.name), { kind: "type", type });
    for (const method of methodsIn(type).filter(({ isMethod }) => !isMethod))
      scope.overloads(type.own.node, methodKey(method.name)).push(method);
  }
  return scope;
}

/**
 * Code for a call's value as JSON. `n` is the size.
 * @type {(t: Translator, classes: OwnType[], text: string, size: number) => Code}
 */
function callCode(t, classes, text, size) {
  const node = /** @type {JavaDialect} */ (t.dialect).parseExpression(text, 0);
  supplyImports(t);
  return t.within(callScope(t, classes), t.top, () => {
    const { id } = t.declare(node, INT, { name: "n" });
    const { type, code } = t.expression(node);
    const result = type.kind === "void" ? `void ${code}` : t.call(toJson, code, t.link(type));
    return `(${id}[0] = ${size}, ${result})`;
  });
}

/** @param {boolean} areRead */
function commandLine(areRead) {
  if (areRead) machine.recorder.facts.readArguments = true;
  return machine.arguments().map((word) => newString(word));
}

/** @type {(t: Translator, classes: OwnType[], main: Callable) => Code} */
function startCode(t, classes, { id, node, parameters: [parameter], isMethod, owner }) {
  // Since Java 25, `main` need not be static.
  if (isMethod) {
    const passed = parameter ? "new String[0]" : "";
    return callCode(t, classes, `new ${owner?.name}().main(${passed})`, 0);
  }
  const areRead = !!node?.fields.body.descendants().some(({ text }) => text === parameter?.name);
  return `${id}(${t.call(commandLine, `${areRead}`)})`;
}

const isMain = (/** @type {Callable} */ { name, parameters }) =>
  name === "main" &&
  parameters.length <= 1 &&
  parameters.every(({ type }) => type.name.startsWith("String"));

/** @type {Dialect["program"]} */
export function program(t, root) {
  checkNames(root);
  readImports(t, root);
  const classes = declareClasses(root, t.globals);
  /** @param {(t: Translator, type: OwnType) => void} step */
  function inEachClass(step) {
    for (const type of classes) t.within(type.own.members, t.top, () => step(t, type));
  }
  inEachClass(declareInterfaces);
  inEachClass(declareMembers);
  for (const type of classes) checkClass(type);

  const methods = classes.flatMap(methodsIn);
  const mains = methods.filter(isMain);
  const main = mains.find(({ owner }) => owner?.own?.node.has("public")) ?? mains.at(0);
  const hasBareMain = mains.some(({ node }) => node?.parent === root);
  if (main && !hasBareMain) checkTopLevel(root);

  // Fields come before the methods, which need to know the constants among them.
  inEachClass(defineStatics);
  inEachClass(defineFields);
  inEachClass(defineMethods);
  checkCaptures(t.bodies);
  return {
    main,
    start: main && startCode(t, classes, main),
    entries: methods.flatMap(entriesFor),
    call: (text, size) => callCode(t, classes, text, size),
  };
}
