/** Static analysis of a program's source. Nodes are acorn's. */
import { fullAncestor } from "acorn-walk";

/** @import { Function as Callable, Signature, Survey } from "built:judge" */
/** @typedef {any} Node */

export const isFunction = (/** @type {Node} */ node) => /Function/.test(node?.type);

/** Each node with its ancestors, outermost first. Children come before their parents. */
export function nodesOf(/** @type {Node} */ program) {
  /** @type {[node: Node, ancestors: Node[]][]} */
  const all = [];
  fullAncestor(program, (node, _, ancestors) => all.push([node, ancestors.slice(0, -1)]));
  return all;
}

/** The names that a parameter or a declaration binds. @type {(pattern: Node) => string[]} */
export function boundNames(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  const { elements, properties, left, argument, value } = pattern;
  return (elements ?? properties ?? [left ?? argument ?? value]).flatMap(boundNames);
}

/** The name that a function is called by. @type {(node: Node, ancestors: Node[]) => string | undefined} */
export function nameOf(node, ancestors) {
  const holder = ancestors.findLast(({ type }) => type !== "ParenthesizedExpression");
  if (holder.kind === "constructor") return ancestors.at(-3).id?.name;
  const target = holder.type === "VariableDeclarator" ? holder.id : (holder.key ?? holder.left);
  return node.id?.name ?? (target?.property ?? target)?.name;
}

/**
 * For each function and the program, the functions that it mentions by name, and the anonymous ones in it.
 * @param {ReturnType<typeof nodesOf>} nodes
 */
export function callGraph(nodes) {
  const functions = nodes.filter(([node]) => isFunction(node));
  const names = functions.map((pair) => nameOf(...pair));
  /** @type {Map<Node, Set<Node>>} */
  const calls = new Map([...functions, ...nodes.slice(-1)].map(([node]) => [node, new Set()]));
  for (const [node, ancestors] of nodes) {
    const caller = calls.get(ancestors.findLast(isFunction) ?? ancestors[0]);
    const isOwnName = ancestors.at(-1)?.id === node;
    const name = isOwnName ? undefined : (node.property ?? node).name;
    for (const [at, [other]] of name || isFunction(node) ? functions.entries() : [])
      if (other === node ? !node.id || !/Declaration/.test(node.type) : name && names[at] === name)
        caller?.add(other);
  }
  return calls;
}

/** @type {(name: string, node?: Node) => Signature} */
function signature(name, { params = [] } = {}) {
  const hasDefault = (/** @type {Node} */ parameter) => parameter.type === "AssignmentPattern";
  const nameOf = (/** @type {Node} */ parameter) => `${boundNames(parameter)}`;
  return {
    name,
    required: params.filter((/** @type {Node} */ it) => !hasDefault(it)).map(nameOf),
    optional: params.filter(hasDefault).map(nameOf),
  };
}

/**
 * How an outermost function is called: by which name, and on which new object.
 * @type {(node: Node, ancestors: Node[]) => Pick<Callable, "signature" | "owner"> | undefined}
 */
function howToCall(node, ancestors) {
  const holder = ancestors.at(-1);
  const name = nameOf(node, ancestors);
  const by = (/** @type {string} */ name) => ({ signature: signature(name, node), owner: null });
  if (holder.type === "ExportDefaultDeclaration" && !name) return by("exports.default");
  if (holder.left?.object?.name === "module") return by("module.exports");
  if (holder.kind === "method") {
    const { id, body } = ancestors.at(-3);
    if (!id) return undefined;
    if (holder.static) return by(`${id.name}.${name}`);
    const maker = body.body.find((/** @type {Node} */ it) => it.kind === "constructor")?.value;
    return { ...by(`${name}`), owner: signature(`new ${id.name}`, maker) };
  }
  const isMember = holder.key || (holder.left?.object && holder.left.object.name !== "window");
  return name && !isMember ? by(name) : undefined;
}

/** @type {(nodes: ReturnType<typeof nodesOf>, graph: ReturnType<typeof callGraph>) => Callable[]} */
function callables(nodes, graph) {
  const outermost = nodes.filter(([node, above]) => isFunction(node) && !above.some(isFunction));
  const callsAtTop = nodes.filter(
    ([node, above]) => node.type === "CallExpression" && !above.some(isFunction),
  );
  const calledAtTop = new Set(callsAtTop.map(([{ callee }]) => (callee.property ?? callee).name));
  return outermost.flatMap(([node, ancestors]) => {
    const call = howToCall(node, ancestors);
    const isUsed = [...graph].some(([caller, callees]) => {
      const isInside = caller.start >= node.start && caller.end <= node.end;
      return isFunction(caller) && !isInside && callees.has(node);
    });
    const isLeetcodeStyle = node.type === "FunctionExpression" && ancestors.at(-2)?.kind === "var";
    const isCalledAtTop = calledAtTop.has(nameOf(node, ancestors) ?? "");
    return call ? { ...call, isUsed, isCalledAtTop, isLeetcodeStyle } : [];
  });
}

/** @type {(nodes: ReturnType<typeof nodesOf>, graph: ReturnType<typeof callGraph>) => Survey} */
export function surveyOf(nodes, graph) {
  const all = nodes.map(([node]) => node);
  const isRow = (/** @type {Node} */ { value }) =>
    typeof value === "string" && new Set(value).size === 1;
  /** @type {(node: Node) => [string, number][]} */
  function constant(node) {
    const isAssignment = node.type === "VariableDeclarator" || node.operator === "=";
    const target = node.id ?? node.left;
    const name = (target?.property ?? target)?.name;
    const value = (node.init ?? node.right)?.value;
    return isAssignment && name && Number.isSafeInteger(value) ? [[name, value]] : [];
  }
  const names = new Set(all.map((node) => (node.property ?? node).name));
  return {
    numbers: all.map(({ value }) => value).filter(Number.isSafeInteger),
    constants: all.flatMap(constant),
    lengths: all.flatMap((node) => {
      if (node.type === "ArrayExpression") return node.elements.length;
      return isRow(node) ? node.value.length : [];
    }),
    functions: callables(nodes, graph),
    hasTests: names.has("assert"),
    prints: ["log", "write", "table", "alert", "print"].some((name) => names.has(name)),
    usesRandom: names.has("random"),
  };
}
