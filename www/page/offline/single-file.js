/** The page as one file that works with no network: the same text as dist/n-queens-offline.html. */
import markup from "built:markup";
import { gunzip } from "../../engine/gunzip.js";
import { inlinePage } from "../part-script.js";
import { hasFolder, pageScript } from "../parts.js";
import { loadPart } from "../pieces.js";

/** @returns {Promise<string>} */
export async function offlinePage() {
  if (hasFolder) {
    // A page on disk can't read the files beside it, so the build also puts this one in a script.
    const bytes = await gunzip(await loadPart("offline-page"));
    return new TextDecoder().decode(bytes);
  }
  const styles = /** @type {HTMLStyleElement} */ (document.getElementById("page-styles"));
  return inlinePage(markup, styles.textContent, `${pageScript?.text}`);
}
