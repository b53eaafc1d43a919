/** Lambdas and method references. They are translated once their use has shown their type. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { stepCode } from "../interpreter/recording.js";
import { overloadsIn } from "../interpreter/signatures.js";
import { functionType, newType, VOID } from "../interpreter/types.js";
import { boxed } from "./conversions.js";
import { checkFlow } from "./flow.js";
import { classBefore } from "./members.js";
import { methodKey, OBJECT } from "./types.js";
import { declareParameter } from "./variables.js";

/** @import { Body, Callable, Code, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { JavaDialect } from "./dialect.js" */

const LAMBDA = newType("deferred", "a lambda");

/**
 * What follows the arrow. If the lambda's result isn't known yet, this shows it.
 * @type {(t: Translator, node: Node) => Code}
 */
function bodyCode(t, node) {
  const { body } = t;
  if (node.type === "block") {
    const code = t.statement(node);
    checkFlow(node, body);
    return code;
  }
  let value = t.expression(node);
  if (!body.result || body.result.of?.kind === "unknown") {
    value = boxed(t, value);
    body.result = value.type;
  } else if (body.result.kind !== "void") {
    value = t.convert(value, body.result);
  }
  return `${stepCode(t, node.line)} return ${value.code};`;
}

/** @type {(t: Translator, node: Node, type: Type) => Expression | undefined} */
function translated(t, node, type) {
  const list = node.fields.parameters;
  const parameters = list.type === "identifier" ? [list] : list.children;
  const names = parameters.map((it) => it.fields.name ?? it);
  if (type.kind !== "function" || names.length !== type.parameters.length) return undefined;

  const outer = t.body;
  const { owner, hasSelf } = outer;
  const result = type.of.kind === "unknown" ? undefined : type.of;
  const types = type.parameters.map((it) => (it.type.kind === "unknown" ? OBJECT : it.type));
  const about = { node, name: "(a lambda)", result, owner, hasSelf, outer };
  const bind = () => names.map((name, at) => declareParameter(t, name, types[at])).join("");
  t.noteCall(outer.node, node);
  const code = t.functionCode(about, bind, () => bodyCode(t, node.fields.body));
  const body = /** @type {Body} */ (t.bodies.findLast((it) => it.node === node));

  // A variable's one cell serves every round of a loop, so the lambda needs a copy.
  const ids = [...body.captured.keys()].map(({ id }) => id);
  const copies = ids.map((id) => `[${id}[0]]`);
  const closure = `((${ids}) => ${code})(${copies})`;
  return { node, type: functionType(body.result ?? VOID, type.parameters), code: closure };
}

/**
 * A lambda may use a local variable only if that is never changed.
 * @param {Body[]} bodies
 */
export function checkCaptures(bodies) {
  for (const [variable, use] of bodies.flatMap(({ captured }) => [...captured])) {
    const declarator = variable.node.parent;
    const isSetLater = declarator?.type === "variable_declarator" && !declarator.fields.value;
    if (variable.isChanged && !isSetLater)
      compileError(use, "changedCapture", { name: variable.name });
  }
}

/** @type {(t: Translator, type: Type, name: string) => Callable[]} */
function staticMethodsOf(t, type, name) {
  const own = type.own?.members.names.get(methodKey(name));
  if (own?.kind === "functions") return own.overloads.filter((it) => !it.isMethod);
  return overloadsIn(type.library?.statics ?? {}, name, t.dialect);
}

/**
 * The call that `Type::method` or `object::method` is short for, with these arguments.
 * @type {(t: Translator, node: Node, names: string[]) => string}
 */
function callText(t, node, names) {
  const [before] = node.children;
  const method = node.parts[node.parts.length - 1].text;
  if (method === "new") {
    if (before.text.includes("[]")) return `new ${before.text.replace("[]", `[${names}]`)}`;
    const diamond = before.text.endsWith("List") ? "<>" : "";
    return `new ${before.text}${diamond}(${names})`;
  }
  const type = before.type.endsWith("_type") ? OBJECT : classBefore(t, before);
  const takesAll = (/** @type {Callable} */ { parameters }) =>
    parameters.filter((it) => !it.implicit).length === names.length;
  if (!type || staticMethodsOf(t, type, method).some(takesAll))
    return `${before.text}.${method}(${names})`;
  const [object, ...rest] = names;
  return `${object}.${method}(${rest})`;
}

/** @type {ExpressionHandler} */
export function lambda(t, node) {
  return { node, type: LAMBDA, code: "null", adapt: (type) => translated(t, node, type) };
}

/** @type {ExpressionHandler} */
export function methodReference(t, node) {
  const { parseExpression } = /** @type {JavaDialect} */ (t.dialect);
  /** @param {Type} type */
  function adapt(type) {
    if (type.kind !== "function") unsupported(node);
    const names = type.parameters.map(() => `$${t.newId()}`);
    const text = `(${names}) -> ${callText(t, node, names)}`;
    return translated(t, parseExpression(text, node.line), type);
  }
  return { node, type: LAMBDA, code: "null", adapt };
}
