/** Translates a syntax tree to JavaScript. It keeps the state, and a dialect has the rules. */
import { compileError, Halt, unsupported } from "./halt.js";
import { enterCode, stepCode } from "./recording.js";
import { Scope } from "./scope.js";
import { VOID } from "./types.js";

/** @import { Body, Code, Dialect, Expression, Place, Type, Variable } from "./model.js" */
/** @import { Node } from "./syntax.js" */

const isHalt = (/** @type {unknown} */ thrown) => thrown instanceof Halt;

export class Translator {
  scope = new Scope();
  globals = this.scope;
  /** The finished functions. @type {Code[]} */
  functions = [];
  /** What runs before `main` or a call. @type {Code[]} */
  setup = [];
  /** The headers or the packages that the program has asked for. @type {Set<string>} */
  imports = new Set();
  /** All the functions and lambdas so far. @type {Body[]} */
  bodies = [];
  /**
   * For each function's node, those of the functions that it calls.
   * @type {Map<Node, Set<Node>>}
   */
  calls = new Map();
  /** The names by which the code knows the interpreter's own values. @type {Map<unknown, Code>} */
  #linked = new Map();
  #nextId = 0;

  /**
   * @param {Dialect} dialect
   * @param {Node} root
   * @param {Map<Node, boolean>} recorded The functions to record, and whether each is recursive.
   * @param {Set<string>} references Parameters to pass by reference: see `parameterKey`.
   */
  constructor(dialect, root, recorded = new Map(), references = new Set()) {
    this.dialect = dialect;
    this.recorded = recorded;
    this.references = references;
    /** The code outside every function. */
    this.top = this.newBody({ node: root, name: "", result: VOID });
    this.body = this.top;
  }

  /** @type {(about: Pick<Body, "node" | "name"> & Partial<Body>) => Body} */
  newBody(about) {
    return { captured: new Map(), parameters: [], declarations: [], exits: [], ...about };
  }

  /** No word of the program appears in the code, so none can clash with JavaScript's. */
  newId() {
    return `v${this.#nextId++}`;
  }

  temporary() {
    const id = this.newId();
    this.body.declarations.push(id);
    return id;
  }

  /** Code for one of the interpreter's own values. @param {unknown} value */
  link(value) {
    if (!this.#linked.has(value)) this.#linked.set(value, this.newId());
    return /** @type {Code} */ (this.#linked.get(value));
  }

  /**
   * Code that calls one of the interpreter's own functions.
   * @type {(run: Function, ...codes: (Code | number)[]) => Code}
   */
  call(run, ...codes) {
    return `${this.link(run)}(${codes.join(", ")})`;
  }

  /** Runs statements, with the recorder as `$q`. @type {(code: Code, recorder?: unknown) => any} */
  evaluate(code, recorder) {
    const ids = new Set(code.match(/\bv\d+/g));
    const used = [...this.#linked].filter(([, id]) => ids.has(id));
    const links = `const [${used.map(([, id]) => id)}] = links;`;
    const run = Function("$q", "links", `"use strict"; ${links} ${code}`);
    return run(
      recorder,
      used.map(([value]) => value),
    );
  }

  /** @type {(node: Node) => Expression} */
  expression(node) {
    return (this.dialect.expressions[node.type] ?? (() => unsupported(node)))(this, node);
  }

  /** @type {(node: Node) => Code} */
  statement(node) {
    const handler = this.dialect.statements[node.type] ?? (() => unsupported(node));
    const isBlock = node.parts[0]?.type === "{";
    return (isBlock ? "" : stepCode(this, node.line)) + handler(this, node);
  }

  /** @type {(node: Node) => Code} */
  condition(node) {
    const { code, constant } = this.dialect.condition(this, this.expression(node));
    node.constant = constant;
    return code;
  }

  /** @type {(value: Expression, type: Type) => Expression} */
  convert(value, type) {
    return (
      this.dialect.converted(this, value, type) ??
      compileError(value.node, "wrongType", { found: value.type.name, wanted: type.name })
    );
  }

  /**
   * Notes that one function calls another, or that a variable holds a lambda.
   * @type {(caller: Node, callee: Node) => void}
   */
  noteCall(caller, callee) {
    this.calls.set(caller, (this.calls.get(caller) ?? new Set()).add(callee));
  }

  /** @type {<T>(scope: Scope, body: Body, translate: () => T) => T} */
  within(scope, body, translate) {
    const before = { scope: this.scope, body: this.body };
    Object.assign(this, { scope, body });
    try {
      return translate();
    } finally {
      Object.assign(this, before);
    }
  }

  /** Statements with a scope of their own. @type {(translate: () => Code) => Code} */
  block(translate) {
    const scope = new Scope(this.scope);
    const code = this.within(scope, this.body, translate);
    return this.withCleanup(code, scope.cleanups.join(""));
  }

  /** @type {(code: Code, cleanup: Code) => Code} */
  withCleanup(code, cleanup) {
    if (!cleanup) return `{${code}}`;
    const halts = this.temporary();
    const handler = `catch (thrown) { ${halts} = ${this.call(isHalt, "thrown")}; throw thrown; }`;
    return `try {${code}} ${handler} finally { if (!${halts}) {${cleanup}} }`;
  }

  /**
   * Its cell is made once, when its function is entered, so that no jump can pass over it.
   * @type {(node: Node, type: Type, about?: Partial<Variable>, body?: Body) => Variable}
   */
  declare(node, type, about = {}, body = this.body) {
    const id = this.newId();
    const local = body === this.top ? undefined : body;
    /** @type {Variable} */
    const variable = { kind: "variable", name: node.text, node, type, id, body: local, ...about };
    this.scope.add(node, variable.name, variable);
    body.declarations.push(variable.isReference ? id : `${id} = [undefined]`);
    return variable;
  }

  /** @type {(node: Node, type: Type, place: Place, more?: Partial<Expression>) => Expression} */
  placed(node, type, place, more) {
    const cell = `(${[...place.setup, `${place.cells}[${place.at}]`].join(", ")})`;
    return { node, type, place, code: this.dialect.read(this, node, type, cell), ...more };
  }

  /** @type {(node: Node, variable: Variable) => Expression} */
  valueOf(node, variable) {
    const { id, type, isReference, isConst, constant } = variable;
    const more = { isConst, constant, variable };
    // A reference to a C array is a pointer to its first cell, and so is the array's own value.
    if (isReference && type.kind === "array") return { node, type, code: id, ...more };
    const place = isReference ? { cells: `${id}.cells`, at: `${id}.at` } : { cells: id, at: "0" };
    const value = this.placed(node, type, { setup: [], ...place }, more);
    return constant === undefined ? value : { ...value, code: literalCode(constant) };
  }

  /**
   * The same, where the program names the variable.
   * @type {(node: Node, variable: Variable) => Expression}
   */
  use(node, variable) {
    /** @type {Body | undefined} */
    let body = this.body;
    for (; variable.body && body !== variable.body; body = body.outer) {
      if (!body.outer) unsupported(node);
      body.captured.set(variable, node);
    }
    return this.valueOf(node, variable);
  }

  /**
   * A JavaScript function. `bind` declares the parameters, and gives the code that fills them from
   * `passed`, the list of arguments. `translate` then gives the statements.
   * @type {(about: Parameters<Translator["newBody"]>[0], bind: () => Code, translate: () => Code) => Code}
   */
  functionCode(about, bind, translate) {
    const body = this.newBody(about);
    this.bodies.push(body);
    return this.within(new Scope(this.scope), body, () => {
      const binding = bind();
      const enter = enterCode(this);
      const statements = translate();
      const code = this.withCleanup(statements, this.scope.cleanups.join(""));
      const self = body.hasSelf && !body.outer ? "self, " : "";
      return `(${self}...passed) => {
        ${declarationsCode(body)} ${binding} ${enter}
        try {${code}} finally { $q.leave($f); }
      }`;
    });
  }
}

export const declarationsCode = (/** @type {Body} */ { declarations }) =>
  declarations.length > 0 ? `let ${declarations.join(", ")};` : "";

/** @type {(value: unknown) => Code} */
export function literalCode(value) {
  if (typeof value === "string") return JSON.stringify(value);
  if (Object.is(value, -0)) return "(-0)";
  return typeof value === "bigint" ? `(${value}n)` : `(${value})`;
}

/** @type {(node: Node, type: Type, constant: unknown) => Expression} */
export const literal = (node, type, constant) => ({
  node,
  type,
  constant,
  code: literalCode(constant),
});
