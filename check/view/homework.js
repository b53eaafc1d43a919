/**
 * A homework link: a task, and starter code. Both are part of its origin, so each homework keeps its
 * own edits, even where two have the same starter code.
 */
import { assignment } from "./settings.js";

/** @import { Settings } from "./settings.js" */

export const HOMEWORK_VERSION = "1";

/** @type {(settings: Settings, draft: string) => string} */
export const homeworkOrigin = (settings, draft) =>
  `homework:${new URLSearchParams({ ...assignment(settings) })}:${draft}`;

/**
 * The task of a homework's origin. What it leaves open is undefined, so that it overrides all of
 * another task.
 * @type {(origin: string) => Settings | undefined}
 */
export function homeworkTask(origin) {
  const query = /^homework:([^:]*)/.exec(origin)?.[1];
  if (query === undefined) return undefined;
  const { task, n, pins, blocked } = Object.fromEntries(new URLSearchParams(query));
  return { task, n, pins, blocked };
}

/** The starter code comes last, even if it is empty, so that a cut link fails its checksum. @type {(settings: Settings, draft: string) => import("../../www/element/attributes.js").Values} */
export const homeworkLink = (settings, draft) => ({
  view: "check",
  homework: HOMEWORK_VERSION,
  ...assignment(settings),
  draft,
});
