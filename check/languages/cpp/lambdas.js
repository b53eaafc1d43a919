/** Lambdas, with their captures by reference and by copy. */
import { declareParameters, describedType, parametersOf } from "../c/declarators.js";
import { bodyCode } from "../c/functions.js";
import { copy, Pointer } from "../c/memory.js";
import { AUTO } from "../c/primitives.js";
import { compileError, unsupported } from "../interpreter/halt.js";
import { functionType, VOID } from "../interpreter/types.js";

/** @import { Body, Code, ExpressionHandler } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */

/** Gives a lambda its own cells for what it captures by copy. @type {(t: Translator, list: Node, body: Body, code: Code) => Code} */
function withCaptures(t, list, { captured }, code) {
  const written = list.text.slice(1, -1).replace(/\s/g, "").split(",");
  if (written.some((it) => !/^[&=]?\w*$/.test(it))) unsupported(list);
  const copied = [...captured].flatMap(([variable, use]) => {
    const { name, constant } = variable;
    if (written.includes(name) || (written.includes("=") && !written.includes(`&${name}`)))
      return variable;
    const isCaptured =
      written.includes("&") || written.includes(`&${name}`) || constant !== undefined;
    return isCaptured ? [] : compileError(use, "notCaptured", { name });
  });
  const isMutable = list.parent?.fields.declarator?.has("mutable");
  for (const { type, children } of isMutable ? [] : (list.parent?.descendants() ?? [])) {
    const isChange = /^(assignment|update)_expression$/.test(type);
    if (isChange && copied.some(({ name }) => name === children[0].text))
      compileError(children[0], "constant");
  }
  const copies = copied.map(({ id, isReference, type, node }) => {
    if (isReference && type.kind === "array") unsupported(node);
    return isReference
      ? `new ${t.link(Pointer)}([${t.call(copy, `${id}.cells[${id}.at]`)}], 0)`
      : t.call(copy, id);
  });
  return `((${copied.map(({ id }) => id)}) => ${code})(${copies})`;
}

/** The variable that a lambda is given to names it in the stack. @param {Node} node */
function nameOf({ parent }) {
  const target = parent?.fields.declarator ?? parent?.fields.left;
  return target?.type === "identifier" ? target.text : "(a lambda)";
}

/** @type {ExpressionHandler} */
export function lambda(t, node) {
  const { captures, declarator, body: block } = node.fields;
  const list = declarator?.fields.parameters;
  const trailing = declarator?.child("trailing_return_type");
  const result = trailing && describedType(t, trailing.children[0]);
  const parameters = parametersOf(t, list);
  // A first parameter that is `auto` is the lambda itself, so that it can recurse. After `this`, no call passes it.
  const takesItself = parameters[0]?.type === AUTO && block.text.includes(`${parameters[0].name}(`);
  const isBound = takesItself && /^\(\s*this\b/.test(list.text);
  if (parameters.slice(Number(takesItself)).some((it) => it.type === AUTO)) unsupported(list);
  const type = functionType(result ?? VOID, isBound ? parameters.slice(1) : parameters);
  const itself = { type, name: parameters[0]?.name };
  if (takesItself) parameters[0] = itself;

  const { owner, hasSelf } = t.body;
  const about = { node, name: nameOf(node), result, owner, hasSelf, outer: t.body };
  /** @type {Body} */
  let body = t.body;
  function bind() {
    body = t.body;
    const { code } = declareParameters(t, list, (it, at) =>
      takesItself && at === 0 ? itself : it,
    );
    if (takesItself) t.noteCall(body.parameters[0].node, node);
    return code;
  }
  t.noteCall(t.body.node, node);
  let code = t.functionCode(about, bind, () => bodyCode(t, block));
  type.of = body.result ?? VOID;
  if (isBound)
    code = `((run) => function bound(...passed) { return run(bound, ...passed); })(${code})`;
  return { node, type, code: withCaptures(t, captures, body, code) };
}
