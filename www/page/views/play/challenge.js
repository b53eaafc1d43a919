/** Challenges, as links name them: `1-easy-17` is a version, a grade and a seed. */
import { challengeBoard, GRADES, nextSeed } from "../../../engine/play.js";
import { t } from "./text.js";

const VERSION = 1;

/** @typedef {{ grade: string, seed: number }} Challenge */

/** The solver must have loaded. @type {(challenge: Challenge) => Challenge} */
export const nextChallenge = ({ grade, seed }) => ({ grade, seed: nextSeed(grade, seed) });

/** @param {Challenge} challenge */
export const writeChallenge = ({ grade, seed }) => `${VERSION}-${grade}-${seed}`;

/** @type {(text: string) => Challenge} */
export function readChallenge(text) {
  const [, version, grade, seed] = /^(\d+)-(\w+)-(\d{1,9})$/.exec(text.trim().toLowerCase()) ?? [];
  if (Number(version) > VERSION) {
    throw new RangeError(t("play.linkTooNew"));
  }
  if (Number(version) !== VERSION || !GRADES.includes(grade)) {
    throw new RangeError(t("play.badLink", { example: `${VERSION}-easy-17` }));
  }
  return { grade, seed: Number(seed) };
}

/** Making a board takes many searches, so each is made once. @type {Map<string, ReturnType<typeof challengeBoard>>} */
const boards = new Map();

/** Its attributes. The solver must have loaded. @param {Challenge} challenge */
export function boardOf(challenge) {
  const name = writeChallenge(challenge);
  if (!boards.has(name)) boards.set(name, challengeBoard(challenge.grade, challenge.seed));
  return boards.get(name);
}
