/** The board, and what lies over it: the grid for pointers and screen readers, and progress. */
import { brief, say, solutions } from "../i18n/translator.js";
import { countStatus } from "../i18n/sentences.js";
import { Board } from "./board.jsx";
import { Grid } from "./grid.jsx";
import { isAttacked, same } from "./shapes.js";
import { keyOf } from "./tree-layout.js";
import { Button } from "./widgets.jsx";

/** @import { Square } from "../../types/index.js" */
/** @typedef {import("./widgets.jsx").Part<import("./view.js").View>} Part */

/** After this long, a search for a solution says that there is a quicker way. */
const HINT_AFTER_MS = 1500;

/** A queen who is dragged keeps to her line. @type {(names: import("../i18n/names.js").Names, queen: Square, toward: Square) => Square} */
const along = (names, queen, toward) => names.at(names.lineIndex(queen), names.placeIndex(toward));

/** Solutions by square are about the pins alone, so the search's own place waits. @type {Part} */
export function LiveBoard({
  frame,
  first,
  names,
  settings,
  playback,
  pointed,
  counts,
  quiz,
  removals,
  marks,
  advice,
  game,
}) {
  const { cell, registers = [] } = frame.code ?? {};
  const { kind = "", cells = [] } = registers[pointed.cell?.row ?? -1] ?? {};
  const places = cell && ["mask", "was", "free"].includes(kind) ? cell.places : [];
  const { answer, threats } = (!quiz?.last?.accepted && quiz?.last?.verdict) || {};
  const { held, square } = pointed;
  const dragged =
    held &&
    square &&
    frame.path.map((queen) =>
      same(queen)(held) ? (game ? square : along(names, held, square)) : queen,
    );
  return (
    <Board
      frame={counts ? first : frame}
      names={names}
      pace={playback.pace}
      preview={
        dragged || (keyOf(pointed.node ?? []) === keyOf(frame.path) ? undefined : pointed.node)
      }
      marks={[...marks, ...(advice?.marks ?? [])]}
      bare={frame.mode === "diagram"}
      removals={counts ? undefined : removals}
      costs={settings.costs}
      secret={quiz?.asking}
      anyLine={!!counts || (!frame.event && settings.editable && settings.controls === "none")}
      counts={counts?.squares}
      digits={places.flatMap((square, at) => (square ? { square, text: `${cells[at]}` } : []))}
      ray={cell?.line}
      rings={answer && "row" in answer ? [answer] : []}
      threats={threats}
    />
  );
}

/** @type {Part} */
export function Squares({
  frame: now,
  first,
  names,
  settings,
  counts,
  quiz,
  removals,
  pointed,
  blocking,
  game,
  act,
}) {
  const frame = counts ? first : now;
  const { n, pins, path, blocked, climb } = frame;
  /** What stands on each square, in row order. @type {string[]} */
  const contents = [];
  /** @type {(squares: Square[], what: string) => void} */
  const put = (squares, what) => squares.map(({ row, col }) => (contents[row * n + col] = what));
  for (const { square, empties } of quiz || counts ? [] : removals.shown)
    put([square], say("removedSquare", { line: names.line(empties) }));
  for (const { square, pairs: count } of climb?.costs ?? [])
    put([square], say("leaves", { pairs: say("pairs", { count }) }));
  put(path, say("queen"));
  put(pins, say(game ? "given" : frame.mode ? "queen" : "pin"));
  put(blocked, say("blockedSquare"));
  /** @param {Square} square */
  function cell(square) {
    const at = square.row * n + square.col;
    const safe = counts?.squares
      ? say("safeWith", { solutions: solutions(counts.squares[at]) })
      : say("safe");
    const what = contents[at] ?? (isAttacked(frame, square) ? say("unsafe") : safe);
    const grabs = (game || (climb && settings.editable && !blocking)) && path.some(same(square));
    return {
      "aria-label": say("labelled", { name: names.square(square), what }),
      "data-grab": grabs || null,
    };
  }
  const rows = frame.files.map((_, row, files) => ({
    cells: files.map((_, col) => cell({ row, col })),
  }));
  return (
    <Grid
      name="squares"
      label={say(
        game
          ? "puzzleGrid"
          : settings.editable
            ? climb
              ? "climbingGrid"
              : "editableGrid"
            : "grid",
        { n },
      )}
      rows={rows}
      choose={act.choose}
      point={(square, held) =>
        (held || pointed.square || removals.shown[0]) && act.point({ square, held })
      }
      drop={act.drop}
    />
  );
}

/**
 * Progress and Cancel for a long seek or count, or the question before a very long one.
 * @type {Part}
 */
export function Progress({ frame, settings, playback: { trip }, counts, act }) {
  const status = counts?.status;
  if (!trip && !status) return <div part="progress" hidden />;
  const goal = typeof trip?.goal === "number" && trip.goal < Infinity && brief(trip.goal, 1e7);
  const where = say(goal ? "going" : "searching", { goal, step: brief(frame.step, 1e7) });
  const slow =
    trip?.goal === "solution" &&
    trip.millis > HINT_AFTER_MS &&
    settings.algorithm !== "fewest-options";
  const fraction = (trip ?? status)?.fraction ?? undefined;
  return (
    <div class="progress" part="progress">
      <span role={status?.slow ? "alert" : undefined}>{status ? countStatus(status) : where}</span>
      {status?.slow ? (
        <Button label={say("countAnyway")} hidden={status.refused} act={act.countAnyway} />
      ) : (
        <progress key={!fraction} aria-label={say("progress")} value={fraction} />
      )}
      <Button
        label={say(status?.slow && status.refused ? "close" : "cancel")}
        once
        act={() => (status ? act.set("counts", false) : act.toggle())}
      />
      {slow && <span>{say("sooner")}</span>}
    </div>
  );
}
