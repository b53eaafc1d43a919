/** The headline over Watch's tree. */
import { settingsOf } from "../../../element/attributes.js";
import { t } from "../../text.js";

/** @type {(board: import("../../../element/attributes.js").Values, isWhatIf: boolean) => [headline: string, lede: string]} */
function wordsFor(board, isWhatIf) {
  const { n, algorithm, predict } = settingsOf(board);
  if (predict) return [t("watch.predictHeadline"), t("watch.predictLede")];
  if (isWhatIf) return [t("watch.whatIf"), t("watch.whatIfLede")];
  const headline = t("watch.headline", { count: n, queens: t("watch.queens", { count: n }) });
  if (algorithm === "backtracking") return [headline, t("watch.lede")];
  const summary = t(`summary.${algorithm}`);
  return [headline, t("watch.algorithmLede", { name: t(algorithm), summary })];
}

/** @param {{ board: import("../../../element/attributes.js").Values, isWhatIf: boolean }} props */
export function Heading({ board, isWhatIf }) {
  const [headline, lede] = wordsFor(board, isWhatIf);
  return (
    <div slot="heading" id="heading">
      <h2 class="headline">{headline}</h2>
      <p class="lede">{lede}</p>
    </div>
  );
}
