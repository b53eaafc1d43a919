/** The Share dialog. A view with one board can be made into a figure; any other has its link, and a race its script too. */
import { loadSolver } from "../../engine/solver.js";
import { Dialog } from "../dialog.jsx";
import { currentView, shownBoard, state } from "../state.js";
import { Downloads } from "./downloads.jsx";
import { FigureDialog } from "./figure-dialog.jsx";
import { Output } from "./output.jsx";
import { raceSnippet } from "./snippets.js";
import { t } from "./text.js";
import { useViewLink } from "./view-link.js";

/** If the solver can't load, there is still a link to share. */
export const prepare = () => loadSolver().catch(() => {});

function LinkDialog() {
  const writeLink = useViewLink();
  const race = currentView().race?.(state.viewStates[state.view], state);
  return (
    <Dialog id="share" title={t("share.title")}>
      <div class="columns">
        <div class="form">
          <Output
            writers={{ script: race && ((base) => raceSnippet(race, base)), link: writeLink }}
            uploadAdvice={t(race ? "share.uploadRace" : "share.uploadPage")}
          />
          {race && <Downloads />}
        </div>
      </div>
    </Dialog>
  );
}

export default function ShareDialog() {
  return shownBoard() ? <FigureDialog /> : <LinkDialog />;
}
