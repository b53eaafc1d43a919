/** The headline over Watch's tree. */
import { settingsOf } from "../../../element/attributes.js";
import { t } from "../../text.js";
import { SUMMARIES } from "./algorithm-groups.js";

const NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");

/** @type {(board: import("../../../element/attributes.js").Values, isWhatIf: boolean) => [headline: string, lede: string]} */
function wordsFor(board, isWhatIf) {
  const { n, algorithm, predict } = settingsOf(board);
  if (predict) return ["Predict each move.", "The attacks are hidden until you have answered."];
  if (isWhatIf) return ["What if…", "…a queen were pinned, or a square blocked?"];
  const headline =
    n === 1
      ? "One queen, with no other to attack."
      : `${NUMBERS[n - 1] ?? n} queens, and none may attack another.`;
  if (algorithm === "backtracking") {
    return [headline, "Watch a program guess, get stuck and take it back."];
  }
  return [headline, `${t(algorithm)} ${SUMMARIES[algorithm]}`];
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
