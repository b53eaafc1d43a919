/** What `slide` is in a link: a number, or the name of one of a lesson's opening slides. */
import { lessonOf } from "./lessons.js";

/**
 * By lesson, the slides that come before the one that links call 1. They have names, so that the
 * numbers in stored links keep leading to the same slides.
 * @type {Record<string, string[] | undefined>}
 */
const OPENING_SLIDES = { backtracking: ["brute-force", "pruned"] };

/** Undefined where the lesson's name is enough. @param {import("./lessons.js").Place} place */
export function slideName({ id, index }) {
  const openings = OPENING_SLIDES[id];
  if (!openings) return index > 0 ? `${index + 1}` : undefined;
  return openings[index] ?? `${index - openings.length + 1}`;
}

/**
 * A link that names no slide leads to the lesson's start. If it changes a board, though, those
 * changes were made to slide 1.
 * @type {(id: string, name: string | undefined, changesBoard: boolean) => number}
 */
export function slideIndex(id, name, changesBoard) {
  if (name === undefined && !changesBoard) return 0;
  const openings = OPENING_SLIDES[id] ?? [];
  const opening = openings.indexOf(name?.trim().toLowerCase() ?? "");
  if (opening >= 0) return opening;
  const number = Math.max(Math.trunc(Number(name)) || 1, 1);
  return Math.min(openings.length + number, lessonOf(id).slides.length) - 1;
}
