/** An enum is a class, and each of its constants an object that knows its name and its position. */
import { callOwn } from "../interpreter/calls.js";
import { unsupported } from "../interpreter/halt.js";
import { argumentsOf, instanceCode } from "./invocations.js";

/** @import { Code, Type, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { OwnType } from "./classes.js" */

/** @type {(type: Type) => Node[]} */
export const constantsOf = ({ own }) =>
  own?.node.fields.body.children.filter(({ type }) => type === "enum_constant") ?? [];

/**
 * Code that makes a constant, when its enum is loaded.
 * @type {(t: Translator, type: OwnType, node: Node) => Code}
 */
export function constantCode(t, type, node) {
  if (node.fields.body) unsupported(node);
  const name = node.fields.name.text;
  const constant = { name, ordinal: constantsOf(type).indexOf(node) };
  const self = `Object.assign(${instanceCode(t, type)}, ${JSON.stringify({ constant })})`;
  const { code } = callOwn(t, node, type.own.constructors, argumentsOf(t, node), self);
  const { id } = /** @type {Variable} */ (t.scope.find(name));
  return `${id}[0] = ${code};`;
}
