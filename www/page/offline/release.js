/** A release, as tools/release.js describes it to the service worker, and how much of it to save. */

/** The first visit saves `page`. A file of any other group is saved when it is first used. */
export const GROUPS = /** @type {const} */ (["page", "python", "runners", "rest"]);

/** @typedef {(typeof GROUPS)[number]} Group */
/** @typedef {import("./store.js").SiteFile & { downloadSize: number, group: Group }} ReleaseFile */

/**
 * @typedef {object} Release
 * @property {string} id
 * @property {string[]} pages
 * @property {ReleaseFile[]} files All but the pages.
 */

/** The store has an empty file of this name once the user has asked for everything. */
export const WANTS_EVERYTHING = "wants-everything";

/**
 * What every visit needs, and the new version of all that the last release had saved.
 * @type {(files: ReleaseFile[], savedNames: string[]) => ReleaseFile[]}
 */
export function filesToSave(files, savedNames) {
  if (savedNames.includes(WANTS_EVERYTHING)) return files;
  const wasSaved = (/** @type {ReleaseFile} */ { name }) => savedNames.includes(name);
  // Python is of use only whole, and this release may have it in more pieces than the last.
  const hadPython = files.some((file) => file.group === "python" && wasSaved(file));
  const wholeGroups = hadPython ? ["page", "python"] : ["page"];
  return files.filter((file) => wholeGroups.includes(file.group) || wasSaved(file));
}
