/** The puzzle's buttons, and its hints in words and on the board. */
import { say } from "../i18n/translator.js";
import { allSquares, isAttacked, same } from "./shapes.js";
import { Button } from "./widgets.jsx";

/** @import { View } from "./view.js" */

/**
 * What to say and to mark, for a hint or for a move that was refused.
 * @param {Pick<View, "frame" | "names" | "pointed">} view
 * @param {{ hint?: import("../engine/hint.js").Hint, insists?: boolean }} asked
 * @returns {View["advice"]}
 */
export function adviceOf({ frame, names, pointed: { refused } }, { hint, insists }) {
  if (refused)
    return {
      text: say(frame.pins.some(same(refused)) ? "isGiven" : "isBlocked", names.called(refused)),
    };
  if (!hint) return;
  const { key, way, square } = hint;
  if (square)
    return { text: say(key, names.called(square)), marks: [{ square, tone: "conflict" }] };
  if (!way) return { text: say(key) };
  const open = allSquares(frame.n).filter(
    (at) => !isAttacked(frame, at) && !frame.blocked.some(same(at)),
  );
  // Of the rows and columns that are still empty, the one with the fewest safe squares.
  const [{ answer, line, safe }] = way
    .flatMap((answer) =>
      [names.lineIndex, names.placeIndex].map((index, crosswise) => ({
        answer,
        line: (crosswise ? names.placeOf : names.lineOf)(answer),
        safe: open.filter((at) => index(at) === index(answer)),
      })),
    )
    .sort((a, b) => a.safe.length - b.safe.length);
  return insists
    ? { text: say("tryThis", names.called(answer)), marks: [{ square: answer, tone: "success" }] }
    : {
        text: say(key, { line, count: safe.length }),
        marks: safe.map((square) => ({ square, tone: "accent" })),
      };
}

/** @type {import("./widgets.jsx").Part<View>} */
export const PuzzleControls = ({ frame, settings, game }) => (
  <div class="controls buttons" part="controls" hidden={settings.controls === "none"}>
    <Button label={say("undo")} off={!game?.moves} act={() => game?.undo()} />
    <Button label={say("reset")} off={!frame.path[0]} act={() => game?.reset()} />
    <Button label={say("hint")} off={frame.solved} once act={() => game?.hint()} />
  </div>
);
