/** The element's shadow tree. */
import { render } from "preact";
import { useMemo } from "preact/hooks";
import { diagramSentence, marksInWords } from "../i18n/positions.js";
import { joinSentences } from "../i18n/translator.js";
import { Controls, CornerButton, PuzzleControls } from "./controls.jsx";
import { EditBar } from "./edit-bar.jsx";
import { Announcer, Explanation, Stats } from "./narration.jsx";
import { Panels } from "./panels.jsx";
import { Progress } from "./progress.jsx";
import { LiveBoard, SquareGrid } from "./stage.jsx";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Props
 * @property {View} view
 * @property {View} textView The same, but renewed less often during fast play.
 * @property {View} panelsView The same, but renewed seldom during fast play, so that the panels don't flicker.
 * @property {"loading" | "failed" | "ready"} phase
 * @property {string} scheme
 * @property {string[]} errors
 */

/**
 * A click leaves the focus on the whole figure, with no ring, so that keys go on driving the
 * search rather than the control that was clicked.
 * @param {import("preact").TargetedMouseEvent<HTMLElement>} event
 */
export function takeFocus({ currentTarget: figure, detail: clickCount }) {
  if (clickCount === 0) return;
  figure.dataset.clicked = "";
  figure.focus({ preventScroll: true });
}

/** @param {import("preact").TargetedKeyboardEvent<HTMLElement>} event */
export function restoreFocusRing({ key, currentTarget: figure }) {
  if (key === "Tab") delete figure.dataset.clicked;
}

/** For screen readers: a diagram's queens, and any marks. @param {View} view */
function description({ frame, marks, names }) {
  const queens = frame.kind === "diagram" ? diagramSentence(frame, names) : "";
  return joinSentences(queens, marksInWords(marks, names));
}

/** @param {Props} props */
function Figure({ view, textView, panelsView, phase, scheme, errors }) {
  const { t, settings, quiz, playback } = view;
  const { mode } = settings;
  const isReady = phase === "ready";
  const hasBoard = settings.board !== "none";
  const text = useMemo(
    () => (
      <>
        <Explanation {...textView} />
        {mode === "puzzle" ? <PuzzleControls {...textView} /> : <Controls {...textView} />}
        <Stats {...textView} />
      </>
    ),
    [textView],
  );
  const panels = useMemo(() => <Panels {...panelsView} />, [panelsView]);
  // Nobody reads the squares' names during fast play, and a large board has a thousand.
  const squares = useMemo(
    () => <SquareGrid {...view} />,
    [playback.blurred ? view.firstFrame : view],
  );
  const words = description(view);
  return (
    <div
      class={`figure themed ${isReady ? "" : phase}`}
      part="figure"
      role="group"
      lang={t.tag}
      tabIndex={mode === "search" ? 0 : undefined}
      aria-label={t(mode === "search" ? "figure" : mode)}
      data-mode={mode}
      data-boardless={!hasBoard || null}
      data-scheme={scheme}
      data-controls={settings.controls}
      data-counters={settings.counters}
      data-labels={settings.labels}
      data-side={(hasBoard && (settings.panels.length > 0 || !!quiz)) || null}
      data-panels={view.panels.tabs.length > 0 || null}
      data-editable={settings.editable || null}
      data-quiz={!!quiz || null}
      onClick={takeFocus}
      onKeyUp={restoreFocusRing}
    >
      <p class="error" part="error" role="alert" hidden={errors.length === 0}>
        {errors.join("\n")}
      </p>
      <div class="layout">
        {/* Private: the page's heading for its board. */}
        <slot name="heading" />
        <div class="stage" part="board">
          <div translate={false}>{isReady && <LiveBoard {...view} />}</div>
          {isReady && squares}
          <Progress {...view} />
          {settings.controls === "none" && mode === "search" && <CornerButton {...view} />}
          <div class="fallback">
            <slot />
          </div>
        </div>
        {text}
        {panels}
        <EditBar {...view} />
      </div>
      <p class="unseen" hidden={!hasBoard || !words}>
        {words}
      </p>
      <Announcer {...view} />
    </div>
  );
}

/** @type {(root: ShadowRoot, props: Props) => void} */
export const drawFigure = (root, props) => render(<Figure {...props} />, root);
