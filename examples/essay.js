/** What ties the essay's words to its boards, through the element's public interface. */

/** @import { NQueensElement } from "../types/element.js" */
/** @import { Square } from "../types/index.js" */

/** @type {(id?: string) => any} */
const byId = (id = "") => document.getElementById(id);

/** @type {typeof import("./essay-language.js")} */
const { say } = Reflect.get(globalThis, "essayLanguage");

/** A passage has arrived once its top is this far down the window. */
const READING_LINE = 2 / 3;

const prefersStills = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** While a queen is alone on this board, she goes wherever the reader picks. @param {NQueensElement} board */
function roamingQueen(board) {
  const nameOf = (/** @type {Square} */ { row, col }) => `${"abcdefgh"[col]}${8 - row}`;
  board.addEventListener("nqueens-square", (event) => {
    if (board.state?.queens.length !== 1) return;
    event.preventDefault();
    board.start = nameOf(event.detail);
  });
  board.addEventListener("nqueens-change", ({ detail: { queens } }) => {
    const isAlone = queens.length === 1;
    board.marks = isAlone ? `${nameOf(queens[0])}*` : "";
    if (!isAlone) return;
    const [{ row, col }] = queens;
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

  const namesOf = (/** @type {Square[]} */ queens) => queens.map(({ row, col }) => `${row},${col}`);
  // The puzzle begins with a queen on it.
  board.ready.then(() => {
    before = namesOf(board.state?.queens ?? []);
  });
  board.addEventListener("nqueens-change", ({ detail }) => {
    const now = namesOf(detail.queens);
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
    answer(byId("reply"), attempt);
  });
}

/** @type {(reply: HTMLElement, attempt: { retreats: number, hasRestarted: boolean }) => void} */
function answer(reply, { retreats, hasRestarted }) {
  if (retreats > 0) say(reply, "essay.try.tookBack", retreats);
  else say(reply, hasRestarted ? "essay.try.tookAll" : "essay.try.tookNone");
}

/** Calls `onChange` as something comes into the window or leaves it. @type {(target: Element, onChange: (isInView: boolean) => void) => void} */
function watchView(target, onChange) {
  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting } of entries) onChange(isIntersecting);
  });
  observer.observe(target);
}

/** Words that can be pressed. Unlike a real button, they can break across lines. @type {(words: HTMLElement, onPress: () => void) => void} */
function makePressable(words, onPress) {
  words.setAttribute("role", "button");
  words.tabIndex = 0;
  words.addEventListener("click", onPress);
  words.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPress();
  });
}

/** @param {HTMLElement} phrase */
const stepOf = (phrase) => Number(phrase.dataset.goesTo);

/** The words that name a step, in the order of the steps, which a translation may not keep. @param {Element} passage */
function phrasesIn(passage) {
  const phrases = /** @type {HTMLElement[]} */ ([...passage.querySelectorAll("[data-goes-to]")]);
  return phrases.sort((a, b) => stepOf(a) - stepOf(b));
}

/** A board that stays in view, and acts out each passage as it is read. */
class Scene {
  /** The passage that the board shows. @type {HTMLElement | undefined} */
  #shown;
  /** The last passage to have crossed the reading line. @type {HTMLElement | undefined} */
  #reached;
  #board;
  #passages;

  /** @param {Element} section */
  constructor(section) {
    this.#board = /** @type {NQueensElement} */ (section.querySelector("n-queens"));
    const passages = section.querySelectorAll(".passages > *");
    this.#passages = /** @type {HTMLElement[]} */ ([...passages]);
    for (const passage of this.#passages) this.#linkWords(passage);
    this.#board.addEventListener("nqueens-change", () => this.#lightWords());

    const follow = () => this.#followReader();
    watchView(section, (isInView) => {
      if (!isInView) return removeEventListener("scroll", follow);
      addEventListener("scroll", follow);
      follow();
    });
  }

  #followReader() {
    const line = innerHeight * READING_LINE;
    const reached = this.#passages.findLast((each) => each.getBoundingClientRect().top < line);
    if (this.#shown && reached === this.#reached) return;
    this.#reached = reached;
    if (reached) this.#show(reached, { autoplay: true });
    // The board is coming into view, and waits for its first passage.
    else if (!this.#shown) this.#show(this.#passages[0], { autoplay: false });
  }

  /**
   * Puts the board on a passage's first step, or for a reader who wants no motion on its last.
   * @type {(passage: HTMLElement, options: { autoplay: boolean }) => void}
   */
  #show(passage, { autoplay }) {
    this.#shown?.classList.remove("shown");
    this.#shown = passage;
    passage.classList.add("shown");
    const { from, to } = passage.dataset;
    Object.assign(this.#board, passage.dataset);
    if (prefersStills()) Object.assign(this.#board, { step: to });
    else Object.assign(this.#board, { step: from, autoplay });
    this.#lightWords();
  }

  /** Words that name a step move the board there. @param {HTMLElement} passage */
  #linkWords(passage) {
    for (const phrase of phrasesIn(passage)) {
      makePressable(phrase, () => {
        if (passage !== this.#shown) this.#show(passage, { autoplay: false });
        this.#board.playTo(stepOf(phrase));
      });
    }
  }

  /** Lights the last words whose step the board has reached. */
  #lightWords() {
    const step = this.#board.state?.step ?? 0;
    const lit = this.#shown && phrasesIn(this.#shown).findLast((each) => stepOf(each) <= step);
    for (const phrase of this.#passages.flatMap(phrasesIn)) {
      phrase.setAttribute("aria-current", `${phrase === lit}`);
    }
  }
}

/** Sets a figure going when the reader first comes to it. Until then it is a still. @type {(figure: Element, start: () => void) => void} */
function startOnArrival(figure, start) {
  let hasStarted = false;
  watchView(figure, (isInView) => {
    if (!isInView || hasStarted || prefersStills()) return;
    hasStarted = true;
    start();
  });
}

roamingQueen(byId("reach"));
watchPlayer(byId("first-try"));
for (const section of document.querySelectorAll(".scene")) new Scene(section);

const wall = byId("wall");
startOnArrival(wall, () => Object.assign(wall, { step: 0, found: 0, autoplay: true }));

const race = byId("race");
race.seek(Number(race.dataset.still));
startOnArrival(race, () => race.seek(10).then(() => race.setAttribute("autoplay", "")));
