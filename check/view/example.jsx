/** A short program with a bug, which is really checked: its search, its line and its verdict. */
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../www/page/board.jsx";
import { WithCode } from "../../www/page/controls.jsx";
import { loadPieces } from "../../www/page/parts.js";
import { translate } from "../strings/translate.js";
import { recordingSource } from "./recording.js";
import { initialBoard } from "./run.jsx";
import { verdictOf } from "./sentences.js";

/** @import { Judgement, Report } from "built:judge" */
/** @import { Result } from "../checker.js" */
/** @import { Checker } from "./checking.js" */

/** It is in JavaScript, which runs without a download. */
const PROGRAM = `const n = 4;
const safe = (queens, row, col) =>
  queens.every((c, r) =>
    c !== col && c - r !== col - row);
function solve(queens, row) {
  if (row === n)
    return console.log(queens);
  for (let col = 0; col < n; col++)
    if (safe(queens, row, col)) {
      queens.push(col);
      solve(queens, row + 1);
      queens.pop();
    }
}
solve([], 0);`;

/** It is checked once, and kept for as long as the page is open. @type {Result | undefined} */
let keptResult;

/** Undefined until the program has been checked, and null if it can't be. @param {Checker} [checker] */
function useResult(checker) {
  const [result, setResult] = useState(/** @type {Result | null | undefined} */ (keptResult));
  useLayoutEffect(() => {
    if (!checker || keptResult) return;
    const controller = new AbortController();
    const host = { openSandbox: checker.openSandbox, loadPieces };
    const context = { host, signal: controller.signal, progress() {} };
    checker.check(PROGRAM, { readAs: "javascript" }, context).then(
      (checked) => {
        keptResult = checked;
        setResult(checked);
      },
      // A site's policy may forbid programs. That is said when the learner checks one of their own.
      () => setResult(null),
    );
    return () => controller.abort();
  }, [checker]);
  return result;
}

/** @param {{ litLine?: number, isWrong?: boolean }} props */
const Listing = ({ litLine, isWrong }) => (
  <pre translate={false}>
    {PROGRAM.split("\n").map((text, at) => (
      <span key={at} class={at + 1 === litLine ? `lit ${isWrong ? "wrong" : ""}` : ""}>
        {`${text}\n`}
      </span>
    ))}
  </pre>
);

/**
 * It opens on the faulty step, and then plays the way there again and again.
 * @param {{ judgement: Judgement, report: Report, isStill: boolean, theme?: string }} props
 */
function Replay({ judgement, report, isStill, theme }) {
  const row = report.rows[report.about];
  const faultyStep = row.search?.step ?? 0;
  const [step, setStep] = useState(faultyStep);
  const openSource = useCallback(() => recordingSource(judgement, report.about, row), []);
  const values = useMemo(() => {
    const still = { ...initialBoard(row), panels: "", controls: "none", to: `${faultyStep}` };
    return isStill ? still : { ...still, speed: "1.5", loop: "", autoplay: "" };
  }, [isStill]);
  const isWrong = step === faultyStep;
  return (
    <>
      <Listing litLine={judgement.line(report.about, step)} isWrong={isWrong} />
      <Board
        id="example-board"
        openSource={openSource}
        values={values}
        theme={theme}
        onDraw={(_, { frame }) => setStep(frame.step)}
      />
    </>
  );
}

/** It `isStill` while the learner has a text of their own to think about. @param {{ checker?: Checker, isStill: boolean, theme?: string }} props */
export function Example({ checker, isStill, theme }) {
  const result = useResult(checker);
  if (result === null) return null;
  const { judgement, report } = result ?? {};
  const verdict = result && verdictOf(result);
  return (
    <figure id="example" class="card" aria-label={translate("example.title")}>
      <p class="hint">{translate("example.title")}</p>
      {judgement && report ? (
        <Replay judgement={judgement} report={report} isStill={isStill} theme={theme} />
      ) : (
        <Listing />
      )}
      <figcaption>
        {verdict && <b>{`${translate(`kind.${verdict.kind}`)}. `}</b>}
        <WithCode text={verdict?.sentence ?? translate("example.checking")} />
      </figcaption>
    </figure>
  );
}
