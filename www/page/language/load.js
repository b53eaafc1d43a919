/** Loads the words of a language, no sooner than they are needed, and puts the page in that language. */
import BUILT_IN_TAGS from "built:languages";
import { suits } from "../../i18n/choice.js";
import { languageFor, loadedTags } from "../../i18n/languages.js";
import { hasFolder, loadScript } from "../parts.js";
import { pageLanguage, t } from "../text.js";

/** The parts of a language that the page has needed so far: see tools/languages.js. */
const neededParts = new Set(["page"]);
/** @type {Set<string>} */
const loadedFiles = new Set();
/** The last language that was asked for. One that arrives after it must not be shown. */
let wantedTag = "en";

/** The page's own translations, and those of any language file that was added to it. */
export const offeredTags = () => [...new Set([...BUILT_IN_TAGS, ...loadedTags()])];

/** The scripts of the translations that a teacher saved into this one-file page, oldest first. */
export const savedLanguages = () => [...document.querySelectorAll("script[data-language]")];

/** @param {string} tag */
function missingFiles(tag) {
  // The one-file page has every language inside it.
  if (!hasFolder || tag === "en") return [];
  const tags = BUILT_IN_TAGS.filter((each) => suits(each, tag));
  const files = tags.flatMap((each) =>
    [...neededParts].map((part) => `parts/lang-${each}-${part}.js`),
  );
  return files.filter((file) => !loadedFiles.has(file));
}

/** @param {string} file */
async function loadFile(file) {
  await loadScript(file);
  loadedFiles.add(file);
}

/** @param {string} tag */
async function loadWords(tag) {
  // A view may open in the meantime, and need another part.
  while (missingFiles(tag).length > 0) await Promise.all(missingFiles(tag).map(loadFile));
}

/** Rejects if the words can't be loaded, and the page then stays as it is. @param {string} tag */
export async function showLanguage(tag) {
  wantedTag = tag;
  await loadWords(tag);
  if (wantedTag !== tag) return;
  Object.assign(pageLanguage, languageFor(tag));
  // Each board follows this attribute by itself.
  document.documentElement.lang = pageLanguage.tag;
  document.title = t("page.title");
}

/** Loads a view or a dialog, and its words in the language on screen. @type {<T>(load: () => Promise<T>) => Promise<T>} */
export async function withWords(load) {
  neededParts.add("views");
  const [module] = await Promise.all([load(), loadWords(pageLanguage.tag)]);
  // This takes in the words that have just come.
  Object.assign(pageLanguage, languageFor(pageLanguage.tag));
  return module;
}
