/** "3 of the 12 different solutions found", with a little board for each. */
import { useEffect, useState } from "preact/hooks";
import { count } from "../../../engine/count.js";
import { family } from "../../../engine/play.js";
import { Button } from "../../../ui/button.jsx";
import { MiniBoard } from "../../../ui/mini-board.jsx";
import { forgetSolutions, foundSolutions } from "./progress.js";
import { t } from "./text.js";

/** A large collection is shown a page of slots at a time: a new page comes when the last is full. */
const SLOTS_PER_PAGE = 12;

/** @type {(found: number, total: number) => string} */
const tally = (found, total) =>
  t(found === total ? "play.foundAll" : "play.found", { found, count: total });

/** @param {boolean} [isNew] Undefined unless the board has just been solved. */
function remark(isNew) {
  if (isNew === undefined) return t("play.symmetry");
  return t(isNew ? "play.isNew" : "play.isKnown");
}

/**
 * The `queens` are those on the board. It needs a new `key` for each size.
 * @param {{ n: number, queens: string, isNewSolution?: boolean }} props
 */
export function Collection({ n, queens, isNewSolution }) {
  const [total, setTotal] = useState(0);
  const [isConfirming, setConfirming] = useState(false);
  useEffect(() => void count(n).then(({ unique }) => setTotal(Number(unique))), [n]);
  if (!total) return null;

  const found = foundSolutions(n);
  const shownFamily = family(n, queens);
  const shownClass = isNewSolution ? "shown new" : "shown";
  const pages = Math.floor(found.size / SLOTS_PER_PAGE) + 1;
  const emptySlots = Math.min(total, pages * SLOTS_PER_PAGE) - found.size;
  function forget() {
    if (isConfirming) forgetSolutions(n);
    setConfirming(!isConfirming);
  }
  return (
    <div id="collection" class="card">
      <p role="status">
        <b>{tally(found.size, total)}</b> {remark(shownFamily ? isNewSolution : undefined)}
      </p>
      <div class="thumbnails" aria-hidden="true">
        {[...found].map(([name, solution]) => (
          <div key={name} class={name === shownFamily ? shownClass : ""}>
            <svg viewBox={`0 0 ${n * 100} ${n * 100}`} aria-hidden="true">
              <MiniBoard n={n} queens={solution} isSolved />
            </svg>
          </div>
        ))}
        {Array.from({ length: emptySlots }, (_, index) => (
          <div key={index} class="empty" data-number={found.size + index + 1} />
        ))}
      </div>
      {/* Losing the focus withdraws the question, so a click must not take the focus away. */}
      <Button
        label={t(isConfirming ? "play.confirmForget" : "play.forget")}
        hidden={found.size === 0}
        data-keeps-focus
        ignoresDoubleClick
        onPress={forget}
        onBlur={() => setConfirming(false)}
      />
    </div>
  );
}
