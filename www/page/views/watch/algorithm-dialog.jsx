/** The dialog in which an algorithm is chosen. */
import { settingsOf } from "../../../element/attributes.js";
import { capital } from "../../../i18n/translator.js";
import { closeDialog, Dialog } from "../../dialog.jsx";
import { newSearch } from "../../main-board/new-search.js";
import { t } from "../../text.js";
import { GROUPS, OTHER_NAMES, SUMMARIES } from "./algorithm-groups.js";

/** @param {{ state: import("../../state.js").State }} props */
export function AlgorithmDialog({ state }) {
  const { algorithm: current } = settingsOf(state.board);
  return (
    <Dialog id="algorithms" title="Choose an algorithm" closesOnBackdrop>
      {GROUPS.map(({ title, about, algorithms }) => (
        <div key={title} class="group" role="group" aria-label={title}>
          <div>
            <h3>{title}</h3>
            <p>{about}</p>
          </div>
          {algorithms.map((algorithm) => (
            <button
              key={algorithm}
              type="button"
              value={algorithm}
              aria-current={algorithm === current || undefined}
              autofocus={algorithm === current}
              onClick={() => (algorithm === current ? closeDialog() : newSearch({ algorithm }))}
            >
              <b>{`${t(algorithm)} ${OTHER_NAMES[algorithm] ?? ""}`.trim()}</b>{" "}
              <span>{capital(SUMMARIES[algorithm])}</span>
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
