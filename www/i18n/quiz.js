/** What Predict says to a reader's guess. */
import { attackSentence } from "./sentences.js";

/** @import { Features } from "../engine/algorithms.js" */
/** @import { Answer } from "../ui/view.js" */
/** @import { Names } from "./names.js" */

/** The move that the search really makes. @type {(answer: Answer, names: Names, features?: Features) => string} */
function rightMove({ feedback: { answer: move }, line: lineIndex }, names, features) {
  const { t } = names;
  const line = names.line(lineIndex);
  if (move?.type === "backtrack") {
    return t(features?.ac ? "emptied" : "answerLift", { line, by: names.lineOf(move) });
  }
  if (move?.type !== "place") return t("answerEnd", { line });
  const values = { ...names.called(move), word: names.word };
  if (features?.lcv) return t("answerLeast", values);
  return t(features?.ac ? "answerLeft" : "answerPlace", values);
}

/** Whether the guess was right, and if not, why. @type {typeof rightMove} */
function judgement({ feedback: { outcome, threats }, line }, names, features) {
  const { t } = names;
  if (outcome === "right") return t("right");
  if (outcome === "tooSoon") return t("wrong");
  if (outcome === "attacked") return `${t("wrong")} ${attackSentence(threats[0], names)}`;
  const key = outcome === "tooFar" && features?.lcv ? "notLeast" : outcome;
  return `${t("wrong")} ${t(key, { line: names.line(line) })}`;
}

/** @type {typeof rightMove} */
export function answerSentence(answer, names, features) {
  const truth = rightMove(answer, names, features);
  // "Show me" is no guess, and gets no judgement.
  if (answer.guess === undefined) return truth;
  return `${judgement(answer, names, features)} ${truth}`;
}
