/** The buttons and sliders that move the search, and a puzzle's buttons. */
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "./button.jsx";
import { Slider, SpeedSlider } from "./slider.jsx";

/** @import { View } from "./view.js" */

/**
 * The `name` is that of its icon and of its string.
 * @param {{ t: View["t"], name: "restart" | "back" | "play" | "pause" | "step" | "solution",
 *   class?: string, disabled?: boolean, onPress: () => void }} props
 */
export function Control({ t, name, ...rest }) {
  const label = t(name);
  // Play has room for Pause too, so that the buttons after it hold still.
  const labels = name === "play" || name === "pause" ? [t("play"), t("pause")] : [label];
  const style = { "--letters": Math.max(...labels.map(({ length }) => length)) };
  return <Button label={label} name={label} icon={name} class={name} style={style} {...rest} />;
}

/** Whatever plays by itself can be paused, also with `controls="none"`. @param {View} view */
export function CornerButton({ t, settings, playback, actions }) {
  const hasPlayed = useRef(false);
  if (playback.playing) hasPlayed.current = true;
  if (!settings.autoplay && !hasPlayed.current) return null;
  return (
    <Control
      t={t}
      name={playback.busy ? "pause" : "play"}
      class="corner"
      onPress={actions.toggle}
    />
  );
}

/** @param {View} view */
export function Controls(view) {
  const { t, settings, playback, actions } = view;
  const { atStart, atEnd, busy } = playback;
  return (
    <div class="controls" part="controls" hidden={settings.controls === "none"}>
      <div class="buttons">
        <Control
          t={t}
          name={busy ? "pause" : "play"}
          class="play primary"
          onPress={actions.toggle}
        />
        <Control t={t} name="back" disabled={atStart} onPress={() => actions.step(-1)} />
        <Control t={t} name="step" disabled={atEnd} onPress={() => actions.step(1)} />
        <Control t={t} name="solution" disabled={atEnd} onPress={() => actions.go("solution")} />
        <Control t={t} name="restart" disabled={atStart && !busy} onPress={() => actions.go(0)} />
      </div>
      <SpeedSlider t={t} speed={settings.speed} onChange={(speed) => actions.set("speed", speed)} />
      <Timeline {...view} />
    </div>
  );
}

/** @param {View} view */
export const PuzzleControls = ({ t, frame, settings, canUndo, actions }) => (
  <div class="controls buttons" part="controls" hidden={settings.controls === "none"}>
    <Button label={t("undo")} disabled={!canUndo} onPress={actions.undo} />
    <Button label={t("reset")} disabled={frame.path.length === 0} onPress={actions.reset} />
    <Button label={t("hint")} disabled={frame.solved} ignoresDoubleClick onPress={actions.hint} />
  </div>
);

/** The next of 100, 200, 500, 1,000 and so on that leaves room ahead. @param {number} step */
function roundUpWithRoom(step) {
  const wanted = Math.max(100, step * 1.25);
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return decade * ([1, 2, 5].find((factor) => decade * factor >= wanted) ?? 10);
}

/** More solutions than this are only ticks in the track. */
const FEW_SOLUTIONS = 12;

/** A diamond for each solution. Those within half a percent of the track share one. @param {{ steps: number[], from: number, to: number }} props */
function SolutionMarks({ steps, from, to }) {
  const inRange = steps.filter((step) => step >= from && step <= to);
  const places = new Set(
    inRange.map((step) => Math.round((200 * (step - from)) / (to - from || 1)) / 2),
  );
  return (
    <div class="solution-marks" data-many={places.size > FEW_SOLUTIONS || null}>
      {[...places].map((place) => (
        <i key={place} style={{ left: `${place}%` }} />
      ))}
    </div>
  );
}

/**
 * The solutions are marked on it. Where the last step isn't known it grows, but not while held.
 * @param {View} view
 */
function Timeline({ t, frame, firstFrame, settings: { from, to }, actions }) {
  const [endWhileHeld, setEndWhileHeld] = useState(0);
  const lastStep = Math.min(to, frame.total ?? Infinity);
  const isEndKnown = lastStep < Infinity;
  const end =
    endWhileHeld || (isEndKnown ? lastStep : from + roundUpWithRoom(frame.furthest - from));
  const solutions = useMemo(
    () => <SolutionMarks steps={frame.solutionSteps} from={from} to={end} />,
    [firstFrame, frame.solutionSteps.length, from, end],
  );
  const text = isEndKnown
    ? t("stepOf", { step: t.compact(frame.step, 1e7), total: t.compact(lastStep, 1e7) })
    : t("stepAt", { step: t.compact(frame.step, 1e13) });
  return (
    <div class="timeline" part="timeline">
      <div class="track">
        {solutions}
        <Slider
          name={t("timeline")}
          valueText={text}
          min={from}
          max={end}
          value={frame.step}
          onChange={actions.go}
          onHold={(isHeld) => setEndWhileHeld(isHeld ? end : 0)}
        />
      </div>
      <span class="readout">{text}</span>
    </div>
  );
}
