/** Watch's address, and its board. */
import "./style.css";
import { useLayoutEffect } from "preact/hooks";
import { NAMES, settingsOf } from "../../../element/attributes.js";
import { boardFrom, boardNames, fragment, omit } from "../../address.js";
import { Board, searchKey, sendKeyToBoard, shownElement } from "../../board.jsx";
import { isDialogOpen, useKeys } from "../../keys.js";
import { withoutUnusedOptions } from "../../main-board/algorithms.js";
import { isHeld, navigate, state, update } from "../../state.js";
import { Heading } from "./heading.jsx";
import { introBoard } from "./intro.js";
import { MenuItems, openPositionDialog } from "./menu.jsx";
import { hasAllControls, Toolbar } from "./toolbar.jsx";
import { useWhatIf } from "./what-if.js";

/** @import { Values } from "../../../element/attributes.js" */

/** The width, in pixels, up to which layout.css stacks everything on an upright phone. */
const PHONE_WIDTH = 720;

/** All of a board that doesn't change by itself. @param {Values} board */
const choicesIn = (board) => fragment(boardNames(omit(board, ["step", "autoplay"])));

/** Text that is pasted outside any field is taken for a position. @param {ClipboardEvent} event */
function onPaste(event) {
  const pasted = event.clipboardData?.getData("text");
  const isInField = event.target instanceof Element && event.target.closest("input, textarea");
  if (!pasted || isInField || isDialogOpen()) return;
  event.preventDefault();
  openPositionDialog(pasted);
}

/** It is drawn, hidden, under the other views too. @param {import("../view.js").ViewProps<null>} props */
function View({ state: drawnState }) {
  const { board, theme, view } = drawnState;
  const isShown = view === "watch";
  const whatIf = useWhatIf(board);
  useKeys((event) => isShown && sendKeyToBoard(event));
  useLayoutEffect(() => {
    if (isShown) addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, [isShown]);
  // On a phone, the board and its code fill the screen together.
  const showsCode = isShown && board.tab === "code";
  useLayoutEffect(() => {
    if (showsCode && innerWidth <= PHONE_WIDTH)
      queueMicrotask(() => shownElement().scrollIntoView());
  }, [showsCode]);

  // Another view may give the main board options for other algorithms, which the element would refuse.
  const values = isShown ? board : withoutUnusedOptions(board);
  const otherOptions = omit(board, Object.keys(values));

  /** @type {(changed: Values, isNewSearch: boolean) => void} */
  function onChange(changed, isNewSearch) {
    const next = { ...otherOptions, ...changed };
    if (isNewSearch) return navigate({ board: next });
    update({ board: next, isIntro: state.isIntro && choicesIn(next) === choicesIn(state.board) });
  }
  const showsAllControls = hasAllControls(board);
  return (
    <>
      <Board
        id="board"
        data-headed={(showsAllControls && !settingsOf(board).predict) || undefined}
        data-what-if={whatIf.isOpen || undefined}
        values={values}
        theme={theme}
        mustPause={!isShown || isHeld()}
        onChange={onChange}
        onDraw={(_, { playback }) => {
          if (state.isIntro && playback.byReader) update({ isIntro: false });
        }}
      >
        {showsAllControls && <Heading board={board} isWhatIf={whatIf.isOpen} />}
      </Board>
      {isShown && (
        <Toolbar state={drawnState} showsAllControls={showsAllControls} whatIf={whatIf} />
      )}
    </>
  );
}

/** @type {import("../view.js").PageView<null>} */
export default {
  fromAddress(names) {
    const isIntro = NAMES.every((name) => name === "theme" || !(name in names));
    return { board: boardFrom(isIntro ? introBoard() : names), isIntro, viewState: null };
  },
  // Until a visitor does something, the address stays the one to send to others.
  toAddress: (_, { board, isIntro }) => (isIntro ? {} : boardNames(board)),
  onTab({ board, setAside }) {
    const isUntouched = setAside?.replacedBy === searchKey(board);
    return {
      board: withoutUnusedOptions(isUntouched ? setAside.board : board),
      setAside: undefined,
    };
  },
  /** The payload has the attributes of a `board` and perhaps a `notice`, or else a `pasted` position. */
  receive({ board, notice = "", pasted }) {
    if (!pasted) return { board: boardFrom(board), notice, setAside: undefined };
    // A dialog belongs to the view on screen, so it waits until that is this one.
    queueMicrotask(() => openPositionDialog(pasted));
    return { board: withoutUnusedOptions(state.board) };
  },
  board: (_, { board }) => board,
  View,
  MenuItems,
};
