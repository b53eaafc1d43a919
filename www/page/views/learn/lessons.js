/** The lessons on offer: the built-in ones in English, and any that own-lessons.js adds. */
import sources from "built:lessons";
import { parseLesson } from "./format.js";

/** @import { Lesson } from "./format.js" */

export const BUILT_IN_IDS = Object.keys(sources);

/** By id. @type {Map<string, Lesson>} */
export const lessons = new Map(BUILT_IN_IDS.map((id) => [id, parseLesson(sources[id])]));

/** @typedef {{ id: string, index: number }} Place A lesson, and one of its slides. */

export const isBuiltIn = (/** @type {string} */ id) => BUILT_IN_IDS.includes(id);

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
  const otherId = isBuiltIn(id) && BUILT_IN_IDS[BUILT_IN_IDS.indexOf(id) + direction];
  if (!otherId) return undefined;
  return { id: otherId, index: direction > 0 ? 0 : lessonOf(otherId).slides.length - 1 };
}
