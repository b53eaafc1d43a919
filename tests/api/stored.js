// The readers of what users have stored, for `importSource`.
import { loadChallenges } from "../../www/engine/play.js";
import { loadSolver } from "../../www/engine/solver.js";

export { unpackText } from "../../check/view/link.js";
export { boardOf, readChallenge } from "../../www/page/views/play/challenge.js";
export { foundSolutions, furthestSolved } from "../../www/page/views/play/progress.js";

await Promise.all([loadSolver(), loadChallenges()]);
