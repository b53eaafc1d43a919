/** The solutions found so far, a page at a time. Choosing one goes to its step. */
import { say } from "../i18n/translator.js";
import { box, chequer, onSquare, QUEEN, tile } from "./shapes.js";
import { Button } from "./widgets.jsx";

/** @import { Part } from "./widgets.jsx" */

export const PAGE = 24;

/**
 * On a large board a crown would be a speck, so its queens are filled squares.
 * @type {Part<{ n: number, queens: import("../../types/index.js").Square[] }>}
 */
export const Thumbnail = ({ n, queens }) => (
  <svg viewBox={`0 0 ${n * 100} ${n * 100}`} aria-hidden="true">
    <path class="light" d={box(0, 0, n * 100, n * 100)} />
    {n > 10 ? <path d={queens.map(tile).join("")} /> : <path class="dark" d={chequer(n)} />}
    {n <= 10 &&
      queens.map((queen) => <path key={queen.row} d={QUEEN} transform={onSquare(queen)} />)}
  </svg>
);

/** @type {Part<import("./view.js").View>} */
export function GalleryPanel({
  frame: { gallery, n, step },
  found,
  settings: { grouped },
  playback,
  pointed: { page = 0 },
  act,
}) {
  if (!gallery) return null;
  const { entries, length, members } = gallery;
  const pages = Math.ceil(length / PAGE);
  const caption = [
    say(members < found ? "foundMore" : "found", { count: found, kept: members }),
    grouped && length > 0 ? say("families", { count: length }) : "",
    pages > 1 ? say("page", { page: page + 1, pages }) : "",
  ];
  return (
    <>
      <div class="tools">
        <Button label={say("group")} on={grouped} act={() => act.set("grouped", !grouped)} />
        <Button label={say("findAll")} off={playback.atEnd} act={() => act.go(Infinity)} />
      </div>
      <div class="cards">
        {entries.map(({ number, members, queens, step: at }) => (
          <button
            key={number}
            type="button"
            aria-label={say("card", { number, count: grouped ? members : 0 })}
            aria-current={at === step ? "step" : undefined}
            onClick={() => act.go(at)}
          >
            <Thumbnail n={n} queens={queens} />
            <span>{grouped ? `${number} ×${members}` : `${number}`}</span>
          </button>
        ))}
      </div>
      <div class="legend">
        <span>{caption.filter(Boolean).join(" ")}</span>
        <Button
          hidden={pages < 2}
          icon="back"
          name={say("earlier")}
          off={page < 1}
          act={() => act.point({ page: page - 1 })}
        />
        <Button
          hidden={pages < 2}
          icon="step"
          name={say("later")}
          off={page + 1 >= pages}
          act={() => act.point({ page: page + 1 })}
        />
      </div>
    </>
  );
}
