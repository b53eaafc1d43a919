/** The worksheet's address, and its two printed pages. */
import "./style.css";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { settingsOf } from "../../../element/attributes.js";
import { namesFor } from "../../../i18n/names.js";
import { Board } from "../../../ui/board.jsx";
import { Button } from "../../../ui/button.jsx";
import { boardFrom, boardNames } from "../../address.js";
import { Problem } from "../../controls.jsx";
import { titleOf } from "../../main-board/algorithms.js";
import { inView, navigate, viewEntries } from "../../state.js";
import { asSearch } from "../../steps.js";
import { errorText } from "../../task.jsx";
import { aBoard, t } from "../../text.js";
import { worksheetFor } from "./sheets.js";

/** @import { Values } from "../../../element/attributes.js" */

/**
 * @typedef {object} WorksheetState
 * @property {Values} board
 * @property {string} [origin] The view that it was opened from, if not from a link.
 */

/**
 * @param {{ heading: string, paragraphs: string[], figures: import("./sheets.js").Figure[],
 *   columns: number, labels: import("../../../i18n/names.js").Labels }} props
 */
const Sheet = ({ heading, paragraphs, figures, columns, labels }) => (
  <article class="sheet themed">
    <h2>{heading}</h2>
    {paragraphs.map((text) => (
      <p key={text}>{text}</p>
    ))}
    <div class="boards" style={{ "--columns": columns }}>
      {figures.map(({ frame, caption, showsCosts, showsRemovals }) => (
        <figure key={caption}>
          <Board
            frame={frame}
            names={namesFor(frame, labels, t)}
            isBare={!showsRemovals}
            showsCosts={showsCosts}
          />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  </article>
);

/** The task and its answer key, or why the board has none. @param {Values} board */
function drawSheets(board) {
  const settings = asSearch(settingsOf(board));
  const title = `${titleOf(settings)} on ${aBoard(settings.n)}`;
  try {
    const { columns, task, blanks, outcome, answers } = worksheetFor(settings);
    const layout = { columns, labels: settings.labels };
    const nameLine = `Name: ${"_".repeat(36)}`;
    return (
      <>
        <Sheet heading={title} paragraphs={[nameLine, task]} figures={blanks} {...layout} />
        <Sheet
          heading={`Answer key: ${title}`}
          paragraphs={[outcome]}
          figures={answers}
          {...layout}
        />
      </>
    );
  } catch (error) {
    return <Problem text={`${errorText(error, settings.labels)}.`} />;
  }
}

/** @param {import("../view.js").ViewProps<WorksheetState>} props */
function View({ state: { isSolverReady }, viewState: { board, origin = viewEntries[0].name } }) {
  useLayoutEffect(() => {
    // The dialog that led here gives the focus back as it closes, so this must come after.
    queueMicrotask(() => document.getElementById("print")?.focus());
  }, []);
  const sheets = useMemo(() => isSolverReady && drawSheets(board), [board, isSolverReady]);
  return (
    <>
      <div class="row">
        <Button label="Print" class="primary" id="print" data-keeps-focus onPress={() => print()} />
        <Button label="Back" onPress={() => navigate({ view: origin })} />
      </div>
      {sheets}
    </>
  );
}

/** @type {import("../view.js").PageView<WorksheetState>} */
export default {
  fromAddress(names, previous) {
    const board = boardFrom(names);
    const viewState = { board, origin: previous?.origin };
    // With no view to go back to, Back shows the same board as the main one.
    return viewState.origin ? { viewState } : { viewState, board };
  },
  toAddress: ({ board }) => ({ view: "worksheet", ...boardNames(board) }),
  /** The request has the attributes of a `board`, and the name of the view that is its `origin`. */
  receive: ({ board, origin }) => inView("worksheet", { board, origin }),
  View,
};
