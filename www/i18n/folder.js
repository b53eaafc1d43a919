/** How the files in a language's folder become a language file. The build and the page both do this. */

/** @import { Catalogue } from "./languages.js" */

/** With it, a script is read as UTF-8 whatever its page's encoding. */
export const BYTE_ORDER_MARK = "\ufeff";
const LESSON_PATH = /^lessons\/\d+-(.+)\.json$/;

/** The key under which a language holds a built-in lesson's whole text. @param {string} id */
export const lessonKey = (id) => `lesson.${id}`;

/** The id of the lesson at a path in the folder, if it is a lesson. @param {string} path */
export const lessonIdOf = (path) => LESSON_PATH.exec(path)?.[1];

/** @type {(files: Record<string, string>) => Catalogue} The files are texts, by their paths in the folder. */
export function stringsOf(files) {
  const catalogues = Object.entries(files).map(([path, text]) => {
    const id = lessonIdOf(path);
    return id ? { [lessonKey(id)]: text } : JSON.parse(text);
  });
  return Object.assign({}, ...catalogues);
}

/** The script that gives some strings to the page or the element. @type {(lang: string, strings: Catalogue, isBuiltIn?: true) => string} */
export const languageScript = (lang, strings, isBuiltIn) =>
  `globalThis.nqueensLanguages ??= [];
nqueensLanguages.push(${JSON.stringify({ version: 1, lang, isBuiltIn, strings }, null, 2)});
`;
