/** `#embed`: the element alone, fitted to its iframe. */
import { fill, html, set } from "../element/dom.js";
import { isEmbed, readAddress, setBoard } from "./address.js";

const SMALLEST_BOARD = 240;

export function showAlone() {
  const board = html("n-queens");
  fill(set(document.body, { class: "alone" }), [
    html("main", {}, html("h1", { class: "unseen" }, "N-Queens"), board),
  ]);

  /** The largest board with which everything still shows. */
  function fit() {
    const resize = (/** @type {number} */ side) =>
      board.style.setProperty("--nqueens-board-size", `${side}px`);
    resize(innerHeight);
    const stage = board.shadowRoot?.querySelector("[part=board]")?.clientHeight ?? 0;
    const excess = board.offsetHeight - innerHeight;
    if (excess > 0) resize(Math.max(SMALLEST_BOARD, stage - excess - 1));
  }

  function read() {
    const names = readAddress();
    if (!isEmbed(names)) return location.reload();
    setBoard(board, Object.fromEntries(names));
    set(document.documentElement, { "data-theme": board.theme });
    fit();
    board.ready.then(fit);
  }

  addEventListener("hashchange", read);
  addEventListener("resize", fit);
  read();
}
