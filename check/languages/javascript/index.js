/** JavaScript, which runs with calls to a recorder added. */
import code from "built:javascript-worker";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { freshWorkers } from "../../sandbox/runners.js";

/** @type {import("../language.js").Language} */
export const javascript = {
  id: "javascript",
  name: "JavaScript",
  extensions: ["js", "mjs", "cjs"],
  signs: [
    /^\s*(async )?function\b.*\(/,
    /^\s*(const|let|var) [\w$[\]{}, ]+(=|;)/,
    /^\s*(for|while|if) ?\(.*[^:\s]\s*$/,
    /^\s*(export|throw) \w/,
    /^\s*class \w+.*\{/,
    /\bconsole\.\w+\(|\) =>|[\w)\]] [!=]== \S|\bthis\.\w|\brequire\(|\bset(Interval|Timeout)\(/,
  ],
  loadEditorMode: async () => javascriptLanguage,
  logLine: 'console.log("NQ1", n, row, col);',
  openRunner: freshWorkers({ code, files: [] }),
};
