/** "Run 1,000 starts": how often a local search gets there with no restart, and in how many moves. */
import { openLocal, seekInSlices } from "../../engine/handles.js";
import { nextTask, yieldIfDue } from "../../engine/slices.js";
import { joinSentences, phrase } from "../../i18n/translator.js";

/** @import { Setup } from "../../engine/setup.js" */
/** @import { Phrase } from "../../i18n/translator.js" */

const STARTS = 1000;

/** Runs one random start to its end. @type {(setup: Setup, seed: number, signal: AbortSignal) => Promise<{ isSolved: boolean, moves: number }>} */
async function runTrial(setup, seed, signal) {
  const handle = openLocal({ ...setup, seed, start: [], restarts: false });
  try {
    for (const _ of seekInSlices(handle, Infinity)) {
      await nextTask();
      if (signal.aborted) break;
    }
    return { isSolved: handle.onSolution, moves: handle.state().stats.moves };
  } finally {
    handle.free();
  }
}

/** @type {(key: "startsSolved" | "startsStuck", tally: { count: number, moves: number }) => Phrase} */
const summary = (key, { count, moves }) =>
  phrase(key, {
    count,
    starts: STARTS,
    percent: (100 * count) / STARTS,
    mean: Math.round((10 * moves) / count) / 10,
  });

/** @type {(setup: Setup, signal: AbortSignal, report: (text: Phrase) => void) => Promise<void>} */
export async function runTrials(setup, signal, report) {
  const solved = { count: 0, moves: 0 };
  const stuck = { count: 0, moves: 0 };
  for (let started = 0; started < STARTS; started++) {
    report(phrase("running", { count: started }));
    const startTime = performance.now();
    const seed = (setup.seed % 1e12) * STARTS + started;
    const { isSolved, moves } = await runTrial(setup, seed, signal);
    const tally = isSolved ? solved : stuck;
    tally.count++;
    tally.moves += moves;
    await yieldIfDue(startTime);
    if (signal.aborted) return;
  }
  const parts = [summary("startsSolved", solved), summary("startsStuck", stuck)];
  report((t) => joinSentences(...parts.map((part) => part(t))));
}
