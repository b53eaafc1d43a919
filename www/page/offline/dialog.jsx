/** The "Use offline" dialog: what is saved on this device, the app, and the page as one file. */
import "./style.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.jsx";
import { Dialog } from "../dialog.jsx";
import { download } from "../files.js";
import { store } from "../pieces.js";
import { update } from "../state.js";
import { TaskStatus, useTask } from "../task.jsx";
import { takeRelease } from "./new-release.js";
import { GROUPS } from "./release.js";
import { cancelSaving, releaseFiles, saveEverything, wantsEverything } from "./saving.js";
import { offlinePage } from "./single-file.js";
import { canSave } from "./start.js";
import { t } from "./text.js";

/** @import { Files } from "./saving.js" */
/** @import { State } from "../state.js" */

/** @param {Files} files */
function sizeOf(files) {
  const megabytes = files.reduce((sum, { downloadSize }) => sum + downloadSize, 0) / 1e6;
  const format = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 };
  return Math.max(0.1, megabytes).toLocaleString(t.tag, /** @type {object} */ (format));
}

/** @param {{ missing?: Files, isFirstSave: boolean }} props */
const SavedList = ({ missing, isFirstSave }) => (
  <dl class="saved-list">
    {GROUPS.map((group) => {
      const left = missing?.filter((file) => file.group === group);
      const isSaved = left?.length === 0;
      const unknown = isFirstSave && group === "page" ? t("offline.saving") : "";
      return (
        <div key={group} class={isSaved ? "saved" : ""}>
          <dt>{t(`offline.group.${group}`)}</dt>
          <dd>{isSaved ? t("offline.saved") : left ? sizeOf(left) : unknown}</dd>
        </div>
      );
    })}
  </dl>
);

/** @param {{ state: State }} props */
function OnThisDevice({ state: { hasNewRelease, installPrompt } }) {
  const task = useTask();
  const [missing, setMissing] = useState(/** @type {Files | undefined} */ (undefined));
  const [hasFailed, setHasFailed] = useState(false);

  /** @returns {Promise<Files>} */
  async function showMissing() {
    const left = await store.missing(await releaseFiles());
    setMissing(left);
    return left;
  }

  /** It goes on if the dialog is closed. @param {import("../task.jsx").TaskContext} context */
  async function save({ report }) {
    await saveEverything({
      onProgress(fraction) {
        const percent = fraction.toLocaleString(t.tag, { style: "percent" });
        report(t("offline.progress", { percent }), fraction);
      },
      onFile: showMissing,
    });
    if ((await showMissing()).length > 0) throw new Error(t("offline.noRoom"));
    return t("offline.allSaved");
  }

  function startSaving() {
    // Otherwise a browser that is short of room may delete it all.
    navigator.storage?.persist?.();
    task.run(save);
  }

  /** @param {string} [text] */
  function stop(text) {
    cancelSaving();
    task.stop(text);
  }

  async function look() {
    setHasFailed(false);
    try {
      const isUnfinished = (await showMissing()).length > 0 && (await wantsEverything());
      if (isUnfinished && !hasNewRelease) task.run(save);
    } catch {
      setHasFailed(true);
    }
  }
  useLayoutEffect(() => void look(), []);

  async function install() {
    await installPrompt?.prompt();
    // It can be used only once.
    update({ installPrompt: undefined });
  }

  const isComplete = missing?.length === 0;
  const status = () => {
    if (hasFailed) return t("offline.failed");
    if (hasNewRelease) return t("page.newRelease");
    return isComplete ? t("offline.allSaved") : "";
  };
  return (
    <section>
      <h3>{t("offline.device")}</h3>
      <p class="hint">{t("offline.deviceHint")}</p>
      <SavedList missing={missing} isFirstSave={!hasFailed} />
      <div class="row">
        {hasFailed && <Button label={t("page.retry")} onPress={look} />}
        {hasNewRelease && <Button class="primary" label={t("page.reload")} onPress={takeRelease} />}
        {!hasFailed && !hasNewRelease && (
          <Button
            class={isComplete ? "" : "primary"}
            label={
              missing?.length
                ? t("offline.saveSize", { size: sizeOf(missing) })
                : t("offline.saveAll")
            }
            disabled={isComplete || task.isBusy}
            onPress={startSaving}
          />
        )}
        {installPrompt && <Button label={t("offline.install")} onPress={install} />}
      </div>
      <div class="row outcome">
        <TaskStatus id="offline-status" task={{ ...task, stop }} idleText={status()} />
      </div>
    </section>
  );
}

function AsOneFile() {
  const task = useTask();
  const save = async () => download("n-queens-offline.html", await offlinePage(), "text/html");
  return (
    <section>
      <h3>{t("offline.oneFile")}</h3>
      <p class="hint">{t("offline.oneFileHint")}</p>
      <div class="row">
        <Button label={t("offline.download")} ignoresDoubleClick onPress={() => task.run(save)} />
      </div>
      <div class="row outcome">
        <TaskStatus id="one-file-status" task={task} />
      </div>
    </section>
  );
}

/** @param {{ state: State }} props */
export default function OfflineDialog({ state }) {
  const isOnDisk = location.protocol === "file:";
  return (
    <Dialog id="offline" title={t("page.offline")}>
      {canSave() ? (
        <OnThisDevice state={state} />
      ) : (
        <p>{t(isOnDisk ? "offline.onDisk" : "offline.cannotSave")}</p>
      )}
      <AsOneFile />
    </Dialog>
  );
}
