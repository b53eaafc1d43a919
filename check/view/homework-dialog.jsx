/** The dialog in which a teacher makes a homework link. */
import { useLayoutEffect, useState } from "preact/hooks";
import { toChess } from "../../www/engine/board.js";
import { count } from "../../www/engine/count.js";
import { sameSquare } from "../../www/engine/squares.js";
import { Dialog } from "../../www/page/dialog.jsx";
import { Output } from "../../www/page/share/output.jsx";
import { linkTo } from "../../www/page/share/snippets.js";
import { Button } from "../../www/ui/button.jsx";
import { showClass } from "../class/open.js";
import { loadChecker, useChecker } from "./checking.js";
import { homeworkLink } from "./homework.js";
import { packText } from "./link.js";
import { assignment } from "./settings.js";
import { checkState, originalText } from "./state.js";
import { translate } from "./strings.js";
import { TaskRow } from "./task.jsx";
import { readTask, TaskCard } from "./task-card.jsx";

/** @import { Board } from "../../www/engine/board.js" */
/** @import { Settings } from "./settings.js" */

/** Up to this size, a count takes no time to speak of. */
const LARGEST_COUNTED = 12;
/** In characters. */
const LONG_LINK = 2000;

export const prepare = loadChecker;

/** What the dialog last held, so that closing it loses nothing. @type {{ task: Settings, starter: string }} */
let last = { task: { task: "all" }, starter: "" };

/** The starter code as a link has it, or why it can't. It is empty while that is worked out. @param {string} starter */
function usePacked(starter) {
  const [packed, setPacked] = useState(
    /** @type {{ starter?: string, draft?: string, error?: unknown }} */ ({}),
  );
  useLayoutEffect(() => {
    let isCurrent = true;
    packText(starter).then(
      (draft) => isCurrent && setPacked({ starter, draft }),
      (error) => isCurrent && setPacked({ starter, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [starter]);
  return packed.starter === starter ? packed : {};
}

/** It tells the teacher the answer, and so shows up a board that has none. @param {{ board: Board }} props */
function SolutionCount({ board: { n, pins, blocked } }) {
  const [total, setTotal] = useState(/** @type {number | undefined} */ (undefined));
  useLayoutEffect(() => {
    const controller = new AbortController();
    count(n, { pins, blocked, workers: 1, signal: controller.signal }).then(
      (counted) => setTotal(counted.total),
      // The link is right without it.
      () => {},
    );
    return () => controller.abort();
  }, []);
  if (total === undefined) return null;
  return (
    <p class={total === 0 ? "problem" : "hint"}>
      {translate("homework.solutions", { count: total })}
    </p>
  );
}

export default function HomeworkDialog() {
  const { settings, edited } = checkState();
  const checker = useChecker(undefined);
  const [task, setTask] = useState(() => {
    const onScreen = assignment(settings);
    return Object.keys(onScreen).length > 0 ? onScreen : last.task;
  });
  // The box may hold a solution, so its text goes in only when the teacher asks.
  const [starter, setStarter] = useState(last.starter);
  last = { task, starter };
  const boxText = edited ?? originalText(checkState());
  const { draft, error } = usePacked(starter);
  const isLong = !!draft && draft.length > LONG_LINK;
  const { board, problem } = checker ? readTask(task, checker) : {};

  /** A free square gets a pin, a pin becomes a block, and a block is cleared. @param {import("../../types/index.js").Square} square */
  function cycle(square) {
    if (!board || !checker) return;
    const { n } = board;
    const isOther = (/** @type {typeof square} */ other) => !sameSquare(other, square);
    const pins = board.pins.filter(isOther);
    const blocked = board.blocked.filter(isOther);
    const cleared = { ...task, n: `${n}`, pins: toChess(pins, n), blocked: toChess(blocked, n) };
    const withPin = { ...cleared, pins: toChess([...pins, square], n) };
    const withBlock = { ...cleared, blocked: toChess([...blocked, square], n) };
    const canPin = board.pins.every(isOther) && !readTask(withPin, checker).problem;
    if (!board.blocked.every(isOther)) setTask(assignment(cleared));
    else setTask(assignment(canPin ? withPin : withBlock));
  }

  /** @type {import("../../www/page/share/output.jsx").Writer} */
  function writeLink(base, lang) {
    if (error) throw error;
    return draft && !problem ? linkTo(base, lang, homeworkLink(task, draft)) : "";
  }
  return (
    <Dialog id="homework" title={translate("homework.set")} class="wide">
      <div class="columns">
        <div class="form task">
          <TaskRow
            id="homework-task"
            settings={task}
            onChange={(changes) => setTask(assignment({ ...task, ...changes }))}
          />
          <div class="row">
            <label for="homework-starter">{translate("homework.starter")}</label>
            {boxText && boxText !== starter && (
              <Button label={translate("homework.useBox")} onPress={() => setStarter(boxText)} />
            )}
          </div>
          <textarea
            id="homework-starter"
            rows={8}
            spellcheck={false}
            placeholder={translate("homework.starterHint")}
            value={starter}
            onInput={({ currentTarget }) => setStarter(currentTarget.value)}
          />
          <Output
            writers={{ link: writeLink }}
            uploadAdvice={translate("homework.upload")}
            warning={isLong ? translate("homework.longLink", { count: LONG_LINK }) : undefined}
          />
          <p class="hint">{translate("homework.toMark")}</p>
          <div class="row">
            <Button label={translate("homework.mark")} onPress={() => showClass("", task)} />
          </div>
        </div>
        <div class="form">
          <p class="hint">{translate("homework.preview")}</p>
          <TaskCard settings={task} checker={checker} onSquare={cycle} />
          <p class="hint">{translate(board ? "homework.pressSquare" : "homework.giveSize")}</p>
          {board && board.n <= LARGEST_COUNTED && (
            <SolutionCount key={JSON.stringify(board)} board={board} />
          )}
        </div>
      </div>
    </Dialog>
  );
}
