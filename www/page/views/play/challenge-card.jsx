/** Which challenge is on the board, and the way to the next. */
import { capital } from "../../../i18n/translator.js";
import { Button } from "../../../ui/button.jsx";
import { nextChallenge } from "./challenge.js";
import { openChallenge } from "./games.js";

/** @type {Record<string, string>} */
const GRADE_NOTES = {
  easy: "There is always a row or a column with one safe square.",
  medium: "You will have to try a square, and may have to take it back.",
  hard: "Expect many dead ends.",
};

/** @param {{ challenge: import("./challenge.js").Challenge, isSolved?: boolean, isReady?: boolean }} props */
export function ChallengeCard({ challenge, isSolved, isReady }) {
  const name = `${capital(challenge.grade)} challenge ${challenge.seed}`;
  const note = `It has exactly one solution. ${GRADE_NOTES[challenge.grade]}`;
  return (
    <div id="challenge" class="card">
      <p>
        <b>{isSolved ? `${name}: solved!` : name}</b>{" "}
        {isSolved ? "That was its only solution." : note}
      </p>
      <Button
        label="Next challenge"
        class={isSolved ? "primary" : ""}
        disabled={!isReady}
        ignoresDoubleClick
        onPress={() => openChallenge(nextChallenge(challenge))}
      />
    </div>
  );
}
