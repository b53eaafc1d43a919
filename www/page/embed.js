/** `#embed`: the element alone, fitted to its iframe. */
import { storeOf } from "../element/internal.js";
import { chooseTag, storedChoice } from "../i18n/choice.js";
import { readAddress } from "./address.js";
import { offeredTags, showLanguage } from "./language/load.js";
import { t } from "./text.js";
import { applyTheme } from "./theme.js";

/** In pixels. */
const SMALLEST_BOARD = 240;
const SMALLEST_SCALE = 0.6;

export function showEmbedded() {
  const board = document.createElement("n-queens");
  const main = document.createElement("main");
  const heading = document.createElement("h1");
  heading.className = "unseen";
  main.append(heading, board);
  document.body.replaceChildren(main);
  document.body.className = "alone";

  /** @param {number} side */
  const resizeBoard = (side) => board.style.setProperty("--nqueens-board-size", `${side}px`);

  /** Finds the largest board with which everything shows. If the smallest is too tall, all is scaled down. */
  function fit() {
    for (let scale = 1; scale > SMALLEST_SCALE - 0.01; scale -= 0.05) {
      const height = innerHeight / scale;
      main.style.setProperty("--scale", `${scale}`);
      resizeBoard(height);
      const side = board.shadowRoot?.querySelector("[part=board]")?.clientHeight ?? 0;
      const excess = board.offsetHeight - height;
      if (excess > 0) resizeBoard(Math.max(SMALLEST_BOARD, side - excess - 1));
      if (board.offsetHeight <= height) return;
    }
  }

  async function followAddress() {
    const { names } = readAddress();
    storeOf(board).show(names);
    applyTheme(board.theme);
    fit();
    // So that a slow line shows no English first.
    main.style.visibility = "hidden";
    // A frame has no room for a notice, so a language that can't be loaded leaves it in English.
    await showLanguage(chooseTag([names.lang, storedChoice()], offeredTags())).catch(() => {});
    main.style.visibility = "";
    heading.textContent = t("page.name");
    await board.ready;
    fit();
  }

  addEventListener("hashchange", followAddress);
  addEventListener("resize", fit);
  followAddress();
}
