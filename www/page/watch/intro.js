/** What a bare address opens on, and the speeds that suit a newcomer. */
import { prefersCalm } from "../../ui/pace.js";

/**
 * Slow enough to read on the smallest boards; on the rest, a first solution in a minute or so.
 * @param {number} n
 */
export const speedFor = (n) => (n <= 4 ? 1.5 : n <= 7 ? 4 : 16);

/** The first dead end, with all its attacks drawn. */
const TELLING_STEP = "8";

/** On 4×4, two dead ends come first, and then a solution at step 31. */
export function introBoard() {
  return {
    n: "4",
    speed: `${speedFor(4)}`,
    counters: "two",
    ...(prefersCalm() ? { step: TELLING_STEP } : { autoplay: "" }),
  };
}
