/** What is left in each line, as a textbook writes it, and the way through a step's removals. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasSquare } from "../engine/squares.js";
import { Button } from "./button.jsx";
import { scrollToShow } from "./dom.js";
import { bitsOf } from "./removals.js";

/** @import { View } from "./view.js" */

/** "Q₂ = 3" for a line that has its queen, and "D₂ = {0, 3}" for an open one. @param {View & { line: number }} props */
function Domain({ line, frame, names, removals, actions }) {
  const subscript = <sub>{names.lineLabel(line)}</sub>;
  const domain = frame.lookahead?.domains.find((open) => open.line === line);
  if (!domain) {
    const queen = frame.queens.find((square) => names.lineIndex(square) === line);
    return (
      <p class="given">
        Q{subscript}
        {` = ${queen && names.placeLabel(names.placeIndex(queen))}`}
      </p>
    );
  }
  const { shown, later, explained } = removals;
  // The removals that the reader has not come to yet are still in the set.
  const notYetRemoved = later.filter((removal) => removal.line === line);
  const left = notYetRemoved.reduce((mask, { place }) => mask | (1 << place), domain.left);
  const removed = shown.filter((removal) => removal.line === line && removal.isNew);
  const isCurrent = line === (explained?.empties ?? frame.line);
  return (
    <p aria-current={isCurrent ? "step" : undefined} class={left ? "" : "emptied"}>
      D{subscript}
      {" = {"}
      {bitsOf(left, frame.n).map((place, index) => [
        index > 0 && ", ",
        <span key={place} class={hasSquare(frame.tried, names.at(line, place)) ? "spent" : ""}>
          {names.placeLabel(place)}
        </span>,
      ])}
      {"}"}
      {bitsOf(domain.attacked, frame.n).map((place) => [
        " ",
        <del key={place}>{names.placeLabel(place)}</del>,
      ])}
      {removed.map((removal) => [
        " ",
        <del
          key={removal.place}
          class={removal === explained ? "pruned lit" : "pruned"}
          onPointerEnter={() => actions.point({ square: removal.square })}
          onPointerLeave={() => actions.point({})}
        >
          {`⊘${names.placeLabel(removal.place)}`}
        </del>,
      ])}
    </p>
  );
}

/** @param {View} view */
const RemovalStepper = ({ t, removals: { position, newCount }, actions }) => (
  <>
    {t(position > 0 ? "removalOf" : "removals", { at: position, count: newCount })}
    <Button
      icon="back"
      name={t("earlierRemoval")}
      disabled={position === 0}
      onPress={() => actions.showRemoval(position - 1)}
    />
    <Button
      icon="step"
      name={t("laterRemoval")}
      disabled={position === newCount}
      onPress={() => actions.showRemoval(position + 1)}
    />
  </>
);

/** @param {View} view */
export function Domains(view) {
  const { t, frame, removals } = view;
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    scrollToShow(list.current, list.current?.querySelector("[aria-current]"));
  }, [frame.step, removals.position]);
  if (!frame.lookahead) return null;
  const hasRemovals = frame.features?.ac;
  return (
    <>
      <div class="legend walk">
        <span>
          <del>{t("unsafe")}</del> {hasRemovals && <del class="pruned">⊘AC-3</del>}
        </span>
        {hasRemovals && <RemovalStepper {...view} />}
      </div>
      <div
        ref={list}
        class="sets"
        role="group"
        tabIndex={0}
        translate={false}
        aria-label={t("domains")}
      >
        {Array.from({ length: frame.n }, (_, line) => (
          <Domain key={line} line={line} {...view} />
        ))}
      </div>
    </>
  );
}
