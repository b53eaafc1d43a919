/** What Predict says to a reader's guess. */
import { attackSentence } from "./sentences.js";
import { joinSentences } from "./translator.js";

/** @import { Features } from "../engine/algorithms.js" */
/** @import { Answer } from "../ui/view.js" */
/** @import { Names } from "./names.js" */

/** The move that the search really makes. @type {(answer: Answer, names: Names, features?: Features) => string} */
function rightMove({ feedback: { answer: move }, line: lineIndex }, names, features) {
  const { t } = names;
  const line = names.line(lineIndex);
  // For these searches, the squares that are left are not the safe ones.
  const saysLeft = features?.ac || features?.isBaseline;
  if (move?.type === "backtrack") {
    return t(saysLeft ? "emptied" : "answerLift", { line, by: names.lineOf(move) });
  }
  if (move?.type !== "place") return t("answerEnd", { line });
  const values = { ...names.called(move), word: names.word };
  if (features?.lcv) return t("answerLeast", values);
  return t(saysLeft ? "answerLeft" : "answerPlace", values);
}

/** The key of the rule by which another square comes first. @param {Features} [features] */
function orderRule(features) {
  if (features?.lcv) return "notLeast";
  return features?.isBaseline ? "safeOrNot" : "tooFar";
}

/** Whether the guess was right, and if not, why. @type {typeof rightMove} */
function judgement({ feedback: { outcome, threats }, line, guess }, names, features) {
  const { t } = names;
  if (outcome === "right") return t("right");
  if (outcome === "tooSoon") return t("wrong");
  if (outcome === "attacked") return joinSentences(t("wrong"), attackSentence(threats[0], names));
  const key = outcome === "tooFar" ? orderRule(features) : outcome;
  const values = { line: names.line(line), place: guess ? names.placeOf(guess) : "" };
  return joinSentences(t("wrong"), t(key, values));
}

/** @type {typeof rightMove} */
export function answerSentence(answer, names, features) {
  const truth = rightMove(answer, names, features);
  // "Show me" is no guess, and gets no judgement.
  if (answer.guess === undefined) return truth;
  return joinSentences(judgement(answer, names, features), truth);
}
