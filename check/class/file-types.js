/** What a file's name says about it, where it names no language. */

/** What systems, editors and package managers leave behind. No student handed it in. */
const CLUTTER_FOLDER = /(^|\/)(\.[^./][^/]*|__MACOSX|__pycache__|node_modules|site-packages)\//;
const CLUTTER_FILE = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini)$/i;

/** The first that fits is the reason for skipping a file. */
const REASONS = {
  receipt: /_attempt_[\d-]{19}\.txt$/,
  compiled: /\.(class|jar|pyc|exe|o|obj)$/i,
  header: /\.(h|hpp)$/i,
  notebook: /\.ipynb$/i,
  archive: /\.(rar|7z|tar|gz|tgz)$/i,
  document: /\.(pdf|docx?|odt|rtf|pages|md|html?)$/i,
};

/** It may hold a program, an output, a log or only notes. */
const PLAIN_TEXT = /\.(txt|text|log|out)$|(^|\/)[^./]+$/i;

/** A folder's path ends in a slash. @param {string} path */
export const isClutter = (path) => CLUTTER_FOLDER.test(path) || CLUTTER_FILE.test(path);

export const isHeader = (/** @type {string} */ path) => REASONS.header.test(path);

export const isZip = (/** @type {string} */ path) => /\.zip$/i.test(path);

/** Undefined for a file that has to be read to tell. @param {string} path */
export function reasonToSkip(path) {
  const [reason] = Object.entries(REASONS).find(([, pattern]) => pattern.test(path)) ?? [];
  return reason ?? (PLAIN_TEXT.test(path) ? undefined : "otherType");
}
