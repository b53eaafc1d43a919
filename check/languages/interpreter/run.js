/**
 * Makes one run of a Java, C or C++ program.
 *
 * The program is translated twice. The first time finds its errors and who calls whom. The second
 * adds the recording to the functions that lead to a recursion.
 */
import { Recorder } from "../recorder.js";
import { leadingToRecursion } from "../recursion.js";
import { excerpt, Halt } from "./halt.js";
import { withLogLine } from "./log-line.js";
import { machine, resetMachine } from "./machine.js";
import { SNAPSHOTS } from "./recording.js";
import { copiedParameters, surveyOf } from "./survey.js";
import { tokensOf, withNumberReplaced } from "./tokens.js";
import { declarationsCode, Translator } from "./translator.js";

/** @import { Message, Request } from "../../sandbox/protocol.js" */
/** @import { Dialect } from "./model.js" */

/** @typedef {(message: Message) => void} Post */

/** The judge reads no more than this of a returned value. */
const MAX_RETURNED = 2 ** 20;

/**
 * Sends the survey, and gives the translator for the second time.
 * @type {(dialect: Dialect, request: Request, post: Post) => Translator}
 */
function survey(dialect, { source, job }, post) {
  const tokens = tokensOf(source);
  const sized = job.replace ? withNumberReplaced(tokens, job.replace, job.size) : source;
  const root = dialect.parse(sized);
  const t = new Translator(dialect, root);
  const program = dialect.program(t, root);

  const recursive = leadingToRecursion(t.calls);
  const copied = dialect.hasReferences ? copiedParameters(t.bodies, recursive) : [];
  const onePerName = copied.filter(
    ({ name }, at) => copied.findIndex((it) => it.name === name) === at,
  );
  const facts = { ...surveyOf(tokens, t, program), copiedParameters: onePerName };
  post({ kind: "survey", json: JSON.stringify(facts) });

  const recorded = job.mostEvents > 0 ? recursive : new Map();
  const references = copied.filter(({ name }) => job.byReference.includes(name));
  return new Translator(dialect, root, recorded, new Set(references.map(({ key }) => key)));
}

/** @type {(t: Translator, job: Request["job"], recorder: Recorder) => void} */
function translateAndRun(t, job, recorder) {
  const program = t.dialect.program(t, t.top.node);
  const start = job.call ? program.call(job.call, job.size) : (program.start ?? "undefined");
  const code = [declarationsCode(t.top), ...t.functions, ...t.setup, `return () => ${start};`];

  recorder.isRecording = job.mostEvents > 0;
  recorder.sendsOutput = true;
  const run = t.evaluate(code.join("\n"), recorder);
  const returned = run();
  if (!job.call || returned === undefined) return;
  recorder.facts.returned = returned.slice(0, MAX_RETURNED);
  if (!job.callTwice) return;
  recorder.isRecording = false;
  recorder.sendsOutput = false;
  recorder.facts.returnedAgain = run()?.slice(0, MAX_RETURNED);
}

/** @type {(dialect: Dialect, request: Request, post: Post) => void} */
export function runProgram(dialect, request, post) {
  const recorder = new Recorder(request.job.mostEvents, post, SNAPSHOTS);
  resetMachine(recorder, request.job);
  try {
    translateAndRun(survey(dialect, request, post), request.job, recorder);
    recorder.end("finished");
  } catch (thrown) {
    // At one of its limits, the recorder has sent the ending itself.
    if (recorder.hasEnded) return;
    const { end, details } = haltOf(thrown, request.source, recorder.line);
    const isSecondCall = "returned" in recorder.facts;
    if (isSecondCall) return recorder.end("finished", { returnedAgain: details.message ?? end });
    const cannotRun = end === "unsupported" || end.startsWith("needs");
    const loggedSource = cannotRun ? withLogLine(dialect, request.source) : undefined;
    const isAboutInput =
      (end === "error" || end === "outOfBounds") && machine.hasJustRead && !details.diagnostic;
    recorder.end(isAboutInput ? "inputError" : end, { ...details, loggedSource });
  }
}

/** @type {(thrown: any, source: string, line: number) => Halt} */
function haltOf(thrown, source, line) {
  if (thrown instanceof Halt) return thrown;
  // An exception of the program that nothing caught.
  if (thrown?.halt instanceof Halt) return thrown.halt;
  // Anything else is the interpreter's own failure, and must not be blamed on the program.
  const message = excerpt(source.split("\n")[line - 1] ?? `${thrown}`);
  // The judge ignores `failure`. It is for tests, and for whoever looks for the bug.
  const details = { line: line || undefined, message, failure: `${thrown?.stack ?? thrown}` };
  return new Halt("unsupported", details);
}
