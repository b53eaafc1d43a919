/** What a bare address opens on. */
import { prefersReducedMotion } from "../../../ui/pace.js";
import { suitableSpeed } from "../../main-board/new-search.js";

/** The first dead end, with all its attacks drawn. It says the most of any still picture. */
const FIRST_DEAD_END = "8";

/** On 4×4, two dead ends come first, and then a solution at step 31. */
export function introBoard() {
  return {
    n: "4",
    speed: `${suitableSpeed({ n: 4, algorithm: "backtracking" })}`,
    counters: "two",
    labels: "auto",
    ...(prefersReducedMotion() ? { step: FIRST_DEAD_END } : { autoplay: "" }),
  };
}
