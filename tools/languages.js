/** Turns each folder in lang/ into the scripts that the element, the page and the essay load. */
import { readdirSync } from "node:fs";
import { relative, sep } from "node:path";
import { BYTE_ORDER_MARK, languageScript, stringsOf } from "../www/i18n/folder.js";
import { filesUnder, read } from "./files.js";
import { SetupError } from "./setup.js";

const ELEMENT = "element.json";

/** Which of a language's files each part holds. The first screen waits for `page` alone. */
const PARTS = {
  page: (/** @type {string} */ path) => [ELEMENT, "page.json"].includes(path),
  essay: (/** @type {string} */ path) => [ELEMENT, "essay.json"].includes(path),
  views: (/** @type {string} */ path) => ![ELEMENT, "page.json", "essay.json"].includes(path),
};

/** The tags of the folders in lang/, but for English. */
export const translatedTags = () =>
  readdirSync("lang", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "en")
    .map(({ name }) => name)
    .sort();

/** A translator's editor may add a byte order mark, and a translator may lose a comma. @param {string} path */
function readJsonText(path) {
  const text = read(path).replace(BYTE_ORDER_MARK, "");
  try {
    JSON.parse(text);
  } catch (error) {
    throw new SetupError(`${path}: ${/** @type {Error} */ (error).message}`);
  }
  return text;
}

/** The texts in a language's folder, by their paths in it. @param {string} tag */
export function readLanguage(tag) {
  const folder = `lang/${tag}`;
  const paths = filesUnder(folder).map((path) => relative(folder, path).replaceAll(sep, "/"));
  const catalogues = paths.filter((path) => /^(\w+\/)?\w[\w-]*\.json$/.test(path));
  return Object.fromEntries(catalogues.map((path) => [path, readJsonText(`${folder}/${path}`)]));
}

/** @type {(tag: string, isWanted: (path: string) => boolean, isBuiltIn?: true) => string} */
function scriptOf(tag, isWanted, isBuiltIn) {
  const files = Object.entries(readLanguage(tag)).filter(([path]) => isWanted(path));
  return BYTE_ORDER_MARK + languageScript(tag, stringsOf(Object.fromEntries(files)), isBuiltIn);
}

/** dist/lang: the element's strings alone, for authors. @returns {Record<string, string>} */
export function languageFiles() {
  const isElement = (/** @type {string} */ path) => path === ELEMENT;
  const tags = ["en", ...translatedTags()];
  return {
    ...Object.fromEntries(tags.map((tag) => [`lang/${tag}.js`, scriptOf(tag, isElement)])),
    "lang.d.ts": "export {};\n",
  };
}

/** Such as `parts/lang-es-views.js`. @type {(...parts: (keyof typeof PARTS)[]) => Record<string, string>} */
export const languageParts = (...parts) =>
  Object.fromEntries(
    translatedTags().flatMap((tag) =>
      parts.map((part) => [`parts/lang-${tag}-${part}.js`, scriptOf(tag, PARTS[part], true)]),
    ),
  );
