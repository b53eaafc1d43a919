/**
 * The page with its styles and script inside. The build and the page itself both use this.
 * @param {string} markup index.html
 * @param {string} css
 * @param {string} script
 */
export function singleFile(markup, css, script) {
  // Inside a script element, these two would end it or change how it is parsed.
  const safe = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return markup
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${css}</style>`)
    .replace(/<script src="page\.js">/, () => `<script>${safe}`);
}
