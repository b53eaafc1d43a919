/** A program's syntax tree, from the parser that the editor highlights it with. */
import { language as languageFacet } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { languageWithId } from "../languages/index.js";

/** @typedef {ReturnType<import("@codemirror/language").Language["parser"]["parse"]>["topNode"]} Node */

/** Every node, parents first. @type {(text: string, language: import("./stages.js").LanguageId) => Promise<Node[]>} */
export async function nodesOf(text, language) {
  const extensions = await languageWithId(language)?.loadEditorMode?.();
  const parser = EditorState.create({ extensions }).facet(languageFacet)?.parser;
  /** @type {Node[]} */
  const nodes = [];
  parser?.parse(text).iterate({ enter: ({ node }) => void nodes.push(node) });
  return nodes;
}

export const isLoop = (/** @type {Node} */ { name }) =>
  /^((Enhanced)?For|While|Do)Statement$|^ForRangeLoop$/.test(name);

const FUNCTION = /^(Function(Definition|Declaration|Expression)|MethodDeclaration|ArrowFunction)$/;

/**
 * The function that a node is, if it has a name and is not `main`. `code` is the text without prose.
 * @type {(node: Node, code: string) => { name: string, isRecursive: boolean } | undefined}
 */
export function functionAt(node, code) {
  if (!FUNCTION.test(node.name)) return undefined;
  const text = code.slice(node.from, node.to);
  const before = code.slice(Math.max(0, node.from - 40), node.from);
  const isDeclared = !/Arrow|Expression/.test(node.name);
  const [, name] = (isDeclared ? /(\w+)\s*\(/.exec(text) : /(\w+)\s*=\s*$/.exec(before)) ?? [];
  if (!name || name === "main") return undefined;
  const uses = text.split(new RegExp(`\\b${name}\\s*\\(`)).length - 1;
  return { name, isRecursive: uses > (isDeclared ? 1 : 0) };
}
