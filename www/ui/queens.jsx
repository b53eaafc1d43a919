/** The queens: one by one, or past what the eye can follow, as a long exposure. */
import { useRef } from "preact/hooks";
import { circle, insetTile, onSquare, QUEEN, same, tile } from "./shapes.js";

/** @import { Square } from "../../types/index.js" */
/** @import { Frame } from "../engine/sources/source.js" */
/** @import { Part } from "./widgets.jsx" */

const [MEMORY_MS, SHADES] = [900, 16];

/**
 * Each keeps her node while she stands, so that only a new one is animated.
 * @param {Square} square
 * @param {"pin" | "pin given" | "queen" | "lifted"} kind
 * @param {number} [opacity]
 * @param {Square} [from] Where she slides in from.
 */
const piece = (square, kind, look = "", opacity, from) => (
  <g
    key={`${kind} ${square.row} ${square.col}`}
    class={`${kind} ${look}`}
    transform={onSquare(square)}
    style={{ "--turn": square.row / 8 }}
  >
    {kind.startsWith("pin") && <path class="plinth" d={insetTile({ row: 0, col: 0 })} />}
    {kind === "pin given" && <path class="lock" d="M11 82h10v7H11zm2 0v-3a3 3 0 0 1 6 0v3" />}
    {look === "solved won" && <path class="ripple" d={circle(50, 50, 40)} />}
    {kind === "lifted" && <path class="vacated" d="M50 68V38M38 49l12-12 12 12" />}
    <path
      class="crown"
      d={QUEEN}
      opacity={opacity}
      style={
        from && {
          "--from": `${(from.col - square.col) * 100}px, ${(from.row - square.row) * 100}px`,
        }
      }
    />
  </g>
);

/** @type {Part<{ frame: Frame, preview?: Square[] }>} */
export function Queens({
  frame: { pins, path, event, conflicts, done, solved, climb, mode },
  preview,
}) {
  const fighters = conflicts.flatMap(({ square, by }) => [square, by]);
  const won = solved && (mode || path.length === 0) ? "won" : "";
  const newest = event?.type === "place" ? "newest settling" : "newest";
  const move = climb?.event?.type === "move" ? climb.event : undefined;
  /** @param {Square} queen */
  function standing(queen) {
    if (mode)
      return piece(
        queen,
        "queen",
        solved ? "solved won" : fighters.some(same(queen)) ? "fighting" : "settling",
      );
    if (move && same(move.to)(queen)) return piece(queen, "queen", "newest sliding", 1, move.from);
    const look = climb
      ? climb.event?.type === "restart"
        ? "settling"
        : ""
      : queen === path.at(-1)
        ? newest
        : "";
    return piece(queen, "queen", event?.type === "solution" ? "solved" : look);
  }
  return (
    <g>
      {pins.map((pin) =>
        mode === "diagram"
          ? piece(pin, "queen")
          : piece(pin, mode ? "pin given" : "pin", fighters.some(same(pin)) ? "fighting" : won),
      )}
      {preview?.map((queen) => piece(queen, "queen", "newest", 0.75)) ?? path.map(standing)}
      {!preview && !done && event?.type === "backtrack" && piece(event, "lifted")}
    </g>
  );
}

/**
 * Each square's share of the recent time with a queen on it, which changes too slowly to flash.
 * @type {Part<{ frame: Frame, all: Square[] }>}
 */
export function Exposure({ frame: { n, path }, all }) {
  const film = useRef({ shares: all.map(() => 0), time: 0 });
  const [before, time] = [film.current, performance.now()];
  const weight = before.time ? Math.min(time - before.time, 100) / MEMORY_MS : 1;
  const held = new Set(path.map(({ row, col }) => row * n + col));
  const shares = before.shares.map((share, at) => share + weight * (Number(held.has(at)) - share));
  film.current = { shares, time };
  const shades = Array(SHADES + 1).fill("");
  for (const [at, share] of shares.entries()) {
    const shade = Math.round(Math.sqrt(share) * SHADES);
    if (shade) shades[shade] += tile(all[at]);
  }
  return (
    <g>
      {shades.map((d, shade) => (
        <path key={shade} class="heat" opacity={shade / SHADES / 2} d={d} />
      ))}
      {shares.flatMap((share, at) =>
        share > 0.4 ? piece(all[at], "queen", "", +((share - 0.4) / 0.6).toFixed(2)) : [],
      )}
    </g>
  );
}
