/** The one menu, which keeps the first screen quiet. */
import { Button } from "../ui/widgets.jsx";
import { settingsOf } from "../element/attributes.js";
import { isLocal } from "../engine/algorithms.js";
import { shownElement } from "./board.jsx";
import { newSearch } from "./new-search.js";
import { hasFolder } from "./parts.js";
import { openShare } from "./share/dialog.jsx";
import { current, shownBoard, state, update } from "./state.js";
import { Check, Dialog, Select } from "./ui.jsx";

/** @import { State } from "./state.js" */

const ORDERS = { rows: "Row by row", columns: "Column by column" };
const LABELS = {
  zero: "From 0, as in the code",
  one: "From 1",
  chess: "As in chess",
  none: "None",
};

const root = document.documentElement;

/** @type {(label: string, changes: () => Partial<State>) => import("preact").VNode} */
const item = (label, changes) => (
  <Button label={label} act={() => update({ dialog: "", ...changes() })} />
);

/** @type {(name: string, text: string | false) => Partial<State>} */
const withAttribute = (name, text) => ({
  board: { ...state.board, [name]: text === false ? undefined : text },
});

function clearMarks() {
  shownElement().removeAttribute("marks");
  return {};
}

function present() {
  // Where full screen is refused, as on an iPhone, the window does instead.
  root.requestFullscreen?.().catch(() => {});
  return { presenting: true };
}

/** @param {{ state: State }} props */
export function Menu({ state: { board, view, own } }) {
  const { Tools } = current();
  const { algorithm, order, labels, stop, counters, predict } = settingsOf(board);
  /** @type {(label: string, name: string, checked: boolean, texts: (string | false)[]) => import("preact").VNode} */
  const tick = (label, name, checked, [off, on]) => (
    <Check
      label={label}
      id={name}
      checked={checked}
      act={(ticked) => update(withAttribute(name, ticked ? on : off))}
    />
  );
  return (
    <Dialog id="menu" title="Menu" look="menu">
      <Button label="Share or embed" act={openShare} />
      {shownBoard()?.marks && item("Clear marks", clearMarks)}
      {view === "watch" && (
        <>
          <h3>This board</h3>
          {isLocal(algorithm) ||
            item(predict ? "Stop predicting" : "Predict each move", () =>
              withAttribute("predict", !predict && ""),
            )}
          {item("Count solutions", () => ({ counting: performance.now(), notice: "" }))}
          {item("Paste or copy a position", () => ({ dialog: "position", pasted: "" }))}
          {tick("Pause on each solution", "stop", stop === "solution", ["end", false])}
          {tick("Show all five counters", "counters", counters === "all", ["two", false])}
        </>
      )}
      {(view === "watch" || view === "compare") && (
        <>
          <Select
            id="order"
            label="Search"
            value={order}
            options={ORDERS}
            act={(order) => newSearch({ order })}
          />
          <Select
            id="labels"
            label="Labels"
            value={labels}
            options={LABELS}
            act={(text) => update(withAttribute("labels", text))}
          />
        </>
      )}
      <h3>For teachers</h3>
      {item("Present", present)}
      {item("Export or print", () => ({ dialog: "export" }))}
      {Tools && <Tools own={own[view]} />}
      <h3>This page</h3>
      {item("Switch between light and dark", () => ({
        theme: root.dataset.scheme === "dark" ? "light" : "dark",
      }))}
      {item("Help and keys", () => ({ dialog: "help" }))}
      {hasFolder && <a href="essay.html">Essay: the art of giving up early</a>}
    </Dialog>
  );
}
