/** What the judge is told about a program before it runs. */
import { wholeNumberOf } from "./tokens.js";

/** @import { Survey } from "built:judge" */
/** @import { Body, Program } from "./model.js" */
/** @import { Node } from "./syntax.js" */
/** @import { Token } from "./tokens.js" */
/** @import { Translator } from "./translator.js" */

const PRINTING = /^(print|println|printf|puts|putchar|cout|fprintf|write)$/;
const RANDOM = /^(rand|random|Random|shuffle|random_shuffle)$/;

/** Each `name = 8;` and `#define name 8`. @type {(tokens: Token[]) => [string, number][]} */
function constantsIn(tokens) {
  return tokens.flatMap((token, at) => {
    const value = wholeNumberOf(token);
    const [first, second, , next] = [-2, -1, 0, 1].map((offset) => tokens[at + offset]?.text);
    if (value === undefined) return [];
    if (first === "define") return [[second, value]];
    return second === "=" && /^\w/.test(first) && ";,".includes(next) ? [[first, value]] : [];
  });
}

/** The length of a list that is written out, or of a string such as `"...."`. @param {Node} node */
function writtenLength({ type, children, text }) {
  if (type === "initializer_list" || type === "array_initializer") return children.length;
  return type === "string_literal" && /^"(.)\1+"$/.test(text) ? text.length - 2 : [];
}

/**
 * The same for a prototype and its definition, whose parameters' names may differ.
 * @type {(name: string, at: number) => string}
 */
export const parameterKey = (name, at) => `${name} ${at}`;

/**
 * The parameters that are C++ copies, and that their function changes. A number counts only in a
 * recursive function, as a counter does: elsewhere it is usually a loop's own variable.
 * @type {(bodies: Body[], recursive: Map<Node, boolean>) => { name: string, line: number, key: string }[]}
 */
export function copiedParameters(bodies, recursive) {
  const functions = bodies.filter(({ outer }) => !outer);
  return functions.flatMap((body) =>
    body.parameters.flatMap(({ name, node, type, isReference, isChanged }, at) => {
      const matters =
        type.kind === "class" || (type.kind === "integer" && recursive.get(body.node));
      const key = parameterKey(body.name, at);
      return matters && isChanged && !isReference ? { name, line: node.line, key } : [];
    }),
  );
}

/** @type {(t: Translator, program: Program) => Survey["functions"]} */
function functionsOf({ calls }, { entries, main }) {
  // LeetCode's users add an empty `main`, so that their class compiles at home.
  const isLeetcodeStyle = !main?.node || !calls.has(main.node);
  const functions = entries.map(({ signature, owner, callable: { node } }) => ({
    signature,
    owner,
    isUsed: [...calls].some(([caller, callees]) => caller !== node && node && callees.has(node)),
    isCalledAtTop: false,
    isLeetcodeStyle,
  }));
  if (!main) return functions;
  // With a parameter that is no size, the judge never calls it itself.
  const signature = { name: "main", required: ["arguments"], optional: [] };
  const about = { owner: null, isUsed: false, isCalledAtTop: true, isLeetcodeStyle: false };
  return [{ signature, ...about }, ...functions];
}

/** @type {(tokens: Token[], t: Translator, program: Program) => Survey} */
export function surveyOf(tokens, t, program) {
  const words = tokens.filter(({ kind }) => kind === "word").map(({ text }) => text);
  return {
    numbers: tokens.flatMap((token) => wholeNumberOf(token) ?? []),
    constants: constantsIn(tokens),
    lengths: t.top.node.descendants().flatMap(writtenLength),
    functions: functionsOf(t, program),
    hasTests: !t.dialect.skipsAssertions && words.includes("assert"),
    prints: words.some((word) => PRINTING.test(word)),
    usesRandom: words.some((word) => RANDOM.test(word)),
  };
}
