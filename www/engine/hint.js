/** Asks the solver what the reader of a puzzle should do next. */
import { openPosition, seekInSlices } from "./handles.js";
import { linkedController, nextTask } from "./slices.js";
import { withoutSquare } from "./squares.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Setup } from "./setup.js" */

/**
 * @typedef {object} Hint
 * @property {"lookAt" | "takeBack" | "firstMistake" | "noWay" | "cannotTell" | "thinking"} key Its sentence.
 * @property {Square[]} [completion] The queens that would finish the board.
 * @property {Square} [square] The queen to take back.
 */

const TIME_LIMIT_MS = 4000;

/**
 * Queens that finish the board, if any do. Throws once `signal` aborts.
 * @type {(setup: Setup, queens: Square[], signal: AbortSignal) => Promise<Square[] | undefined>}
 */
async function complete(setup, queens, signal) {
  const handle = openPosition(setup, queens);
  try {
    for (const _ of seekInSlices(handle, "first-solution")) {
      await nextTask();
      signal.throwIfAborted();
    }
    return handle.onSolution ? handle.state().path : undefined;
  } finally {
    handle.free();
  }
}

/** @type {(setup: Setup, signal: AbortSignal) => Promise<Hint>} */
async function findHint(setup, signal) {
  const queens = setup.start;
  const completion = await complete(setup, queens, signal);
  if (completion) return { key: "lookAt", completion };
  const newestFirst = [...queens.entries()].reverse();
  for (const [, square] of newestFirst) {
    const others = withoutSquare(queens, square);
    if (await complete(setup, others, signal)) return { key: "takeBack", square };
  }
  // No one queen is to blame, so it goes back to the last board that could be finished.
  for (const [at, square] of newestFirst) {
    if (await complete(setup, queens.slice(0, at), signal)) return { key: "firstMistake", square };
  }
  return { key: "noWay" };
}

/**
 * @param {Setup} setup Its `start` is the reader's queens, oldest first.
 * @param {AbortSignal} signal
 * @returns {Promise<Hint>}
 */
export async function hintFor(setup, signal) {
  const limit = linkedController(signal, AbortSignal.timeout(TIME_LIMIT_MS));
  try {
    return await findHint(setup, limit.signal);
  } catch {
    return { key: "cannotTell" };
  } finally {
    limit.abort();
  }
}
