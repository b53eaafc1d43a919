/** The base address: the folder in which an author keeps the page and the script. */

/**
 * @typedef {object} Base
 * @property {string} script The address of n-queens.js.
 * @property {string} page
 * @property {boolean} isLocal Whether it is on the author's own computer, where readers can't reach it.
 */

const THIS_PAGE = location.href.replace(/[?#].*/, "");
export const DEFAULT_BASE = THIS_PAGE.replace(/index\.html$/, "");

const RELATIVE = /^(\.{0,2}\/|\.$)/;
const ABSOLUTE = /^(https?:\/\/[^/\s]|file:\/\/)/i;
const LOCAL_HOST = /^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/i;

const isOurPage = (/** @type {string} */ file) =>
  /^(index|n-queens-offline)\.html$/i.test(file) || THIS_PAGE.endsWith(`/${file}`);

/** Reads the address of a folder, or of the page or the script in it. @type {(text: string) => Base} */
export function readBase(text) {
  const address = text.trim().replace(/[?#].*/, "");
  if (!RELATIVE.test(address) && !ABSOLUTE.test(address)) {
    throw new RangeError("The base address must start with https://, http://, / or ./");
  }
  const file = /\/([^/]+\.(html?|js))$/i.exec(address)?.[1] ?? "";
  const isPage = /html?$/i.test(file);
  if (isPage && !isOurPage(file)) {
    throw new RangeError(
      `${file} looks like a page of your own. Enter the folder that n-queens.js is in`,
    );
  }
  const folder = address.slice(0, address.length - file.length).replace(/\/?$/, "/");
  const host = /^https?:\/\/(\[[^\]]*\]|[^/:]*)/i.exec(address)?.[1] ?? "";
  return {
    script: `${folder}n-queens.js`,
    page: folder + (isPage ? file : "index.html"),
    isLocal: /^file:/i.test(address) || LOCAL_HOST.test(host),
  };
}
