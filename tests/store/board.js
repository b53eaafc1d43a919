// A board with no DOM: the element's store, with a host that only keeps attributes and events.
import { importSource } from "../../tools/build.js";

const source = await importSource("tests/store/entry.js");

export const { createTranslator, openGauge } = source;
export const { currentPath, describeNode, keyOf, kindOf, labelWidth, layOutTree } = source;

const PANELS_WIDTH = 600;

/** `attributes` are written as in a link: "n=4&pins=b4+d3&predict". */
export async function openBoard(attributes = "", { onEvent, prefersReducedMotion = false } = {}) {
  const events = [];
  const store = new source.BoardStore({
    setAttribute(name, text) {
      // As in the DOM, removing an attribute that isn't there is no change.
      if ((text ?? store.config.texts[name]) !== undefined)
        store.attributeChanged(name, text ?? null);
    },
    emit(name, detail) {
      events.push({ name, detail });
      return onEvent?.(name, detail, store) ?? true;
    },
    requestDraw() {},
    drawIfRequested() {},
    whenWanted: async () => {},
    prefersReducedMotion: () => prefersReducedMotion,
  });

  const board = {
    store,
    events,
    actions: store.actions,
    view() {
      store.flush();
      return source.viewOf(store, PANELS_WIDTH);
    },
    /** The sentence beside the board. */
    text: () => source.explanationText(board.view()),
    /** The attributes that would show the same again. */
    attributes() {
      store.flush();
      return source.attributesOnShow(store);
    },
    async set(changes) {
      for (const [name, text] of new URLSearchParams(changes)) store.attributeChanged(name, text);
      await store.settled();
    },
    square: (chessName) => source.readSquares("square", chessName, store.setup.n)[0],
    /** A click on a square. */
    async choose(chessName) {
      store.actions.choose(board.square(chessName));
      await store.settled();
    },
  };
  store.connect();
  await board.set(attributes);
  return board;
}

/** A race with no DOM. Each of `lanes` is the attributes of a board. */
export async function openRace(lanes, settings = {}, { prefersReducedMotion = false } = {}) {
  const race = new source.Race(
    { ...source.defaultRaceSettings(), ...settings },
    { onChange() {}, prefersReducedMotion: () => prefersReducedMotion },
  );
  const boards = await Promise.all(lanes.map((attributes) => openBoard(attributes)));
  race.setLanes(boards.map(({ store }) => store));
  race.followAutoplay();
  return race;
}

/** What is said of a race that is over. */
export const words = ({ results, settings }) => ({
  verdict: source.raceVerdict(results, source.english),
  statuses: results.map((lane) => source.laneStatus(lane, settings.until, source.english)),
});
