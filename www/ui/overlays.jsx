/** What the search has left on the squares. styles/board.css colours each layer by its name. */
import { distance, hasSquare } from "../engine/squares.js";
import { bitsOf } from "./removals.js";
import { centre, circle, cross, insetTile, link, onSquare, rays, roundBox } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Props } from "./board.jsx" */
/** @import { Removal } from "./removals.js" */

/** Many shapes as one path, which is far quicker to draw. @param {{ name: string, shapes: string[] }} props */
export const Layer = ({ name, shapes }) => <path class={name} d={shapes.join("")} />;

/** A ring with a stroke through it. @param {Removal} removal */
function banSign({ square }) {
  const [x, y] = centre(square);
  return `${circle(x, y, 17)}M${x - 12} ${y + 12}l24-24`;
}

const attackLine = (/** @type {{ square: Square, by: Square }} */ { square, by }) =>
  link(by, square);

/** Between queens that touch, a line of attack would be hidden, so this one goes over them. @param {Pick<Props, "frame">} props */
export function NeighbourAttacks({ frame: { conflicts, threats, local, queens } }) {
  const attacks = [...conflicts, ...threats, ...(local?.attacks ?? [])].filter(
    ({ square, by }) => distance(square, by) === 1 && hasSquare(queens, square),
  );
  return (
    <>
      <Layer name="clash halo" shapes={attacks.map(attackLine)} />
      <Layer name="clash" shapes={attacks.map(attackLine)} />
    </>
  );
}

/** The outline of the line that is being filled, or that a removal would empty. @param {Props & { explained?: Removal }} props */
function LineBand({ frame, names, hidesAnswer, hidesLine, explained }) {
  const line = explained?.empties ?? frame.line;
  const isShown = line !== null && (explained || frame.deadEnd || !(frame.done || hidesLine));
  let name = "band";
  if (explained) name = "band doomed";
  else if (frame.deadEnd && !hidesAnswer) name = "band stuck";
  if (!isShown) return null;
  const length = frame.n * 100;
  const band = names.byRows ? roundBox(0, 0, length, 100, 13) : roundBox(0, 0, 100, length, 13);
  // It appears afresh on each line. If it slid there, it would flash all that it passed.
  return <path key={line} class={name} d={band} transform={onSquare(names.at(line, 0))} />;
}

/** A removed square, joined to each square that a queen there would attack. @param {Removal} removal */
const removalShapes = ({ square, victims }) =>
  victims.map((victim) => insetTile(square) + link(square, victim) + circle(...centre(victim), 22));

/** @param {Props & { removals: import("./removals.js").Removals }} props */
export function Overlays(props) {
  const { frame, names, hidesAnswer } = props;
  const { digits = [], ray = [], rings = [], threats = [] } = props;
  const { n, event, lookahead, local } = frame;
  const { shown, explained } = props.removals;
  const removed = hidesAnswer ? shown.filter((removal) => removal === explained) : shown;
  const ownAttacks = hidesAnswer ? [] : [...frame.conflicts, ...frame.threats];
  // While one removal is explained, the board is about that alone.
  const attacks = explained ? [] : [...ownAttacks, ...threats];

  const indexOf = (/** @type {Square} */ { row, col }) => row * n + col;
  const occupied = [...frame.queens, ...frame.blocked, ...digits.map(({ square }) => square)];
  const occupiedIndices = new Set(occupied.map(indexOf));
  const isEmpty = (/** @type {Square} */ square) => !occupiedIndices.has(indexOf(square));

  const struck = attacks.map(({ square }) => square).filter(isEmpty);
  const marked = event?.type === "backtrack" ? [...struck, event] : struck;
  const tried = frame.done ? [] : frame.tried.filter((square) => !hasSquare(marked, square));
  const domains = (!hidesAnswer && lookahead?.domains) || [];
  const newlyAttacked = domains.flatMap(({ line, attacked }) =>
    bitsOf(attacked, n).map((place) => names.at(line, place)),
  );
  // At a dead end, the attacks that explain it take the place of her own.
  const showsRays =
    event?.type === "place" && !local && !hidesAnswer && !explained && attacks.length === 0;
  const move = local?.event?.type === "move" ? local.event : undefined;
  return (
    <g>
      {showsRays && (
        <g key={`${event.row} ${event.col}`} transform={onSquare(event)}>
          <path class="rays" d={rays(event, n)} />
        </g>
      )}
      <Layer name="lost" shapes={newlyAttacked.map((at) => circle(...centre(at), 8))} />
      <Layer name="tint" shapes={removed.map(({ square }) => insetTile(square))} />
      <Layer name="banned old" shapes={removed.filter(({ isNew }) => !isNew).map(banSign)} />
      <Layer name="banned" shapes={removed.filter(({ isNew }) => isNew).map(banSign)} />
      <LineBand {...props} explained={explained} />
      <Layer name="doomed" shapes={explained ? removalShapes(explained) : []} />
      <Layer name="ray" shapes={ray.map(insetTile)} />
      <Layer name="tried" shapes={tried.map((at) => cross(...centre(at), 8))} />
      <Layer key={`threat ${frame.step}`} name="threat" shapes={attacks.map(attackLine)} />
      <Layer name="pair" shapes={local?.attacks.map(attackLine) ?? []} />
      <Layer
        name="trail"
        shapes={move ? [link(move.from, move.to), circle(...centre(move.from), 30)] : []}
      />
      <Layer
        key={`struck ${frame.step}`}
        name="struck"
        shapes={struck.map((at) => cross(...centre(at), 13))}
      />
      <Layer name="ring" shapes={rings.map(insetTile)} />
    </g>
  );
}
