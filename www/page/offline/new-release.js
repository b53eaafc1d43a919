/** Offers a new release that is saved and waiting. Only the user's press reloads, and only this tab. */
import { state, subscribe, update } from "../state.js";
import { t } from "../text.js";

export async function takeRelease() {
  const { serviceWorker } = navigator;
  const waiting = (await serviceWorker.getRegistration())?.waiting;
  // Another tab may have taken it already.
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  waiting.postMessage({ type: "SKIP_WAITING" });
}

/** The offer waits until no presentation, dialog or other notice is on screen. */
export function offerRelease() {
  if (state.hasNewRelease) return;
  let isDue = true;
  subscribe(() => {
    if (state.isPresenting) {
      if (state.noticeAction?.run !== takeRelease) return;
      // A presentation has begun under the offer, which comes back afterwards.
      isDue = true;
      update({ notice: "" });
    } else if (isDue && !state.notice && !state.countRequest && !state.dialog) {
      isDue = false;
      const noticeAction = { label: t("page.reload"), run: takeRelease };
      update({ notice: t("page.newRelease"), noticeAction });
    }
  });
  update({ hasNewRelease: true });
}
