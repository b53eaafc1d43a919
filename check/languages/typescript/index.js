/** TypeScript, which runs as JavaScript once its types are removed. */
import { typescriptLanguage } from "@codemirror/lang-javascript";

/** @type {import("../language.js").Language} */
export const typescript = {
  id: "typescript",
  name: "TypeScript",
  extensions: ["ts", "mts"],
  signs: [
    /[(,] ?\w+\??: (number|string|boolean)\b[[\]]*( ?[,)=])/,
    /\b(const|let) \w+: (number|string|boolean|Set<|Array<)|\): (number|string|boolean|void)\b/,
    /^\s*(export )?(interface \w+ \{|type \w+ = .*;)/,
  ],
  resembles: "javascript",
  loadEditorMode: async () => typescriptLanguage,
  logLine: 'console.log("NQ1", n, row, col);',
  openRunner: async (...context) => (await import("./runner.js")).openRunner(...context),
};
