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
