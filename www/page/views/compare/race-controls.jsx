/** The buttons and keys that run a race. */
import { Button } from "../../../ui/button.jsx";
import { isForFocusedControl, onKeys } from "../../../ui/keys.js";
import { nudgeSpeed } from "../../../ui/pace.js";
import { SpeedSlider } from "../../../ui/slider.jsx";
import { useKeys } from "../../keys.js";
import { t } from "../../text.js";

/** @param {{ race: import("./race.js").Race, speed: number, onSpeedChange: (speed: number) => void }} props */
export function RaceControls({ race, speed, onSpeedChange }) {
  const onKey = onKeys({
    " ": race.toggle,
    ArrowRight: race.stepForward,
    PageDown: race.stepForward,
    ArrowLeft: race.stepBack,
    PageUp: race.stepBack,
    ArrowUp: () => onSpeedChange(nudgeSpeed(speed, 1)),
    ArrowDown: () => onSpeedChange(nudgeSpeed(speed, -1)),
    Home: race.restart,
    End: race.finish,
    Escape: race.isBusy && race.toggle,
  });
  useKeys((event) => {
    if (!isForFocusedControl(event)) onKey(event);
  });
  return (
    <div class="bar transport">
      <div class="row">
        <Button label="Restart" onPress={race.restart} />
        <Button label="Back" onPress={race.stepBack} />
        <Button label={t(race.isBusy ? "pause" : "play")} class="primary" onPress={race.toggle} />
        <Button label="Step" class="primary" disabled={race.isOver} onPress={race.stepForward} />
        <Button label="Finish" onPress={race.finish} />
      </div>
      <SpeedSlider speed={speed} onChange={onSpeedChange} t={t} />
      <span class="clock" role="status" aria-live={race.isBusy ? "off" : "polite"}>
        {t("stepAt", { step: race.reachedStep })}
      </span>
    </div>
  );
}
