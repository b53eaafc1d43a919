/** Decides whose fault it is that no method fits a call: the program's, or the interpreter's. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { lineageOf } from "../interpreter/types.js";
import { isObject, mayBeMisinferred } from "./conversions.js";
import { isEnum, isPrimitive } from "./values.js";

/** @import { Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/** The interpreter has every overload of these. */
const COMPLETE_METHODS = [
  /<.*\.(add|get|set|put|push)$/,
  /^Print(Stream|Writer)\.print(ln)?$/,
  /^String\w*\.(length|charAt|setCharAt|substring)$/,
  /^Math\.(abs|min|max|pow)$/,
];
/** Learners borrow these from other classes. Where the interpreter lacks one, so does Java. */
const BORROWED_METHOD =
  /^(String(Builder|Buffer)?|\w*(List|Set)<.*)\.(length|size|push|pop|append|charAt|get|set|add)$/;

/**
 * The names of the methods that the interpreter has for a library's class.
 * @type {(type: Type) => string[]}
 */
function methodNamesOf({ library }) {
  const classes = library ? lineageOf(library) : [];
  const signatures = classes.flatMap(({ methods, statics }) =>
    Object.keys({ ...methods, ...statics }),
  );
  return signatures.map((signature) => signature.split("(")[0]);
}

/** @type {(type: Type, name: string, values: Expression[]) => boolean} */
function hasWrongArguments(type, name, values) {
  const isUncertain = (/** @type {Expression} */ value) =>
    value.type.kind === "unknown" || isObject(value.type) || mayBeMisinferred(value);
  if (values.some(isUncertain)) return false;
  const method = `${type.name}.${name}`;
  // An array of objects can be filled with anything, as far as the compiler is concerned.
  const first = values[0]?.type;
  if (method === "Arrays.fill") return first?.kind === "array" && isPrimitive(first.of);
  return COMPLETE_METHODS.some((it) => it.test(method));
}

/** @type {(type: Type, name: string) => boolean} */
function lacksMethod(type, name) {
  if (isPrimitive(type) || type.kind === "array") return true;
  if (type.own) return name !== "clone" && !isEnum(type);
  const hasWrongCase = methodNamesOf(type).some((it) => it.toLowerCase() === name.toLowerCase());
  return hasWrongCase || BORROWED_METHOD.test(`${type.name}.${name}`);
}

/** @type {(node: Node, type: Type, values: Expression[]) => never} */
export function refuseCall(node, type, values) {
  const name = node.fields.name.text;
  if (methodNamesOf(type).includes(name)) {
    const types = values.map((it) => it.type.name).join(", ");
    if (hasWrongArguments(type, name, values)) compileError(node, "noOverload", { name, types });
  } else if (lacksMethod(type, name)) {
    compileError(node, "noMember", { name, type: type.name });
  }
  unsupported(node, `${type.library?.name ?? type.name}.${name}`);
}
