/** C++, which runs in the interpreter. */
import { interpreterRunner } from "../interpreter/runner.js";

/** @type {import("../language.js").Language} */
export const cpp = {
  id: "cpp",
  name: "C++",
  extensions: ["cpp", "cc", "cxx"],
  signs: [
    /^\s*#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>/,
    /^\s*(using namespace \w|(public|private):)/,
    /\bvector ?<|\bstd::\w|\bcout ?<<|\bcin ?>>/,
  ],
  loadEditorMode: async () => (await import("./editor-mode.js")).mode,
  resembles: "c",
  logLine: 'std::cout << "NQ1 " << n << " " << row << " " << col << "\\n";',
  openRunner: interpreterRunner(() => [
    import("built:cpp-worker"),
    import("built:cpp-grammar-wasm"),
  ]),
};
