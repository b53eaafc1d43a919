/** A sheet of blank boards on which to trace a search, and its answer key. */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../ui/board.jsx";
import { Button } from "../../ui/widgets.jsx";
import { settingsOf } from "../../element/attributes.js";
import { isLocal } from "../../engine/algorithms.js";
import { namesFor } from "../../i18n/names.js";
import { aBoard } from "../../i18n/translator.js";
import { boardFrom, boardNames } from "../address.js";
import { titleOf } from "../algorithms.js";
import { go } from "../state.js";
import { Problem } from "../ui.jsx";
import { problemOf } from "../work.jsx";
import { backtrackingSheets, climbingSheets } from "./sheets.js";

/** @import { Settings, Values } from "../../element/attributes.js" */

/** @param {Settings} settings */
function sheets(settings) {
  const make = isLocal(settings.algorithm) ? climbingSheets : backtrackingSheets;
  const { across, task, blanks, outcome, answers } = make(settings);
  const title = `${titleOf(settings)} on ${aBoard(settings.n)}`;
  /** @type {(heading: string, intro: string[], figures: typeof blanks) => import("preact").VNode} */
  const sheet = (heading, intro, figures) => (
    <article class="sheet themed">
      <h2>{heading}</h2>
      {intro.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <div class="boards" style={{ "--across": across }}>
        {figures.map(({ frame, caption, costs, marked }, at) => (
          <figure key={at}>
            <Board
              bare={!marked}
              costs={costs}
              frame={frame}
              names={namesFor(frame, settings.labels)}
            />
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </div>
    </article>
  );
  return [
    sheet(title, [`Name: ${"_".repeat(36)}`, task], blanks),
    sheet(`Answer key: ${title}`, [outcome], answers),
  ];
}

/** @type {import("../state.js").PageView<{ board: Values, origin?: string }>} */
export const worksheet = {
  name: "worksheet",
  read: (names, old) => ({
    ...(!old?.origin && { board: boardFrom(names) }),
    own: { ...old, board: boardFrom(names) },
  }),
  write: ({ board }) => ({ view: "worksheet", ...boardNames(board) }),
  View({ state, own: { board, origin = "watch" } }) {
    useLayoutEffect(() => void queueMicrotask(() => document.getElementById("print")?.focus()), []);
    const pages = useMemo(() => {
      try {
        return state.loaded && sheets(settingsOf(board));
      } catch (error) {
        return <Problem text={`${problemOf(error)}.`} />;
      }
    }, [board, state.loaded]);
    return (
      <>
        <div class="row">
          <Button label="Print" class="primary" id="print" act={() => print()} />
          <Button label="Back" act={() => go({ view: origin })} />
        </div>
        {pages}
      </>
    );
  },
};
