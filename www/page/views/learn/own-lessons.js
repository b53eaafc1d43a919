/** Teachers' own lessons. Each comes from a file or from a link, and has a link if it fits in one. */
import { MAX_LINK_CHARACTERS, packText, unpackText } from "../../packed-text.js";
import { viewEntries } from "../../state.js";
import { MAX_KB, readLesson, readLessonFile } from "./file.js";
import { parseLesson } from "./format.js";
import { lessons } from "./lessons.js";
import { lessonError } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Lesson } from "./format.js" */

/** The id of a file's lesson that is too long for a link. Only this tab can open it. */
export const FILE_ID = "file";
/** The id of any other is this, and then its packed text. */
const LINK_PREFIX = "link:";
const STORAGE_KEY = "nqueens-lesson";

/** The last lesson that this tab opened from a file. No link replaces it. */
export let fileLesson = storedLesson();
/** The last lesson that came from someone else's link. @type {string | undefined} */
export let receivedId;

function storedLesson() {
  try {
    const source = sessionStorage.getItem(STORAGE_KEY);
    return source ? parseLesson(source) : undefined;
  } catch {
    // Storage is switched off, or what it holds is no lesson.
    return undefined;
  }
}

/** @param {Lesson} lesson */
function storeLesson(lesson) {
  try {
    sessionStorage.setItem(STORAGE_KEY, lesson.source);
  } catch {
    // Storage is switched off: after a reload, only the address has the lesson.
  }
}

const exercises = () => viewEntries.find(({ name }) => name === "check")?.exercises;

/** A link leaves out the spaces and line ends, to be shorter. @type {(source: string, indent: number) => string} */
const withIndent = (source, indent) => JSON.stringify(JSON.parse(source), null, indent);

/** The id of the lesson that an address names. @param {Values} names */
export function idInAddress({ lesson, data = "" }) {
  const name = lesson?.trim().toLowerCase();
  return name === "link" ? LINK_PREFIX + data.trim() : name;
}

/** The names that an address has for a lesson. @param {string} id */
export const idToAddress = (id) =>
  id.startsWith(LINK_PREFIX)
    ? { lesson: "link", data: id.slice(LINK_PREFIX.length) }
    : { lesson: id, data: undefined };

/** @param {string} id */
export const isOwn = (id) => id === FILE_ID || id.startsWith(LINK_PREFIX);

/** Puts the file's lesson among the `lessons`, and gives its id. */
export async function addFileLesson() {
  const lesson = fileLesson;
  if (!lesson) throw lessonError("learn.link.notHere");
  const packed = await packText(withIndent(lesson.source, 0));
  const id = packed.length <= MAX_LINK_CHARACTERS ? LINK_PREFIX + packed : FILE_ID;
  lessons.set(id, lesson);
  return id;
}

/** Gives the lesson's id, or rejects with the file's first mistake. @param {Blob} file */
export async function addFile(file) {
  fileLesson = await readLessonFile(file, exercises());
  storeLesson(fileLesson);
  return addFileLesson();
}

/** Puts the lesson of an address among the `lessons`, and gives its id. @param {string} id From `idInAddress`. */
export async function addFromAddress(id) {
  if (id === FILE_ID) return addFileLesson();
  const source = await unpackText(id.slice(LINK_PREFIX.length), MAX_KB * 1024, (fault) =>
    lessonError(`learn.link.${fault}`, { max: MAX_KB }),
  );
  if (fileLesson && source === withIndent(fileLesson.source, 0)) {
    // It is the teacher's own, as after a reload.
    lessons.set(id, fileLesson);
    return id;
  }
  const lesson = await readLesson(source, exercises());
  lessons.set(id, { ...lesson, source: `${withIndent(source, 2)}\n` });
  receivedId = id;
  return id;
}
