/** The solutions found so far, a page at a time. Choosing one goes to its step. */
import { button, fill, html, set, setText, svg } from "../dom.js";
import { counted, figure } from "../names.js";
import { ICONS, icon } from "./icons.js";
import { box, chequer, onSquare, QUEEN, tile } from "./shapes.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Gallery } from "../../source/source.js" */
/** @import { Actions, View } from "../snapshot.js" */

const PAGE = 24;

/**
 * A small board. On large ones a crown would be a speck, so queens are filled squares.
 * @param {number} n
 * @param {Square[]} queens
 */
function thumbnail(n, queens) {
  const small = n <= 10;
  const crown = (/** @type {Square} */ at) => svg("path", { d: QUEEN, transform: onSquare(at) });
  return svg(
    "svg",
    { viewBox: `0 0 ${n * 100} ${n * 100}`, "aria-hidden": "true" },
    svg("path", { class: "light", d: box(0, 0, n * 100, n * 100) }),
    small && svg("path", { class: "dark", d: chequer(n) }),
    ...(small ? queens.map(crown) : [svg("path", { d: queens.map(tile).join("") })]),
  );
}

/**
 * @param {Actions} actions
 * @returns {View}
 */
export function galleryPanel(actions) {
  let grouped = false;
  let page = 0;
  let drawnKey = "";
  /** @type {Gallery["entries"]} */
  let entries = [];
  /** @type {(act: () => void) => () => void} */
  const thenRedraw = (act) => () => {
    act();
    actions.redraw();
  };
  const part = "button";
  const regroup = () => {
    [grouped, page] = [!grouped, 0];
  };
  const group = button("Group by symmetry", thenRedraw(regroup), { part });
  const findAll = button("Find all", () => actions.withPlayer((p) => p.goInRange(Infinity)), {
    part,
  });
  /** @type {(d: string, label: string, by: number) => HTMLElement} */
  const pager = (d, label, by) =>
    button(
      icon(d),
      thenRedraw(() => (page += by)),
      { part, "aria-label": label },
    );
  const pagers = [
    pager(ICONS.back, "Earlier solutions", -1),
    pager(ICONS.step, "Later solutions", 1),
  ];
  // The buttons are reused, so that the one with the focus survives a redraw.
  const cards = Array.from({ length: PAGE }, (_, index) =>
    button([], () => actions.withPlayer((player) => player.goInRange(entries[index].step))),
  );
  const caption = html("span");
  const node = html(
    "div",
    { class: "gallery" },
    html("div", { class: "tools" }, group, findAll),
    html("div", { class: "cards" }, ...cards),
    html("div", { class: "legend" }, caption, ...pagers),
  );

  return {
    node,
    draw({ n, step, stats, puzzle, player }) {
      set(group, { "aria-pressed": `${grouped}` });
      set(findAll, { "aria-disabled": `${player.atEnd}` });
      const key = JSON.stringify([puzzle, stats.solutions, grouped, page]);
      if (key !== drawnKey) {
        drawnKey = key;
        /** @type {(length: number) => Gallery} */
        const read = (length) =>
          player.walker.gallery(stats.solutions, grouped, page * PAGE, length);
        const { length, members } = read(0);
        const lastPage = Math.max(0, Math.ceil(length / PAGE) - 1);
        page = Math.max(0, Math.min(page, lastPage));
        entries = read(PAGE).entries;
        for (const [index, card] of cards.entries()) {
          const entry = entries[index];
          card.hidden = !entry;
          if (!entry) continue;
          const label = `${entry.number}${grouped ? ` ×${entry.members}` : ""}`;
          const family = grouped ? `, a family of ${entry.members}` : "";
          set(card, { "aria-label": `Solution ${label}${family}` });
          fill(card, [thumbnail(n, entry.queens), label]);
        }
        for (const [index, arrow] of pagers.entries()) {
          set(arrow, { hidden: lastPage === 0, "aria-disabled": `${page === index * lastPage}` });
        }
        const found = stats.solutions
          ? `${counted(stats.solutions, "solution")} so far`
          : "None yet";
        const kept = members < stats.solutions ? `; the first ${figure(members)} are kept` : "";
        const families = grouped && length ? `: ${length} up to rotation and reflection` : "";
        const pages = lastPage ? ` Page ${page + 1} of ${lastPage + 1}.` : "";
        setText(caption, `${found}${kept}${families}.${pages}`);
      }
      for (const [index, card] of cards.entries()) {
        set(card, { "aria-current": entries[index]?.step === step && "step" });
      }
    },
  };
}
