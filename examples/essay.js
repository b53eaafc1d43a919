/** What ties the essay's words to its boards, through the element's public interface. */

/** @import { NQueensElement } from "../types/element.js" */

/** @type {(id?: string) => any} */
const byId = (id = "") => document.getElementById(id);

/** A diagram whose queen goes wherever the reader picks. @param {NQueensElement} board */
function roamingQueen(board) {
  board.addEventListener("nqueens-square", (event) => {
    event.preventDefault();
    const { row, col } = event.detail;
    const square = `${"abcdefgh"[col]}${8 - row}`;
    board.pins = square;
    board.marks = `${square}*`;
    byId("attacked").value = 28 - Math.abs(row - col) - Math.abs(row + col - 7);
  });
}

/** Answers a solved puzzle with how the reader got there. @param {NQueensElement} board */
function watchPlayer(board) {
  /** @type {string[]} */
  let before = [];
  let attempt = { retreats: 0, hasRestarted: false };
  let isSolved = false;
  let isOver = false;

  board.addEventListener("nqueens-change", ({ detail }) => {
    const now = detail.queens.map(({ row, col }) => `${row},${col}`);
    const lifted = before.filter((queen) => !now.includes(queen)).length;
    // Only Reset takes several queens off at once.
    const isReset = lifted > 1 && now.length === 0;
    // A new attempt begins with its first queen, since Undo may bring the solution back instead.
    if (isOver && now.length < detail.n) attempt = { retreats: 0, hasRestarted: false };
    isOver = isReset && isSolved;
    if (!isReset) attempt.retreats += lifted;
    else if (!isSolved) attempt.hasRestarted = true;
    isSolved = false;
    before = now;
  });
  board.addEventListener("nqueens-solution", () => {
    isSolved = true;
    byId("reply").value = replyTo(attempt);
  });
}

/** @param {{ retreats: number, hasRestarted: boolean }} attempt */
function replyTo({ retreats, hasRestarted }) {
  const times = ["", "once", "twice"][retreats] ?? `${retreats} times`;
  if (retreats > 0) return `You took a queen back ${times}, and that is the whole trick.`;
  if (hasRestarted) return "You took them all back at once, when one might have been enough.";
  return "You never took one back, which is luck or foresight.";
}

/** Each button in the text plays a board to its step, and is lit while it stands there. @param {HTMLElement} text */
function proseThatMoves(text) {
  /** @type {NQueensElement} */
  const board = byId(text.dataset.moves);
  for (const button of text.querySelectorAll("button")) {
    const step = Number(button.dataset.step);
    button.addEventListener("click", () => {
      board.scrollIntoView({ block: "nearest" });
      board.playTo(step);
    });
    board.addEventListener("nqueens-change", ({ detail }) =>
      button.setAttribute("aria-current", `${detail.step === step}`),
    );
  }
}

/** The slower board plays, and the other keeps to its step. @type {(slow: NQueensElement, fast: NQueensElement) => Promise<void>} */
async function race(slow, fast) {
  const button = byId("race");
  const slider = byId("moment");
  for (const board of [slow, fast]) {
    // Each ends on its first solution.
    await board.nextSolution();
    board.setAttribute("to", `${board.state?.step}`);
    board.addEventListener("nqueens-change", ({ detail: { stats } }) => {
      const placed = `${stats.placements} placed, ${stats.backtracks} lifted`;
      byId(`${board.id}-score`).textContent = stats.solutions ? `Solved: ${placed}` : placed;
    });
    await board.seek(0);
  }
  const label = () => (slow.playing ? "Pause" : "Race");
  let fastStep = 0;
  slow.addEventListener("nqueens-change", ({ detail: { step } }) => {
    fastStep = Math.min(step, Number(fast.to));
    fast.seek(fastStep);
    slider.value = step;
    button.textContent = label();
  });
  // A reader's keys can move the faster board too, and then the slower one goes with it.
  fast.addEventListener("nqueens-change", ({ detail: { step } }) => {
    if (step !== fastStep) slow.seek(step);
  });
  slider.max = slow.to;
  slider.addEventListener("input", () => slow.seek(slider.valueAsNumber));

  async function toggleRace() {
    await (slow.playing ? slow.pause() : slow.play());
    button.textContent = label();
  }
  /** Left to itself, a board would play alone. @param {KeyboardEvent} event */
  function takeSpace(event) {
    if (event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) toggleRace();
  }
  button.addEventListener("click", toggleRace);
  for (const board of [slow, fast]) board.addEventListener("keydown", takeSpace, { capture: true });
}

roamingQueen(byId("reach"));
watchPlayer(byId("first-try"));
for (const text of document.querySelectorAll("[data-moves]"))
  proseThatMoves(/** @type {HTMLElement} */ (text));
race(byId("plain"), byId("wise"));
