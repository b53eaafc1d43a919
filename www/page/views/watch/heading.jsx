/** The headline over Watch's tree. */
import { settingsOf } from "../../../element/attributes.js";
import { t } from "../../text.js";
import { SUMMARIES } from "./algorithm-groups.js";

const NUMBERS = "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve".split(" ");

/** @type {(board: import("../../../element/attributes.js").Values) => [headline: string, lede: string]} */
function wordsFor(board) {
  const { n, algorithm } = settingsOf(board);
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
  const [headline, lede] = isWhatIf
    ? ["What if…", "…a queen were pinned, or a square blocked?"]
    : wordsFor(board);
  return (
    <div slot="heading" id="heading">
      <h2 class="headline">{headline}</h2>
      <p class="lede">{lede}</p>
    </div>
  );
}
