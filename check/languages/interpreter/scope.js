/** What the names mean in a block, a class or a whole program. */
import { compileError } from "./halt.js";

/** @import { Callable, Code, Meaning } from "./model.js" */
/** @import { Node } from "./syntax.js" */

export class Scope {
  /** @type {Map<string, Meaning>} */
  names = new Map();
  /** What runs when the block is left, in that order. @type {Code[]} */
  cleanups = [];
  /** The code that makes a `goto` to each of the block's labels. @type {Map<string, Code>} */
  labels = new Map();

  /** @param {Scope} [parent] */
  constructor(parent) {
    this.parent = parent;
  }

  /** Itself and those around it, the innermost first. @returns {Scope[]} */
  chain() {
    return [this, ...(this.parent?.chain() ?? [])];
  }

  /** @type {(name: string) => Meaning | undefined} */
  find(name) {
    return this.names.get(name) ?? this.parent?.find(name);
  }

  /** @type {(node: Node, name: string, meaning: Meaning) => void} */
  add(node, name, meaning) {
    if (this.names.has(name)) compileError(node, "declaredTwice", { name });
    this.names.set(name, meaning);
  }

  /**
   * The functions of this very scope under a name. The list may be added to.
   * @type {(node: Node, name: string) => Callable[]}
   */
  overloads(node, name) {
    const meaning = this.names.get(name);
    if (meaning?.kind === "functions") return meaning.overloads;
    this.add(node, name, { kind: "functions", overloads: [] });
    return this.overloads(node, name);
  }
}
