/** The parameters of functions and lambdas. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { Scope } from "../interpreter/scope.js";
import { pointerTo } from "../interpreter/types.js";
import { described } from "./declarators.js";
import { isCpp } from "./standard.js";

/** @import { Code, Parameter } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { Declared } from "./declarators.js" */

/** @typedef {(parameter: Parameter, at: number) => Parameter} Adjust */

/** @type {(node: Node, about: Declared) => Parameter} */
function parameterOf(node, { name, type, isConst, isReference, takesTemporary }) {
  const common = { name: name?.text, defaultValue: node.fields.default_value };
  // A parameter that is written as an array is a pointer.
  if (type.kind === "array" && !isReference)
    return { ...common, type: pointerTo(type.of, isConst) };
  return { ...common, type, isConst, isReference, takesTemporary };
}

/**
 * Declares parameters in the present scope, and gives the code that fills them. `adjust` may change
 * each first.
 * @type {(t: Translator, list?: Node, adjust?: Adjust) => { parameters: Parameter[], code: Code }}
 */
export function declareParameters(t, list, adjust) {
  if (list?.has("...")) unsupported(list);
  const nodes = list?.children.filter(({ text }) => text !== "void") ?? [];
  const parameters = [];
  const steps = [];
  for (const [at, node] of nodes.entries()) {
    if (!node.fields.type) unsupported(node.parent ?? node);
    const about = described(t, node);
    const hasVariableLength = about.setup.length > 0;
    if (hasVariableLength && isCpp(t)) compileError(about.name ?? node, "globalLength");
    const written = parameterOf(node, about);
    const parameter = adjust?.(written, at) ?? written;
    parameters.push(parameter);
    if (!about.name) continue;
    const { type, isConst, isReference } = parameter;
    const variable = t.declare(about.name, type, { isConst, isReference });
    t.body.parameters.push(variable);
    const target = isReference ? variable.id : `${variable.id}[0]`;
    steps.push(...about.setup, `${target} = passed[${at}]`);
  }
  return { parameters, code: `${steps.join(";")};` };
}

/**
 * One parameter's length may name another, so they need a scope even here.
 * @type {(t: Translator, list?: Node) => Parameter[]}
 */
export function parametersOf(t, list) {
  const body = t.newBody({ node: t.body.node, name: "", outer: t.body });
  return t.within(new Scope(t.scope), body, () => declareParameters(t, list).parameters);
}
