/** A deterministic clock and `Math.random`, and timers that fire without waiting. */

/** @typedef {(...values: any[]) => unknown} Callback */

const START = Date.UTC(2000, 0, 1);
const MILLIS_PER_WORK = 1e-5;

/** What waits for a timer or for input, by its id. @type {Map<number, { due: number, run: () => unknown }>} */
const tasks = new Map();
let lastId = 0;
/** The time that timers have skipped. */
let skipped = 0;

/** @type {(callback: Callback, delay?: number, ...values: unknown[]) => number} */
export function later(callback, delay = 0, ...values) {
  tasks.set(++lastId, { due: skipped + (Number(delay) || 0), run: () => callback(...values) });
  return lastId;
}

/** @type {(callback: Callback, delay?: number) => number} */
function repeatedly(callback, delay = 0) {
  const id = later(again, delay);
  function again() {
    tasks.set(id, { due: skipped + Math.max(1, delay), run: again });
    callback();
  }
  return id;
}

/** Resolves in a new task, once all pending microtasks have run. */
export function nextTurn() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Runs what is waiting, the earliest first, until nothing is. @param {() => void} beforeEach */
export async function runTasks(beforeEach) {
  for (await nextTurn(); tasks.size > 0; await nextTurn()) {
    const [id, task] = [...tasks].reduce((a, b) => (b[1].due < a[1].due ? b : a));
    tasks.delete(id);
    skipped = task.due;
    beforeEach();
    task.run();
  }
}

/** Time passes with work, and a little whenever it is read. @param {() => number} work */
export function installTime(work) {
  let readings = 0;
  const elapsed = () => skipped + work() * MILLIS_PER_WORK + ++readings / 10;
  const now = () => START + Math.floor(elapsed());
  performance.now = elapsed;
  Date.now = now;
  const clear = (/** @type {number} */ id) => tasks.delete(id);
  Object.assign(globalThis, {
    Date: new Proxy(Date, {
      construct: (kind, values) => Reflect.construct(kind, values.length > 0 ? values : [now()]),
    }),
    setTimeout: later,
    setInterval: repeatedly,
    setImmediate: later,
    requestAnimationFrame: later,
    clearTimeout: clear,
    clearInterval: clear,
  });

  // The "minimal standard" generator of Park and Miller.
  const MODULUS = 2 ** 31 - 1;
  let seed = 20_240_229;
  Math.random = () => {
    seed = (seed * 48_271) % MODULUS;
    return seed / MODULUS;
  };
}
