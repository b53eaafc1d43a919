/** Reads a teacher's translation of the English folder. What is wrong in it is reported, and left out. */
import ENGLISH_FILES from "built:english";
import { dequal } from "dequal/lite";
import { createError } from "../../engine/errors.js";
import { readTag } from "../../i18n/choice.js";
import { isSameLesson, mistakesIn } from "../../i18n/compare.js";
import { lessonIdOf, lessonKey, stringsOf } from "../../i18n/folder.js";
import { textOf } from "../files.js";
import { checkerFor, parseJson } from "../json.js";
import { t } from "./text.js";

/** @import { Catalogue } from "../../i18n/languages.js" */

/** @typedef {{ path: string, error: unknown }} FileMistake */
/** @typedef {{ tag: string, strings: Catalogue, mistakes: FileMistake[] }} Translation */

const MAX_KB = 256;
/** What a system or an editor leaves in a folder. */
const CLUTTER = /(^|\/)(\.|Thumbs\.db$|desktop\.ini$)|(~|\.bak)$/;

/** @type {(...args: Parameters<typeof t>) => Error} */
const errorFor = (key, values) => createError(RangeError, () => t(key, values));

/** Gives the error its line and column. @type {(source: string, keys: import("../json.js").Path, error: Error) => unknown} */
function placed(source, keys, error) {
  try {
    checkerFor(source)(keys, () => {
      throw error;
    });
  } catch (placedError) {
    return placedError;
  }
}

/** @param {string} name */
function tagOfFolder(name) {
  const tag = readTag(name);
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const isLanguage = tag && tag !== "en" && names.of(tag.split("-")[0]);
  if (!isLanguage) throw errorFor("translate.notATag", { name });
  return tag;
}

/** The first slide that differs in more than its words, or else the whole lesson. @type {(own: any, english: { slides: object[] }) => import("../json.js").Path} */
function firstChange(own, english) {
  const index = english.slides.findIndex(
    (slide, at) => !isSameLesson({ slides: [own.slides?.[at]] }, { slides: [slide] }),
  );
  return index < 0 ? [] : ["slides", index];
}

/**
 * The strings that differ from the English. It rejects if the whole file is of no use.
 * @type {(file: Blob, path: string, tag: string) => Promise<{ strings: Catalogue, errors: unknown[] }>}
 */
async function readFile(file, path, tag) {
  if (!Object.hasOwn(ENGLISH_FILES, path)) throw errorFor("translate.unknownFile");
  if (file.size > MAX_KB * 1024) throw errorFor("translate.tooLarge", { max: MAX_KB });
  const source = await textOf(file);
  const own = parseJson(source);
  const english = JSON.parse(ENGLISH_FILES[path]);
  if (own?.constructor !== Object) throw placed(source, [], errorFor("translate.notAnObject"));

  const id = lessonIdOf(path);
  if (id && !isSameLesson(own, english)) {
    throw placed(source, firstChange(own, english), errorFor("translate.changedLesson"));
  }
  if (id) return { strings: dequal(own, english) ? {} : { [lessonKey(id)]: source }, errors: [] };

  const changed = Object.entries(own).filter(([key, entry]) => !dequal(entry, english[key]));
  const strings = Object.fromEntries(changed);
  const errors = mistakesIn(strings, english, tag).map(({ key, kind, name }) => {
    delete strings[key];
    return placed(source, [key], errorFor(`translate.${kind}`, { key, name }));
  });
  return { strings, errors };
}

/** @type {(files: File[]) => Promise<Translation>} The files are all those of one folder. */
export async function readFolder(files) {
  const pathOf = (/** @type {File} */ file) => file.webkitRelativePath.replace(/^[^/]*\//, "");
  const isKnown = (/** @type {File} */ file) => Object.hasOwn(ENGLISH_FILES, pathOf(file));
  if (!files.some(isKnown)) throw errorFor("translate.noFiles");
  const tag = tagOfFolder(files[0].webkitRelativePath.split("/")[0]);
  /** @type {Translation} */
  const translation = { tag, strings: {}, mistakes: [] };
  for (const file of files) {
    const path = pathOf(file);
    if (CLUTTER.test(path)) continue;
    const { strings, errors } = await readFile(file, path, tag).catch((error) => ({
      strings: {},
      errors: [error],
    }));
    Object.assign(translation.strings, strings);
    translation.mistakes.push(...errors.map((error) => ({ path, error })));
  }
  // A browser lists a folder in no particular order.
  translation.mistakes.sort((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
  return translation;
}

/** How much of the English has been translated. @param {Translation} translation */
export function progressOf({ strings }) {
  const lessonKeys = Object.keys(ENGLISH_FILES)
    .flatMap((path) => lessonIdOf(path) ?? [])
    .map(lessonKey);
  const lessons = lessonKeys.filter((key) => key in strings).length;
  return {
    lessons,
    allLessons: lessonKeys.length,
    strings: Object.keys(strings).length - lessons,
    allStrings: Object.keys(stringsOf(ENGLISH_FILES)).length - lessonKeys.length,
  };
}
