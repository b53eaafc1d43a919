/** The base address: the folder in which an author keeps the page and the script. */
import { t } from "./text.js";

/**
 * @typedef {object} Base
 * @property {string} folder It ends in a slash.
 * @property {string} page
 * @property {boolean} isLocal Whether it is on the author's own computer, where readers can't reach it.
 * @property {boolean} isRelative Whether it names no site.
 */

const THIS_PAGE = location.href.replace(/[?#].*/, "");
export const DEFAULT_BASE = THIS_PAGE.replace(/index\.html$/, "");

const RELATIVE = /^(\.{0,2}\/|\.$)/;
const ABSOLUTE = /^(https?:\/\/[^/\s]|file:\/\/)/i;
const LOCAL_HOST = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/i;

/** @param {string} address */
function isLocal(address) {
  const host = /^https?:\/\/(\[[^\]]*\]|[^/:]*)/i.exec(address)?.[1] ?? "";
  return /^file:/i.test(address) || LOCAL_HOST.test(host);
}

export const IS_PAGE_LOCAL = isLocal(THIS_PAGE);

const isOurPage = (/** @type {string} */ file) =>
  /^(index|n-queens-offline)\.html$/i.test(file) || THIS_PAGE.endsWith(`/${file}`);

/** Reads the address of a folder, or of the page or the script in it. @type {(text: string) => Base} */
export function readBase(text) {
  const address = text.trim().replace(/[?#].*/, "");
  if (!RELATIVE.test(address) && !ABSOLUTE.test(address)) {
    throw new RangeError(t("share.badBase"));
  }
  const file = /\/([^/]+\.(html?|js))$/i.exec(address)?.[1] ?? "";
  const isPage = /html?$/i.test(file);
  if (isPage && !isOurPage(file)) throw new RangeError(t("share.ownPage", { file }));
  const folder = address.slice(0, address.length - file.length).replace(/\/?$/, "/");
  return {
    folder,
    page: folder + (isPage ? file : "index.html"),
    isLocal: isLocal(address),
    isRelative: RELATIVE.test(address),
  };
}
