/** The forms of the page's files that both the build and the page itself must know. */

/** A very large text comes in parts of about this length, so that a dropped connection loses little. */
export const PIECE_LENGTH = 600_000;

/**
 * A part is a large text that the page loads on demand. It comes inside a script, because a page on
 * disk may load nothing else. The script leaves it where `loadPart` will find it.
 * @type {(name: string, text: string) => string}
 */
export const partScript = (name, text) =>
  `(globalThis.nqueensParts ??= {})["${name}"] = ${JSON.stringify(text)};\n`;

/** In the one-file page, this opens the script that has all of the page. */
export const INLINE_SCRIPT = '<script id="page-script">';

/** Inside a script element, these two would end it or change how it is parsed. @param {string} script */
export const escapeScript = (script) => script.replace(/<(?=\/script|!--)/gi, "\\x3c");

/** The text in a part's script, for a page that has fetched it. @param {string} script */
export function textOfPart(script) {
  const start = script.indexOf('"] = ') + '"] = '.length;
  return JSON.parse(script.slice(start, script.indexOf('";', start) + 1));
}

/**
 * The page as one file.
 * @param {string} markup index.html
 * @param {string} css
 * @param {string} script
 */
export function inlinePage(markup, css, script) {
  return markup
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style id="page-styles">${css}</style>`)
    .replace(/<script src="page\.js">/, () => `${INLINE_SCRIPT}${escapeScript(script)}`);
}
