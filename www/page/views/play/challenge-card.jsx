/** Which challenge is on the board, and the way to the next. */
import { joinSentences } from "../../../i18n/translator.js";
import { Button } from "../../../ui/button.jsx";
import { nextChallenge } from "./challenge.js";
import { openChallenge } from "./games.js";
import { t } from "./text.js";

/** @import { Key } from "./text.js" */

/** @param {{ challenge: import("./challenge.js").Challenge, isSolved?: boolean, isReady?: boolean }} props */
export function ChallengeCard({ challenge, isSolved, isReady }) {
  const { grade, seed } = challenge;
  // A seed is a name, so its digits aren't grouped.
  const name = t(/** @type {Key} */ (`play.name.${grade}`), { seed: `${seed}` });
  const note = joinSentences(t("play.oneSolution"), t(/** @type {Key} */ (`play.note.${grade}`)));
  return (
    <div id="challenge" class="card">
      <p>
        <b>{isSolved ? t("play.solved", { name }) : name}</b>{" "}
        {isSolved ? t("play.onlySolution") : note}
      </p>
      <Button
        label={t("play.next")}
        class={isSolved ? "primary" : ""}
        disabled={!isReady}
        ignoresDoubleClick
        onPress={() => openChallenge(nextChallenge(challenge))}
      />
    </div>
  );
}
