/** The lessons on offer: the built-in ones, and the last that was opened from a file in this tab. */
import sources from "built:lessons";
import { parseLesson } from "./format.js";

/** @import { Lesson } from "./format.js" */

/** The id of the lesson from a file. No link can lead another reader to it. */
export const FILE_ID = "file";
export const BUILT_IN_IDS = Object.keys(sources);
const STORAGE_KEY = "nqueens-lesson";

/** By id. @type {Map<string, Lesson>} */
export const lessons = new Map(BUILT_IN_IDS.map((id) => [id, parseLesson(sources[id])]));

try {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  if (stored) lessons.set(FILE_ID, parseLesson(stored));
} catch {
  // Storage is switched off, or what it holds is no lesson.
}

/** @param {Lesson} lesson */
export function setFileLesson(lesson) {
  lessons.set(FILE_ID, lesson);
  try {
    sessionStorage.setItem(STORAGE_KEY, lesson.source);
  } catch {
    // Storage is switched off: the file has to be opened again after a reload.
  }
}

/** @typedef {{ id: string, index: number }} Place A lesson, and one of its slides. */

export const lessonOf = (/** @type {string} */ id) => /** @type {Lesson} */ (lessons.get(id));

/** A built-in lesson's number in the course. @param {string} id */
export const numberOf = (id) => BUILT_IN_IDS.indexOf(id) + 1;

export const slideAt = (/** @type {Place} */ { id, index }) => lessonOf(id).slides[index];

/**
 * The slide before or after. The built-in lessons lead into each other.
 * @type {(place: Place, direction: 1 | -1) => Place | undefined}
 */
export function neighbour({ id, index }, direction) {
  if (slideAt({ id, index: index + direction })) return { id, index: index + direction };
  const otherId = id !== FILE_ID && BUILT_IN_IDS[BUILT_IN_IDS.indexOf(id) + direction];
  if (!otherId) return undefined;
  return { id: otherId, index: direction > 0 ? 0 : lessonOf(otherId).slides.length - 1 };
}
