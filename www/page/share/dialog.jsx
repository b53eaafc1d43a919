/** The Share dialog. A lone board gets choices, a live preview and snippets; any view gets its link. */
import packedEmbed from "built:embed";
import { useState } from "preact/hooks";
import { Button } from "../../draw/widgets.jsx";
import { CONTROLS, PANELS, settingsOf } from "../../element/attributes.js";
import { unpack } from "../../engine/wasm.js";
import { capital } from "../../text/say.js";
import { fragment } from "../address.js";
import { Board } from "../board.jsx";
import { addressNames, shownBoard, update } from "../state.js";
import { Check, copy, Dialog, download, Field, Select } from "../ui.jsx";
import { problemOf } from "../work.jsx";
import { checkFigure, HERE, readBase, snippets } from "./snippets.js";

/** @import { Part } from "../../draw/widgets.jsx" */
/** @import { Values } from "../../element/attributes.js" */

const FLAGS = Object.entries({ autoplay: "Autoplay", loop: "Loop", editable: "Readers may pin" });
const THEMES = { auto: "The reader's", light: "Light", dark: "Dark" };
/** What can be changed in the preview itself. */
const MOVABLE = ["pins", "speed", "tab", "code", "grouped", "counts"];

/** A loop starts at its start, and so does a range that the step is outside. @param {Values} values */
function inRange(values) {
  const { step, from, to, loop } = settingsOf(values);
  return { ...values, step: step && step > from && step <= to && !loop ? values.step : undefined };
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
        aria-label={`Copy the ${kind.toLowerCase()}`}
        aria-live="polite"
        off={!text}
        act={async () => setCopied([text, await copy(text)])}
      >
        {(copied[0] === text && copied[1]) || "Copy"}
      </Button>
    </div>
  );
}

/** @type {Part<{ state: import("../state.js").State }>} */
export function ShareDialog({ state }) {
  const { choices, base = HERE.replace(/index\.html$/, "") } = state.share;
  const shown = shownBoard();
  /** What was done in the preview: before the last choice, and in all. */
  const [[carried, moved], setMoves] = useState(/** @type {Values[]} */ ([{}, {}]));
  const [end, setEnd] = useState(/** @type {number | null} */ (null));
  const start = { ...shown, theme: state.theme, autoplay: undefined, editable: undefined };
  /** @type {Values} */
  const values = inRange({ ...start, ...moved, ...choices });
  const settings = settingsOf(values);
  /** @type {(name: string, text?: string) => void} */
  function choose(name, text) {
    setMoves([moved, moved]);
    update({ share: { ...state.share, choices: { ...choices, [name]: text } } });
  }

  /** @type {Record<string, string>} */
  let texts = shown ? { Script: "", Iframe: "", Link: "" } : { Link: "" };
  let [problem, local] = ["", false];
  try {
    const place = readBase(base);
    local = place.local;
    if (shown) checkFigure(values, end);
    // A lesson, a race or a worksheet is more than a board, and has its own link.
    const own = state.view !== "watch" && { Link: place.page + fragment(addressNames()) };
    texts = { ...(shown && snippets(values, place)), ...own };
    if (addressNames().lesson === "file")
      [texts.Link, problem] = ["", "No link leads to a lesson from a file: send the file."];
  } catch (error) {
    problem = problemOf(error, settings.labels);
  }
  const range = (/** @type {string} */ name, label = name, placeholder = "end") => (
    <Field
      id={`share-${name}`}
      label={label}
      placeholder={placeholder}
      value={values[name] ?? ""}
      act={(text) => choose(name, text || undefined)}
    />
  );

  return (
    <Dialog id="share" title="Share" look={shown && "wide widest"}>
      <div class="columns">
        <div class="form">
          {shown && (
            <div id="share-choices" class="form">
              <fieldset class="row">
                <legend>Panels</legend>
                {PANELS.map((name) => (
                  <Check
                    key={name}
                    label={capital(name)}
                    checked={settings.panels.includes(name)}
                    act={(on) =>
                      choose(
                        "panels",
                        PANELS.filter((each) =>
                          each === name ? on : settings.panels.includes(each),
                        ).join(" "),
                      )
                    }
                  />
                ))}
              </fieldset>
              <div class="row">
                <Select
                  id="share-controls"
                  label="Controls"
                  value={settings.controls}
                  options={Object.fromEntries(CONTROLS.map((name) => [name, capital(name)]))}
                  act={(text) => choose("controls", text)}
                />
                {range("from", "From step", "0")}
                {range("to")}
              </div>
              <div class="row">
                {FLAGS.map(([name, label]) => (
                  <Check
                    key={name}
                    id={`share-${name}`}
                    label={label}
                    checked={values[name] === ""}
                    act={(on) => choose(name, on ? "" : undefined)}
                  />
                ))}
                <Select
                  id="share-theme"
                  label="Theme"
                  value={settings.theme}
                  options={THEMES}
                  act={(text) => choose("theme", text)}
                />
              </div>
            </div>
          )}
          <Field
            long
            id="share-base"
            label="Base address"
            value={base}
            act={(base) => update({ share: { choices, base } })}
          />
          <p id="share-problem" class="problem" role="alert">
            {problem}
          </p>
          <p id="share-local" class="hint" hidden={!local}>
            Readers can't reach this address: it is on your own computer. Upload n-queens.js to your
            site and enter its folder above. The link and the iframe need the page there too.
          </p>
          <div class="form">
            {Object.entries(texts).map(([kind, text]) => (
              <Snippet key={kind} kind={kind} text={text} />
            ))}
          </div>
          <div class="row" hidden={!shown}>
            <Button
              once
              act={async () =>
                download("n-queens.js", await unpack(packedEmbed), "text/javascript")
              }
            >
              Download n-queens.js
            </Button>
          </div>
        </div>
        {shown && (
          <div id="share-preview">
            <Board
              values={inRange({ ...start, ...carried, ...choices })}
              theme={settings.theme}
              onDraw={(now, { frame, playback }) => {
                // The steps that autoplay or a range leads to are not the author's choice.
                const names = playback.byHand ? [...MOVABLE, "step", "found"] : MOVABLE;
                setMoves(([carried, moved]) => [
                  carried,
                  { ...moved, ...Object.fromEntries(names.map((name) => [name, now[name]])) },
                ]);
                setEnd(frame.total);
              }}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
