/** The element's shadow tree. */
import { render } from "preact";
import { useMemo } from "preact/hooks";
import { marksInWords } from "../i18n/positions.js";
import { say, spoken } from "../i18n/translator.js";
import { sentence } from "../i18n/sentences.js";
import { Explain, PinBar, Stats, Voice } from "./narration.jsx";
import { Controls, CornerButton } from "./controls.jsx";
import { Panels } from "./panels.jsx";
import { PuzzleControls } from "./puzzle.jsx";
import { LiveBoard, Progress, Squares } from "./stage.jsx";

/** @import { View } from "./view.js" */

/**
 * @typedef {object} Props
 * @property {View} view
 * @property {View} calm The same, but renewed seldom during fast play, so that it doesn't flicker.
 * @property {"loading" | "failed" | ""} phase
 * @property {string} scheme
 * @property {string[]} errors
 */

/**
 * A click leaves the focus on the whole figure, with no ring, so that keys go on driving the
 * search rather than the control that was clicked.
 * @param {import("preact").TargetedMouseEvent<HTMLElement>} event
 */
function takeFocus({ currentTarget: figure, detail }) {
  if (!detail) return;
  figure.dataset.clicked = "";
  figure.focus({ preventScroll: true });
}

/** @type {import("./widgets.jsx").Part<Props>} */
function Figure({ view, calm, phase, scheme, errors }) {
  const { settings, quiz, panels, marks, names } = view;
  const { mode } = settings;
  const boardless = settings.board === "none";
  const tabs = useMemo(() => <Panels {...calm} />, [calm]);
  // Nobody reads the squares' names during fast play, and a large board has a thousand.
  const squares = useMemo(() => <Squares {...view} />, [view.playback.blurred ? view.first : view]);
  const shown = mode === "diagram" && !phase ? sentence(view.frame, names) : "";
  const words = `${shown} ${marksInWords(marks, names)}`.trim();
  return (
    <div
      class={`figure themed ${phase}`}
      part="figure"
      role="group"
      lang={spoken.tag}
      tabIndex={mode === "search" ? 0 : undefined}
      aria-label={say(mode === "search" ? "figure" : mode)}
      data-mode={mode}
      data-boardless={boardless || null}
      data-scheme={scheme}
      data-controls={settings.controls}
      data-counters={settings.counters}
      data-labels={settings.labels}
      data-side={(!boardless && (settings.panels.length > 0 || !!quiz)) || null}
      data-panels={panels.tabs.length > 0 || null}
      data-editable={settings.editable || null}
      data-quiz={!!quiz || null}
      onClick={takeFocus}
      onKeyUp={({ key, currentTarget }) => key === "Tab" && delete currentTarget.dataset.clicked}
    >
      <p class="error" part="error" role="alert" hidden={!errors.length}>
        {errors.join("\n")}
      </p>
      <div class="layout">
        <div class="stage" part="board">
          <div translate={false}>{!phase && <LiveBoard {...view} />}</div>
          {!phase && squares}
          <Progress {...view} />
          {settings.controls === "none" && mode === "search" && <CornerButton {...view} />}
          <div class="fallback">
            <slot />
          </div>
        </div>
        <Explain {...view} />
        {mode === "puzzle" ? <PuzzleControls {...view} /> : <Controls {...view} />}
        <Stats {...view} />
        {tabs}
        <PinBar {...view} />
      </div>
      <p class="unseen" hidden={boardless || !words}>
        {words}
      </p>
      <Voice {...view} />
    </div>
  );
}

/** A new language gets new parts: see `useOwn`. @type {(root: ShadowRoot, props: Props) => void} */
export const drawFigure = (root, props) => render(<Figure key={spoken} {...props} />, root);
