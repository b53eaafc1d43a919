/** Small pieces of JavaScript that many translations are made of. */
import { Pointer } from "./memory.js";
import { cellCountCode } from "./primitives.js";

/** @import { Code, Expression, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** Works out each in turn, and gives the last. @type {(...codes: Code[]) => Code} */
export const inOrder = (...codes) => `(${codes.join(", ")})`;

/** @type {(t: Translator, cells: Code, at?: Code) => Code} */
export const pointerCode = (t, cells, at = "0") => `new ${t.link(Pointer)}(${cells}, ${at})`;

/**
 * An expression whose value isn't used isn't read, so it may have none.
 * @type {(value: Expression) => Code}
 */
export const discardedCode = ({ place, code }) => (place ? inOrder(...place.setup, "0") : code);

/**
 * A `Pointer` to a value. One that has no place is given a cell.
 * @type {(t: Translator, value: Expression) => Code}
 */
export function addressCode(t, { type, place, code }) {
  if (type.kind === "array") return code;
  if (!place) return pointerCode(t, `[${code}]`);
  return inOrder(...place.setup, pointerCode(t, place.cells, place.at));
}

/**
 * The place that a `Pointer` is known to lead to.
 * @type {(t: Translator, node: Node, type: Type, code: Code) => Expression}
 */
export function referred(t, node, type, code) {
  if (type.kind === "array") return { node, type, code };
  const pointer = t.temporary();
  const place = { setup: [`${pointer} = ${code}`], cells: `${pointer}.cells`, at: `${pointer}.at` };
  return t.placed(node, type, place);
}

/** A pointer past the last element of a C array. @type {(array: Expression) => Code} */
export const endCode = ({ type, code }) => `${code}.plus(${cellCountCode(type)})`;
