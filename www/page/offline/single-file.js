/** The page as one file that works with no network: the same text as dist/n-queens-offline.html. */
import markup from "built:markup";
import { gunzip } from "../../engine/gunzip.js";
import { languageScript } from "../../i18n/folder.js";
import { savedLanguages } from "../language/load.js";
import { escapeScript, INLINE_SCRIPT, inlinePage } from "../part-script.js";
import { hasFolder, pageScript } from "../parts.js";
import { loadPart } from "../pieces.js";

/** @returns {Promise<string>} */
async function builtPage() {
  if (hasFolder) {
    // A page on disk can't read the files beside it, so the build also puts this one in a script.
    const bytes = await gunzip(await loadPart("offline-page"));
    return new TextDecoder().decode(bytes);
  }
  const styles = /** @type {HTMLStyleElement} */ (document.getElementById("page-styles"));
  return inlinePage(markup, styles.textContent, `${pageScript?.text}`);
}

/**
 * It keeps the languages that this page was saved with. A new translation comes last, so that it
 * overrides them, and the page opens in it.
 * @param {{ tag: string, strings: import("../../i18n/languages.js").Catalogue }} [translation]
 */
export async function offlinePage(translation) {
  const scripts = savedLanguages().map(({ outerHTML }) => outerHTML);
  if (translation) {
    const { tag, strings } = translation;
    scripts.push(
      `<script data-language="${tag}">${escapeScript(languageScript(tag, strings))}</script>`,
    );
  }
  return (await builtPage()).replace(INLINE_SCRIPT, () => scripts.join("") + INLINE_SCRIPT);
}
