/** What dist/ holds for authors, beside the embed: the language files and the essay. */
import { importSource, readMarkup } from "./bundle.js";
import { read } from "./files.js";
import { filesIn } from "./setup.js";

/** With it, a script is read as UTF-8 whatever its page's encoding. */
const BYTE_ORDER_MARK = "\ufeff";

/** The English strings, in the form of a language file. */
async function englishTemplate() {
  const { ENGLISH } = await importSource("www/i18n/english.js");
  const file = JSON.stringify({ version: 1, lang: "en", strings: ENGLISH }, null, 2);
  return `// English for <n-queens>, which has it built in. Copy this file to start a translation.
globalThis.nqueensLanguages ??= [];
nqueensLanguages.push(${file});
`;
}

/** @returns {Promise<Record<string, string>>} */
export async function languageFiles() {
  const translations = filesIn("lang").map((name) => [
    `lang/${name}`,
    BYTE_ORDER_MARK + read(`lang/${name}`),
  ]);
  return {
    ...Object.fromEntries(translations),
    "lang/en.js": BYTE_ORDER_MARK + (await englishTemplate()),
    "lang.d.ts": "export {};\n",
  };
}

/** @returns {Record<string, string>} */
export const essayFiles = () => ({
  "essay.html": readMarkup("examples/blog-post.html").replaceAll("../dist/", ""),
  "essay.css": read("examples/essay.css").replaceAll("../dist/", ""),
  "essay.js": read("examples/essay.js"),
  "essay-boards.js": read("examples/essay-boards.js"),
});
