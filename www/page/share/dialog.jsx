/** The Share dialog. A lone board gets choices, a live preview and snippets; any view gets its link. */
import packedEmbed from "built:embed";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, copy } from "../../ui/widgets.jsx";
import { CONTROLS, PANELS, settingsOf } from "../../element/attributes.js";
import { toChess } from "../../engine/validate.js";
import { unpack } from "../../engine/gunzip.js";
import { ALGORITHMS } from "../../engine/algorithms.js";
import { capital } from "../../i18n/translator.js";
import { CHOSEN, fragment } from "../address.js";
import { Board, searchKey } from "../board.jsx";
import { Pen } from "../pen.jsx";
import { addressNames, current, state as live, shownBoard, update } from "../state.js";
import { Check, Checks, Dialog, download, Field, optionsOf, Select } from "../ui.jsx";
import { problemOf } from "../work.jsx";
import { checkFigure, HERE, readBase, snippets } from "./snippets.js";

/** @import { VNode } from "preact" */
/** @import { View } from "../../ui/view.js" */
/** @import { Part } from "../../ui/widgets.jsx" */
/** @import { Values } from "../../element/attributes.js" */

const FLAGS = { autoplay: "Autoplay", loop: "Loop", editable: "Readers may edit" };
const STILL_MODES = { diagram: "A diagram", puzzle: "A puzzle" };
const MODES = { search: "The search", ...STILL_MODES };
const THEMES = { auto: "The reader's", light: "Light", dark: "Dark" };

const preview = () =>
  /** @type {import("../../../types/element.js").NQueensElement} */ (
    document.querySelector("#share-preview n-queens")
  );

/** The panels that an algorithm fills, by what they show. @param {import("../../engine/algorithms.js").Algorithm} algorithm */
function panelsFor(algorithm) {
  const { local, ahead } = ALGORITHMS[algorithm];
  if (local) return { ...optionsOf(PANELS.slice(0, 2)), tree: "Plot" };
  return optionsOf(PANELS.filter((name) => ahead || name !== "domains"));
}

/** A loop starts at its start, and so does a range that the step is outside. @param {Values} values */
function inRange(values) {
  const { step, from, to, loop } = settingsOf(values);
  return { ...values, step: step && step > from && step <= to && !loop ? values.step : undefined };
}

/**
 * Choices last as long as the view or slide, a range as long as the search, and what was done in
 * the preview (`moved` in all, `carried` before the last choice) as long as the step.
 * @typedef {{ choices: Values, carried?: Values, moved?: Values, base?: string, of?: string[] }} Share
 */

export function openShare() {
  const [{ share, view }, board = {}, { lesson, slide }] = [live, shownBoard(), addressNames()];
  const of = [`${[view, lesson, slide]}`, searchKey(board), JSON.stringify(board)];
  const [place, search, step] = of.map((key, at) => key === share.of?.[at]);
  // A mode came with the queens of its step.
  const choices = place ? { ...share.choices } : {};
  if (!search) for (const name of ["from", "to"]) delete choices[name];
  if (!step) delete choices.mode;
  const moved = place && step ? share.moved : {};
  update({ dialog: "share", share: { ...share, of, choices, moved, carried: moved } });
}

/** @type {Part<{ kind: string, text: string }>} */
function Snippet({ kind, text }) {
  const [copied, setCopied] = useState(["", ""]);
  const id = `share-${kind.toLowerCase()}`;
  return (
    <div class="snippet">
      <label for={id}>{kind}</label>
      <textarea id={id} readOnly rows={2} spellcheck={false} value={text} />
      <Button
        label={(copied[0] === text && copied[1]) || "Copy"}
        aria-label={`Copy the ${kind.toLowerCase()}`}
        aria-live="polite"
        off={!text}
        act={async () => setCopied([text, await copy(text)])}
      />
    </div>
  );
}

/** The view's own link, if it has one: `pending`, and then its names or why it has none. */
function useViewLink() {
  const { name, link } = current();
  const [made, setMade] = useState(
    /** @type {{ pending?: boolean, names?: Values, error?: unknown }} */ ({ pending: !!link }),
  );
  useLayoutEffect(() => {
    link?.(live.own[name]).then(
      (names) => setMade({ names }),
      (error) => setMade({ error }),
    );
  }, []);
  return made;
}

/** @type {Part<{ state: import("../state.js").State }>} */
export function ShareDialog({ state }) {
  // The board as it was on opening, before the dialog paused it.
  const [shown] = useState(shownBoard);
  const viewLink = useViewLink();
  const [end, setEnd] = useState(/** @type {number | null} */ (null));
  const { choices, carried, moved, base = HERE.replace(/index\.html$/, "") } = state.share;
  const remember = (/** @type {Partial<Share>} */ changes) =>
    update({ share: { ...live.share, ...changes } });
  // What is on for the page's own sake isn't passed on; a slide's is part of the figure.
  const own = state.view === "watch" && { autoplay: undefined, editable: undefined };
  const start = { ...shown, theme: state.theme, ...own };
  /** @type {Values} */
  const values = inRange({ ...start, ...moved, ...choices });
  const settings = settingsOf(values);
  const searches = settings.mode === "search";
  const { mode: usualMode, pins } = settingsOf(shown ?? {});
  /** Whether it has become a figure that the view's own link can't hold. */
  const remade = settings.mode !== usualMode || (state.view === "play" && settings.pins !== pins);
  /** @type {(name: string, text?: string) => void} */
  const choose = (name, text) =>
    remember({ carried: moved, choices: { ...choices, [name]: text } });

  /** A diagram has all the queens on show; the other modes have the board's own. @param {string} mode */
  function showAs(mode) {
    const { n, queens } = preview().state ?? { n: settings.n, queens: [] };
    const squares =
      mode === "diagram"
        ? { pins: toChess(queens, n), start: undefined }
        : { pins: shown?.pins, start: mode === usualMode ? shown?.start : undefined };
    const kept = { ...moved, ...squares };
    remember({ moved: kept, carried: kept, choices: { ...choices, mode } });
  }

  /** @type {Record<string, string>} */
  let texts = shown ? { Script: "", Iframe: "", Link: "" } : { Link: "" };
  let [problem, local] = ["", false];
  try {
    const place = readBase(base);
    local = place.local;
    if (viewLink.error) throw viewLink.error;
    // A lesson, a race or a worksheet is more than a board, and has its own link.
    /** @type {Values} */
    const names = {
      ...(viewLink.names ?? addressNames(shown && values)),
      theme: values.theme,
    };
    const link = !own &&
      !remade && {
        Link: names.lesson === "file" ? "" : place.page + fragment(names),
      };
    if (link && !link.Link) problem = "No link leads to a lesson from a file: send the file.";
    texts = { ...texts, ...link };
    if (shown && searches) checkFigure(values, end);
    texts = { ...(shown && snippets(values, place)), ...link };
  } catch (error) {
    problem = problemOf(error, settings.labels);
  }
  /** @type {(name: string) => { id: string, act: (text: string) => void }} */
  const wired = (name) => ({ id: `share-${name}`, act: (text) => choose(name, text || undefined) });
  /** @type {(name: string, label: string, placeholder: string) => VNode} */
  const range = (name, label, placeholder) => (
    <Field label={label} placeholder={placeholder} value={values[name] ?? ""} {...wired(name)} />
  );
  /** @type {(name: "controls" | "theme", options: Record<string, string>) => VNode} */
  const list = (name, options) => (
    <Select label={capital(name)} value={settings[name]} options={options} {...wired(name)} />
  );
  /** @type {(entry: [string, string]) => VNode} */
  const flag = ([name, label]) => (
    <Check
      label={label}
      checked={values[name] === ""}
      act={(on) => choose(name, on ? "" : undefined)}
    />
  );
  /**
   * The steps that autoplay or a range leads to are not the author's choice.
   * @type {(now: Values, view: View) => void}
   */
  function follow(now, { frame, playback }) {
    const names = playback.byHand ? [...CHOSEN, "step", "found"] : CHOSEN;
    const changes = Object.fromEntries(names.map((name) => [name, now[name]]));
    remember({ moved: { ...live.share.moved, ...changes } });
    setEnd(frame.total);
  }
  const save = async () => download("n-queens.js", await unpack(packedEmbed), "text/javascript");

  if (viewLink.pending) return null;
  return (
    <Dialog id="share" title="Share" look={shown && "wide widest"}>
      <div class="columns">
        <div class="form">
          {shown && (
            <div id="share-choices" class="form">
              <div class="row">
                {(own || state.view === "play") && (
                  <Select
                    id="share-mode"
                    label="Show"
                    value={settings.mode}
                    options={own ? MODES : STILL_MODES}
                    act={showAs}
                  />
                )}
                {list("theme", THEMES)}
              </div>
              <fieldset class="row" hidden={!searches}>
                <legend>Panels</legend>
                <Check
                  label="Board"
                  checked={settings.board !== "none"}
                  act={(on) => choose("board", on ? undefined : "none")}
                />
                <Checks
                  options={panelsFor(settings.algorithm)}
                  chosen={settings.panels}
                  act={(panels) => choose("panels", panels.join(" "))}
                />
              </fieldset>
              <div class="row" hidden={!searches}>
                {list("controls", optionsOf(CONTROLS))}
                {range("from", "From step", "0")}
                {range("to", "to", "end")}
              </div>
              <div class="row" hidden={!searches}>
                {Object.entries(FLAGS).map(flag)}
              </div>
            </div>
          )}
          <Field
            long
            id="share-base"
            label="Base address"
            value={base}
            act={(base) => remember({ base })}
          />
          <p id="share-problem" class="problem" role="alert">
            {problem}
          </p>
          <p id="share-local" class="hint" hidden={!local}>
            {`Readers can't reach this address: it is on your own computer. ${shown ? "Upload n-queens.js to your site and enter its folder above. The link and the iframe need the page there too." : "Upload the page to your site and enter its folder above."}`}
          </p>
          <div class="form">
            {Object.entries(texts).map(([kind, text]) => (
              <Snippet key={kind} kind={kind} text={text} />
            ))}
          </div>
          <div class="row" hidden={!shown}>
            <Button once label="Download n-queens.js" act={save} />
          </div>
        </div>
        {shown && (
          <div id="share-preview">
            {(settings.board !== "none" || !searches) && <Pen find={preview} queens={!searches} />}
            <Board
              values={inRange({ ...start, ...carried, ...choices })}
              theme={settings.theme}
              onDraw={follow}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
