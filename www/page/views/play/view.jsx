/** Play's address, and the game on screen. */
import "./style.css";
import { useLayoutEffect } from "preact/hooks";
import { settingsOf, valuesOf } from "../../../element/attributes.js";
import { messageOf } from "../../../engine/errors.js";
import { GRADES, loadChallenges } from "../../../engine/play.js";
import { Button } from "../../../ui/button.jsx";
import { pick } from "../../address.js";
import { Board, sendKeyToBoard } from "../../board.jsx";
import { optionsOf, Select } from "../../controls.jsx";
import { useKeys } from "../../keys.js";
import { sendTo } from "../../navigation.js";
import { hasView, inView, update } from "../../state.js";
import { boardOf, readChallenge, writeChallenge } from "./challenge.js";
import { ChallengeCard } from "./challenge-card.jsx";
import { Collection } from "./collection.jsx";
import {
  FREE_PLAY_SIZES,
  gameId,
  isFreePlay,
  openFreePlay,
  openGrade,
  rememberGame,
} from "./games.js";
import { addSolution, markSolved } from "./progress.js";
import { t } from "./text.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Game } from "./games.js" */
/** @typedef {import("../view.js").ViewProps<Game>} Props */

export const prepare = loadChallenges;

/** The attributes that define a puzzle. In a link, a challenge's name stands for them. */
const PUZZLE_NAMES = ["n", "pins", "blocked"];
/** The attributes that the player changes. */
const PLAYER_NAMES = ["start", "marks"];
/** Players count from 1. */
const PUZZLE_MODE = { mode: "puzzle", labels: "one" };

/** @param {Partial<Game>} changes */
const updateGame = (changes) => update(inView("play", changes));

/** @type {(game: Game, state: import("../../state.js").State) => Values} */
function attributesOf({ board, challenge }, { isSolverReady }) {
  // A board with a mode has come back from the element, and so is complete.
  if (board.mode) return board;
  if (!challenge) return { ...board, ...PUZZLE_MODE };
  return isSolverReady ? { ...board, ...boardOf(challenge), ...PUZZLE_MODE } : PUZZLE_MODE;
}

/** @type {(board: Values, labels?: string) => void} */
function watchFrom(board, labels) {
  const { n, pins, start, blocked } = settingsOf(board);
  const position = valuesOf(settingsOf({ n: `${n}`, pins: `${pins} ${start}`, blocked, labels }));
  // It is the search that the hints use, and it is short enough to watch.
  const playback = { algorithm: "fewest-options", tab: "tree", speed: "3", autoplay: "" };
  const notice = start ? t("play.nowPinned") : "";
  sendTo("watch", { board: { ...position, ...playback }, notice });
}

/** @param {Props} props */
function GameChoices({ state, viewState: game }) {
  const isFree = isFreePlay(game);
  const currentGrade = game.challenge?.grade;
  return (
    <div class="bar">
      <div class="row" role="group" aria-label={t("play.game")}>
        <Button label={t("play.free")} pressed={isFree} onPress={() => isFree || openFreePlay()} />
        {GRADES.map((grade) => (
          <Button
            key={grade}
            label={t(/** @type {import("./text.js").Key} */ (`play.${grade}`))}
            pressed={grade === currentGrade}
            disabled={!state.isSolverReady}
            onPress={() => grade === currentGrade || openGrade(grade)}
          />
        ))}
      </div>
      {isFree && (
        <Select
          id="play-size"
          label={t("play.size")}
          value={`${settingsOf(game.board).n}`}
          options={optionsOf(FREE_PLAY_SIZES.map(String), (n) => `${n} × ${n}`)}
          onChange={(n) => openFreePlay(Number(n))}
        />
      )}
    </div>
  );
}

/** @param {{ n: number, hasGivens: boolean }} props */
const Invitation = ({ n, hasGivens }) => (
  <div class="invitation" slot="heading">
    <h2 class="headline">
      {hasGivens ? t("play.canYouFinish") : t("play.canYouPlace", { count: n })}
    </h2>
    <p class="lede">{t("play.lede")}</p>
  </div>
);

/** @param {Props} props */
function View({ state, viewState: game }) {
  const { challenge, isSolved, hasConflict } = game;
  const board = attributesOf(game, state);
  const { n, start, pins, blocked } = settingsOf(board);
  const isFree = isFreePlay(game);
  const isPlaceholder = challenge && !state.isSolverReady;

  useKeys(sendKeyToBoard);
  useLayoutEffect(() => rememberGame(game));

  /** @param {CustomEvent<import("../../../../types/index.js").State>} event */
  function onSolution({ detail: { queens } }) {
    if (challenge) markSolved(challenge);
    if (isFree) updateGame({ isNewSolution: addSolution(n, queens) });
  }
  /** @type {(values: Values, view: import("../../../ui/view.js").View) => void} */
  function onDraw(_, { frame }) {
    const drawn = { isSolved: frame.solved, hasConflict: frame.conflicts.length > 0 };
    if (drawn.isSolved !== isSolved || drawn.hasConflict !== hasConflict) updateGame(drawn);
  }
  return (
    <div class="game" onnqueens-solution={onSolution}>
      <Board
        id="play-board"
        class="composed"
        values={board}
        puzzleId={`game ${gameId(game)}`}
        theme={state.theme}
        onChange={(board) => isPlaceholder || updateGame({ board })}
        onDraw={onDraw}
      >
        <Invitation n={n} hasGivens={!!(challenge || pins || blocked)} />
      </Board>
      <GameChoices state={state} viewState={game} />
      <div class="beside">
        {isFree && state.isSolverReady && (
          <Collection key={n} n={n} queens={start} isNewSolution={game.isNewSolution} />
        )}
        {challenge && (
          <ChallengeCard challenge={challenge} isSolved={isSolved} isReady={state.isSolverReady} />
        )}
      </div>
      <Button
        id="watch-from-here"
        label={t("play.watch")}
        title={hasConflict ? t("play.watchRefused") : undefined}
        disabled={hasConflict}
        hidden={isSolved || !hasView("watch")}
        onPress={() => watchFrom(board, state.board.labels)}
      />
    </div>
  );
}

/** @type {import("../view.js").PageView<Game>} */
export default {
  fromAddress(names) {
    if (names.challenge === undefined) {
      return { viewState: { board: pick(names, [...PUZZLE_NAMES, ...PLAYER_NAMES]) } };
    }
    try {
      const challenge = readChallenge(names.challenge);
      return { viewState: { challenge, board: pick(names, PLAYER_NAMES) } };
    } catch (error) {
      return { viewState: { board: {} }, notice: messageOf(error, t) };
    }
  },
  toAddress({ board, challenge }) {
    const puzzle = challenge
      ? { challenge: writeChallenge(challenge) }
      : { n: "8", ...pick(board, PUZZLE_NAMES) };
    return { view: "play", ...puzzle, ...pick(board, PLAYER_NAMES) };
  },
  board: attributesOf,
  View,
};
