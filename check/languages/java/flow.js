/**
 * What Java's compiler proves about a method: each variable has a value before it is read, each
 * statement can be reached, and a result is returned on every path. It follows chapters 14.22 and
 * 16 of the Java Language Specification.
 */
import { compileError } from "../interpreter/halt.js";

/** @import { Node } from "../interpreter/syntax.js" */

/** The local variables that may still have no value. Null where the code can't be reached. @typedef {string[] | null} Unset */
/** The states at each `break` and `continue`, by the statement that it leads to. @typedef {Map<Node, { break: Unset, continue: Unset }>} Jumps */

const LOOP = /^(while|do|for|enhanced_for)_statement$/;

/** @type {(...states: Unset[]) => Unset} */
const join = (...states) =>
  states.some(Boolean) ? [...new Set(states.flatMap((it) => it ?? []))] : null;
/** @type {(unset: string[], name: string) => string[]} */
const without = (unset, name) => unset.filter((it) => it !== name);

/** The states after a condition, if it is true and if it is false. @type {(node: Node, unset: string[]) => [string[], string[]]} */
function afterCondition(node, unset) {
  const { type, fields, children, constant = { true: true, false: false }[type] } = node;
  if (constant !== undefined) return constant ? [unset, []] : [[], unset];
  if (type === "parenthesized_expression") return afterCondition(children[0], unset);
  const operator = fields.operator?.text;
  if (operator === "!") {
    const [ifTrue, ifFalse] = afterCondition(children[0], unset);
    return [ifFalse, ifTrue];
  }
  if (operator === "&&" || operator === "||") {
    const [leftTrue, leftFalse] = afterCondition(fields.left, unset);
    const [ifTrue, ifFalse] = afterCondition(
      fields.right,
      operator === "&&" ? leftTrue : leftFalse,
    );
    return operator === "&&"
      ? [ifTrue, [...leftFalse, ...ifFalse]]
      : [[...leftTrue, ...ifTrue], ifFalse];
  }
  const after = afterExpression(node, unset);
  return [after, after];
}

/** @type {(node: Node, unset: string[]) => string[]} */
function afterExpression(node, unset) {
  const { type, fields, text } = node;
  // A lambda's body is checked on its own.
  if (unset.length === 0 || type === "lambda_expression") return unset;
  if (type === "identifier" && unset.includes(text))
    compileError(node, "mayBeUnset", { name: text });
  if (fields.operator?.text === "=" && fields.left.type === "identifier")
    return without(afterExpression(fields.right, unset), fields.left.text);
  if (/^(&&|\|\|)$/.test(fields.operator?.text)) return afterCondition(node, unset).flat();
  if (type === "ternary_expression") {
    const [ifTrue, ifFalse] = afterCondition(fields.condition, unset);
    return [
      ...afterExpression(fields.consequence, ifTrue),
      ...afterExpression(fields.alternative, ifFalse),
    ];
  }
  const values = node.children.filter(({ field }) => field !== "name" && field !== "field");
  return values.reduce((state, child) => afterExpression(child, state), unset);
}

class Flow {
  /** @type {Jumps} */
  jumps = new Map();

  /** Their own variables end with them. @type {(nodes: Node[], start: Unset) => Unset} */
  sequence(nodes, start) {
    const end = nodes.reduce(
      (unset, node) => this.statement(node, unset ?? compileError(node, "unreachable")),
      start,
    );
    return end?.filter((name) => start?.includes(name)) ?? null;
  }

  /** @type {(node: Node, unset: string[]) => Unset} */
  statement(node, unset) {
    const end = LOOP.test(node.type) ? this.#loop(node, unset) : this.#other(node, unset);
    if (node.type === "local_variable_declaration") return end;
    return (
      join(end, this.jumps.get(node)?.break ?? null)?.filter((name) => unset.includes(name)) ?? null
    );
  }

  /** @type {(node: Node, unset: string[]) => Unset} */
  #loop(node, unset) {
    const { condition, body, value } = node.fields;
    const round = (/** @type {string[]} */ start) =>
      join(this.statement(body, start), this.jumps.get(node)?.continue ?? null);
    if (node.type === "enhanced_for_statement") {
      const start = afterExpression(value, unset);
      round(start);
      return start;
    }
    const start =
      node.type === "do_statement"
        ? round(unset)
        : node.all("init").reduce((state, it) => this.#other(it, state) ?? [], unset);
    if (!start) return null;
    const [ifTrue, ifFalse] = condition ? afterCondition(condition, start) : [start, []];
    const end = node.type === "do_statement" ? null : round(ifTrue);
    node.all("update").reduce((state, it) => afterExpression(it, state), end ?? []);
    return !condition || condition.constant === true ? null : ifFalse;
  }

  /** @type {(node: Node, unset: string[]) => null} */
  #jump(node, unset) {
    const word = node.type === "break_statement" ? "break" : "continue";
    const label = node.children[0]?.text;
    const isTarget = (/** @type {Node} */ it) =>
      label
        ? it.parent?.type === "labeled_statement" && it.parent.children[0].text === label
        : LOOP.test(it.type) || (word === "break" && it.type === "switch_expression");
    const target = node.ancestors().find(isTarget) ?? node;
    const states = this.jumps.get(target) ?? { break: null, continue: null };
    this.jumps.set(target, { ...states, [word]: join(states[word], unset) });
    return null;
  }

  /** @type {(node: Node, unset: string[]) => Unset} */
  #switch({ fields: { condition, body } }, unset) {
    const start = afterExpression(condition, unset);
    /** @type {Unset} */
    let falling = null;
    /** @type {Unset} */
    let end = body.children.some(({ children }) => children.some(({ text }) => text === "default"))
      ? null
      : start;
    for (const group of body.children) {
      falling = this.sequence(
        group.children.filter(({ type }) => type !== "switch_label"),
        start,
      );
      if (group.type === "switch_rule") end = join(end, falling);
    }
    return join(end, falling);
  }

  /** @type {(node: Node, unset: string[]) => Unset} */
  #other(node, unset) {
    const { type, fields, children } = node;
    switch (type) {
      case "block":
      case "constructor_body":
        return this.sequence(children, unset);
      case "local_variable_declaration":
        return node.all("declarator").reduce((state, { fields: { name, value } }) => {
          const declared = state.concat(name.text);
          return value ? without(afterExpression(value, declared), name.text) : declared;
        }, unset);
      case "if_statement": {
        const [ifTrue, ifFalse] = afterCondition(fields.condition, unset);
        return join(
          this.statement(fields.consequence, ifTrue),
          fields.alternative ? this.statement(fields.alternative, ifFalse) : ifFalse,
        );
      }
      case "labeled_statement":
        return this.sequence(children.slice(1), unset);
      case "switch_expression":
        return this.#switch(node, unset);
      case "break_statement":
      case "continue_statement":
        return this.#jump(node, unset);
      case "return_statement":
      case "throw_statement":
        return afterExpression(node, unset) && null;
      case "try_statement":
      case "try_with_resources_statement": {
        const blocks = [node, ...children.filter((it) => it.type === "catch_clause")].map(
          (it) => it.fields.body,
        );
        const end = join(...blocks.map((block) => this.statement(block, unset)));
        const last = this.sequence(node.child("finally_clause")?.children ?? [], unset);
        return last && (end?.filter((name) => last.includes(name)) ?? null);
      }
      default:
        return children[0]?.type === "switch_expression"
          ? this.statement(children[0], unset)
          : afterExpression(node, unset);
    }
  }
}

/** Call it once the block is translated, since that finds the constant conditions. @type {(block: Node, body: import("../interpreter/model.js").Body) => void} */
export function checkFlow(block, { name, result, isConstructor }) {
  const canEnd = new Flow().statement(block, []);
  if (canEnd && result && result.kind !== "void" && !isConstructor)
    compileError({ line: block.lastLine, text: "" }, "mayNotReturn", { name });
}
