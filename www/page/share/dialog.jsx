/** The Share dialog. A view with one board can be made into a figure; any other has its link, and a race its script too. */
import "./style.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadSolver } from "../../engine/solver.js";
import { fragment } from "../address.js";
import { Dialog } from "../dialog.jsx";
import { addressNames, currentView, shownBoard, state } from "../state.js";
import { DownloadButton } from "./download-button.jsx";
import { FigureDialog } from "./figure-dialog.jsx";
import { Output } from "./output.jsx";
import { raceSnippet } from "./snippets.js";

/** @typedef {{ names?: import("../../element/attributes.js").Values, error?: unknown }} Link */

/** If the solver can't load, there is still a link to share. */
export const prepare = () => loadSolver().catch(() => {});

/** The names in the view's link, or why it has none. Undefined while it is being made. */
function useViewLink() {
  const { shareLink } = currentView();
  const [link, setLink] = useState(/** @type {Link | undefined} */ (undefined));
  useLayoutEffect(() => {
    shareLink?.(state.viewStates[state.view]).then(
      (names) => setLink({ names }),
      (error) => setLink({ error }),
    );
  }, []);
  return shareLink ? link : { names: addressNames() };
}

function LinkDialog() {
  const link = useViewLink();
  if (!link) return null;
  /** @param {import("./base-address.js").Base} base */
  function writeLink(base) {
    if (link?.error) throw link.error;
    const reason = currentView().whyNoLink?.(state.viewStates[state.view]);
    if (reason) throw new RangeError(reason);
    return base.page + fragment({ ...link?.names, theme: state.theme });
  }
  const race = currentView().race?.(state.viewStates[state.view], state);
  /** @type {Parameters<typeof Output>[0]["writers"]} */
  const scriptWriter = race ? { Script: (base) => raceSnippet(race, base) } : {};
  const files = race ? "n-queens.js and the page" : "the page";
  return (
    <Dialog id="share" title="Share">
      <div class="columns">
        <div class="form">
          <Output
            writers={{ ...scriptWriter, Link: writeLink }}
            uploadAdvice={`Upload ${files} to your site and enter the folder above.`}
          />
          {race && <DownloadButton />}
        </div>
      </div>
    </Dialog>
  );
}

export default function ShareDialog() {
  return shownBoard() ? <FigureDialog /> : <LinkDialog />;
}
