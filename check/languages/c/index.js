/** C, which runs in the interpreter. */
import { interpreterRunner } from "../interpreter/runner.js";

/** @type {import("../language.js").Language} */
export const c = {
  id: "c",
  name: "C",
  extensions: ["c"],
  signs: [
    /^\s*#\s*(include\s*[<"][\w/]+\.h[>"]|define \w)/,
    /^\s*(static )?(int|void|bool|char|long|unsigned) \**\w+ ?[([=,;]/,
    /\bfor ?\(int \w|(?<![.\w])(printf|scanf) ?\(/,
  ],
  loadEditorMode: async () => (await import("../cpp/editor-mode.js")).mode,
  resembles: "javascript",
  secondGuess: "cpp",
  logLine: 'printf("NQ1 %d %d %d\\n", n, row, col);',
  openRunner: interpreterRunner(() => [import("built:c-worker"), import("built:c-grammar-wasm")]),
};
