/** Over the board: progress and Cancel for a long seek or count, or the question before a very long count. */
import { countStatus } from "../i18n/estimates.js";
import { Button } from "./button.jsx";

/** @import { PendingSeek, View } from "./view.js" */

/** After this long, a search for a solution says that there is a quicker way. */
const HINT_AFTER_MS = 1500;

/** A bar can't go back to having no value, so it gets a new node for that. @param {{ fraction?: number | null, t: View["t"] }} props */
const Bar = ({ fraction, t }) => (
  <progress key={!fraction} aria-label={t("progress")} value={fraction ?? undefined} />
);

/** @param {View & { status: import("../engine/time-limit.js").Status }} props */
const CountProgress = ({ t, status, actions }) => (
  <div class="progress" part="progress">
    <span role={status.isSlow ? "alert" : undefined}>{countStatus(status, t)}</span>
    {status.isSlow ? (
      <Button label={t("countAnyway")} hidden={status.isTooLarge} onPress={actions.countAnyway} />
    ) : (
      <Bar fraction={status.fraction} t={t} />
    )}
    <Button
      label={t(status.isSlow && status.isTooLarge ? "close" : "cancel")}
      ignoresDoubleClick
      onPress={() => actions.set("counts", false)}
    />
  </div>
);

/** @param {View & { seek: PendingSeek }} props */
function SeekProgress({ t, frame, settings, actions, seek: { destination, fraction, millis } }) {
  const step = t.compact(frame.step, 1e7);
  const hasGoal = typeof destination === "number" && destination < Infinity;
  const hasQuickerWay = destination === "solution" && settings.algorithm !== "fewest-options";
  return (
    <div class="progress" part="progress">
      <span>
        {hasGoal
          ? t("going", { goal: t.compact(destination, 1e7), step })
          : t("searching", { step })}
      </span>
      <Bar fraction={fraction} t={t} />
      <Button label={t("cancel")} ignoresDoubleClick onPress={actions.toggle} />
      {hasQuickerWay && millis > HINT_AFTER_MS && <span>{t("sooner")}</span>}
    </div>
  );
}

/** @param {View} view */
export function Progress(view) {
  const { counts, playback } = view;
  if (counts?.status) return <CountProgress {...view} status={counts.status} />;
  if (playback.pendingSeek) return <SeekProgress {...view} seek={playback.pendingSeek} />;
  return <div part="progress" hidden />;
}
