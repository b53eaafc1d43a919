/** Lambdas and method references. They are translated once their use has shown their type. */
import { compileError, unsupported } from "../interpreter/halt.js";
import { stepCode } from "../interpreter/recording.js";
import { overloadsIn } from "../interpreter/signatures.js";
import { functionType, newType, VOID } from "../interpreter/types.js";
import { boxed } from "./conversions.js";
import { checkFlow } from "./flow.js";
import { classBefore } from "./members.js";
import { declareParameter } from "./statements.js";
import { methodKey, OBJECT } from "./types.js";

/** @import { Body, Expression, ExpressionHandler, Type } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */
/** @import { Translator } from "../interpreter/translator.js" */
/** @import { JavaDialect } from "./dialect.js" */

const LAMBDA = newType("deferred", "a lambda");

/** @type {(t: Translator, node: Node, type: Type) => Expression | undefined} */
function translated(t, node, type) {
  const { parameters: list, body: written } = node.fields;
  const names =
    list.type === "identifier" ? [list] : list.children.map((it) => it.fields.name ?? it);
  if (type.kind !== "function" || names.length !== type.parameters.length) return undefined;
  const { owner, hasSelf } = t.body;
  const result = type.of.kind === "unknown" ? undefined : type.of;
  /** @type {Body} */
  let body = t.body;
  function bind() {
    body = t.body;
    const types = type.parameters.map((it) => (it.type.kind === "unknown" ? OBJECT : it.type));
    return names.map((name, at) => declareParameter(t, name, types[at])).join("");
  }
  function translate() {
    if (written.type === "block") {
      const code = t.statement(written);
      checkFlow(written, body);
      return code;
    }
    const value = t.expression(written);
    const isInferred = !result || result.of?.kind === "unknown";
    const returned =
      result?.kind === "void"
        ? { ...value, type: VOID }
        : isInferred
          ? boxed(t, value)
          : t.convert(value, result);
    body.result = returned.type;
    return `${stepCode(t, written.line)} return ${returned.code};`;
  }
  t.noteCall(t.body.node, node);
  const code = t.functionCode(
    { node, name: "(a lambda)", result, owner, hasSelf, outer: t.body },
    bind,
    translate,
  );
  // A variable's one cell serves every round of a loop, so the lambda needs a copy.
  const ids = [...body.captured.keys()].map(({ id }) => id);
  const closure = `((${ids}) => ${code})(${ids.map((id) => `[${id}[0]]`)})`;
  return { node, type: functionType(body.result ?? VOID, type.parameters), code: closure };
}

/** A lambda may use a local variable only if that is never changed. @param {Body[]} bodies */
export function checkCaptures(bodies) {
  for (const [variable, use] of bodies.flatMap(({ captured }) => [...captured])) {
    const isSetLater =
      variable.node.parent?.type === "variable_declarator" && !variable.node.parent.fields.value;
    if (variable.isChanged && !isSetLater)
      compileError(use, "changedCapture", { name: variable.name });
  }
}

/** The lambda that `Type::method` or `object::method` is short for. @type {(t: Translator, node: Node, count: number) => string} */
function lambdaText(t, node, count) {
  const [before] = node.children;
  const method = node.parts[node.parts.length - 1].text;
  const names = Array.from({ length: count }, (_, at) => `$${t.newId()}${at}`);
  const lambda = (/** @type {string} */ body) => `(${names}) -> ${body}`;
  if (method === "new")
    return lambda(
      before.text.includes("[]")
        ? `new ${before.text.replace("[]", `[${names}]`)}`
        : `new ${before.text.replace(/List$/, "$&<>")}(${names})`,
    );
  const type = before.type.endsWith("_type") ? OBJECT : classBefore(t, before);
  const own = type?.own?.members.names.get(methodKey(method));
  const statics =
    own?.kind === "functions"
      ? own.overloads.filter((it) => !it.isMethod)
      : overloadsIn(type?.library?.statics ?? {}, method, t.dialect);
  const takesObject =
    type &&
    !statics.some(({ parameters }) => parameters.filter((it) => !it.implicit).length === count);
  return lambda(
    takesObject ? `${names[0]}.${method}(${names.slice(1)})` : `${before.text}.${method}(${names})`,
  );
}

/** @type {Record<string, ExpressionHandler>} */
export const LAMBDAS = {
  lambda_expression: (t, node) => ({
    node,
    type: LAMBDA,
    code: "null",
    adapt: (type) => translated(t, node, type),
  }),
  method_reference(t, node) {
    const { parseExpression } = /** @type {JavaDialect} */ (t.dialect);
    /** @param {Type} type */
    const adapt = (type) =>
      type.kind === "function"
        ? translated(
            t,
            parseExpression(lambdaText(t, node, type.parameters.length), node.line),
            type,
          )
        : unsupported(node);
    return { node, type: LAMBDA, code: "null", adapt };
  },
};
