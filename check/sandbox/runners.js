/** The two ways to give each run a fresh start: a new worker, or one that resets itself. */

/** @import { Host, Listener, OpenRunner, Progress, Request, Sandbox, Worker, WorkerCode } from "./protocol.js" */

/**
 * A recorder counts a program's work and stops it at a limit. Timeouts are a fallback for work that
 * it can't count, such as a loop inside a library. This one ends a run that sends nothing.
 */
const IDLE_TIMEOUT_MS = 4000;
/**
 * A second deadline ends a run that is very slow. Each message stands for a batch of work, and
 * extends the deadline by about thirty times what that batch usually takes.
 */
const MS_PER_MESSAGE = 30;
const MS_PER_CHARACTER = 0.03;
/** Importing a program's libraries comes before its first message, and isn't counted. */
const FIRST_MESSAGE_MS = 30_000;
/** A recorder sends far less than this, so more means that the program is forging messages. */
const MAX_CHARACTERS = 40e6;
const BACKSTOP = JSON.stringify({ end: "backstop" });

/**
 * Resolves with the run's ending. After `BACKSTOP`, the worker may still be busy.
 * Messages from a worker are untrusted, since the program can forge them.
 * @type {(worker: Worker, request: Request, listener: Listener, signal?: AbortSignal) => Promise<string>}
 */
function runIn({ port }, request, listener, signal) {
  return new Promise((resolve) => {
    const stop = () => end(BACKSTOP);
    let deadline = 0;
    let timer = setTimeout(stop, FIRST_MESSAGE_MS);
    let received = 0;
    /** @param {string} ending */
    function end(ending) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      port.onmessage = null;
      resolve(ending);
    }
    signal?.addEventListener("abort", stop);
    port.onmessage = ({ data }) => {
      const json = `${data?.json}`;
      received += 100 + json.length;
      clearTimeout(timer);
      timer = setTimeout(stop, IDLE_TIMEOUT_MS);
      if (received > MAX_CHARACTERS) return stop();
      if (data?.kind === "ending") return end(json);
      if (data?.kind === "survey") listener.survey(json);
      else if (!listener.events(json)) return stop();
      deadline ||= performance.now() + IDLE_TIMEOUT_MS;
      deadline += MS_PER_MESSAGE + MS_PER_CHARACTER * json.length;
      if (performance.now() > deadline) return stop();
    };
    port.postMessage(request);
  });
}

/** For a language that starts quickly. @type {(code: WorkerCode) => OpenRunner} */
export const freshWorkers = (code) => (host, signal, progress) => {
  const sandbox = host.openSandbox();
  // Each worker starts while the run before it is under way. The last is never needed.
  function startSpare() {
    const worker = sandbox.start(code);
    worker.catch(() => {});
    return worker;
  }
  let spare = startSpare();
  return {
    async run(request, listener) {
      const worker = await spare;
      signal.throwIfAborted();
      spare = startSpare();
      progress({ stage: "running", n: request.job.size });
      const ending = await runIn(worker, request, listener, signal);
      worker.close();
      return ending;
    },
    close: () => sandbox.close(),
  };
};

/**
 * For a language that takes seconds to start. Its one worker serves every check, one run at a time.
 * @type {(load: (host: Host, progress: (progress: Progress) => void) => Promise<WorkerCode>) => OpenRunner}
 */
export function keptWorker(load) {
  /** @type {{ sandbox: Sandbox, worker: Worker } | undefined} */
  let kept;
  /** Settles when the last run that was asked for is over. @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** Loading progress goes to the check that asked for a run last. @type {(progress: Progress) => void} */
  let report = () => {};

  /** @param {Host} host */
  async function start(host) {
    const sandbox = host.openSandbox();
    try {
      return { sandbox, worker: await sandbox.start(await load(host, (update) => report(update))) };
    } catch (error) {
      sandbox.close();
      throw error;
    }
  }

  return (host, signal, progress) => ({
    run(request, listener) {
      report = progress;
      const turn = queue.then(async () => {
        signal.throwIfAborted();
        kept ??= await start(host);
        signal.throwIfAborted();
        progress({ stage: "running", n: request.job.size });
        // A cancelled run is left to reach its work limit, which is quicker than restarting the
        // worker.
        const ending = await runIn(kept.worker, request, listener);
        if (ending === BACKSTOP) {
          kept.sandbox.close();
          kept = undefined;
        }
        return ending;
      });
      queue = turn.catch(() => {});
      return turn;
    },
    close() {},
  });
}
