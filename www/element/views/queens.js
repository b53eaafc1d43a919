/** The queens. Each keeps her node while she stands, so that only a new one is animated. */
import { set, svg } from "../dom.js";
import { sameSquare } from "../names.js";
import { insetTile, onSquare, QUEEN } from "./shapes.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Snapshot } from "../snapshot.js" */
/** @import { Heat } from "./heat.js" */

/** @typedef {{ square: Square, kind: "pin" | "queen" | "lifted", look?: string, opacity?: number }} Piece */

/**
 * @param {Snapshot} snapshot
 * @param {Square[] | undefined} preview
 * @param {Heat} heat
 * @returns {Piece[]}
 */
function pieces({ pins, path, event, conflicts, blurred, done, solved: won }, preview, heat) {
  /** @type {Piece[]} */
  const list = pins.map((square) => {
    const fights = conflicts.some((c) => sameSquare(c.square, square) || sameSquare(c.by, square));
    return {
      square,
      kind: "pin",
      look: fights ? "fighting" : won && path.length === 0 ? "won" : "",
    };
  });
  /** @type {(square: Square, look: string, opacity?: number) => void} */
  const add = (square, look, opacity) => list.push({ square, kind: "queen", look, opacity });
  if (blurred) {
    for (const { square, opacity } of heat.steadyQueens()) add(square, "still", opacity);
  } else if (preview) {
    for (const square of preview) add(square, "still newest", 0.75);
  } else {
    const solved = event?.type === "solution";
    for (const square of path) {
      const newest = square === path.at(-1) ? "newest" : "";
      add(
        square,
        solved ? "solved" : event?.type === "place" && newest ? "newest settling" : newest,
      );
    }
    if (event?.type === "backtrack" && !done) list.push({ square: event, kind: "lifted" });
  }
  return list;
}

/** @param {Piece} piece */
function nodeFor({ square, kind }) {
  const plinth =
    kind === "pin" && svg("path", { class: "plinth", d: insetTile({ row: 0, col: 0 }) });
  return svg(
    "g",
    { transform: onSquare(square) },
    plinth,
    kind === "lifted" && svg("path", { class: "vacated", d: "M50 68V38M38 49l12-12 12 12" }),
    svg("path", { class: "crown", d: QUEEN }),
  );
}

export function queenLayer() {
  const node = svg("g");
  /** @type {Map<string, SVGGElement>} */
  let standing = new Map();
  return {
    node,
    /**
     * @param {Snapshot} snapshot
     * @param {Square[] | undefined} preview
     * @param {Heat} heat
     */
    draw(snapshot, preview, heat) {
      const before = standing;
      standing = new Map();
      for (const piece of pieces(snapshot, preview, heat)) {
        const key = `${piece.kind} ${piece.square.row} ${piece.square.col}`;
        const queen = before.get(key) ?? node.appendChild(nodeFor(piece));
        before.delete(key);
        standing.set(key, set(queen, { class: `${piece.kind} ${piece.look ?? ""}` }));
        set(/** @type {Element} */ (queen.lastChild), { opacity: piece.opacity });
      }
      for (const gone of before.values()) gone.remove();
    },
  };
}
