/** What the page's Play view asks of wasm/challenges and of the solver. Both must have loaded. */
import instantiate, { makeChallenge, nextChallengeSeed } from "built:challenges";
import base64 from "built:challenges-wasm";
import { familyOf } from "built:solver";
import { readBoard, toChess } from "./board.js";
import { loadWasm } from "./wasm.js";

export const loadChallenges = () => loadWasm(instantiate, base64);

/** In the order of `Grade::ALL` in Rust. */
export const GRADES = ["easy", "medium", "hard"];

/** As attributes. @type {(grade: string, seed: number) => { n: string, pins: string, blocked: string }} */
export function challengeBoard(grade, seed) {
  const { n, pins, blocked } = makeChallenge(GRADES.indexOf(grade), seed);
  return { n: `${n}`, pins: toChess(pins, n), blocked: toChess(blocked, n) };
}

/** The next seed whose board is new. @type {(grade: string, seed: number) => number} */
export const nextSeed = (grade, seed) => nextChallengeSeed(GRADES.indexOf(grade), seed);

/**
 * A name that a solution shares with its turned and mirrored images. Undefined for anything else.
 * @type {(n: number, queens: unknown) => string | undefined}
 */
export function family(n, queens) {
  try {
    return familyOf(readBoard(n, { pins: queens }))?.join();
  } catch {
    // What was stored may not be squares at all.
    return undefined;
  }
}
