/** The Play view: the puzzle, in free play or as a challenge. */
import { Button } from "../../ui/widgets.jsx";
import { settingsOf, valuesOf } from "../../element/attributes.js";
import { remote } from "../../element/remote.js";
import { messageOf } from "../../engine/errors.js";
import { family, GRADES } from "../../engine/play.js";
import { capital } from "../../i18n/translator.js";
import { boardFrom, pick } from "../address.js";
import { Board, shownElement } from "../board.jsx";
import { useKeys } from "../keys.js";
import { go, update, within } from "../state.js";
import { Select } from "../ui.jsx";
import { after, boardOf, readChallenge, writeChallenge } from "./challenge.js";
import { Collection } from "./collection.jsx";
import { foundOn, keepFound, keepSolved, lastSolved } from "./found.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Challenge } from "./challenge.js" */

/** @typedef {{ board: Values, challenge?: Challenge, news?: boolean, solved?: boolean, clashing?: boolean }} Own */

const SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];
/** What a link holds of the board, besides the squares that make the puzzle. */
const PROGRESS = ["start", "marks"];
const SQUARES = ["n", "pins", "blocked"];
/** Players count from 1. */
const PUZZLE = { mode: "puzzle", labels: "one" };
const ABOUT = {
  easy: "There is always a row or a column with one safe square.",
  medium: "You will have to try a square, and may have to take it back.",
  hard: "Expect many dead ends.",
};

/**
 * Once the element has reported its attributes, with their mode, they are the board.
 * Before that, a challenge has no squares until the solver has loaded.
 * @type {(own: Own, state: import("../state.js").State) => Values}
 */
function puzzleBoard({ board, challenge }, { loaded }) {
  if (board.mode) return board;
  if (challenge && !loaded) return PUZZLE;
  return { ...board, ...(challenge && boardOf(challenge)), ...PUZZLE };
}

/** @type {(board: Values, challenge?: Challenge) => void} */
const begin = (board, challenge) => go(within("play", { board, challenge, news: undefined }));

/** The unfinished game of each kind, by grade, or "" for free play. @type {Map<string, Own>} */
const putAside = new Map();

/** Goes on with that kind's game, or starts its next. @type {(grade: string, from: Own) => void} */
function switchTo(grade, from) {
  const { board, challenge, solved } = from;
  const kind = challenge?.grade ?? "";
  if (!solved && (challenge || isFree(board))) putAside.set(kind, from);
  else putAside.delete(kind);
  const next = putAside.get(grade);
  if (next) begin(next.board, next.challenge);
  else begin({}, grade ? after({ grade, seed: lastSolved(grade) }) : undefined);
}

/** @param {Values} board */
function isFree(board) {
  const { n, pins, blocked } = settingsOf(board);
  return !pins && !blocked && SIZES.includes(n);
}

/** @type {(board: Values, labels?: string) => void} */
function watchFrom(board, labels) {
  const { n, pins, start, blocked } = settingsOf(board);
  const settings = settingsOf({ n: `${n}`, pins: `${pins} ${start}`, blocked, labels });
  // It is the search that the hints use, and it finishes while a player still cares.
  const playing = { algorithm: "fewest-options", tab: "tree", speed: "3", autoplay: "" };
  const notice =
    start &&
    "Your queens are now pinned, so the solver can't move them. Pick one to take her away.";
  go({
    view: "watch",
    notice,
    board: boardFrom({ ...valuesOf(settings), ...playing }),
    parked: undefined,
  });
}

/** @type {import("../state.js").PageView<Own>} */
export const play = {
  name: "play",
  label: "Play",
  read(names) {
    try {
      const challenge = names.challenge === undefined ? undefined : readChallenge(names.challenge);
      return {
        own: { challenge, board: pick(names, challenge ? PROGRESS : [...SQUARES, ...PROGRESS]) },
      };
    } catch (error) {
      return { own: { board: {} }, notice: messageOf(error) };
    }
  },
  write: ({ board, challenge }) => ({
    view: "play",
    ...(challenge ? { challenge: writeChallenge(challenge) } : { n: "8", ...pick(board, SQUARES) }),
    ...pick(board, PROGRESS),
  }),
  board: puzzleBoard,

  View({ state, own }) {
    const { challenge, solved, clashing } = own;
    const board = puzzleBoard(own, state);
    const { n, start } = settingsOf(board);

    const free = !challenge && isFree(board);

    useKeys((event) => remote(shownElement()).press(event));
    /** @param {CustomEvent<import("../../../types/index.js").State>} event */
    function onSolution({ detail: { queens } }) {
      if (challenge) return keepSolved(challenge);
      const found = foundOn(n);
      const news = !found.has(`${family(n, queens)}`);
      if (free && news) keepFound(n, [...found.values(), queens]);
      update(within("play", { news }));
    }
    /** @type {(label: string, on: boolean, grade: string) => preact.JSX.Element} */
    const kind = (label, on, grade) => (
      <Button label={label} on={on} act={() => on || switchTo(grade, own)} />
    );
    const waits = challenge && !state.loaded;
    return (
      <>
        <div class="bar">
          <div class="row" role="group" aria-label="Game">
            {kind("Free play", free, "")}
            {GRADES.map((grade) => kind(capital(grade), grade === challenge?.grade, grade))}
          </div>
          {free && (
            <Select
              id="play-size"
              label="Board"
              value={`${n}`}
              options={Object.fromEntries(SIZES.map((n) => [n, `${n} × ${n}`]))}
              act={(n) => begin({ n })}
            />
          )}
        </div>
        <div class="game" onnqueens-solution={onSolution}>
          <Board
            id="play-board"
            values={board}
            theme={state.theme}
            onChange={(board) => waits || update(within("play", { board }))}
            onDraw={(_, { frame }) => {
              const now = { solved: frame.solved, clashing: frame.conflicts.length > 0 };
              if (now.solved !== solved || now.clashing !== clashing) update(within("play", now));
            }}
          />
          <div class="beside">
            {free && state.loaded && <Collection n={n} queens={start} news={own.news} />}
            {challenge && (
              <div id="challenge">
                <p>
                  <b>{`${capital(challenge.grade)} challenge ${challenge.seed}${solved ? ": solved!" : "."}`}</b>{" "}
                  {solved
                    ? "That was its only solution."
                    : `It has exactly one solution. ${Reflect.get(ABOUT, challenge.grade)}`}
                </p>
                <Button
                  label="Next challenge"
                  class={solved ? "primary" : ""}
                  once
                  act={() => begin({}, after(challenge))}
                />
              </div>
            )}
            <Button
              label="Watch the solver go on from here"
              title={clashing ? "First move the queens that attack each other" : undefined}
              off={clashing}
              hidden={solved}
              act={() => watchFrom(board, state.board.labels)}
            />
          </div>
        </div>
      </>
    );
  },
};
