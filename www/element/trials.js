/** "Run 1,000 starts": how often a local search gets there with no restart, and in how many moves. */
import { Climber } from "../engine/local.js";
import { nextTask, SLICE_MS } from "../engine/slices.js";
import { say } from "../i18n/translator.js";

const STARTS = 1000;

/**
 * Stops once `tell` returns false. What it tells is worded when it is drawn.
 * @type {(puzzle: import("../engine/setup.js").Puzzle, tell: (text: () => string) => boolean) => Promise<void>}
 */
export async function runStarts(puzzle, tell) {
  const [stuck, solved] = [0, 1].map(() => ({ count: 0, moves: 0 }));
  let [started, due] = [0, 0];
  /** @type {Climber | undefined} */
  let search;
  while (started < STARTS) {
    if (performance.now() > due) {
      await nextTask();
      if (!tell(() => say("running", { count: started }))) return search?.free();
      due = performance.now() + SLICE_MS;
    }
    const seed = (puzzle.seed % 1e12) * STARTS + started;
    search ??= new Climber({ ...puzzle, seed, start: [], restarts: false });
    if (!search.go(Infinity, SLICE_MS)) continue;
    const ending = search.onSolution ? solved : stuck;
    ending.count++;
    ending.moves += search.state().stats.moves;
    search.free();
    [search, started] = [undefined, started + 1];
  }
  /** @type {(key: "startsSolved" | "startsStuck", ending: typeof stuck) => string} */
  const part = (key, { count, moves }) =>
    say(key, {
      count,
      starts: STARTS,
      percent: count / 10,
      mean: Math.round((10 * moves) / count) / 10,
    });
  tell(() => `${part("startsSolved", solved)} ${part("startsStuck", stuck)}`.trim());
}
