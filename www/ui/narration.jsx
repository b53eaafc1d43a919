/** What is said of a step: its sentence or question, and the counters. */
import { useRef } from "preact/hooks";
import { answerSentence } from "../i18n/quiz.js";
import { removalSentence, sentence } from "../i18n/sentences.js";
import { capital, joinSentences } from "../i18n/translator.js";
import { withUntranslated } from "./auto-translation.js";
import { Button } from "./button.jsx";

/** @import { Quiz, View } from "./view.js" */

const SUMMARY_EVERY_MS = 5000;
const CHESS_SQUARE = /\b([a-z]{1,2}\d+)\b/;

const COUNTERS = /** @type {const} */ ({
  all: ["tries", "checks", "placements", "backtracks", "solutions"],
  two: ["backtracks", "solutions"],
  local: ["pairs", "moves", "restarts"],
});

/** The word on the last guess, and then what comes next. @type {(view: View, quiz: Quiz) => string} */
function quizText({ t, frame, names, playback }, { answer, isAsking }) {
  const feedback = answer ? answerSentence(answer, names, frame.features) : "";
  if (answer && !answer.isRight) return feedback;
  if (isAsking) return joinSentences(feedback, t("question"));
  const isCutShort = playback.atEnd && !frame.done && !frame.solved;
  return joinSentences(feedback, isCutShort ? t("rangeOver") : sentence(frame, names));
}

/** The text beside the board. @param {View} view */
export function explanationText(view) {
  const { t, frame, names, playback, counts, quiz, advice, removals } = view;
  if (advice) return advice.text;
  if (counts?.squares) return t("countsShown");
  if (quiz) return quizText(view, quiz);
  if (removals.explained) return removalSentence(removals.explained, names);
  return playback.blurred ? t("blurred") : sentence(frame, names);
}

/**
 * The words to colour while the text is the step's own sentence, and the class that colours them.
 * They name what has the same colour on the board.
 * @type {(view: View) => { words?: string[], mood?: string }}
 */
function emphasisOf({ frame, names, playback, quiz, counts, removals }) {
  if (playback.blurred || quiz || counts || removals.explained) return {};
  const { event, line, local } = frame;
  if (frame.solved && event?.type !== "place") return { mood: "success" };
  if (frame.deadEnd && line !== null) return { words: [names.line(line)], mood: "conflict" };
  if (frame.conflicts.length > 0) return { mood: "conflict" };
  if (!event || event.type === "solution" || local) return {};
  const mood = event.type === "reject" ? "conflict" : "now";
  return { words: [names.Square(event), names.square(event)], mood };
}

/** The text, with one of `words` in bold, where it last stands. @type {(text: string, words: string[]) => import("preact").ComponentChildren} */
function emphasised(text, words) {
  const plain = (/** @type {string} */ part) => withUntranslated(part, CHESS_SQUARE, "span");
  const isWhole = (/** @type {string} */ word) => {
    const at = text.lastIndexOf(word);
    // "Row 1" is not the start of "Row 12".
    return at >= 0 && !/\d/.test(text.charAt(at + word.length));
  };
  const word = words.flatMap((each) => [capital(each), each]).find(isWhole);
  if (!word) return plain(text);
  const at = text.lastIndexOf(word);
  return [
    plain(text.slice(0, at)),
    <b key="word">{plain(word)}</b>,
    plain(text.slice(at + word.length)),
  ];
}

/** @param {View} view */
export function Explanation(view) {
  const { t, settings, playback, quiz, advice, actions } = view;
  const text = explanationText(view);
  const { words = [], mood } = emphasisOf(view);
  return (
    <p
      class="explain"
      part="explain"
      hidden={!quiz && !advice && !settings.panels.includes("explain")}
      data-mood={mood}
    >
      <span key={text}>{emphasised(text, words)}</span>
      {quiz && !playback.atEnd && (
        <Button
          label={t(quiz.isAsking ? "turnBack" : "goOn")}
          ignoresDoubleClick
          onPress={() => actions.guess(null)}
        />
      )}
    </p>
  );
}

/** @param {View} view */
const summaryText = ({ t, frame: { step, n, queens, stats } }) =>
  t("summary", {
    step,
    n,
    count: queens.length,
    solutions: t("solutions", { count: stats.solutions }),
  });

/** What a screen reader hears: each step taken by hand, and summaries during play. @param {View} view */
export function Announcer(view) {
  const { frame, playback, quiz, advice } = view;
  const last = useRef({ text: "", time: 0 });
  const time = performance.now();
  const isDue = !playback.busy || time - last.current.time > SUMMARY_EVERY_MS;
  if (!playback.byReader && !quiz && !advice) last.current.text = "";
  else if (isDue) {
    const isSummary = playback.busy && frame.kind !== "local";
    last.current = { text: isSummary ? summaryText(view) : explanationText(view), time };
  }
  return (
    <div class="unseen" role="status" aria-live="polite">
      {last.current.text}
    </div>
  );
}

/** @param {View} view */
export function Stats({ t, frame: { stats, local }, settings }) {
  const values = { pairs: 0, moves: 0, restarts: 0, ...stats, ...local };
  return (
    <dl class="stats" part="stats" hidden={!settings.panels.includes("stats")}>
      {COUNTERS[local ? "local" : settings.counters].map((name) => (
        <div key={name} title={t(`${name}Meaning`)}>
          <dt>{t(`${name}Name`)}</dt>
          <dd title={t.number(values[name])}>{t.compact(values[name], 1e6)}</dd>
        </div>
      ))}
    </dl>
  );
}
