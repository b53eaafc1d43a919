/** What is said of a step: its sentence or question, the counters, and the word on the pins. */
import { useRef } from "preact/hooks";
import { brief, figure, say, solutions } from "../i18n/translator.js";
import { correction, sentence, whyRemoved } from "../i18n/sentences.js";
import { Button, marked } from "./widgets.jsx";

/** @import { View } from "./view.js" */
/** @typedef {import("./widgets.jsx").Part<View>} Part */

const SUMMARY_EVERY_MS = 5000;
const COUNTERS = /** @type {const} */ ([
  "tries",
  "checks",
  "placements",
  "backtracks",
  "solutions",
]);
const CLIMBING = /** @type {const} */ (["pairs", "moves", "restarts"]);
const FIRST_TWO = COUNTERS.slice(3);

/** @param {View} view */
function account({ frame, names, playback, counts, quiz, advice, removals: { focus } }) {
  if (advice) return advice.text;
  if (counts?.squares) return say("countsShown");
  if (focus && !quiz) return whyRemoved(focus, names);
  if (!quiz) return playback.blurred ? say("blurred") : sentence(frame, names);
  const { last } = quiz;
  const verdict = last
    ? correction(last.verdict, last.line, last.guessed, names, frame.outlook)
    : "";
  if (last && !last.accepted) return verdict;
  const cut = playback.atEnd && !frame.done && !frame.solved;
  const next = quiz.asking ? say("question") : cut ? say("rangeOver") : sentence(frame, names);
  return `${verdict} ${next}`.trim();
}

/** @type {Part} */
export function Explain(view) {
  const { frame, settings, playback, counts, quiz, act } = view;
  const trouble = frame.deadEnd || frame.conflicts.length > 0;
  const mood = frame.solved && frame.event?.type !== "place" ? "success" : trouble && "conflict";
  const text = account(view);
  return (
    <p
      class="explain"
      part="explain"
      hidden={!quiz && !view.advice && !settings.panels.includes("explain")}
      data-mood={(!playback.blurred && !quiz && !counts && !view.removals.focus && mood) || null}
    >
      <span key={text}>{marked(text.split(/\b([a-z]{1,2}\d+)\b/), "span")}</span>
      {quiz && !playback.atEnd && (
        <Button label={say(quiz.asking ? "turnBack" : "goOn")} once act={() => act.guess(null)} />
      )}
    </p>
  );
}

/** What a screen reader hears: each step taken by hand, and summaries during play. @type {Part} */
export function Voice(view) {
  const { frame, playback, quiz } = view;
  const said = useRef({ text: "", time: 0 });
  const time = performance.now();
  const due = !playback.busy || time - said.current.time > SUMMARY_EVERY_MS;
  if (!playback.byHand && !quiz && !view.advice) said.current.text = "";
  else if (due) {
    const values = {
      ...frame,
      count: frame.queens.length,
      solutions: solutions(frame.stats.solutions),
    };
    said.current = {
      text: playback.busy && !frame.climb ? say("summary", values) : account(view),
      time,
    };
  }
  return (
    <div class="unseen" role="status" aria-live="polite">
      {said.current.text}
    </div>
  );
}

/** @type {Part} */
export function Stats({ frame: { stats, climb }, settings }) {
  const values = { pairs: 0, moves: 0, restarts: 0, ...stats, ...climb };
  return (
    <dl class="stats" part="stats" hidden={!settings.panels.includes("stats")}>
      {(climb ? CLIMBING : settings.counters === "two" ? FIRST_TWO : COUNTERS).map((name) => (
        <div key={name} title={say(`${name}Meaning`)}>
          <dt>{say(`${name}Name`)}</dt>
          <dd title={figure(values[name])}>{brief(values[name], 1e6)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The tools of an editable board. @type {Part} */
export function PinBar({
  frame: { pins, blocked, climb },
  names,
  settings,
  counts,
  pointed,
  blocking,
  act,
}) {
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  const edited = blocking
    ? say("blocks", { count: blocked.length })
    : say(climb ? "dragQueen" : "pins", { count: pins.length });
  const note = pointed.refused
    ? say("isBlocked", names.called(pointed.refused))
    : counts?.squares
      ? say("ways", { count: counts.total })
      : edited;
  function toggle() {
    act.set("counts", !counts);
    // On a phone, the board is a screen above this button.
    bar.current?.parentElement?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div
      ref={bar}
      class="pin-bar"
      part="pins"
      hidden={!settings.editable || settings.mode !== "search" || settings.controls !== "full"}
    >
      <span role="status">{counts?.problem ?? note}</span>
      <div>
        <Button
          label={say(blocking ? "clearBlocks" : "clearPins")}
          hidden={!(blocking ? blocked : pins).length}
          act={() => act.edit({ [blocking ? "blocked" : "pins"]: [] })}
        />
        <Button
          label={say("block")}
          title={say("blockMeaning")}
          on={blocking}
          act={act.switchTool}
        />
        <Button label={say("counts")} hidden={!!climb} on={!!counts} act={toggle} />
      </div>
    </div>
  );
}
