/** Python, which runs in Pyodide. */
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { gunzip } from "../../../www/engine/gunzip.js";
import { keptWorker } from "../../sandbox/runners.js";

/** @type {import("../language.js").Language} */
export const python = {
  id: "python",
  name: "Python",
  extensions: ["py"],
  signs: [
    /^\s*(async )?def \w+ ?\(/,
    /^\s*(if|elif|while|for .+ in|class|with|except)\b.*:\s*(#.*)?$/,
    /^\s*(else|try):/,
    /^\s*while \w+: \w/,
    /^\s*(import [\w., ]+|from [\w.]+ import .+)$/,
    /^\s*print\(.*\)$/,
    /^\s*raise \w/,
    /\bin range\(|\bself\.|\blambda \w|__name__/,
  ],
  loadEditorMode: async () => [pythonLanguage, indentUnit.of("    ")],
  logLine: 'print("NQ1", n, row, col)',
  openRunner: keptWorker(async ({ loadPieces }, progress) => {
    progress({ stage: "loading", fraction: 0 });
    const pieces = await loadPieces("python", (loaded) =>
      progress({ stage: "loading", fraction: 0.9 * loaded }),
    );
    progress({ stage: "starting", fraction: 0.95 });
    const [worker, ...files] = await Promise.all(pieces.map(gunzip));
    return { code: new TextDecoder().decode(worker), files };
  }),
};
