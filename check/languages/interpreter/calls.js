/** Chooses among a function's overloads, and calls the one that fits best. */
import { compileError } from "./halt.js";
import { changing } from "./recording.js";
import { bind, substituted } from "./signatures.js";
import { arrayOf, UNKNOWN } from "./types.js";

/** @import { Callable, Code, Expression, Member, Parameter } from "./model.js" */
/** @import { Bindings } from "./signatures.js" */
/** @import { Node } from "./syntax.js" */
/** @import { Translator } from "./translator.js" */

/** @typedef {{ callable: Callable, values: Expression[], bindings: Bindings, isSpread: boolean, rank: number }} Match */

/** The commonest of the libraries' functions that change nothing. */
const READING =
  /^(abs|min|max|size|length|get|at|charAt|contains\w*|count|find|begin|end|equals|operator[=!]=)$/;
/** An overload with `...` is chosen only if no other fits. */
const SPREAD_RANK = 1000;

/**
 * A parameter with its type parameters filled in. Only a library's function has any.
 * @type {(callable: Callable, parameter: Parameter, bindings: Bindings) => Parameter}
 */
const bound = ({ run }, parameter, bindings) =>
  run ? { ...parameter, type: substituted(parameter.type, bindings, UNKNOWN) } : parameter;

/**
 * Unless it `isSpread`, a last parameter with `...` takes one whole array.
 * @type {(t: Translator, callable: Callable, values: Expression[], given: Bindings, isSpread: boolean) => Match | undefined}
 */
function tryOverload(t, callable, values, given, isSpread) {
  const written = callable.parameters.filter(({ implicit }) => !implicit);
  const parameters = written.map((it) =>
    it.isVariadic && !isSpread ? { type: arrayOf(it.type) } : it,
  );
  const needed = parameters.filter((it) => !it.defaultValue && !it.isVariadic).length;
  if (values.length < needed || (!isSpread && values.length > parameters.length)) return undefined;
  const bindings = { ...given };
  let rank = isSpread ? SPREAD_RANK : 0;
  for (const [at, value] of values.entries()) {
    const parameter = parameters[Math.min(at, parameters.length - 1)];
    const isOpen = parameter.type.kind === "variable" && !parameter.isReference;
    bind(parameter.type, isOpen ? t.dialect.typeArgument(value.type) : value.type, bindings);
    rank += t.dialect.rank(t, value, bound(callable, parameter, bindings));
  }
  return rank < Infinity ? { callable, values, bindings, isSpread, rank } : undefined;
}

/** @type {(t: Translator, overloads: Callable[], values: Expression[], bindings?: Bindings) => Match | undefined} */
export function bestMatch(t, overloads, values, bindings = {}) {
  const matches = overloads.flatMap((callable) => {
    const attempt = (/** @type {boolean} */ isSpread) =>
      tryOverload(t, callable, values, bindings, isSpread) ?? [];
    if (!callable.parameters.some(({ isVariadic }) => isVariadic)) return attempt(false);
    return t.dialect.takesArrayForDots ? [attempt(false), attempt(true)].flat() : attempt(true);
  });
  return matches.sort((a, b) => a.rank - b.rank).at(0);
}

/**
 * Says why none of the program's own overloads fits.
 * @type {(t: Translator, node: Node, overloads: Callable[], values: Expression[]) => never}
 */
export function noMatch(t, node, overloads, values) {
  const [{ name, parameters }] = overloads;
  if (overloads.length === 1 && parameters.length !== values.length)
    compileError(node, "argumentCount", { name, wanted: parameters.length, found: values.length });
  if (overloads.length === 1) {
    // Passing the argument that doesn't fit throws an error that names it.
    for (const [at, value] of values.entries())
      t.dialect.pass(t, value, parameters[at], overloads[0]);
  }
  compileError(node, "noOverload", { name, types: values.map(({ type }) => type.name).join(", ") });
}

/** @type {(t: Translator, node: Node, member: Member & { name: string }) => void} */
export function checkAccess(t, node, { owner, isPrivate, name }) {
  // A call that Check makes is on line 0, and may reach anything.
  if (!isPrivate || !owner?.own || node.line === 0) return;
  // All that is in one top-level class may use that class's private members.
  if (isInFriend(t.body, owner.own.friends ?? [])) return;
  const outermost = owner.own.members.chain().at(-2);
  if (!t.scope.chain().some((scope) => scope === outermost || scope === owner.own?.members))
    compileError(node, "private", { name, owner: owner.name });
}

const hasSideEffects = (/** @type {Expression} */ { node }) =>
  node.descendants().some(({ type }) => /^(call|update|assignment)_expression$/.test(type));

/**
 * Code for each argument. A lambda's result may bind a type parameter.
 * @type {(t: Translator, node: Node, match: Match) => Code[]}
 */
function argumentCodes(t, node, { callable, values, bindings, isSpread }) {
  return callable.parameters.map((written, at) => {
    const parameter = bound(callable, written, bindings);
    const { type, implicit, isVariadic, defaultValue } = parameter;
    if (implicit) return t.dialect.implicit(t, node, parameter);
    if (isVariadic && isSpread) return t.dialect.passVariadic(t, values.slice(at), type);
    if (isVariadic) return values[at].code;
    let value = values[at];
    if (defaultValue && !value)
      value = t.within(callable.scope ?? t.scope, t.body, () => t.expression(defaultValue));
    value = value.adapt?.(type) ?? value;
    if (type.kind === "function") bind(written.type, value.type, bindings);
    return t.dialect.pass(t, value, parameter, callable);
  });
}

/**
 * `self` is code for a method's object.
 * @type {(t: Translator, node: Node, match: Match, self?: Code) => Expression}
 */
export function callMatch(t, node, match, self) {
  const { callable, values, bindings } = match;
  checkAccess(t, node, callable);
  callable.use ??= node;
  if (callable.node) t.noteCall(t.body.node, callable.node);

  let codes = argumentCodes(t, node, match);
  const steps = [];
  let object = callable.isMethod ? self : undefined;
  if (object) {
    const saved = t.temporary();
    steps.push(`${saved} = ${object}`);
    object = saved;
  }
  // In C++, an operator's left side comes first, as in `cout << f() << g()`.
  const isReversed = t.dialect.isRightToLeft && !callable.name.startsWith("operator");
  if (isReversed && values.length > 1 && values.some(hasSideEffects)) {
    const saved = codes.map(() => t.temporary());
    steps.push(...codes.map((code, at) => `${saved[at]} = ${code}`).reverse());
    codes = saved;
  }
  const target = callable.run ? t.link(callable.run) : callable.id;
  const call = `${target}(${[...(object ? [object] : []), ...codes].join(", ")})`;
  steps.push(callable.run && !READING.test(callable.name) ? changing(t, call) : call);
  const result = callable.run ? substituted(callable.result, bindings, UNKNOWN) : callable.result;
  return t.dialect.result(t, node, { ...callable, result }, `(${steps.join(", ")})`, object);
}

/**
 * Calls one of the program's own functions.
 * @type {(t: Translator, node: Node, overloads: Callable[], values: Expression[], self?: Code) => Expression}
 */
export function callOwn(t, node, overloads, values, self) {
  const match = bestMatch(t, overloads, values) ?? noMatch(t, node, overloads, values);
  if (match.callable.isMethod && !self)
    compileError(node, "needsObject", { name: match.callable.name });
  return callMatch(t, node, match, self);
}

/**
 * Calls a lambda, or a variable that holds one.
 * @type {(t: Translator, node: Node, target: Expression, values: Expression[]) => Expression}
 */
export function callValue(t, node, { type, code, variable }, values) {
  const name = variable?.name ?? node.text;
  const callable = { name, parameters: type.parameters, result: type.of, id: code };
  return callOwn(t, node, [{ ...callable, node: variable?.node }], values);
}

/** @type {(body: import("./model.js").Body, friends: string[]) => boolean} */
function isInFriend({ name, owner, outer }, friends) {
  if (outer) return isInFriend(outer, friends);
  return friends.includes(owner?.name ?? name);
}
