/** A file's version is a short hash of its contents. tools/release.js gives each file its own. */

export const VERSION_LENGTH = 8;

/** A script that loads on demand ends with its version: see `guarded` in tools/release.js. */
const SCRIPT_ENDING = new RegExp(`"(\\w{${VERSION_LENGTH}})"\\);\\s*$`);

/** The version that a whole script states, if this is one. @param {Blob} contents */
export async function statedVersion(contents) {
  const ending = await contents.slice(-2 * VERSION_LENGTH).text();
  return SCRIPT_ENDING.exec(ending)?.[1];
}

/** Whether some contents are all of that version of a file. @type {(contents: Blob, version: string) => Promise<boolean>} */
export async function isVersion(contents, version) {
  if ((await statedVersion(contents)) === version) return true;
  // Over plain http there is no `subtle`, and only such scripts are downloaded.
  const hash = await crypto.subtle?.digest("SHA-256", await contents.arrayBuffer());
  const digits = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, "0"));
  return digits.join("").startsWith(version);
}
