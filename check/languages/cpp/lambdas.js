/** Lambdas, with their captures by reference and by copy. */
import { describedType } from "../c/declarators.js";
import { bodyCode } from "../c/functions.js";
import { copy, referenceTo } from "../c/memory.js";
import { declareParameters, parametersOf } from "../c/parameters.js";
import { AUTO } from "../c/primitives.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { functionType, VOID } from "../interpreter/types.js";

/** @import { Adjust } from "../c/parameters.js" */
/** @import { Body, Code, ExpressionHandler, Variable } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/**
 * The variables that a lambda uses and captures by copy.
 * @type {(list: Node, body: Body) => Variable[]}
 */
function copiedVariables(list, { captured }) {
  const written = list.text.slice(1, -1).replace(/\s/g, "").split(",");
  if (!written.every((it) => /^[&=]?\w*$/.test(it))) unsupported(list);
  const copied = [];
  for (const [variable, use] of captured) {
    const { name, constant } = variable;
    if (written.includes(`&${name}`)) continue;
    if (written.includes(name) || written.includes("=")) copied.push(variable);
    else if (!written.includes("&") && constant === undefined)
      compileError(use, "notCaptured", { name });
  }
  return copied;
}

/**
 * Only a `mutable` lambda may change its copies.
 * @type {(node: Node, copied: Variable[]) => void}
 */
function checkUnchanged(node, copied) {
  if (node.fields.declarator?.has("mutable")) return;
  for (const { type, children } of node.descendants()) {
    const isChange = type === "assignment_expression" || type === "update_expression";
    if (isChange && copied.some(({ name }) => name === children[0].text))
      compileError(children[0], "constant");
  }
}

/**
 * A new cell, or for a reference a pointer to one.
 * @type {(t: Translator, variable: Variable) => Code}
 */
function copyCode(t, { id, isReference, type, node }) {
  if (!isReference) return t.call(copy, id);
  if (type.kind === "array") unsupported(node);
  return t.call(referenceTo, t.call(copy, `${id}.cells[${id}.at]`));
}

/**
 * Gives a lambda its own cells for what it captures by copy.
 * @type {(t: Translator, node: Node, body: Body, code: Code) => Code}
 */
function withCopies(t, node, body, code) {
  const copied = copiedVariables(node.fields.captures, body);
  checkUnchanged(node, copied);
  const ids = copied.map(({ id }) => id);
  const cells = copied.map((variable) => copyCode(t, variable));
  return `((${ids.join(", ")}) => ${code})(${cells.join(", ")})`;
}

/** @type {(run: Function) => Function} */
function passingItself(run) {
  /** @type {(...passed: unknown[]) => unknown} */
  const bound = (...passed) => run(bound, ...passed);
  return bound;
}

/** The variable that a lambda is given to names it in the stack. @param {Node} node */
function nameOf({ parent }) {
  const target = parent?.fields.declarator ?? parent?.fields.left;
  return target?.type === "identifier" ? target.text : "(a lambda)";
}

/** @type {ExpressionHandler} */
export function lambda(t, node) {
  const { declarator, body: block } = node.fields;
  const list = declarator?.fields.parameters;
  const trailing = declarator?.child("trailing_return_type");
  const result = trailing && describedType(t, trailing.children[0]);
  const parameters = parametersOf(t, list);

  // A first parameter that is `auto` is the lambda itself, so that it can recurse.
  const [first, ...rest] = parameters;
  const takesItself = first?.type === AUTO && block.text.includes(`${first.name}(`);
  const ordinary = takesItself ? rest : parameters;
  if (ordinary.some(({ type }) => type === AUTO)) unsupported(list);
  const type = functionType(result ?? VOID, ordinary);
  const itself = { type, name: first?.name };
  // If that parameter is written with `this`, no call passes it.
  const passesItself = takesItself && /^\(\s*this\b/.test(list.text);
  if (takesItself && !passesItself) type.parameters = [itself, ...ordinary];

  /** The lambda's own, once `bind` has run. */
  let body = t.body;
  /** @type {Adjust} */
  const withItself = (parameter, at) => (takesItself && at === 0 ? itself : parameter);
  function bind() {
    body = t.body;
    const { code } = declareParameters(t, list, withItself);
    if (takesItself) t.noteCall(body.parameters[0].node, node);
    return code;
  }
  const { owner, hasSelf } = t.body;
  const about = { node, name: nameOf(node), result, owner, hasSelf, outer: t.body };
  t.noteCall(t.body.node, node);
  let code = t.functionCode(about, bind, () => bodyCode(t, block));
  type.of = body.result ?? VOID;
  if (passesItself) code = t.call(passingItself, code);
  return { node, type, code: withCopies(t, node, body, code) };
}
