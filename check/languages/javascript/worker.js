/** Runs one JavaScript program, with the recording added. */
import { parse } from "acorn";
import { Recorder } from "../recorder.js";
import { leadingToRecursion } from "../recursion.js";
import { endingOf } from "./errors.js";
import { instrument } from "./instrument.js";
import { installStandIns } from "./stand-ins.js";
import { callGraph, nodesOf, surveyOf } from "./survey.js";
import { nextTurn, runTasks } from "./time.js";
import { shown, VALUES } from "./values.js";

/** @import { Given, Request } from "../../sandbox/protocol.js" */

/** @type {Given} */
const { port } = /** @type {any} */ (self).given;
/** A timer takes as long as this many statements. */
const WORK_PER_TASK = 1000;
const AsyncFunction = /** @type {FunctionConstructor} */ ((async () => {}).constructor);

/** @param {string} source */
function parseScriptOrModule(source) {
  return parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    sourceType: /^\s*(import|export)\b/m.test(source) ? "module" : "script",
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
  });
}

/**
 * Waits for all the timers and input that the program has asked for, and gives a promise's value.
 * A promise that is still open by then never will be settled.
 * @type {(promise: unknown, recorder: Recorder) => Promise<any>}
 */
function settled(promise, recorder) {
  const tasks = runTasks(() => recorder.charge(WORK_PER_TASK));
  return Promise.race([
    Promise.all([promise, tasks]).then(([value]) => value),
    tasks.then(nextTurn),
  ]);
}

/** @type {(request: Request, recorder: Recorder) => Promise<void>} */
async function run({ source, job }, recorder) {
  const nodes = nodesOf(parseScriptOrModule(source));
  const graph = callGraph(nodes);
  port.postMessage({ kind: "survey", json: JSON.stringify(surveyOf(nodes, graph)) });
  const recorded = job.mostEvents > 0 ? leadingToRecursion(graph) : new Map();
  const program = AsyncFunction("$q", instrument(source, job, nodes, recorded));
  installStandIns(recorder, job);

  /** @param {boolean} isOn */
  function setRecording(isOn) {
    recorder.isRecording = isOn;
    recorder.sendsOutput = isOn;
  }
  setRecording(!job.call);
  /** @type {((call: string, n: number) => unknown) | undefined} */
  const evaluate = await settled(program(recorder), recorder);
  if (job.call && evaluate) {
    setRecording(true);
    const returned = await settled(evaluate(job.call, job.size), recorder);
    if (returned !== undefined) recorder.facts.returned = shown(returned).slice(0, 2 ** 20);
    if (returned !== undefined && job.callTwice) {
      setRecording(false);
      recorder.facts.returnedAgain = shown(await settled(evaluate(job.call, job.size), recorder));
    }
  }
  recorder.end("finished");
}

/** @param {Request} request */
export function runRequest(request) {
  const recorder = new Recorder(
    request.job.mostEvents,
    (message) => port.postMessage(message),
    VALUES,
  );
  /** @param {unknown} error */
  function fail(error) {
    const line = recorder.thrown?.error === error ? recorder.thrown?.line : recorder.line;
    const ending = endingOf(error, line);
    const isSecondCall = "returned" in recorder.facts;
    if (isSecondCall) recorder.end("finished", { returnedAgain: ending.message ?? ending.end });
    else recorder.end(ending.end, ending);
  }
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });
  run(request, recorder).catch(fail);
}

port.onmessage = ({ data }) => runRequest(data);
port.postMessage({ kind: "ready" });
