/**
 * The first module of page.js. Rspack turns each `import()` into a call of `__webpack_chunk_load__`,
 * which tries a failed file again the next time. This tells it the folder, and words its error.
 */
import { folder, hasFolder, loadError } from "../www/page/parts.js";

__webpack_public_path__ = folder;

const loadChunk = __webpack_chunk_load__;
__webpack_chunk_load__ = async (id) => {
  // The one-file page has every chunk and style sheet inside it.
  if (!hasFolder) return;
  await loadChunk(id).catch((error) => {
    throw loadError(error.request);
  });
};
