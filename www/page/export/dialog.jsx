/** The Export dialog. It offers a board's exports only where one board is on screen. */
import page from "built:page";
import { useState } from "preact/hooks";
import { Button } from "../../ui/widgets.jsx";
import { settingsOf } from "../../element/attributes.js";
import { isLocal } from "../../engine/algorithms.js";
import { figure } from "../../i18n/translator.js";
import { shownElement } from "../board.jsx";
import { partScripts } from "../parts.js";
import { copyBoard } from "../position.jsx";
import { go, shownBoard, within } from "../state.js";
import { Dialog, download, Field } from "../ui.jsx";
import { useWork, WorkStatus } from "../work.jsx";
import { csv } from "./csv.js";
import { gif } from "./gif.jsx";
import { singleFile } from "./single-file.js";
import { framesOf, readRange } from "./steps.js";

/** @import { Settings } from "../../element/attributes.js" */
/** @import { Tools } from "../work.jsx" */

/** @typedef {(frames: AsyncIterable<import("../../engine/sources/source.js").Frame>, settings: Settings, range: { to: number }) => Promise<Blob>} Writer */

const LIMITS = { gif: 500, csv: 100_000 };
/** The range offered at step 0. */
const USUAL_STEPS = 40;

/** @type {import("../../ui/widgets.jsx").Part<{ state: import("../state.js").State }>} */
export function ExportDialog({ state }) {
  const board = shownBoard();
  const settings = settingsOf(board ?? {});
  const step = settings.step ?? settings.from;
  const end = settings.to < Infinity ? settings.to : step || USUAL_STEPS;
  const [first, setFirst] = useState(`${Math.max(settings.from, end - LIMITS.gif)}`);
  const [last, setLast] = useState(`${end}`);
  const work = useWork();
  const local = isLocal(settings.algorithm);
  const searches = board && settings.mode === "search";
  const figured = local ? "Plot" : "Tree";
  const name = `n-queens-${settings.n}-${searches ? settings.algorithm : settings.mode}`;
  /** @type {(label: string, job: (tools: Tools) => Promise<string>) => import("preact").VNode} */
  const offer = (label, job) => <Button label={label} once act={() => work.run(job)} />;

  /** @type {(format: "svg" | "png", of?: "tree") => () => Promise<string>} */
  const picture = (format, of) => async () =>
    download(
      `${name}${of ? `-${figured.toLowerCase()}` : ""}${searches ? `-step-${step}` : ""}.${format}`,
      await shownElement().export(format, { of }),
    );
  /** @type {(format: "gif" | "csv", write: Writer) => (tools: Tools) => Promise<string>} */
  const steps = (format, write) => async (tools) => {
    const [from, to] = readRange(first, last);
    if (to - from > LIMITS[format]) {
      throw new RangeError(
        `A ${format.toUpperCase()} holds at most ${figure(LIMITS[format])} steps, not ${figure(to - from)}`,
      );
    }
    const range = { from, to };
    const file = await write(framesOf(settings, range, tools), settings, range);
    return download(`${name}-steps-${from}-${range.to}.${format}`, file);
  };
  async function wholePage() {
    const parts = await partScripts();
    const file = singleFile(page.html, page.css, [...parts, `(${nqueensPage})();`]);
    const saved = download("n-queens-offline.html", file, "text/html");
    return `${saved}. It has everything but ${parts.length > 0 ? "Python" : "Check, which could not be loaded"}.`;
  }

  return (
    <Dialog id="take" title="Export">
      {board && (
        <>
          <h3>The board as it is now</h3>
          <div class="row">
            {offer("SVG", picture("svg"))}
            {offer("PNG", picture("png"))}
            {offer("Copy as a 0/1 matrix", () => copyBoard("matrix"))}
          </div>
        </>
      )}
      {searches && (
        <>
          <h3>{local ? "The plot of attacks" : "The search tree"}</h3>
          <div class="row">
            {offer(`${figured} as SVG`, picture("svg", "tree"))}
            {offer(`${figured} as PNG`, picture("png", "tree"))}
          </div>
          <h3>A range of steps</h3>
          <div class="row">
            <Field id="take-from" label="From step" value={first} act={setFirst} />
            <Field id="take-to" label="to" value={last} act={setLast} />
            {offer("Animated GIF", steps("gif", gif))}
            {offer("CSV", steps("csv", csv))}
          </div>
          <p class="hint">{`A GIF holds up to ${LIMITS.gif} steps, and plays at the board's speed, from one step in 10 seconds to 8 a second. A CSV holds up to ${figure(LIMITS.csv)}.`}</p>
        </>
      )}
      <h3>For the classroom</h3>
      <div class="row">
        {searches && (
          <Button
            label="Worksheet with answer key"
            act={() =>
              go({ view: "worksheet", ...within("worksheet", { board, origin: state.view }) })
            }
          />
        )}
        {offer("This page as one offline file", wholePage)}
      </div>
      <div class="row status">
        <WorkStatus id="take-status" work={work} />
      </div>
    </Dialog>
  );
}
