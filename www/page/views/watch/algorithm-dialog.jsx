/** The dialog in which an algorithm is chosen. */
import { settingsOf } from "../../../element/attributes.js";
import { capital } from "../../../i18n/translator.js";
import { closeDialog, Dialog } from "../../dialog.jsx";
import { newSearch } from "../../main-board/new-search.js";
import { t } from "../../text.js";

const GROUPS = /** @type {const} */ ([
  { key: "algorithms.exhaust", algorithms: ["brute-force", "permutations"] },
  { key: "algorithms.backtrack", algorithms: ["backtracking", "branch-and-bound", "bitmask"] },
  {
    key: "algorithms.lookAhead",
    algorithms: ["forward-checking", "fewest-options", "arc-consistency"],
  },
  { key: "algorithms.repair", algorithms: ["hill-climbing", "min-conflicts"] },
]);

/** Its name, and what else a course may call it. @param {import("../../../engine/algorithms.js").Algorithm} algorithm */
function fullName(algorithm) {
  /** @type {Partial<Record<typeof algorithm, string>>} */
  const aliases = {
    "branch-and-bound": t("algorithms.flagArrays"),
    "fewest-options": "MRV",
    "arc-consistency": "AC-3",
  };
  const name = t(algorithm);
  const alias = aliases[algorithm];
  return alias ? t("algorithms.alias", { name, alias }) : name;
}

/** @param {{ state: import("../../state.js").State }} props */
export function AlgorithmDialog({ state }) {
  const { algorithm: current } = settingsOf(state.board);
  return (
    <Dialog id="algorithms" title={t("algorithms.title")} closesOnBackdrop>
      {GROUPS.map(({ key, algorithms }) => (
        <div key={key} class="group" role="group" aria-label={t(key)}>
          <div>
            <h3>{t(key)}</h3>
            <p>{t(`${key}.about`)}</p>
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
              <b>{fullName(algorithm)}</b> <span>{capital(t(`summary.${algorithm}`))}</span>
            </button>
          ))}
        </div>
      ))}
    </Dialog>
  );
}
