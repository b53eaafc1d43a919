/** What dist/ holds for authors, beside the embed: the language files and the essay. */
import { ENGLISH } from "../www/i18n/english.js";
import { read } from "./files.js";
import { filesIn } from "./setup.js";

/** With it, a script is read as UTF-8 whatever its page's encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** @returns {Record<string, string>} */
export function languageFiles() {
  const template = JSON.stringify({ version: 1, lang: "en", strings: ENGLISH }, null, 2);
  const files = [
    ...filesIn("lang").map((name) => [name, read(`lang/${name}`)]),
    [
      "en.js",
      `// English for <n-queens>, which has it built in. Copy this file to start a translation.
globalThis.nqueensLanguages ??= [];
nqueensLanguages.push(${template});
`,
    ],
  ];
  return Object.fromEntries([
    ...files.map(([name, text]) => [`lang/${name}`, BYTE_ORDER_MARK + text]),
    ["lang.d.ts", "export {};\n"],
  ]);
}

export const essayFiles = () => ({
  "essay.html": read("examples/blog-post.html").replaceAll("../dist/", ""),
  "essay.css": read("examples/essay.css"),
  "essay.js": read("examples/essay.js"),
});
