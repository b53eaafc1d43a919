/** What is left in each line, as a textbook writes it, and the way through a step's removals. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../i18n/translator.js";
import { membersOf } from "./removals.js";
import { same } from "./shapes.js";
import { Button, reveal } from "./widgets.jsx";

/** @type {import("./widgets.jsx").Part<import("./view.js").View>} */
export function Domains({ frame, names, removals, act }) {
  const { n, outlook, queens, tried } = frame;
  const { shown, waiting, focus, at, fresh } = removals;
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const lit = focus?.empties ?? frame.line;
  useLayoutEffect(
    () => reveal(list.current, list.current?.querySelector("[aria-current]")),
    [frame.step, at],
  );
  if (!outlook) return null;
  /** @param {number} line */
  function entry(line) {
    const domain = outlook?.domains.find((open) => open.line === line);
    const queen = queens.find((square) => names.lineIndex(square) === line);
    const name = <sub>{names.lineLabel(line)}</sub>;
    if (!domain)
      return (
        <p class="given">
          Q{name}
          {` = ${queen && names.placeLabel(names.placeIndex(queen))}`}
        </p>
      );
    const inLine = (/** @type {typeof shown} */ some) => some.filter((it) => it.line === line);
    const mask = inLine(waiting).reduce((left, { place }) => left | (1 << place), domain.left);
    const left = membersOf(mask, n).map((place, index) => [
      index ? ", " : "",
      <span key={place} class={tried.some(same(names.at(line, place))) ? "spent" : ""}>
        {names.placeLabel(place)}
      </span>,
    ]);
    return (
      <p aria-current={line === lit ? "step" : undefined} class={mask ? "" : "emptied"}>
        D{name}
        {" = {"}
        {left}
        {"}"}
        {membersOf(domain.attacked, n).map((place) => [
          " ",
          <del key={place}>{names.placeLabel(place)}</del>,
        ])}
        {inLine(shown).map(
          ({ place, square, fresh }) =>
            fresh && [
              " ",
              <del
                key={place}
                class={focus?.square === square ? "pruned lit" : "pruned"}
                onPointerEnter={() => act.point({ square })}
                onPointerLeave={() => act.point({})}
              >
                {`⊘${names.placeLabel(place)}`}
              </del>,
            ],
        )}
      </p>
    );
  }
  return (
    <>
      <div class="legend walk">
        <span>
          <del>{say("unsafe")}</del> {outlook.ac && <del class="pruned">⊘AC-3</del>}
        </span>
        {outlook.ac && [
          say(at ? "removalOf" : "removals", { at, count: fresh }),
          <Button
            key="back"
            icon="back"
            name={say("earlierRemoval")}
            off={!at}
            act={() => act.walk(at - 1)}
          />,
          <Button
            key="on"
            icon="step"
            name={say("laterRemoval")}
            off={at === fresh}
            act={() => act.walk(at + 1)}
          />,
        ]}
      </div>
      <div
        ref={list}
        class="sets"
        role="group"
        tabIndex={0}
        translate={false}
        aria-label={say("domains")}
      >
        {membersOf(-1, n).map(entry)}
      </div>
    </>
  );
}
