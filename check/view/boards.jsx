/** The boards of an output, and the solutions that it lacks, each shown on a click. */

import { toChess } from "../../www/engine/board.js";
import { joinSentences } from "../../www/i18n/translator.js";
import { Board } from "../../www/page/board.jsx";
import { Button } from "../../www/ui/button.jsx";
import { translate } from "./strings.js";

/** @import { ListedBoard, RowReport } from "built:judge" */

/** The judge lists no more than this many in a group. */
const MAX_LISTED = 100;
const GROUPS = ["attack", "incomplete", "breaksTask", "repeat", "missing", "solution", "progress"];

const groupOf = (/** @type {ListedBoard} */ board) => board.class ?? "missing";

/** The wrong boards come first. @param {RowReport} [row] */
export const boardsInOrder = (row) =>
  GROUPS.flatMap((group) => row?.boards.filter((board) => groupOf(board) === group) ?? []);

/** @param {ListedBoard} board */
function caption(board) {
  const about = translate(`board.${groupOf(board)}`);
  if (!board.lines) return about;
  const [first, last] = board.lines;
  const key = first === last ? "board.line" : "board.lines";
  return joinSentences(translate(key, { count: board.number, first, last }), about);
}

/** @param {{ n: number, boards: ListedBoard[], chosen: number, choose: (at: number) => void, theme?: string }} props */
export function Boards({ n, boards, chosen, choose, theme }) {
  /** @param {string} name */
  function group(name) {
    const members = [...boards.entries()].filter(([, board]) => groupOf(board) === name);
    if (members.length === 0) return null;
    const heading = translate(`boards.${name}`);
    return (
      <div key={name} data-verdict={name}>
        <h2>
          {members.length === MAX_LISTED
            ? translate("boards.firstOnly", { heading, count: MAX_LISTED })
            : heading}
        </h2>
        <div class="row">
          {members.map(([at, { number }]) => (
            <Button
              key={at}
              label={`${number}`}
              name={translate("boards.button", { heading, count: number })}
              pressed={at === chosen}
              onPress={() => choose(at)}
            />
          ))}
        </div>
      </div>
    );
  }
  const values = {
    n: `${n}`,
    pins: toChess(boards[chosen].queens, n),
    controls: "none",
    panels: "explain",
  };
  return (
    <div class="printed">
      <figure>
        <Board id="check-printed" values={values} theme={theme} inert />
        <figcaption aria-live="polite">{caption(boards[chosen])}</figcaption>
      </figure>
      {boards.length > 1 && <div class="groups">{GROUPS.map(group)}</div>}
    </div>
  );
}
