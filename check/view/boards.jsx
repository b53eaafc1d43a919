/** The boards of an output, and the solutions that it lacks, each shown on a click. */
import { Button } from "../../www/ui/widgets.jsx";
import { toChess } from "../../www/engine/validate.js";
import { Board } from "../../www/page/board.jsx";
import { say } from "../strings/say.js";

/** @import { ListedBoard, RowReport } from "built:judge" */

/** The judge lists no more than this many in a group. */
const MOST_LISTED = 100;
const GROUPS = ["attack", "incomplete", "breaksTask", "repeat", "missing", "solution", "progress"];

const groupOf = (/** @type {ListedBoard} */ board) => board.class ?? "missing";

/** The wrong boards come first. @param {RowReport} [row] */
export const boardsInOrder = (row) =>
  GROUPS.flatMap((group) => row?.boards.filter((board) => groupOf(board) === group) ?? []);

/** @param {ListedBoard} board */
function caption(board) {
  const about = say(`board.${groupOf(board)}`);
  if (!board.lines) return about;
  const [first, last] = board.lines;
  return `${say(first === last ? "board.line" : "board.lines", { count: board.number, first, last })} ${about}`;
}

/** @type {import("../../www/ui/widgets.jsx").Part<{ n: number, boards: ListedBoard[], chosen: number, choose: (at: number) => void, theme?: string }>} */
export function Boards({ n, boards, chosen, choose, theme }) {
  /** @param {string} name */
  function group(name) {
    const members = [...boards.entries()].filter(([, board]) => groupOf(board) === name);
    if (members.length === 0) return null;
    const heading = say(`boards.${name}`);
    return (
      <div key={name} data-verdict={name}>
        <h2>
          {members.length === MOST_LISTED
            ? say("boards.firstOnly", { heading, count: MOST_LISTED })
            : heading}
        </h2>
        <div class="row">
          {members.map(([at, { number }]) => (
            <Button
              key={at}
              label={`${number}`}
              name={say("boards.button", { heading, count: number })}
              on={at === chosen}
              act={() => choose(at)}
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
