/** The page's one line of news: a message, or the count of the main board. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/widgets.jsx";
import { settingsOf } from "../element/attributes.js";
import { aBoard, capital, counted, figure, solutions } from "../i18n/translator.js";
import { givens } from "../i18n/sentences.js";
import { update } from "./state.js";
import { useWork, WorkStatus } from "./work.jsx";

/**
 * It is never hidden, since a live region has to be there before it speaks.
 * @type {import("../ui/widgets.jsx").Part<{ state: import("./state.js").State }>}
 */
export function Notice({ state: { board, notice, counting } }) {
  const work = useWork();
  const { n, pins, blocked, labels } = settingsOf(board);
  useLayoutEffect(() => {
    if (!counting) return work.stop();
    work.run(async ({ count }) => {
      const { total, unique, instead = "" } = await count(n, { pins, blocked });
      const given = givens(pins, blocked);
      if (total === undefined) return instead;
      if (!total) return `No solution exists ${given ? `with ${given}` : `for ${aBoard(n)}`}.`;
      if (!unique) return `${capital(given)} leave ${counted(total, "way")} to finish.`;
      return `${capital(aBoard(n))} has ${solutions(total)}, ${figure(unique)} up to rotation and reflection.`;
    });
  }, [counting]);
  const shows = notice || work.error || (work.text && !work.answer);
  return (
    <div id="notice" class={shows ? "showing" : ""}>
      <WorkStatus id="notice-text" work={work} labels={labels} idle={notice} />
      {shows && !work.busy && (
        <Button label="Close" once act={() => update({ notice: "", counting: 0 })} />
      )}
    </div>
  );
}
