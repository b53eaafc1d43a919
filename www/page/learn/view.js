/** The Learn view: a lesson's slides, each of which sets the attributes of a board. */

import sources from "built:lessons";
import { button, consume, fill, html, isShortcut, set, setText } from "../../element/dom.js";
import { sessionOf } from "../../element/element.js";
import { messageOf } from "../../engine/errors.js";
import { init } from "../../engine/wasm.js";
import { setBoard } from "../address.js";
import { Predictor } from "../predict.js";
import { byId, download, notify, table } from "../ui.js";
import { MAX_LESSON_BYTES, parseLesson } from "./format.js";

/** @import { App, PageView } from "../app.js" */
/** @import { Lesson } from "./format.js" */

/** The id of a lesson that was opened from a file. No link can lead to it. */
const OWN = "file";

/**
 * Keeps a lesson from a file for as long as the tab lives, and gives it back.
 * @param {string} [source]
 */
function remembered(source) {
  try {
    if (source) sessionStorage.setItem("nqueens-lesson", source);
    return sessionStorage.getItem("nqueens-lesson");
  } catch {
    // Storage is switched off: the file has to be opened again after a reload.
    return null;
  }
}

/** Text, with `backticks` for code. @param {string} text */
const prose = (text) =>
  text.split("`").map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));

/**
 * @param {App} app
 * @returns {PageView}
 */
export function learnView(app) {
  /** The built-in ones, in order, then any from a file. @type {Map<string, { source: string, lesson: Lesson }>} */
  const lessons = new Map();
  let id = Object.keys(sources)[0];
  let index = 0;

  const board = html("n-queens", { id: "lesson-board" });
  const predictor = new Predictor(board);
  const picker = html("select", { "aria-label": "Lesson", onchange: () => go(picker.value, 0) });
  const text = html("p", { class: "lesson-text", "aria-live": "polite" });
  const [counter, figure] = [
    html("span", { class: "hint" }),
    html("div", { class: "lesson-figure" }),
  ];
  const previous = button("Previous", () => turn(-1));
  const next = button("Next", () => turn(1), { class: "primary" });
  const chooser = html("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: openFile,
  });

  /**
   * The slide before or after this one, in this lesson or its neighbour.
   * @param {1 | -1} by
   * @returns {[string, number] | undefined}
   */
  function neighbour(by) {
    const ids = id === OWN ? [OWN] : Object.keys(sources);
    /** @type {[string, number][]} */
    const all = ids.flatMap(
      (name) =>
        lessons
          .get(name)
          ?.lesson.slides.map((_, i) => /** @type {[string, number]} */ ([name, i])) ?? [],
    );
    return all[all.findIndex(([name, i]) => name === id && i === index) + by];
  }

  /** @param {1 | -1} by */
  function turn(by) {
    const to = neighbour(by);
    if (to) go(...to);
    return to !== undefined;
  }

  /**
   * @param {string} lessonId
   * @param {number} slideIndex
   */
  function go(lessonId, slideIndex) {
    const { slides = [] } = lessons.get(lessonId)?.lesson ?? {};
    [id, index] = [lessonId, Math.min(slideIndex, slides.length - 1)];
    const slide = slides[index];
    const options = [...lessons].map(([value, { lesson }], place) =>
      html("option", { value }, `${value === OWN ? "Yours:" : `${place + 1}.`} ${lesson.title}`),
    );
    if (picker.length !== options.length || id === OWN) fill(picker, options);
    picker.value = id;
    fill(text, prose(slide.text));
    setText(counter, `${index + 1} of ${slides.length}`);
    set(previous, { "aria-disabled": `${!neighbour(-1)}` });
    set(next, { "aria-disabled": `${!neighbour(1)}` });
    setText(next, index === slides.length - 1 && neighbour(1) ? "Next lesson" : "Next");
    const [headings = [], ...rows] = slide.table ?? [];
    fill(figure, [slide.table && table("Figures", headings, rows)]);
    board.hidden = !slide.board;
    set(board, { "data-panel": /tree|code|solutions/i.test(`${slide.board?.panels}`) });
    board.pause();
    if (slide.board) {
      setBoard(board, { ...slide.board, theme: app.board.theme });
      sessionOf(board).actions.showHints(false);
    }
    predictor.enable(slide.predict);
    app.writeAddress();
  }

  /**
   * A clicker steps through a slide's range, if it has one, and then turns the slide.
   * @param {KeyboardEvent} event
   */
  function turnsSlide(event) {
    const by = event.key === "PageDown" ? 1 : event.key === "PageUp" && -1;
    const { player, settings } = sessionOf(board);
    const ranged = !board.hidden && settings.to < Infinity;
    if (!by || isShortcut(event) || (ranged && !(by > 0 ? player?.atEnd : player?.atStart)))
      return false;
    consume(event);
    const moved = turn(by);
    // Going back undoes the last press, so the slide before shows its last step.
    if (moved && by < 0 && !board.hidden && settings.to < Infinity) board.seek(settings.to);
    return true;
  }
  board.addEventListener("keydown", turnsSlide, { capture: true });

  async function openFile() {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      if (file.size > MAX_LESSON_BYTES)
        throw new RangeError(`A lesson is at most ${MAX_LESSON_BYTES / 1024} KB`);
      const source = await file.text();
      lessons.set(OWN, { source, lesson: parseLesson(source) });
      remembered(source);
      notify("");
      go(OWN, 0);
    } catch (error) {
      notify(`${file.name}: ${messageOf(error)}`);
    }
    chooser.value = "";
  }

  const saveFile = () =>
    download(`${id}.json`, new Blob([`${lessons.get(id)?.source}`], { type: "application/json" }));
  const files = html(
    "div",
    { class: "actions files" },
    button("Open a lesson file", () => chooser.click()),
    button("Save to edit", saveFile),
    chooser,
  );
  fill(byId("learn"), [
    html("div", { class: "bar" }, picker),
    html("div", { class: "lesson" }, text, html("div", { class: "row" }, previous, counter, next)),
    figure,
    board,
    files,
  ]);

  return {
    board,
    read(names) {
      const wanted = names.get("lesson")?.trim().toLowerCase();
      if (wanted === undefined) return;
      const known =
        Object.hasOwn(sources, wanted) || (wanted === OWN && (lessons.has(OWN) || !!remembered()));
      const choices = Object.keys(sources);
      if (!known)
        notify(
          `A link can lead to these lessons: ${choices.join(", ")}. Open any other from its file.`,
        );
      id = known ? wanted : choices[0];
      index = known ? Math.max(0, Math.trunc(Number(names.get("slide"))) - 1 || 0) : 0;
    },
    values: () => ({ lesson: id, slide: index ? `${index + 1}` : undefined }),
    async enter() {
      try {
        await init();
      } catch (error) {
        return notify(messageOf(error));
      }
      const own = remembered();
      for (const [name, source] of Object.entries({ ...sources, ...(own && { [OWN]: own }) })) {
        if (!lessons.has(name)) lessons.set(name, { source, lesson: parseLesson(source) });
      }
      go(id, index);
    },
    leave: () => board.pause(),
    pressKey(event) {
      if (!turnsSlide(event) && !board.hidden) sessionOf(board).pressKey(event);
    },
  };
}
