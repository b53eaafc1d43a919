/** The queens: one by one, or blurred when they move too fast to follow. */
import { useRef } from "preact/hooks";
import { hasSquare, sameSquare } from "../engine/squares.js";
import { circle, cross, diamond, onSquare, PLINTH, QUEEN, roundBox, tileFor } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */

/** How long the blur remembers a queen. */
const MEMORY_MS = 900;
const SHADES = 16;
/** In the blur, a queen is drawn where one has stood for more than this share of the time. */
const VISIBLE_SHARE = 0.4;

/** On a smaller board, a queen is so large that her sliding past would be a flash. */
const SMALLEST_WITH_SLIDES = 6;

/** A queen that can't move has a line around her, which is open at the corner for a badge. */
const INLAY = "M30 10h54a6 6 0 0 1 6 6v68a6 6 0 0 1-6 6H16a6 6 0 0 1-6-6V34";
/** A pin, or a puzzle's lock. @type {Record<string, string>} */
const BADGES = {
  pin: `${circle(16, 14, 5.5)}M14.8 18h2.4v9l-1.2 2.5-1.2-2.5z`,
  "pin given": `${roundBox(9.5, 16, 13, 10, 1.5)}M11.5 16v-2.5a4.5 4.5 0 0 1 9 0V16h-2v-2.5a2.5 2.5 0 0 0-5 0V16z`,
};
/** So that a queen's state doesn't rest on colour alone. */
const SIGNS = { conflict: cross(82, 18, 3.5), solved: diamond(82, 18, 5) };

/**
 * Each keeps its node while it stands, so that only a new one is animated.
 * @param {Square} square
 * @param {"pin" | "pin given" | "queen" | "lifted"} kind
 * @param {{ state?: string, from?: Square, turn?: number }} [options] The `state` is
 *   more classes, `from` is where it slides in from, and `turn` is its place in a wave, from 0 to 1.
 */
function piece(square, kind, { state = "", from, turn } = {}) {
  const offset = from && `${(from.col - square.col) * 100}px, ${(from.row - square.row) * 100}px`;
  return (
    <g
      key={`${kind} ${square.row} ${square.col}`}
      class={`${kind} ${state}`}
      transform={onSquare(square)}
      style={{ "--turn": turn, "--from": offset }}
    >
      {kind === "lifted" && (
        <>
          <path class="vacated" d={PLINTH} />
          <path class="way-up" d="M50 68V34M36 47l14-14 14 14" />
        </>
      )}
      <g class="piece">
        <path class="plinth" d={PLINTH} />
        <path class="crown" d={QUEEN} />
        {kind in BADGES && <path class="inlay" d={INLAY} />}
        {kind in BADGES && (
          <path class={kind === "pin" ? "badge" : "badge lock"} d={BADGES[kind]} />
        )}
        {state === "in-conflict" && <path class="sign" d={SIGNS.conflict} />}
        {state === "solved" && <path class="badge" d={SIGNS.solved} />}
      </g>
    </g>
  );
}

/** @type {(frame: Frame, queen: Square) => Parameters<typeof piece>[2]} */
const celebrating = ({ n }, { row }) => ({ state: "solved", turn: row / n });

/** A threat ends on a queen only where a full board fails its test. @type {(frame: Frame, queen: Square) => boolean} */
const isInConflict = ({ conflicts, threats, line }, queen) =>
  [...conflicts, ...(line === null ? threats : [])].some(({ square, by }) =>
    hasSquare([square, by], queen),
  );

/** @type {(frame: Frame, pin: Square) => import("preact").VNode} */
function pinPiece(frame, pin) {
  if (frame.kind === "diagram") return piece(pin, "queen");
  const isPuzzle = frame.kind === "puzzle";
  const kind = isPuzzle ? "pin given" : "pin";
  if (isInConflict(frame, pin)) return piece(pin, kind, { state: "in-conflict" });
  const isWon = frame.solved && frame.event?.type !== "place";
  return piece(pin, kind, isWon ? celebrating(frame, pin) : {});
}

/** How a placed queen is drawn. @type {(frame: Frame, queen: Square) => Parameters<typeof piece>[2]} */
function queenOptions(frame, queen) {
  const { kind, event, local, path } = frame;
  if (kind === "puzzle") {
    if (frame.solved) return celebrating(frame, queen);
    return { state: isInConflict(frame, queen) ? "in-conflict" : "settling" };
  }
  if (local?.event?.type === "move" && sameSquare(local.event.to, queen)) {
    if (frame.n < SMALLEST_WITH_SLIDES) return { state: "newest settling" };
    return { state: "newest sliding", from: local.event.from };
  }
  if (event?.type === "solution") return celebrating(frame, queen);
  const mayBeUnsafe = frame.features?.isBaseline || kind === "recording";
  if (mayBeUnsafe && isInConflict(frame, queen)) return { state: "in-conflict" };
  if (local) return { state: local.event?.type === "restart" ? "settling" : "" };
  // After a backtrack, "now" is the square that was left, unless this queen must go next.
  if (queen !== path.at(-1) || (event?.type === "backtrack" && !frame.exhausted)) return {};
  return { state: event?.type === "place" ? "newest settling" : "newest" };
}

/** @param {{ frame: Frame, preview?: Square[] }} props */
export function Queens({ frame, preview }) {
  const { pins, path, event, done } = frame;
  return (
    <g>
      {pins.map((pin) => pinPiece(frame, pin))}
      {preview
        ? preview.map((queen) => piece(queen, "queen", { state: "newest" }))
        : path.map((queen) => piece(queen, "queen", queenOptions(frame, queen)))}
      {!preview && !done && event?.type === "backtrack" && piece(event, "lifted")}
    </g>
  );
}

/**
 * Shades each square by its share of the recent time with a queen on it. That changes too slowly
 * to flash.
 * @param {{ frame: Frame, squares: Square[] }} props
 */
export function MotionBlur({ frame: { n, path }, squares }) {
  const last = useRef({ shares: squares.map(() => 0), time: 0 });
  const time = performance.now();
  const weight = last.current.time ? Math.min(time - last.current.time, 100) / MEMORY_MS : 1;
  const occupied = new Set(path.map(({ row, col }) => row * n + col));
  const shares = last.current.shares.map(
    (share, index) => share + weight * (Number(occupied.has(index)) - share),
  );
  last.current = { shares, time };

  const shape = tileFor(n);
  const tilesByShade = Array(SHADES + 1).fill("");
  for (const [index, share] of shares.entries()) {
    const shade = Math.round(Math.sqrt(share) * SHADES);
    if (shade > 0) tilesByShade[shade] += shape(squares[index]);
  }
  return (
    <g>
      {tilesByShade.map((tiles, shade) => (
        <path key={shade} class="heat" opacity={shade / SHADES / 2} d={tiles} />
      ))}
      {shares.flatMap((share, index) => {
        if (share <= VISIBLE_SHARE) return [];
        const opacity = (share - VISIBLE_SHARE) / (1 - VISIBLE_SHARE);
        return (
          <path
            key={index}
            class="crown lingering"
            d={QUEEN}
            transform={onSquare(squares[index])}
            opacity={+opacity.toFixed(2)}
          />
        );
      })}
    </g>
  );
}
