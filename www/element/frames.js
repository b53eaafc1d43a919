/** One animation-frame loop for all boards on a page. It runs only while one asks. */

/** @typedef {(now: number, budget: number) => void} FrameTask `budget` is in milliseconds. */

/** @type {Set<FrameTask>} */
let waiting = new Set();
let request = 0;
let previous = 0;

/** @param {number} now */
function runFrame(now) {
  const tasks = waiting;
  waiting = new Set();
  request = 0;
  // The solver gets under half of each frame, on any display, shared among the boards.
  const budget = Math.min(7, Math.max(2, 0.45 * (now - previous))) / tasks.size;
  previous = now;
  for (const task of tasks) {
    try {
      task(now, budget);
    } catch (error) {
      reportError(error);
    }
  }
}

/** @param {FrameTask} task */
export function nextFrame(task) {
  waiting.add(task);
  request ||= requestAnimationFrame(runFrame);
}

/** @param {FrameTask} task */
export function cancelFrame(task) {
  waiting.delete(task);
  if (waiting.size > 0) return;
  cancelAnimationFrame(request);
  request = 0;
}
