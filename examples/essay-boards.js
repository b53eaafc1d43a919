/**
 * A figure of the essay's own, which follows an element's events: all 256 boards with one of four
 * queens in each row, fading as the search rules them out.
 *
 * A board is known by its queens' columns, from the top row down. Read as a number in base 4, they
 * give its place in the order of the search.
 */

/** @import { NQueensElement } from "../types/element.js" */
/** @import { State } from "../types/index.js" */

const N = 4;
/** A board's side, the distance from one board to the next, and from one block of 16 to the next. */
const SIDE = 20;
const PITCH = 23;
const BLOCK_PITCH = 98;
/** The side of a square, which leaves a rim around the board. */
const SQUARE = 4.4;

/** How many boards begin with these columns. @param {number[]} columns */
const countOf = (columns) => N ** (N - columns.length);

/** The place of the first board that begins with these columns. @param {number[]} columns */
const placeOf = (columns) => columns.reduce((sum, col) => sum * N + col, 0) * countOf(columns);

/** @param {number} place */
const columnsAt = (place) => [...place.toString(N).padStart(N, "0")].map(Number);

/** The first queen chooses a band of the picture, the second a block, the third a strip, and the last a board. @param {number} place */
function cornerOf(place) {
  const [band, block, strip, board] = columnsAt(place);
  return { x: block * BLOCK_PITCH + board * PITCH, y: band * BLOCK_PITCH + strip * PITCH };
}

/** The box around all boards that begin with these columns. @type {(columns: number[], margin?: number) => Record<string, number>} */
function boxOf(columns, margin = 0) {
  const first = cornerOf(placeOf(columns));
  const last = cornerOf(placeOf(columns) + countOf(columns) - 1);
  return {
    x: first.x - margin,
    y: first.y - margin,
    width: last.x - first.x + SIDE + 2 * margin,
    height: last.y - first.y + SIDE + 2 * margin,
  };
}

/** @type {(shape: Element, attributes: Record<string, unknown>) => void} */
function setAttributes(shape, attributes) {
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, `${value}`);
}

/** @type {(parent: Element, tag: string, attributes: Record<string, unknown>) => Element} */
function addShape(parent, tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(shape, attributes);
  return parent.appendChild(shape);
}

/** @type {(picture: Element, columns: number[]) => Element} */
function drawBoard(picture, columns) {
  const box = boxOf(columns);
  const centreOf = (/** @type {number} */ index) => SIDE / 2 + (index - (N - 1) / 2) * SQUARE;
  // With round caps, a line of no length is a dot.
  const queens = columns.map((col, row) => `M${box.x + centreOf(col)} ${box.y + centreOf(row)}h0`);
  const board = addShape(picture, "g", { class: "little-board" });
  addShape(board, "rect", { ...box, rx: 2 });
  addShape(board, "path", { d: queens.join("") });
  return board;
}

/** One slab and one cross over all the boards that a refusal rules out. @type {(picture: Element, columns: number[]) => Element} */
function drawCut(picture, columns) {
  const box = boxOf(columns);
  const arm = 2 + Math.sqrt(countOf(columns)) * 1.5;
  const corner = `${box.x + box.width / 2 - arm} ${box.y + box.height / 2 - arm}`;
  const cut = addShape(picture, "g", { class: "cut" });
  addShape(cut, "rect", { ...box, rx: 2 });
  addShape(cut, "path", {
    d: `M${corner}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`,
  });
  return cut;
}

/** The columns of the queens that a step is about, with one that was just refused or lifted. @param {State} state */
function columnsIn({ path, event }) {
  const isOffBoard = event?.type === "reject" || event?.type === "backtrack";
  return (isOffBoard ? [...path, event] : path).map(({ col }) => col);
}

/** How many boards the search has put behind it. @param {State} state */
function settledIn(state) {
  const columns = columnsIn(state);
  const isStillInside = !state.event || state.event.type === "place";
  return placeOf(columns) + (isStillInside ? 0 : countOf(columns));
}

/** Every step of backtracking. A board in fast play doesn't report them all, so a spare one is asked. */
async function everyStep() {
  const spare = document.createElement("n-queens");
  spare.n = N;
  const states = [];
  do {
    await spare.next();
    states.push(/** @type {State} */ (spare.state));
  } while (!spare.state?.done);
  return states;
}

/** @type {(picture: Element, tally: Element, leader: NQueensElement) => Promise<void>} */
async function showAllBoards(picture, tally, leader) {
  const { x, y, width, height } = boxOf([], 4);
  picture.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  const boards = Array.from({ length: N ** N }, (_, place) => drawBoard(picture, columnsAt(place)));

  const steps = await everyStep();
  const solutions = steps
    .filter(({ event }) => event?.type === "solution")
    .map((state) => placeOf(columnsIn(state)));
  const cuts = steps
    .filter(({ event }) => event?.type === "reject")
    .map((state) => ({ step: state.step, shape: drawCut(picture, columnsIn(state)) }));
  const cursor = addShape(picture, "rect", { class: "cursor", rx: 4 });

  /** @param {State} state */
  function show(state) {
    const settled = settledIn(state);
    const found = solutions.filter((place) => place < settled);
    for (const [place, board] of boards.entries()) {
      board.classList.toggle("out", place < settled && !found.includes(place));
      board.classList.toggle("found", found.includes(place));
    }
    const makesCuts = leader.algorithm === "backtracking";
    for (const { step, shape } of cuts) {
      shape.classList.toggle("made", makesCuts && step <= state.step);
    }
    const isSearching = settled < boards.length && state.event?.type !== "solution";
    setAttributes(cursor, { ...boxOf(columnsIn(state), 2), opacity: isSearching ? 1 : 0 });
    tally.textContent = `${boards.length - settled + found.length}`;
  }
  leader.addEventListener("nqueens-change", ({ detail }) => show(detail));
  if (leader.state) show(leader.state);
}

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

showAllBoards(find("#all-boards"), find("#boards-left"), find("#sieve"));
