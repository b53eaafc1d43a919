/** The Watch view: the main board. */
import { remote } from "../../element/remote.js";
import { boardFrom, boardNames } from "../address.js";
import { Board, shownElement } from "../board.jsx";
import { useKeys } from "../keys.js";
import { go, isHeld, update } from "../state.js";

/** @type {import("../state.js").PageView<null>} */
export const watch = {
  name: "watch",
  label: "Watch",
  read: (names) => ({ board: boardFrom(names), own: null }),
  write: (_, { board }) => boardNames(board),
  board: (_, { board }) => board,
  View({ state: { board, theme, view } }) {
    useKeys((event) => view === "watch" && remote(shownElement()).press(event));
    return (
      <Board
        id="board"
        values={board}
        theme={theme}
        resting={view !== "watch" || isHeld()}
        onChange={(board, discarded) => (discarded ? go : update)({ board })}
      />
    );
  },
};
