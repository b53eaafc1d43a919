/** The solutions found so far, as little boards. Choosing one goes to its step. */
import { useMemo } from "preact/hooks";
import { joinSentences } from "../i18n/translator.js";
import { Button } from "./button.jsx";
import { useSize } from "./dom.js";
import { onKeys } from "./keys.js";
import { MiniBoard } from "./mini-board.jsx";

/** @import { View } from "./view.js" */
/** @typedef {NonNullable<View["frame"]["gallery"]>} Gallery */

/** Up to this many cards are large enough to carry their numbers. */
const MOST_WITH_NUMBERS = 24;
/** In pixels. Cards that can't fit at the smallest width make the gallery scroll, or a wall taller. */
const NUMBERED_CARD = { smallest: 72, largest: 150, caption: 20 };
const PLAIN_CARD = { smallest: 36, largest: 110, caption: 0 };
/** Without a board, the gallery is a wall as tall as its cards. It aims at this, to be seen at once. */
const WALL_HEIGHT = 520;

/** A solution. @param {{ n: number, queens: import("../../types/index.js").Square[] }} props */
function Thumbnail({ n, queens }) {
  // Each frame brings its own copy of the queens, and a hundred thumbnails may be on show.
  const drawing = useMemo(
    () => <MiniBoard n={n} queens={queens} isSolved />,
    [n, JSON.stringify(queens)],
  );
  return (
    <svg viewBox={`0 0 ${n * 100} ${n * 100}`} aria-hidden="true">
      {drawing}
    </svg>
  );
}

/**
 * The fewest columns, and so the largest cards, with which `count` cards fit in a box.
 * @type {(count: number, card: typeof PLAIN_CARD, width: number, height: number) => number}
 */
function columnsFor(count, card, width, height) {
  const most = Math.max(1, Math.floor(width / card.smallest));
  const fewest = Math.max(1, Math.ceil(width / card.largest));
  for (let columns = fewest; columns < most; columns++) {
    const rows = Math.ceil(count / columns);
    if (rows * (width / columns + card.caption) <= height) return columns;
  }
  return most;
}

/** The cards are one stop for Tab, and these keys move among them. @param {number} columns */
function keysAmongCards(columns) {
  /** @param {number} by */
  const moveFocus = (by) => (/** @type {KeyboardEvent} */ event) => {
    const cards = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
    const wanted = cards.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + by;
    cards[Math.min(Math.max(wanted, 0), cards.length - 1)].focus();
  };
  return onKeys({
    ArrowLeft: moveFocus(-1),
    ArrowRight: moveFocus(1),
    ArrowUp: moveFocus(-columns),
    ArrowDown: moveFocus(columns),
    Home: moveFocus(-Infinity),
    End: moveFocus(Infinity),
  });
}

/** @param {View & { gallery: Gallery }} props */
function Cards({ t, frame, settings, actions, gallery: { entries, places } }) {
  const { ref, width, height } = useSize();
  const hasNumbers = places <= MOST_WITH_NUMBERS;
  const room = settings.board === "none" ? WALL_HEIGHT : height;
  const columns = columnsFor(places, hasNumbers ? NUMBERED_CARD : PLAIN_CARD, width, room);
  const current = entries.find(({ step }) => step === frame.step);
  return (
    <div
      ref={ref}
      class={hasNumbers ? "cards numbered" : "cards"}
      style={{ "--columns": columns }}
      role="toolbar"
      aria-label={t("solutionsName")}
      tabIndex={entries.length === 0 && places > 0 ? 0 : undefined}
      onKeyDown={entries.length > 0 ? keysAmongCards(columns) : undefined}
    >
      {entries.map((entry) => {
        const { number, members, queens, step } = entry;
        const name = t("card", { number, count: settings.grouped ? members : 0 });
        return (
          <button
            key={number}
            type="button"
            title={name}
            tabIndex={entry === (current ?? entries[0]) ? 0 : -1}
            aria-label={name}
            aria-current={entry === current ? "step" : undefined}
            onClick={() => actions.go(step)}
          >
            <Thumbnail n={frame.n} queens={queens} />
            <span>{settings.grouped ? `${number} ×${members}` : `${number}`}</span>
          </button>
        );
      })}
      {Array.from({ length: places - entries.length }, (_, index) => (
        <div key={`vacant-${entries.length + index}`} class="vacant" />
      ))}
    </div>
  );
}

/** @type {(view: View, gallery: Gallery) => string} */
function captionOf({ t, found, settings, pointed }, { length, members: kept, pages, isComplete }) {
  const tally = isComplete ? "foundAll" : "found";
  const sentences = [
    t(kept < found ? "foundMore" : tally, { count: found, kept }),
    settings.grouped && length > 0 && t("families", { count: length }),
    pages > 1 && t("page", { page: (pointed.page ?? 0) + 1, pages }),
  ];
  return joinSentences(...sentences);
}

/** @param {View} view */
export function GalleryPanel(view) {
  const { t, frame, settings, playback, pointed, actions } = view;
  const { gallery } = frame;
  if (!gallery) return null;
  const { page = 0 } = pointed;
  const isPicture = settings.board === "none" && settings.controls === "none";
  return (
    <>
      <Cards {...view} gallery={gallery} />
      <div class="gallery-bar">
        <span>{captionOf(view, gallery)}</span>
        <div hidden={gallery.pages < 2}>
          <Button
            icon="back"
            name={t("earlier")}
            disabled={page < 1}
            onPress={() => actions.point({ page: page - 1 })}
          />
          <Button
            icon="step"
            name={t("later")}
            disabled={page + 1 >= gallery.pages}
            onPress={() => actions.point({ page: page + 1 })}
          />
        </div>
        <div hidden={isPicture}>
          <Button
            label={t("group")}
            pressed={settings.grouped}
            onPress={() => actions.set("grouped", !settings.grouped)}
          />
          <Button
            label={t("findAll")}
            disabled={playback.atEnd}
            onPress={() => actions.go(Infinity)}
          />
        </div>
      </div>
    </>
  );
}
