/** A lesson's words. Its boards are the same in every language, so a change of language moves nothing. */
import { isSameLesson } from "../../../i18n/compare.js";
import { lessonKey } from "../../../i18n/folder.js";
import { pageLanguage } from "../../text.js";
import { parseLesson } from "./format.js";
import { isBuiltIn, lessonOf } from "./lessons.js";

/** @import { Lesson } from "./format.js" */

/** By source. @type {Map<string, Lesson | undefined>} */
const translations = new Map();

/** Undefined unless it is the same lesson in other words. @type {(source: string, english: Lesson) => Lesson | undefined} */
function readTranslation(source, english) {
  try {
    const lesson = parseLesson(source);
    return isSameLesson(JSON.parse(source), JSON.parse(english.source)) ? lesson : undefined;
  } catch {
    // Anyone may add a language to the page, and a mistake in it must not take the lesson away.
    return undefined;
  }
}

/**
 * A built-in lesson is in the page's language, or else in English. A teacher's is as it was written.
 * @type {(id: string) => Lesson}
 */
export function shownLesson(id) {
  const lesson = lessonOf(id);
  if (!isBuiltIn(id)) return lesson;
  const english = { ...lesson, lang: "en" };
  const source = pageLanguage.strings[lessonKey(id)];
  if (typeof source !== "string") return english;
  if (!translations.has(source)) translations.set(source, readTranslation(source, lesson));
  const translation = translations.get(source);
  return translation ? { ...translation, lang: pageLanguage.tag } : english;
}
