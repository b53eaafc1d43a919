/** The toolbar's button that counts the board on show, pins and all. */

import { aBoard, capital, counted, figure } from "../../element/names.js";
import { messageOf } from "../../engine/errors.js";
import { notify, onClick } from "../ui.js";
import { countWithConsent } from "./estimate.js";

/** @param {import("../app.js").App} app */
export function countBoardButton({ session }) {
  let counting = new AbortController();

  onClick("count-board", async () => {
    counting.abort();
    counting = new AbortController();
    const own = counting;
    const cancel = () => {
      own.abort();
      notify("");
    };
    // A result stays on show only as long as it is true of the board.
    session.boardSignal.addEventListener("abort", cancel, { signal: own.signal });
    const { n, pins } = session.shownSettings;
    /** @type {(fraction: number, left: string) => void} */
    const report = (fraction, left) => notify(`Counting… ${left}`, { fraction, cancel });
    try {
      report(0, "");
      const result = await countWithConsent("This count", n, { pins, signal: own.signal, report });
      if (!result) return cancel();
      const { total, unique } = result;
      if (total === 0)
        notify(`No solution exists ${pins ? "with these pins" : `for ${aBoard(n)}`}.`);
      else if (unique === null) notify(`These pins leave ${counted(total, "way")} to finish.`);
      else {
        const families = `${figure(unique)} up to rotation and reflection`;
        notify(`${capital(aBoard(n))} has ${counted(total, "solution")}, ${families}.`);
      }
    } catch (error) {
      if (!own.signal.aborted) notify(`${messageOf(error)}.`);
    }
  });
}
