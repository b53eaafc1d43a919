/** What a screen reader hears: each step taken by hand, and summaries during play. */
import { html, setText } from "../dom.js";
import { sentence, summary } from "../sentences.js";

const SUMMARY_EVERY_MS = 5000;

/** @returns {import("../snapshot.js").View} */
export function announcer() {
  const node = html("div", { class: "unseen", role: "status", "aria-live": "polite" });
  let spokeAt = 0;
  return {
    node,
    draw(snapshot) {
      const { narrated, playing, trip } = snapshot.player;
      const busy = playing || trip !== null;
      const now = performance.now();
      if (!narrated || snapshot.quiz || (busy && now - spokeAt < SUMMARY_EVERY_MS)) return;
      spokeAt = now;
      setText(node, busy ? summary(snapshot) : sentence(snapshot));
    },
  };
}
