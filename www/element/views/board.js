/** The board's drawing. It uses only `g`, `path` and `text`, which is all that export.js copies. */
import { fill, set, svg } from "../dom.js";
import { brief, sameSquare } from "../names.js";
import { CALM_SPEED } from "../pace.js";
import { sentence } from "../sentences.js";
import { Heat } from "./heat.js";
import { queenLayer } from "./queens.js";
import * as shapes from "./shapes.js";
import { box, centre, circle, cross, SIDE } from "./shapes.js";

/** @import { Square } from "../../../types/index.js" */
/** @import { Overlay, Snapshot } from "../snapshot.js" */

/** Room for labels. styles/board.css places the grid of squares to match. */
const LABEL_MARGIN = 32;
const PLAIN_MARGIN = 6;

const LAYERS = /** @type {const} */ ([
  "light",
  "dark",
  "shade",
  "dots",
  "band",
  "ray",
  "tried",
  "threat",
  "struck",
  "mover",
  "ring",
  "frame",
]);

/** @type {(attacked: number[], square: Square) => boolean} */
export const isAttacked = (attacked, { row, col }) => ((attacked[row] >>> col) & 1) === 1;

export function boardView() {
  const layers = /** @type {Record<(typeof LAYERS)[number], SVGPathElement>} */ (
    Object.fromEntries(LAYERS.map((name) => [name, svg("path", { class: name })]))
  );
  const heat = new Heat();
  const queens = queenLayer();
  const squares = svg("g", {}, ...Object.values(layers), heat.node, queens.node);
  const labels = svg("g", { class: "labels" });
  const hints = svg("g", { class: "hints" });
  const digits = svg("g", { class: "digits" });
  const node = svg(
    "svg",
    { class: "board", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    svg("path", { class: "paper", d: box(0, 0, SIDE, SIDE) }),
    squares,
    labels,
    hints,
    digits,
  );
  /** @type {Square[]} */
  let all = [];
  let laidOutFor = "";
  /** @type {unknown} */
  let hintsDrawn = null;
  let [left, top, cell] = [0, 0, 0];

  /** @type {(text: string, x: number, y: number, size: number, kind?: string) => SVGTextElement} */
  const label = (text, x, y, size, kind) =>
    svg("text", { x, y: y + size * 0.35, "font-size": size, class: kind }, text);

  /** @param {Snapshot} snapshot */
  function layOut({ n, names }) {
    const margin = names.labels === "none" ? PLAIN_MARGIN : LABEL_MARGIN;
    const chess = names.labels === "chess";
    [left, top, cell] = [margin, chess ? PLAIN_MARGIN : margin, (SIDE - margin - PLAIN_MARGIN) / n];
    all = shapes.allSquares(n);
    set(squares, { transform: `matrix(${cell / 100} 0 0 ${cell / 100} ${left} ${top})` });
    // Strokes thicken on large boards, so that they stay visible.
    node.style.setProperty("--pen", `${Math.min(14, 2.5 + n * 0.36)}px`);
    set(layers.light, { d: box(0, 0, n * 100, n * 100) });
    set(layers.dark, { d: shapes.chequer(n) });
    const size = Math.min(n < 10 ? 29 : 21, cell * 0.58);
    labels.style.setProperty("--largest", `${size}px`);
    const usual = Math.min(size, 22);
    const axes = (/** @type {Square} */ { col: index }) => {
      const along = (index + 0.5) * cell;
      return [
        label(names.rowLabel(index), margin / 2 - 2, top + along, usual),
        label(names.colLabel(index), left + along, chess ? SIDE - 15 : margin / 2 - 1, usual),
      ];
    };
    fill(labels, names.labels === "none" ? [] : all.slice(0, n).flatMap(axes));
  }

  /** @type {(square: Square, text: string, kind: string) => SVGTextElement} */
  function onSquare(square, text, kind) {
    const [x, y] = centre(square).map((value) => (value * cell) / 100);
    return label(text, left + x, top + y, cell * Math.min(0.42, 1.35 / text.length), kind);
  }

  /** @param {Snapshot} snapshot */
  function drawHints({ n, attacked, hints: { counts } }) {
    const numbers = all.map((square) => {
      if (!counts || isAttacked(attacked, square)) return null;
      const count = counts.squares[square.row * n + square.col];
      return onSquare(square, brief(count, 10_000).replace(",", ""), count ? "some" : "none");
    });
    fill(hints, numbers);
  }

  /**
   * @param {Snapshot} snapshot
   * @param {Overlay} overlay
   */
  function draw(snapshot, overlay) {
    const { n, event, line, names, blurred } = snapshot;
    const layout = `${n} ${names.labels}`;
    if (layout !== laidOutFor) layOut(snapshot);
    const detailed = !blurred && !overlay.preview && !overlay.bare;
    const counts = detailed && snapshot.step === 0 ? snapshot.hints.counts : null;
    if (counts && (counts !== hintsDrawn || layout !== laidOutFor)) drawHints(snapshot);
    else if (!counts) fill(hints, []);
    [laidOutFor, hintsDrawn] = [layout, counts];

    /** @type {<T>(name: keyof typeof layers, items: T[], shape: (item: T) => string) => void} */
    const trace = (name, items, shape) => {
      set(layers[name], { d: detailed ? items.map(shape).join("") : "" });
    };
    const solved = detailed && snapshot.solved && event?.type !== "place";
    const telling = !snapshot.quiz?.open;
    set(node, { "data-brisk": snapshot.pace > CALM_SPEED });
    const own = telling ? [...snapshot.conflicts, ...snapshot.threats] : [];
    const threats = [...own, ...(overlay.threats ?? [])];
    const taken = [...snapshot.queens, ...(overlay.digits ?? []).map(([square]) => square)];
    const isEmpty = (/** @type {Square} */ square) =>
      !taken.some((other) => sameSquare(other, square));
    const struck = threats.map(({ square }) => square).filter(isEmpty);
    const tried = snapshot.tried.filter((square) => !struck.some((s) => sameSquare(s, square)));
    const searching = detailed && line !== null;
    const attacked =
      detailed && telling && !snapshot.solved
        ? all.filter((square) => isAttacked(snapshot.attacked, square))
        : [];
    const lifted = event?.type === "backtrack" ? event : null;
    const length = n * 100 - 6;
    // With pins and no controls, the reader is the solver, and may fill any line.
    const freePlay = !event && snapshot.settings.editable && snapshot.settings.controls === "none";

    trace("shade", attacked, shapes.tile);
    trace("dots", attacked.filter(isEmpty), (square) => circle(...centre(square), 4.5));
    trace(
      "band",
      searching && (snapshot.deadEnd || !(snapshot.done || freePlay)) ? [line * 100 + 3] : [],
      (at) =>
        names.byRows
          ? shapes.roundBox(3, at, length, 94, 8)
          : shapes.roundBox(at, 3, 94, length, 8),
    );
    set(layers.band, { class: telling && snapshot.deadEnd ? "band blocked" : "band" });
    trace("tried", snapshot.done ? [] : tried, (at) =>
      sameSquare(at, lifted) ? "" : cross(...centre(at), 10),
    );
    trace("threat", threats, ({ square, by }) => shapes.link(by, square));
    trace("struck", struck, (square) => cross(...centre(square), 16));
    const stuck = searching && telling && snapshot.exhausted;
    trace("mover", stuck ? snapshot.path.slice(-1) : [], shapes.insetTile);
    trace("ring", overlay.ring ? [overlay.ring] : [], shapes.insetTile);
    trace("ray", overlay.ray ?? [], shapes.insetTile);
    set(layers.frame, {
      d: box(0, 0, n * 100, n * 100),
      class: `frame ${solved ? "solved" : ""} ${overlay.preview ? "preview" : ""}`,
    });
    fill(
      digits,
      (overlay.digits ?? []).map(([square, text]) =>
        onSquare(square, text, text === "0" ? "zero" : "one"),
      ),
    );
    heat.draw(snapshot);
    queens.draw(snapshot, overlay.preview, heat);
    node.dataset.title = `${n}×${n} board, step ${snapshot.step}. ${sentence(snapshot)}`;
  }

  return { node, draw };
}
