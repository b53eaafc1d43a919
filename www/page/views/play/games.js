/** Moves between games. Each waits as it was left, until the page is closed. */
import { settingsOf } from "../../../element/attributes.js";
import { inView, navigate } from "../../state.js";
import { nextChallenge, writeChallenge } from "./challenge.js";
import { furthestSolved } from "./progress.js";

/** @import { Values } from "../../../element/attributes.js" */
/** @import { Challenge } from "./challenge.js" */

/**
 * @typedef {object} Game
 * @property {Values} board
 * @property {Challenge} [challenge]
 * @property {boolean} [isSolved]
 * @property {boolean} [hasConflict]
 * @property {boolean} [isNewSolution] Whether the last solution was of a new family. Undefined until there is one.
 */

export const FREE_PLAY_SIZES = [4, 5, 6, 7, 8, 9, 10, 11, 12];

/** By `gameId`. @type {Map<string, Values>} */
const savedBoards = new Map();
/** The last challenge played in each grade, while it is unsolved. @type {Map<string, Challenge>} */
const openChallenges = new Map();
let lastFreePlaySize = 8;

/** A game is free play, a challenge, or some other puzzle from a link. @param {Game} game */
export function isFreePlay({ board, challenge }) {
  const { n, pins, blocked } = settingsOf(board);
  return !challenge && !pins && !blocked && FREE_PLAY_SIZES.includes(n);
}

/** It stays the same as queens are placed. @param {Game} game */
export function gameId({ board, challenge }) {
  if (challenge) return writeChallenge(challenge);
  const { n, pins, blocked } = settingsOf(board);
  return JSON.stringify({ n, pins, blocked });
}

/** @param {Game} game */
export function rememberGame(game) {
  const { board, challenge, isSolved } = game;
  if (challenge && isSolved) {
    savedBoards.delete(gameId(game));
    openChallenges.delete(challenge.grade);
    return;
  }
  savedBoards.set(gameId(game), board);
  if (challenge) openChallenges.set(challenge.grade, challenge);
  if (isFreePlay(game)) lastFreePlaySize = settingsOf(board).n;
}

/** @type {(newBoard: Values, challenge?: Challenge) => void} */
function openGame(newBoard, challenge) {
  const board = savedBoards.get(gameId({ board: newBoard, challenge })) ?? newBoard;
  navigate(inView("play", { board, challenge, isSolved: false, isNewSolution: undefined }));
}

export const openFreePlay = (n = lastFreePlaySize) => openGame({ n: `${n}` });

/** @param {Challenge} challenge */
export const openChallenge = (challenge) => openGame({}, challenge);

/** Goes on with a grade's challenge, or starts its next. The solver must have loaded. @param {string} grade */
export const openGrade = (grade) =>
  openChallenge(openChallenges.get(grade) ?? nextChallenge({ grade, seed: furthestSolved(grade) }));
