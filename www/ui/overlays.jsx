/** What the search has left on the squares. */
import { membersOf, removalsOf } from "./removals.js";
import * as shapes from "./shapes.js";
import { centre, circle, cross, insetTile, same } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */

/** A ring with a stroke through it. @param {Square} square */
function banned(square) {
  const [x, y] = centre(square);
  return `${circle(x, y, 17)}M${x - 12} ${y + 12}l24-24`;
}

/** @type {import("./widgets.jsx").Part<import("./board.jsx").Props & { attacked: Square[] }>} */
export function Marks(props) {
  const {
    frame,
    names,
    attacked,
    secret,
    anyLine,
    digits = [],
    ray = [],
    rings = [],
    threats = [],
  } = props;
  const { n, event, done, outlook, climb } = frame;
  const { shown, focus } = props.removals ?? removalsOf(frame, names);
  const removed = secret ? (focus ? [focus] : []) : shown;
  // While one removal is explained, the board is about that alone.
  const [line, deadEnd] = focus ? [focus.empties, false] : [frame.line, frame.deadEnd];
  const attacks = focus
    ? []
    : secret
      ? threats
      : [...frame.conflicts, ...frame.threats, ...threats];
  const taken = new Set(
    [...frame.queens, ...frame.blocked, ...digits.map(({ square }) => square)].map(shapes.indexOf),
  );
  const isEmpty = (/** @type {Square} */ square) => !taken.has(shapes.indexOf(square));
  const struck = attacks.map(({ square }) => square).filter(isEmpty);
  const marked = [...struck, ...(event?.type === "backtrack" ? [event] : [])];
  const tried = frame.tried.filter((square) => !done && !marked.some(same(square)));
  const lost = (secret ? [] : (outlook?.domains ?? [])).flatMap(({ line, attacked }) =>
    membersOf(attacked, n).map((place) => names.at(line, place)),
  );
  const band = line !== null && (focus || deadEnd || !(done || anyLine)) ? [line * 100 + 3] : [];
  const stuck = line !== null && !secret && !focus && frame.exhausted;
  const length = n * 100 - 6;
  /** @type {<T>(name: string, items: T[], shape: (item: T) => string) => import("preact").VNode} */
  const layer = (name, items, shape) => <path class={name} d={items.map(shape).join("")} />;
  return (
    <g>
      {layer("dots", attacked.filter(isEmpty), (square) => circle(...centre(square), 4.5))}
      {layer("lost", lost, (square) => circle(...centre(square), 8))}
      {layer("tint", removed, ({ square }) => shapes.tile(square))}
      {layer(
        "banned old",
        removed.filter(({ fresh }) => !fresh),
        ({ square }) => banned(square),
      )}
      {layer(
        "banned",
        removed.filter(({ fresh }) => fresh),
        ({ square }) => banned(square),
      )}
      {layer(focus ? "band doomed" : deadEnd && !secret ? "band stuck" : "band", band, (at) =>
        names.byRows
          ? shapes.roundBox(3, at, length, 94, 8)
          : shapes.roundBox(at, 3, 94, length, 8),
      )}
      {layer("doomed", focus?.victims ?? [], (victim) =>
        focus
          ? insetTile(focus.square) +
            shapes.link(focus.square, victim) +
            circle(...centre(victim), 22)
          : "",
      )}
      {layer("ray", ray, insetTile)}
      {layer("tried", tried, (square) => cross(...centre(square), 10))}
      {layer("threat", attacks, ({ square, by }) => shapes.link(by, square))}
      {layer("pair", climb?.attacks ?? [], ({ square, by }) => shapes.link(by, square))}
      {layer(
        "trail",
        climb?.event?.type === "move" ? [climb.event] : [],
        ({ from, to }) => shapes.link(from, to) + circle(...centre(from), 30),
      )}
      {layer("struck", struck, (square) => cross(...centre(square), 16))}
      {layer("mover", stuck ? frame.path.slice(-1) : [], insetTile)}
      {layer("ring", rings, insetTile)}
    </g>
  );
}
