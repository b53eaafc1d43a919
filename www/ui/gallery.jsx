/** The solutions found so far, a page at a time. Choosing one goes to its step. */
import { Button } from "./button.jsx";
import { box, darkSquares, onSquare, QUEEN, tile } from "./shapes.js";

/** On a larger board a crown would be a speck, so its queens are filled squares. */
const LARGEST_WITH_CROWNS = 10;

/** @param {{ n: number, queens: import("../../types/index.js").Square[] }} props */
export const Thumbnail = ({ n, queens }) => (
  <svg viewBox={`0 0 ${n * 100} ${n * 100}`} aria-hidden="true">
    <path class="light" d={box(0, 0, n * 100, n * 100)} />
    {n > LARGEST_WITH_CROWNS ? (
      <path d={queens.map(tile).join("")} />
    ) : (
      <>
        <path class="dark" d={darkSquares(n)} />
        {queens.map((queen) => (
          <path key={queen.row} d={QUEEN} transform={onSquare(queen)} />
        ))}
      </>
    )}
  </svg>
);

/** @param {import("./view.js").View} view */
export function GalleryPanel({ t, frame, found, settings, playback, pointed, actions }) {
  if (!frame.gallery) return null;
  const { entries, length, members: kept, pages } = frame.gallery;
  const { grouped } = settings;
  const { page = 0 } = pointed;
  const caption = [
    t(kept < found ? "foundMore" : "found", { count: found, kept }),
    grouped && length > 0 && t("families", { count: length }),
    pages > 1 && t("page", { page: page + 1, pages }),
  ];
  return (
    <>
      <div class="tools">
        <Button
          label={t("group")}
          pressed={grouped}
          onPress={() => actions.set("grouped", !grouped)}
        />
        <Button
          label={t("findAll")}
          disabled={playback.atEnd}
          onPress={() => actions.go(Infinity)}
        />
      </div>
      <div class="cards">
        {entries.map(({ number, members, queens, step }) => (
          <button
            key={number}
            type="button"
            aria-label={t("card", { number, count: grouped ? members : 0 })}
            aria-current={step === frame.step ? "step" : undefined}
            onClick={() => actions.go(step)}
          >
            <Thumbnail n={frame.n} queens={queens} />
            <span>{grouped ? `${number} ×${members}` : `${number}`}</span>
          </button>
        ))}
      </div>
      <div class="legend">
        <span>{caption.filter(Boolean).join(" ")}</span>
        <Button
          hidden={pages < 2}
          icon="back"
          name={t("earlier")}
          disabled={page < 1}
          onPress={() => actions.point({ page: page - 1 })}
        />
        <Button
          hidden={pages < 2}
          icon="step"
          name={t("later")}
          disabled={page + 1 >= pages}
          onPress={() => actions.point({ page: page + 1 })}
        />
      </div>
    </>
  );
}
