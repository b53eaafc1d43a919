/**
 * What Java's compiler proves about a method: each variable has a value before it is read, each
 * statement can be reached, and a result is returned on every path. It follows chapters 14.22 and
 * 16 of the Java Language Specification.
 */
import { compileError } from "../interpreter/halt.js";

/** @import { Body } from "../interpreter/model.js" */
/** @import { Node } from "../interpreter/syntax.js" */

/**
 * The local variables that may still have no value, or null where the code can't be reached.
 * @typedef {string[] | null} State
 */
/** @typedef {(node: Node, unset: string[]) => State} Rule */

const LOOP = /^(while|do|for|enhanced_for)_statement$/;
const NOT_A_STATEMENT = ["{", "}", ":", "->", "switch_label"];

/**
 * The state where several paths meet.
 * @type {(...states: (State | undefined)[]) => State}
 */
function join(...states) {
  if (!states.some(Boolean)) return null;
  return [...new Set(states.flatMap((state) => state ?? []))];
}

/** @type {(unset: string[], name: string) => string[]} */
const without = (unset, name) => unset.filter((it) => it !== name);

/** @type {(state: State, names: string[]) => State} */
const limitedTo = (state, names) => state?.filter((name) => names.includes(name)) ?? null;

/**
 * A lone `;` is a statement too.
 * @param {Node} node
 */
const statementsIn = (node) => node.parts.filter(({ type }) => !NOT_A_STATEMENT.includes(type));

/**
 * The states after a condition, if it is true and if it is false.
 * @type {(node: Node, unset: string[]) => { ifTrue: string[], ifFalse: string[] }}
 */
function afterCondition(node, unset) {
  const { type, fields, children, constant } = node;
  if (constant === true || type === "true") return { ifTrue: unset, ifFalse: [] };
  if (constant === false || type === "false") return { ifTrue: [], ifFalse: unset };
  if (type === "parenthesized_expression") return afterCondition(children[0], unset);
  switch (fields.operator?.text) {
    case "!": {
      const { ifTrue, ifFalse } = afterCondition(children[0], unset);
      return { ifTrue: ifFalse, ifFalse: ifTrue };
    }
    case "&&": {
      const left = afterCondition(fields.left, unset);
      const right = afterCondition(fields.right, left.ifTrue);
      return { ifTrue: right.ifTrue, ifFalse: join(left.ifFalse, right.ifFalse) ?? [] };
    }
    case "||": {
      const left = afterCondition(fields.left, unset);
      const right = afterCondition(fields.right, left.ifFalse);
      return { ifTrue: join(left.ifTrue, right.ifTrue) ?? [], ifFalse: right.ifFalse };
    }
    default: {
      const after = afterExpression(node, unset);
      return { ifTrue: after, ifFalse: after };
    }
  }
}

/** @type {(node: Node, unset: string[]) => string[]} */
function afterExpression(node, unset) {
  const { type, fields, text } = node;
  // A lambda's body is checked on its own.
  if (unset.length === 0 || type === "lambda_expression") return unset;
  if (type === "identifier" && unset.includes(text))
    compileError(node, "mayBeUnset", { name: text });
  const operator = fields.operator?.text;
  if (operator === "=" && fields.left.type === "identifier")
    return without(afterExpression(fields.right, unset), fields.left.text);
  if (operator === "&&" || operator === "||") {
    const { ifTrue, ifFalse } = afterCondition(node, unset);
    return join(ifTrue, ifFalse) ?? [];
  }
  if (type === "ternary_expression") {
    const { ifTrue, ifFalse } = afterCondition(fields.condition, unset);
    const afterFirst = afterExpression(fields.consequence, ifTrue);
    return join(afterFirst, afterExpression(fields.alternative, ifFalse)) ?? [];
  }
  // The name of a method or of a field is no variable.
  const values = node.children.filter(({ field }) => field !== "name" && field !== "field");
  return afterEach(values, unset);
}

/**
 * Expressions or declarations, one after another.
 * @type {(nodes: Node[], unset: string[]) => string[]}
 */
function afterEach(nodes, unset) {
  let state = unset;
  for (const node of nodes) {
    const isDeclaration = node.type === "local_variable_declaration";
    state = isDeclaration ? afterDeclaration(node, state) : afterExpression(node, state);
  }
  return state;
}

/** @type {(node: Node, unset: string[]) => string[]} */
function afterDeclaration(node, unset) {
  let state = unset;
  for (const { fields } of node.all("declarator")) {
    state = [...state, fields.name.text];
    if (fields.value) state = without(afterExpression(fields.value, state), fields.name.text);
  }
  return state;
}

/**
 * The statement that a `break` or a `continue` leads to.
 * @type {(jump: Node) => Node}
 */
function targetOf(jump) {
  const label = jump.children[0]?.text;
  /** @param {Node} node */
  function isTarget({ type, parent }) {
    if (label) return parent?.type === "labeled_statement" && parent.children[0].text === label;
    return LOOP.test(type) || (jump.type === "break_statement" && type === "switch_expression");
  }
  return jump.ancestors().find(isTarget) ?? jump;
}

/** Each method takes the variables that are unset before a statement, and gives the state after. */
class Flow {
  /**
   * The states at the jumps, by the statement that they lead to.
   * @type {Map<Node, State>}
   */
  breaks = new Map();
  /** @type {Map<Node, State>} */
  continues = new Map();

  /** @type {Rule} */
  statement(node, unset) {
    if (node.type === "local_variable_declaration") return afterDeclaration(node, unset);
    const end = this.#withoutBreaks(node, unset);
    // The variables that it declares end with it.
    return limitedTo(join(end, this.breaks.get(node)), unset);
  }

  /** @type {Rule} */
  #withoutBreaks(node, unset) {
    switch (node.type) {
      case "block":
      case "constructor_body":
        return this.#sequence(statementsIn(node), unset);
      case "labeled_statement":
        return this.#sequence(node.children.slice(1), unset);
      case "if_statement":
        return this.#if(node, unset);
      case "switch_expression":
        return this.#switch(node, unset);
      case "while_statement":
      case "for_statement":
        return this.#while(node, unset);
      case "do_statement":
        return this.#do(node, unset);
      case "enhanced_for_statement": {
        const start = afterExpression(node.fields.value, unset);
        this.#round(node, start);
        return start;
      }
      case "break_statement":
      case "continue_statement":
        return this.#jump(node, unset);
      case "return_statement":
      case "throw_statement":
        afterExpression(node, unset);
        return null;
      case "try_statement":
      case "try_with_resources_statement":
        return this.#try(node, unset);
      default: {
        const [first] = node.children;
        if (first?.type === "switch_expression") return this.statement(first, unset);
        return afterExpression(node, unset);
      }
    }
  }

  /** @type {(nodes: Node[], unset: string[]) => State} */
  #sequence(nodes, unset) {
    /** @type {State} */
    let state = unset;
    for (const node of nodes) {
      if (!state) compileError(node, "unreachable");
      state = this.statement(node, state);
    }
    return state;
  }

  /** @type {Rule} */
  #if({ fields: { condition, consequence, alternative } }, unset) {
    const { ifTrue, ifFalse } = afterCondition(condition, unset);
    const afterFirst = this.statement(consequence, ifTrue);
    return join(afterFirst, alternative ? this.statement(alternative, ifFalse) : ifFalse);
  }

  /** @type {Rule} */
  #switch({ fields: { condition, body } }, unset) {
    const start = afterExpression(condition, unset);
    const groups = body.children;
    const hasDefault = groups.some((group) => group.has("default"));
    let end = hasDefault ? null : start;
    for (const group of groups) {
      const after = this.#sequence(statementsIn(group), start);
      // The other groups fall through to the next.
      if (group.type === "switch_rule" || group === groups.at(-1)) end = join(end, after);
    }
    return end;
  }

  /** @type {Rule} */
  #round(loop, unset) {
    const end = this.statement(loop.fields.body, unset);
    return join(end, this.continues.get(loop));
  }

  /** @type {Rule} */
  #while(node, unset) {
    const { condition, body } = node.fields;
    if (condition?.constant === false) compileError(body, "unreachable");
    const start = afterEach(node.all("init"), unset);
    const after = condition ? afterCondition(condition, start) : { ifTrue: start, ifFalse: [] };
    const end = this.#round(node, after.ifTrue);
    afterEach(node.all("update"), end ?? []);
    const isEndless = !condition || condition.constant === true;
    return isEndless ? null : after.ifFalse;
  }

  /** @type {Rule} */
  #do(node, unset) {
    const { condition } = node.fields;
    const end = this.#round(node, unset);
    if (!end || condition.constant === true) return null;
    return afterCondition(condition, end).ifFalse;
  }

  /** @type {Rule} */
  #jump(node, unset) {
    const jumps = node.type === "break_statement" ? this.breaks : this.continues;
    const target = targetOf(node);
    jumps.set(target, join(jumps.get(target), unset));
    return null;
  }

  /** @type {Rule} */
  #try(node, unset) {
    const clauses = node.children.filter(({ type }) => type === "catch_clause");
    const ends = [node, ...clauses].map(({ fields }) => this.statement(fields.body, unset));
    const afterFinally = this.#sequence(node.child("finally_clause")?.children ?? [], unset);
    return afterFinally ? limitedTo(join(...ends), afterFinally) : null;
  }
}

/**
 * Call it once the block is translated, since that finds the constant conditions.
 * @type {(block: Node, body: Body) => void}
 */
export function checkFlow(block, { name, result, isConstructor }) {
  const canEnd = new Flow().statement(block, []) !== null;
  const needsResult = result && result.kind !== "void" && !isConstructor;
  if (canEnd && needsResult)
    compileError({ line: block.lastLine, text: "" }, "mayNotReturn", { name });
}
