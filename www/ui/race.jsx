/** A race's shadow tree: a lane around each board, the verdict, and the controls. */
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { laneName, laneStatus, raceVerdict } from "../i18n/race.js";
import { Button } from "./button.jsx";
import { Control } from "./controls.jsx";
import { restoreFocusRing, takeFocus } from "./figure.jsx";
import { SpeedSlider } from "./slider.jsx";

/** @import { LaneResult } from "../i18n/race.js" */

/**
 * @typedef {object} RaceActions
 * @property {() => void} toggle
 * @property {(step: number) => void} go
 * @property {(direction: 1 | -1) => void} step
 * @property {(speed: number) => void} setSpeed
 */

/** @typedef {{ text: string, share?: number }} Wait How long the finish will take, and how much is done. */

/**
 * @typedef {object} Props
 * @property {import("../i18n/translator.js").Translator} t
 * @property {Element[]} boards
 * @property {LaneResult[]} lanes One for each board.
 * @property {{ until: string, controls: string, speed: number | "auto" }} settings
 * @property {number} step
 * @property {number} speed The present one, if the race paces itself.
 * @property {boolean} isBusy
 * @property {boolean} isOver
 * @property {string} scheme
 * @property {string[]} errors
 * @property {Wait} [wait]
 * @property {RaceActions} actions
 */

/** A full bar is at least this many placements, so that the bars grow at the start. */
const SHORTEST_SCALE = 100;

/** @param {{ t: Props["t"], board: Element, lane: LaneResult, until: string, most: number }} props */
function Lane({ t, board, lane, until, most }) {
  const slot = useRef(/** @type {HTMLSlotElement | null} */ (null));
  useLayoutEffect(() => slot.current?.assign(board), [board]);
  const { placements, solutions } = lane.stats;
  return (
    <li class="lane" part="lane" data-finished={lane.isFinished ? `${solutions > 0}` : null}>
      <div class="lane-name" part="name">
        {laneName(lane, t)}
      </div>
      {/* Only the race moves its boards. */}
      <div class="lane-board" inert>
        <slot ref={slot} />
      </div>
      <div class="lane-score" part="score">
        <b>{t.compact(placements, 1e9)}</b> <span>{t("placementUnit", { count: placements })}</span>
      </div>
      <div class="lane-bar" part="bar" style={{ "--share": placements / most }} />
      <div class="lane-status" part="status">
        {laneStatus(lane, until, t)}
      </div>
    </li>
  );
}

/** Until there is a verdict, it says how the race is run. @param {Props} props */
function Verdict({ t, lanes, settings, isBusy, isOver, wait }) {
  const rules = t(settings.speed === "auto" ? "raceQuickens" : "raceRules");
  const shownWait = isBusy ? wait : undefined;
  return (
    <p
      class="race-verdict"
      part="verdict"
      role="status"
      aria-live={shownWait ? "off" : "polite"}
      data-over={isOver || null}
    >
      {isOver ? raceVerdict(lanes, t) : (shownWait?.text ?? rules)}
      {shownWait?.share !== undefined && (
        <progress aria-label={t("progress")} value={shownWait.share} />
      )}
    </p>
  );
}

/** @param {Props} props */
function Controls({ t, settings, step, speed, isBusy, isOver, actions }) {
  const isFull = settings.controls === "full";
  const isAtStart = step === 0;
  return (
    <div class="race-controls" part="controls">
      <div class="buttons">
        <Control
          t={t}
          name={isBusy ? "pause" : "play"}
          class="play primary"
          onPress={actions.toggle}
        />
        {isFull && (
          <>
            <Control t={t} name="back" disabled={isAtStart} onPress={() => actions.step(-1)} />
            <Control t={t} name="step" disabled={isOver} onPress={() => actions.step(1)} />
            <Button
              label={t("finish")}
              class="finish"
              disabled={isOver}
              onPress={() => actions.go(Infinity)}
            />
          </>
        )}
        <Control
          t={t}
          name="restart"
          disabled={isAtStart && !isBusy}
          onPress={() => actions.go(0)}
        />
      </div>
      <div class="race-pace">
        {isFull && <SpeedSlider t={t} speed={speed} onChange={actions.setSpeed} />}
        <span class="race-clock" part="clock" role="status" aria-live={isBusy ? "off" : "polite"}>
          {t("stepAt", { step: t.compact(step, 1e9) })}
        </span>
      </div>
    </div>
  );
}

/** @param {Props} props */
function RaceFigure(props) {
  const { t, boards, lanes, settings, scheme, errors } = props;
  const most = Math.max(SHORTEST_SCALE, ...lanes.map(({ stats }) => stats.placements));
  return (
    <div
      class="figure themed"
      part="figure"
      role="group"
      lang={t.tag}
      tabIndex={0}
      aria-label={t("race")}
      data-scheme={scheme}
      onClick={takeFocus}
      onKeyUp={restoreFocusRing}
    >
      <p class="error" part="error" role="alert" hidden={errors.length === 0}>
        {errors.join("\n")}
      </p>
      <div class="race" style={{ "--lanes": lanes.length }}>
        <ul class="lanes">
          {lanes.map((lane, at) => (
            <Lane
              key={at}
              t={t}
              board={boards[at]}
              lane={lane}
              until={settings.until}
              most={most}
            />
          ))}
        </ul>
        <Verdict {...props} />
        <Controls {...props} />
      </div>
    </div>
  );
}

/** @type {(root: ShadowRoot, props: Props) => void} */
export const drawRace = (root, props) => render(<RaceFigure {...props} />, root);
