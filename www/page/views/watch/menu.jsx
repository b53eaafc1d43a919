/** Watch's items in the menu. */
import { settingsOf } from "../../../element/attributes.js";
import { isLocal } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { Checkbox } from "../../controls.jsx";
import { openBoardDialog } from "../../dialog.jsx";
import { OrderAndLabelFields } from "../../main-board/options.jsx";
import { MenuItem } from "../../menu.jsx";
import { state, update } from "../../state.js";
import { t } from "../../text.js";

/** @param {string} pasted The text that it opens with. */
export const openPositionDialog = (pasted) =>
  openBoardDialog(() => import("./position.jsx"), { pasted });

/** @type {(name: string, text: string | undefined) => void} */
const setAttribute = (name, text) => update({ board: { ...state.board, [name]: text } });

/** @param {{ state: import("../../state.js").State }} props */
export function MenuItems({ state: { board } }) {
  const { algorithm, stop, counters, predict } = settingsOf(board);
  return (
    <>
      <h3>{t("watch.thisBoard")}</h3>
      {!isLocal(algorithm) && (
        <MenuItem
          label={predict ? t("watch.stopPredicting") : t("watch.predict")}
          onPress={() => setAttribute("predict", predict ? undefined : "")}
        />
      )}
      <MenuItem
        label={t("watch.count")}
        onPress={() => update({ countRequest: Symbol(), notice: "" })}
      />
      <Button label={t("watch.position")} onPress={() => openPositionDialog("")} />
      <Checkbox
        id="stop"
        label={t("watch.pauseOnSolutions")}
        checked={stop === "solution"}
        onChange={(checked) => setAttribute("stop", checked ? undefined : "end")}
      />
      <Checkbox
        id="counters"
        label={t("watch.allCounters")}
        checked={counters === "all"}
        onChange={(checked) => setAttribute("counters", checked ? undefined : "two")}
      />
      <OrderAndLabelFields board={board} />
    </>
  );
}
