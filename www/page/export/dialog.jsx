/** The Export dialog: worksheets, pictures and tables of the board on screen. */
import "./style.css";
import { useState } from "preact/hooks";
import { isLocal } from "../../engine/algorithms.js";
import { Button } from "../../ui/button.jsx";
import { shownElement, shownSettings } from "../board.jsx";
import { Field } from "../controls.jsx";
import { copyBoard } from "../copy-board.js";
import { Dialog } from "../dialog.jsx";
import { download } from "../files.js";
import { sendTo } from "../navigation.js";
import { hasView, shownBoard } from "../state.js";
import { framesOf, readRange } from "../steps.js";
import { TaskStatus, useTask } from "../task.jsx";
import { writeCsv } from "./csv.js";
import { MAX_GIF_SPEED, MAX_SECONDS_PER_STEP, writeGif } from "./gif.jsx";
import { t } from "./text.js";

/** @import { Settings, Values } from "../../element/attributes.js" */
/** @import { Frame } from "../../engine/sources/source.js" */
/** @import { TaskContext } from "../task.jsx" */

/** @typedef {(frames: AsyncIterable<Frame>, settings: Settings, range: { to: number }) => Promise<Blob>} StepWriter */
/** @typedef {{ settings: Settings, run: ReturnType<typeof useTask>["run"] }} SectionProps */

const STEP_FORMATS = {
  gif: { write: writeGif, maxSteps: 500 },
  csv: { write: writeCsv, maxSteps: 100_000 },
};
/** Where the range ends at first, for a board that is at step 0. */
const DEFAULT_LAST_STEP = 40;

/** @param {Settings} settings */
const currentStep = ({ step, from }) => step ?? from;

/** "n-queens-8-backtracking" @param {Settings} settings */
const baseName = ({ n, mode, algorithm }) =>
  `n-queens-${n}-${mode === "search" ? algorithm : mode}`;

/** @param {{ label: string, onPress: () => unknown }} props */
const ExportButton = (props) => <Button ignoresDoubleClick {...props} />;

/** @param {SectionProps} props */
function BoardSection({ settings, run }) {
  const suffix = settings.mode === "search" ? `-step-${currentStep(settings)}` : "";
  /** @param {"svg" | "png"} format */
  async function save(format) {
    const picture = await shownElement().export(format);
    return download(`${baseName(settings)}${suffix}.${format}`, picture);
  }
  return (
    <>
      <h3>{t("export.board")}</h3>
      <div class="row">
        <ExportButton label="SVG" onPress={() => run(() => save("svg"))} />
        <ExportButton label="PNG" onPress={() => run(() => save("png"))} />
        <ExportButton label={t("export.matrix")} onPress={() => run(() => copyBoard("matrix"))} />
      </div>
    </>
  );
}

/** A local search has a plot in place of a tree. @param {SectionProps} props */
function TreeSection({ settings, run }) {
  const subject = isLocal(settings.algorithm) ? "plot" : "tree";
  const labelFor = (/** @type {string} */ format) => t(`export.${subject}As`, { format });
  const name = `${baseName(settings)}-${subject}-step-${currentStep(settings)}`;
  /** @param {"svg" | "png"} format */
  async function save(format) {
    const picture = await shownElement().export(format, { of: "tree" });
    return download(`${name}.${format}`, picture);
  }
  return (
    <>
      <h3>{t(`export.${subject}`)}</h3>
      <div class="row">
        <ExportButton label={labelFor("SVG")} onPress={() => run(() => save("svg"))} />
        <ExportButton label={labelFor("PNG")} onPress={() => run(() => save("png"))} />
      </div>
    </>
  );
}

/** The board's own range, or else the steps so far: as much of its end as a GIF holds. @param {Settings} settings */
function suggestedRange(settings) {
  const to = settings.to < Infinity ? settings.to : currentStep(settings) || DEFAULT_LAST_STEP;
  return { from: Math.max(settings.from, to - STEP_FORMATS.gif.maxSteps), to };
}

/** @param {SectionProps} props */
function StepsSection({ settings, run }) {
  const suggested = suggestedRange(settings);
  const [firstText, setFirstText] = useState(`${suggested.from}`);
  const [lastText, setLastText] = useState(`${suggested.to}`);

  /** @type {(format: keyof typeof STEP_FORMATS, context: TaskContext) => Promise<string>} */
  async function save(format, context) {
    const { write, maxSteps } = STEP_FORMATS[format];
    const range = readRange(firstText, lastText);
    const length = range.to - range.from;
    if (length > maxSteps) {
      throw new RangeError(
        t("export.tooMany", { format: format.toUpperCase(), max: maxSteps, length }),
      );
    }
    const file = await write(framesOf(settings, range, context), settings, range);
    // By now the range ends where the search does, if that is sooner.
    return download(`${baseName(settings)}-steps-${range.from}-${range.to}.${format}`, file);
  }
  return (
    <>
      <h3>{t("export.steps")}</h3>
      <div class="row">
        <Field id="take-from" label={t("export.from")} value={firstText} onChange={setFirstText} />
        <Field id="take-to" label={t("export.to")} value={lastText} onChange={setLastText} />
        <ExportButton
          label={t("export.gif")}
          onPress={() => run((context) => save("gif", context))}
        />
        <ExportButton label="CSV" onPress={() => run((context) => save("csv", context))} />
      </div>
      <p class="hint">
        {t("export.limits", {
          gifSteps: STEP_FORMATS.gif.maxSteps,
          seconds: MAX_SECONDS_PER_STEP,
          speed: MAX_GIF_SPEED,
          csvSteps: STEP_FORMATS.csv.maxSteps,
        })}
      </p>
    </>
  );
}

/** @param {{ settings: Settings, board: Values, origin: string }} props */
const WorksheetSection = ({ settings, board, origin }) => (
  <>
    <h3>{t("export.classroom")}</h3>
    <div class="row">
      <Button
        label={t("export.worksheet")}
        onPress={() => sendTo("worksheet", { board, origin })}
      />
      {!isLocal(settings.algorithm) && (
        <Button
          label={t("export.treeWorksheet")}
          onPress={() => sendTo("worksheet", { board, sheet: "tree", origin })}
        />
      )}
    </div>
  </>
);

/** @param {{ state: import("../state.js").State }} props */
export default function ExportDialog({ state }) {
  const task = useTask();
  const board = shownBoard() ?? {};
  const settings = shownSettings(board);
  const isSearch = settings.mode === "search";
  return (
    <Dialog id="take" title={t("menu.export")}>
      {isSearch && hasView("worksheet") && (
        <WorksheetSection settings={settings} board={board} origin={state.view} />
      )}
      <BoardSection settings={settings} run={task.run} />
      {isSearch && <TreeSection settings={settings} run={task.run} />}
      {isSearch && <StepsSection settings={settings} run={task.run} />}
      <div class="row status">
        <TaskStatus id="take-status" task={task} labels={settings.labels} />
      </div>
    </Dialog>
  );
}
