/** `#embed`: the element alone, fitted to its iframe. */
import { remote } from "../element/remote.js";
import { readAddress } from "./address.js";
import { wear } from "./theme.js";

const [SMALLEST_BOARD, SMALLEST_SCALE] = [240, 0.6];

export function showAlone() {
  const [board, main, heading] = [
    document.createElement("n-queens"),
    document.createElement("main"),
    document.createElement("h1"),
  ];
  main.append(Object.assign(heading, { className: "unseen", textContent: "N-Queens" }), board);
  document.body.replaceChildren(main);
  document.body.className = "alone";

  /** The largest board with which everything shows. If the smallest is too tall, all is scaled down. */
  function fit() {
    const resize = (/** @type {number} */ side) =>
      board.style.setProperty("--nqueens-board-size", `${side}px`);
    for (let scale = 1; scale > SMALLEST_SCALE - 0.01; scale -= 0.05) {
      const height = innerHeight / scale;
      main.style.setProperty("--scale", `${scale}`);
      resize(height);
      const stage = board.shadowRoot?.querySelector("[part=board]")?.clientHeight ?? 0;
      if (board.offsetHeight > height)
        resize(Math.max(SMALLEST_BOARD, stage + height - board.offsetHeight - 1));
      if (board.offsetHeight <= height) return;
    }
  }

  function read() {
    remote(board).show(readAddress().names);
    wear(board.theme);
    fit();
    board.ready.then(fit);
  }

  addEventListener("hashchange", read);
  addEventListener("resize", fit);
  read();
}
