/** A whole Java file: its imports, its classes, and the ways to start it. */
import { machine } from "../interpreter/machine.js";
import { Scope } from "../interpreter/scope.js";
import { INT } from "../interpreter/types.js";
import {
  declareClasses,
  declareMembers,
  defineMethods,
  defineStatics,
  methodsIn,
} from "./classes.js";
import { checkCaptures } from "./lambdas.js";
import { toJson } from "./snapshot.js";
import { methodKey, typeKey } from "./types.js";
import { newString } from "./values.js";

/** @import { Callable, Code, Dialect, Program } from "../interpreter/model.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { OwnType } from "./classes.js" */
/** @import { JavaDialect } from "./dialect.js" */

/** LeetCode and its like supply these, for a file that has no `main`. */
const SUPPLIED_IMPORTS = ["util", "util.function", "util.stream", "io"].map(
  (name) => `java.${name}.*`,
);

/** The names of a method's parameters, if they are all numbers. @type {(callable: Callable) => string[] | undefined} */
const numberParameters = ({ parameters }) =>
  parameters.every(({ type }) => type.kind === "integer" && type.bits >= 32)
    ? parameters.map(({ name = "" }) => name)
    : undefined;

/** @type {(callable: Callable) => Program["entries"]} */
function entriesFor(callable) {
  const { name, owner, isMethod, node } = callable;
  const required = numberParameters(callable);
  if (!required || !node || /^(main|toString|hashCode)$/.test(name)) return [];
  const signature = { name, required, optional: [] };
  if (!isMethod) return [{ callable, signature, owner: null }];
  const maker = owner?.own?.outer
    ? undefined
    : owner?.own?.constructors.map(numberParameters).find(Boolean);
  return maker
    ? [
        {
          callable,
          signature,
          owner: { name: `new ${owner?.name}`, required: maker, optional: [] },
        },
      ]
    : [];
}

/** A call may name any class, and any static method without its class. @type {(t: Translator, classes: OwnType[]) => Scope} */
function callScope(t, classes) {
  const scope = new Scope(t.globals);
  for (const type of classes) {
    scope.names.set(typeKey(type.name), { kind: "type", type });
    for (const method of methodsIn(type).filter(({ isMethod }) => !isMethod))
      scope.overloads(type.own.node, methodKey(method.name)).push(method);
  }
  return scope;
}

/** Code for a call's value as JSON. `n` is the size. @type {(t: Translator, classes: OwnType[], text: string, size: number) => Code} */
function callCode(t, classes, text, size) {
  const node = /** @type {JavaDialect} */ (t.dialect).parseExpression(text, 0);
  for (const name of SUPPLIED_IMPORTS) t.imports.add(name);
  return t.within(callScope(t, classes), t.top, () => {
    const { id } = t.declare(node, INT, { name: "n" });
    const { type, code } = t.expression(node);
    return `(${id}[0] = ${size}, ${type.kind === "void" ? `void ${code}` : t.call(toJson, code, t.link(type))})`;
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
  if (isMethod)
    return callCode(
      t,
      classes,
      `new ${owner?.name}().main(${parameter ? "new String[0]" : ""})`,
      0,
    );
  const areRead = !!node?.fields.body.descendants().some(({ text }) => text === parameter?.name);
  return `${id}(${t.call(commandLine, `${areRead}`)})`;
}

const isMain = (/** @type {Callable} */ { name, parameters }) =>
  name === "main" &&
  parameters.length <= 1 &&
  parameters.every(({ type }) => type.name.startsWith("String"));

/** @type {Dialect["program"]} */
export function program(t, root) {
  for (const { type, text } of root.children)
    if (type === "import_declaration")
      t.imports.add(text.replace(/^import\s+|\s*;$/g, "").replace(/\s*\.\s*/g, "."));
  const hasMain = root
    .descendants()
    .some(({ type, fields }) => type === "method_declaration" && fields.name.text === "main");
  const hasBareMethods = root.children.some(({ type }) => type === "method_declaration");
  if (!hasMain || hasBareMethods) for (const name of SUPPLIED_IMPORTS) t.imports.add(name);

  const classes = declareClasses(root, t.globals);
  // Static fields come before the methods, which need to know the constants among them.
  for (const step of [declareMembers, defineStatics, defineMethods])
    for (const type of classes) t.within(type.own.members, t.top, () => step(t, type));
  checkCaptures(t.bodies);

  const methods = classes.flatMap(methodsIn);
  const mains = methods.filter(isMain);
  const main = mains.find(({ owner }) => owner?.own?.node.has("public")) ?? mains.at(0);
  return {
    main,
    start: main && startCode(t, classes, main),
    entries: methods.flatMap(entriesFor),
    call: (text, size) => callCode(t, classes, text, size),
  };
}
