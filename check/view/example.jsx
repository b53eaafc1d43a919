/** A short program with a bug, which is really checked: its search, its line and its verdict. */
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../www/page/board.jsx";
import { WithCode } from "../../www/page/controls.jsx";
import { loadPieces } from "../../www/page/pieces.js";
import { recordingSource } from "./recording.js";
import { initialBoard } from "./run.jsx";
import { verdictOf } from "./sentences.js";
import { translate } from "./strings.js";
import { TitledSentence } from "./verdict.jsx";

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
 * It plays the way to the faulty step, and stays there. Only that step has the verdict under it.
 * @param {{ judgement: Judgement, report: Report, verdict: ReturnType<typeof verdictOf>, isStill: boolean, theme?: string }} props
 */
function Replay({ judgement, report, verdict, isStill, theme }) {
  const row = report.rows[report.about];
  const faultyStep = row.search?.step ?? 0;
  const [{ step, sentence }, setShown] = useState({ step: 0, sentence: "" });
  const openSource = useCallback(() => recordingSource(judgement, report.about, row), []);
  const values = useMemo(() => {
    const still = { ...initialBoard(row), panels: "", controls: "none", to: `${faultyStep}` };
    return isStill ? still : { ...still, speed: "1.5", autoplay: "" };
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
        onDraw={(_, { frame }) => setShown({ step: frame.step, sentence: frame.sentence ?? "" })}
      />
      <p class="on-the-way" data-away={isWrong || null}>
        <WithCode text={step === 0 ? translate("example.start") : sentence} />
      </p>
      <figcaption data-away={!isWrong || null}>
        <TitledSentence title={translate(`kind.${verdict.kind}`)} sentence={verdict.sentence} />
      </figcaption>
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
      {judgement && report && verdict ? (
        <Replay
          judgement={judgement}
          report={report}
          verdict={verdict}
          isStill={isStill}
          theme={theme}
        />
      ) : (
        <>
          <Listing />
          <figcaption>{translate("example.checking")}</figcaption>
        </>
      )}
    </figure>
  );
}
