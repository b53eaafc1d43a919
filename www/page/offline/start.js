/** All that the first screen has of working offline: whether to save the page, and when. */
import { folder, isServed } from "../parts.js";
import { state, subscribe } from "../state.js";

/** The fonts come first, and so does whatever the reader presses at once. */
const DELAY_MS = 1000;

/**
 * A frame in someone's site must not make each of its readers download the page. And if the page has
 * been renamed, the folder's index.html is someone else's.
 */
export const canSave = () =>
  process.env.NODE_ENV === "production" &&
  isServed &&
  self === top &&
  "serviceWorker" in navigator &&
  location.origin + location.pathname.replace(/index\.html$/, "") === folder;

/** Starts saving once the first screen is up. */
export function saveWhenSettled() {
  let isDue = canSave();
  // If this fails, the page works as it would without it, and the next visit tries again.
  const start = () => import("./saving.js").then((saving) => saving.start()).catch(() => {});
  subscribe(() => {
    if (!isDue || !state.isSolverReady || state.isOpeningAddress || state.loadingCount > 0) return;
    isDue = false;
    setTimeout(start, DELAY_MS);
  });
}
