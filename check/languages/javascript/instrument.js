/** Adds calls to the recorder, `$q`, to a program. */
import MagicString from "magic-string";
import { boundNames, isFunction, nameOf } from "./survey.js";

/** @import { Node, nodesOf } from "./survey.js" */

const isLoop = (/** @type {Node} */ { type }) => /^(For|While|DoWhile)/.test(type);
const isScope = (/** @type {Node} */ { type }) => /^(Program|Block|For|Switch)(?!Case)/.test(type);

/**
 * The variables of each scope, each with the source offset from which it is initialized.
 * @param {ReturnType<typeof nodesOf>} nodes
 */
function declarations(nodes) {
  /** @type {Map<Node, { name: string, from: number }[]>} */
  const scopes = new Map();
  /** @type {(scope: Node, pattern: Node, from: number) => unknown} */
  const declare = (scope, pattern, from) =>
    scopes.set(scope, [
      ...(scopes.get(scope) ?? []),
      ...boundNames(pattern).map((name) => ({ name, from })),
    ]);
  for (const [node, ancestors] of nodes) {
    for (const parameter of node.params ?? []) declare(node, parameter, 0);
    if (node.type !== "VariableDeclarator" || isFunction(node.init)) continue;
    const scope = ancestors.findLast(ancestors.at(-1).kind === "var" ? isFunction : isScope);
    declare(scope ?? ancestors[0], node.id, node.end);
  }
  return scopes;
}

/** Turns `import` and `export` into what a function's body may have. @type {(code: MagicString, node: Node) => void} */
function rewriteModuleSyntax(code, node) {
  const { type, start, end, declaration, specifiers, source } = node;
  if (type === "ImportDeclaration") {
    const bind = (/** @type {Node} */ { local, imported }) =>
      `var ${local.name}=require(${source.raw})${imported ? `.${imported.name}` : ""};`;
    code.update(start, end, `${specifiers.map(bind).join("")};`);
  } else if (type === "ExportDefaultDeclaration" && !declaration.id) {
    code.update(start, declaration.start, ";exports.default=");
    code.appendLeft(end, ";");
  } else if (type.startsWith("Export")) code.update(start, declaration?.start ?? end, ";");
  else if (type === "MetaProperty" && node.meta.name === "import")
    code.update(start, end, "importMeta");
}

/**
 * The body of an async function of `$q`. It runs the program, and returns a function that
 * evaluates an expression in its scope.
 * `recorded` has the functions to record, and whether each is part of a recursion.
 * @type {(source: string, job: import("built:judge").Job, nodes: ReturnType<typeof nodesOf>, recorded: Map<Node, boolean>) => string}
 */
export function instrument(source, { replace, size }, nodes, recorded) {
  const code = new MagicString(source);
  const scopes = declarations(nodes);
  const program = nodes[nodes.length - 1][0];
  // A name that is assigned may be a global that was never declared. A declared one hides it.
  const implicit = [
    ...new Set(nodes.flatMap(([{ left, operator }]) => (operator === "=" && left?.name) || [])),
  ];

  /** A function for each variable in scope. @type {(ancestors: Node[], at: number) => string} */
  function getters(ancestors, at) {
    const own = ancestors.findLastIndex(isFunction);
    const names = ancestors.flatMap((scope, depth) =>
      (scopes.get(scope) ?? [])
        .filter(({ from }) => depth < own || from <= at)
        .map(({ name }) => name),
    );
    const members = ancestors.findLast(({ type }) => type === "ClassBody")?.body ?? [];
    const hidden = members.filter(
      (/** @type {Node} */ it) => it.key?.type === "PrivateIdentifier" && !it.kind,
    );
    const fields = ["this", ...hidden.map((/** @type {Node} */ { key }) => `this.#${key.name}`)];
    const all = [...new Set([...names, ...(own < 0 ? [] : fields)])].map(
      (name) => `"${name}":()=>${name}`,
    );
    return `{${[...implicit.map((name) => `"${name}":()=>globalThis.${name}`), ...all]}}`;
  }
  /** @type {(node: Node, ancestors: Node[], name?: string) => string} */
  function enter(node, ancestors, name = "(a callback)") {
    const isOnStack = !node.generator && !node.async;
    if (!recorded.has(node)) return `const $f=$q.help(${isOnStack});`;
    const about = JSON.stringify([
      name,
      recorded.get(node),
      (node.params ?? []).flatMap(boundNames),
    ]);
    return `const $f=$q.enter(${isOnStack},${about},${node.loc.start.line},${getters([...ancestors, node], 0)});`;
  }
  /** @type {(node: Node, ancestors: Node[]) => string} */
  const beforeStatement = ({ start, loc }, ancestors) =>
    recorded.has(ancestors.findLast(isFunction) ?? program)
      ? `$q.step($f,${loc.start.line})&&$q.at($f,${getters(ancestors, start)});`
      : `$q.tick(${loc.start.line});`;
  /** @type {(node: Node, before: string, after?: string) => unknown} */
  const wrap = ({ start, end }, before, after = "") =>
    code.prependRight(start, before).appendLeft(end, after);

  for (const [node, ancestors] of nodes) {
    const parent = ancestors.at(-1);
    rewriteModuleSyntax(code, node);
    if (node.type === "Literal" && replace !== null && node.value === replace)
      code.update(node.start, node.end, `${size}`);
    if (node.type === "SpreadElement") wrap(node.argument, "$q.spend(", ")");
    if (isFunction(node)) {
      if (node.expression)
        wrap(node.body, `{${beforeStatement(node.body, [...ancestors, node])}return `, "}");
      const handlers = "catch($e){throw $q.threw($e)}finally{$q.leave($f)}}";
      wrap(node.body, `{${enter(node, ancestors, nameOf(node, ancestors))}try`, handlers);
    }
    if (!/(Statement|VariableDeclaration)$/.test(node.type)) continue;
    const isBody = isLoop(parent) ? parent.body === node : parent.type === "IfStatement";
    const isListed =
      ["Program", "BlockStatement", "SwitchCase"].includes(parent.type) ||
      parent.consequent?.includes?.(node);
    if (isBody && !(node.body?.length > 0)) wrap(node, `{${beforeStatement(node, ancestors)}`, "}");
    else if (isListed) wrap(node, beforeStatement(node, ancestors));
  }
  const isStrict = program.body.some(
    (/** @type {Node} */ it) => it.directive === "use strict" || /^(Im|Ex)port/.test(it.type),
  );
  const body = `${code}`.replace(/^#!/, "//");
  return `${isStrict ? '"use strict";' : ""}${enter(program, [], "<module>")}${body}\n;$q.leave($f);return ($call,n)=>eval($call)`;
}
