/** The queens: one by one, or blurred when they move too fast to follow. */
import { useRef } from "preact/hooks";
import { hasSquare, sameSquare } from "../engine/squares.js";
import { circle, insetTile, onSquare, QUEEN, tile } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */

/** How long the blur remembers a queen. */
const MEMORY_MS = 900;
const SHADES = 16;
/** In the blur, a queen is drawn where one has stood for more than this share of the time. */
const VISIBLE_SHARE = 0.4;

/**
 * Each keeps its node while it stands, so that only a new one is animated.
 * @param {Square} square
 * @param {"pin" | "pin given" | "queen" | "lifted"} kind
 * @param {{ state?: string, opacity?: number, from?: Square }} [options] The `state` is more
 *   classes, and `from` is where it slides in from.
 */
function piece(square, kind, { state = "", opacity, from } = {}) {
  const offset = from && `${(from.col - square.col) * 100}px, ${(from.row - square.row) * 100}px`;
  return (
    <g
      key={`${kind} ${square.row} ${square.col}`}
      class={`${kind} ${state}`}
      transform={onSquare(square)}
      style={{ "--turn": square.row / 8 }}
    >
      {kind.startsWith("pin") && <path class="plinth" d={insetTile({ row: 0, col: 0 })} />}
      {kind === "pin given" && <path class="lock" d="M11 82h10v7H11zm2 0v-3a3 3 0 0 1 6 0v3" />}
      {state === "solved won" && <path class="ripple" d={circle(50, 50, 40)} />}
      {kind === "lifted" && <path class="vacated" d="M50 68V38M38 49l12-12 12 12" />}
      <path class="crown" d={QUEEN} opacity={opacity} style={offset && { "--from": offset }} />
    </g>
  );
}

/** @type {(frame: Frame, queen: Square) => boolean} */
const isInConflict = ({ conflicts }, queen) =>
  conflicts.some(({ square, by }) => hasSquare([square, by], queen));

/** @type {(frame: Frame, pin: Square) => import("preact").VNode} */
function pinPiece(frame, pin) {
  if (frame.kind === "diagram") return piece(pin, "queen");
  const isPuzzle = frame.kind === "puzzle";
  const kind = isPuzzle ? "pin given" : "pin";
  if (isInConflict(frame, pin)) return piece(pin, kind, { state: "in-conflict" });
  const isWon = frame.solved && (isPuzzle || frame.path.length === 0);
  return piece(pin, kind, { state: isWon ? "won" : "" });
}

/** How a placed queen is drawn. @type {(frame: Frame, queen: Square) => Parameters<typeof piece>[2]} */
function queenOptions(frame, queen) {
  const { kind, event, local, path } = frame;
  if (kind === "puzzle") {
    if (frame.solved) return { state: "solved won" };
    return { state: isInConflict(frame, queen) ? "in-conflict" : "settling" };
  }
  if (local?.event?.type === "move" && sameSquare(local.event.to, queen)) {
    return { state: "newest sliding", from: local.event.from };
  }
  if (event?.type === "solution") return { state: "solved" };
  if (local) return { state: local.event?.type === "restart" ? "settling" : "" };
  if (queen !== path.at(-1)) return {};
  return { state: event?.type === "place" ? "newest settling" : "newest" };
}

/** @param {{ frame: Frame, preview?: Square[] }} props */
export function Queens({ frame, preview }) {
  const { pins, path, event, done } = frame;
  return (
    <g>
      {pins.map((pin) => pinPiece(frame, pin))}
      {preview
        ? preview.map((queen) => piece(queen, "queen", { state: "newest", opacity: 0.75 }))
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

  const tilesByShade = Array(SHADES + 1).fill("");
  for (const [index, share] of shares.entries()) {
    const shade = Math.round(Math.sqrt(share) * SHADES);
    if (shade > 0) tilesByShade[shade] += tile(squares[index]);
  }
  return (
    <g>
      {tilesByShade.map((tiles, shade) => (
        <path key={shade} class="heat" opacity={shade / SHADES / 2} d={tiles} />
      ))}
      {shares.flatMap((share, index) => {
        if (share <= VISIBLE_SHARE) return [];
        const opacity = (share - VISIBLE_SHARE) / (1 - VISIBLE_SHARE);
        return piece(squares[index], "queen", { opacity: +opacity.toFixed(2) });
      })}
    </g>
  );
}
