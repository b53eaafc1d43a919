/** The list of races, with the fields for a reader's own folded away at its end. */
import { ALGORITHM_NAMES, ALGORITHMS, isLocal } from "../../../engine/algorithms.js";
import { Button } from "../../../ui/button.jsx";
import { CheckboxGroup, optionsOf, Select } from "../../controls.jsx";
import { LocalSearchFields, OrderingFields } from "../../main-board/options.jsx";
import { BoardToolbar } from "../../main-board/toolbar.jsx";
import { QUESTIONS } from "./questions.js";
import { chooseOwn, newRace, startQuestion } from "./state.js";
import { t } from "./text.js";

/** @import { Props } from "./state.js" */

export const MIN_LANES = 2;

/** @param {Props} props */
function OwnRaceFields({ state, viewState: { algorithms, untilSolution } }) {
  const { board } = state;
  const lookahead = algorithms.find((name) => ALGORITHMS[name].looksAhead);
  const local = algorithms.find(isLocal);
  return (
    <div class="choices">
      <BoardToolbar state={state} />
      <div class="entrants" role="group" aria-label={t("compare.algorithms")}>
        <CheckboxGroup
          options={optionsOf(ALGORITHM_NAMES, (name) => t(name))}
          chosen={algorithms}
          fewest={MIN_LANES}
          onChange={(algorithms) => newRace({ algorithms })}
        />
      </div>
      <Select
        label={t("compare.until")}
        value={untilSolution ? "" : "end"}
        options={{ "": t("compare.untilSolution"), end: t("compare.untilEnd") }}
        onChange={(until) => newRace({ untilSolution: until !== "end" })}
      />
      {lookahead && <OrderingFields board={{ ...board, algorithm: lookahead }} />}
      {local && <LocalSearchFields board={{ ...board, algorithm: local }} />}
    </div>
  );
}

/** @param {Props} props */
export function Choices({ state, viewState }) {
  const isOwn = !viewState.question;
  return (
    <div class="races" role="group" aria-label={t("compare.races")}>
      <ol>
        {QUESTIONS.map(({ id }) => (
          <li key={id}>
            <Button
              label={t(`compare.${id}.name`)}
              aria-current={id === viewState.question || undefined}
              onPress={() => startQuestion(id)}
            />
          </li>
        ))}
      </ol>
      <Button
        class="own"
        icon="step"
        label={t("compare.own.name")}
        aria-expanded={isOwn}
        onPress={() => (isOwn ? startQuestion(QUESTIONS[0].id) : chooseOwn())}
      />
      {isOwn && <OwnRaceFields state={state} viewState={viewState} />}
    </div>
  );
}
