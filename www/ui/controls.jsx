/** The buttons and sliders that move the search. */
import { brief, say } from "../i18n/translator.js";
import { Button, Slider, Speed, useOwn } from "./widgets.jsx";

/** @typedef {import("./widgets.jsx").Part<import("./view.js").View>} Part */

/** @type {(name: "restart" | "back" | "play" | "pause" | "step" | "solution", act: () => void, off?: boolean, look?: string) => import("preact").VNode} */
const control = (name, act, off, look = name) => (
  <Button label={say(name)} class={look} icon={name} name={say(name)} act={act} off={off} />
);

/** Whatever plays by itself can be paused, also with `controls="none"`. @type {Part} */
export function CornerButton({ settings, playback: { playing, busy }, act }) {
  const [hasPlayed, setPlayed] = useOwn(false);
  if (playing && !hasPlayed) setPlayed(true);
  return settings.autoplay || hasPlayed
    ? control(busy ? "pause" : "play", act.toggle, false, "corner")
    : null;
}

/** @type {Part} */
export function Controls(view) {
  const { settings, playback, act } = view;
  return (
    <div class="controls" part="controls" hidden={settings.controls === "none"}>
      <div class="buttons">
        {control("restart", () => act.go(0), playback.atStart && !playback.busy)}
        {control("back", () => act.step(-1), playback.atStart)}
        {control(playback.busy ? "pause" : "play", act.toggle, false, "play primary")}
        {control("step", () => act.step(1), playback.atEnd, "step primary")}
        {control("solution", () => act.go("solution"), playback.atEnd)}
      </div>
      <Speed speed={settings.speed} act={(speed) => act.set("speed", speed)} />
      <Timeline {...view} />
    </div>
  );
}

/** The next of 1, 2, 5, 10, 20, 50 and so on that leaves room ahead. @param {number} step */
function roomAfter(step) {
  const wanted = Math.max(100, step * 1.25);
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return decade * ([1, 2, 5].find((factor) => decade * factor >= wanted) ?? 10);
}

/**
 * The solutions are marked on it. Where the total isn't known it grows, but not while held.
 * @type {Part}
 */
function Timeline({ frame: { step, total, furthest, marks }, settings: { from, to }, act }) {
  const [held, hold] = useOwn(0);
  const known = Math.min(to, total ?? Infinity);
  const end = held || (known < Infinity ? known : from + roomAfter(furthest - from));
  const tick = (/** @type {number} */ at) =>
    at < from || at > end ? "" : `M${((1000 * (at - from)) / (end - from || 1)).toFixed(1)} 0v1`;
  const text =
    known < Infinity
      ? say("stepOf", { step: brief(step, 1e7), total: brief(known, 1e7) })
      : say("stepAt", { step: brief(step, 1e13) });
  return (
    <div class="timeline" part="timeline">
      <div class="track">
        <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={marks.map(tick).join("")} />
        </svg>
        <Slider
          name={say("timeline")}
          text={text}
          min={from}
          max={end}
          value={step}
          act={act.go}
          hold={(on) => hold(on ? end : 0)}
        />
      </div>
      <span class="readout">{text}</span>
    </div>
  );
}
