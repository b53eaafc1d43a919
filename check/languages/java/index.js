/** Java, which runs in the interpreter. */
import { interpreterRunner } from "../interpreter/runner.js";

/** @type {import("../language.js").Language} */
export const java = {
  id: "java",
  name: "Java",
  extensions: ["java"],
  signs: [
    /\bSystem\.(out|in)\b|\bnew (ArrayList|Scanner|HashSet)\b/,
    /^\s*(import java|package [\w.]+;)/,
    /^\s*(public|private|protected) (static |final )*(class|void|boolean|int|List<)/,
    /^\s*static (final )?(class|boolean|List<)/,
    /\b(int|boolean|char|String)\[\]/,
  ],
  fileNameOf(source) {
    const [, name = "Main"] = /^[ \t]*public (?:final )?class ([\p{L}\w$]+)/mu.exec(source) ?? [];
    return `${name}.java`;
  },
  loadEditorMode: async () => (await import("./editor-mode.js")).mode,
  resembles: "c",
  logLine: 'System.out.println("NQ1 " + n + " " + row + " " + col);',
  openRunner: interpreterRunner(() => [
    import("built:java-worker"),
    import("built:java-grammar-wasm"),
  ]),
};
