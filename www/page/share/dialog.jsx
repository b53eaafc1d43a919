/** The Share dialog. A view with one board can be made into a figure; any other has just its link. */
import "./style.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadSolver } from "../../engine/solver.js";
import { fragment } from "../address.js";
import { Dialog } from "../dialog.jsx";
import { addressNames, currentView, shownBoard, state } from "../state.js";
import { FigureDialog } from "./figure-dialog.jsx";
import { Output } from "./output.jsx";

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
  return (
    <Dialog id="share" title="Share">
      <div class="columns">
        <div class="form">
          <Output
            writers={{ Link: writeLink }}
            uploadAdvice="Upload the page to your site and enter its folder above."
          />
        </div>
      </div>
    </Dialog>
  );
}

export default function ShareDialog() {
  return shownBoard() ? <FigureDialog /> : <LinkDialog />;
}
