import { fill, html, set, setText } from "../dom.js";
import { BLUR_SENTENCE, sentence } from "../sentences.js";

/** @returns {import("../snapshot.js").View} */
export function explain() {
  const node = html("p", { class: "explain", part: "explain" });
  return {
    node,
    draw(snapshot) {
      const { blurred, event, deadEnd, conflicts, quiz } = snapshot;
      if (!quiz) setText(node, blurred ? BLUR_SENTENCE : sentence(snapshot));
      else if (quiz.prompt.parentNode !== node) fill(node, [quiz.prompt]);
      const trouble = deadEnd || conflicts.length > 0;
      const mood = snapshot.solved && event?.type !== "place" ? "success" : trouble && "conflict";
      set(node, { "data-mood": !blurred && !quiz && mood });
    },
  };
}
