/**
 * The first module of page.js. Rspack turns each `import()` into a call of `__webpack_chunk_load__`,
 * which tries a failed file again the next time. This tells it the folder, and words its error.
 */
import { addressOf, folder, hasFolder, loadError } from "../www/page/parts.js";

__webpack_public_path__ = folder;

// These two of Rspack's functions name a chunk's script and its styles.
for (const key of /** @type {const} */ (["u", "k"])) {
  const fileOf = __webpack_require__[key];
  __webpack_require__[key] = (id) => addressOf(fileOf(id)).slice(folder.length);
}

const loadChunk = __webpack_chunk_load__;
__webpack_chunk_load__ = async (id) => {
  // The one-file page has every chunk and style sheet inside it.
  if (!hasFolder) return;
  await loadChunk(id).catch((error) => {
    throw loadError(error.request);
  });
};
