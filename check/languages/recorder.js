/** What a program in JavaScript, or translated to it, calls as `$q`. See check/judge/src/trace/mod.rs. */

/** @import { Ending, End } from "built:judge" */
/** @import { Message } from "../sandbox/protocol.js" */

/** @typedef {Record<string, () => any>} Getters */
/**
 * How to read what a getter gives.
 * @typedef {object} ValueReader
 * @property {(value: any) => string[]} fieldsOf The fields to follow as variables of their own.
 * @property {(value: any) => string | undefined} plain Its JSON, or nothing if it is too big.
 */
/**
 * A call of any function. Only a recorded one has a `number` and variables.
 * @typedef {object} Call
 * @property {number} callersLine
 * @property {boolean} isOnStack False for a generator or an async function, which can be suspended.
 * @property {Recorded} [recorded]
 */
/**
 * @typedef {object} Recorded
 * @property {number} number
 * @property {number} depth
 * @property {number} line
 * @property {number} linesWithoutCall
 * @property {Recorded} [caller]
 * @property {Getters} getters
 * @property {Map<string, unknown>} reported
 */

/** A unit of work is one statement. More work, or more items in bulk, could crash the tab. */
const MAX_WORK = 12e6;
const MAX_ITEMS = 8e6;
const MAX_OUTPUT = 1e6;
/** Every engine's own stack is deeper, so this limit is met first. */
const MAX_DEPTH = 1500;
/** Past this depth the program runs on unrecorded. */
const MAX_RECORDED_DEPTH = 100;
/** A function that runs this many lines without a recorded call is printing, or is stuck. */
const MAX_LINES_WITHOUT_CALL = 1000;
const WORK_PER_BATCH = 2 ** 14;

const STOP = new Error("Stopped");
/** Stands for a variable that can't be read, or is too big to follow. */
const SKIP = Symbol();

/** Half of a surrogate pair can't be sent. */
export const wellFormed = (/** @type {string} */ text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

export class Recorder {
  isRecording = false;
  /** Whether printed text is sent to the judge. */
  sendsOutput = false;
  line = 0;
  work = 0;
  hasEnded = false;
  /** The fields of the ending that are collected during the run. @type {Ending & { reads: number }} */
  facts = { reads: 0 };
  /** The error on its way up, and the line that threw it. @type {{ error: unknown, line: number } | undefined} */
  thrown;
  /** @type {Recorded | undefined} */
  #current;
  /** The line of each call on the stack. @type {number[]} */
  #stack = [];
  /** Events that are not yet sent, in JSON. A list would be counted as the program's own work. */
  #waiting = "";
  #waitingCount = 0;
  #used = { calls: 0, events: 0, output: 0, items: 0 };
  #workAtLastCall = 0;
  #nextReport = WORK_PER_BATCH;
  /** How much work had been done when the recording was cut, if it was. @type {number | undefined} */
  #cutAt;
  #mostEvents;
  #post;
  #values;

  /** @param {number} mostEvents @param {(message: Message) => void} post @param {ValueReader} values */
  constructor(mostEvents, post, values) {
    this.#values = values;
    this.#mostEvents = mostEvents;
    this.#post = post;
  }

  /** @param {number} line */
  tick(line) {
    this.line = line;
    this.charge(1);
  }

  /** @param {number} work */
  charge(work) {
    this.work += work;
    if (this.work > this.#nextReport) {
      this.#nextReport = this.work + WORK_PER_BATCH;
      this.#flush();
    }
    if (this.hasEnded || this.work > MAX_WORK) this.stop("workLimit");
  }

  /** A function that isn't recorded is entered. @type {(isOnStack: boolean) => Call} */
  help(isOnStack) {
    if (isOnStack && this.#stack.push(this.line) > MAX_DEPTH) this.stop("depthLimit");
    return { callersLine: this.line, isOnStack };
  }

  /** @type {(isOnStack: boolean, about: unknown[], line: number, getters: Getters) => Call} */
  enter(isOnStack, about, line, getters) {
    const call = this.help(isOnStack);
    const caller = this.#current;
    if (
      this.isRecording &&
      ((caller?.depth ?? 0) > MAX_RECORDED_DEPTH || this.#used.events > this.#mostEvents)
    ) {
      this.isRecording = false;
      this.#cutAt = this.work;
    }
    if (!this.isRecording) return call;
    if (caller) {
      this.#report(caller, caller.linesWithoutCall > MAX_LINES_WITHOUT_CALL);
      caller.linesWithoutCall = 0;
    }
    const number = this.#used.calls++;
    const depth = (caller?.depth ?? 0) + 1;
    call.recorded = {
      number,
      depth,
      line,
      linesWithoutCall: 0,
      caller,
      getters,
      reported: new Map(),
    };
    this.#emit(JSON.stringify({ enter: [caller?.number ?? null, ...about] }));
    this.#current = call.recorded;
    this.#workAtLastCall = this.work;
    this.#report(call.recorded, true);
    return call;
  }

  /** A recorded function is about to run a line. Returns whether `at` should follow. @type {(call: Call, line: number) => boolean} */
  step({ recorded }, line) {
    this.tick(line);
    if (!recorded || !this.isRecording) return false;
    recorded.line = line;
    this.#current = recorded;
    return ++recorded.linesWithoutCall <= MAX_LINES_WITHOUT_CALL;
  }

  /** @type {(call: Required<Call>, getters: Getters) => void} */
  at({ recorded }, getters) {
    recorded.getters = getters;
    this.#report(recorded, true);
  }

  /** @param {Call} call */
  leave({ callersLine, isOnStack, recorded }) {
    if (isOnStack) this.#stack.pop();
    if (recorded && this.isRecording && !this.hasEnded) {
      this.#report(recorded, true);
      this.#current = recorded.caller;
    }
    this.line = callersLine;
  }

  /** @param {unknown} error */
  threw(error) {
    if (this.thrown?.error !== error) this.thrown = { error, line: this.line };
    return error;
  }

  /** Counts the items of a bulk operation. @type {<T>(items: T) => T} */
  spend(items) {
    const count = Number(/** @type {any} */ (items)?.length) || 0;
    if (count > 100) this.#used.items += count;
    if (this.#used.items > MAX_ITEMS) this.stop("memoryLimit");
    return items;
  }

  /** @param {string} text */
  print(text) {
    const room = MAX_OUTPUT - this.#used.output;
    this.#used.output += text.length;
    if (this.sendsOutput && room > 0)
      this.#emit(JSON.stringify({ print: wellFormed(text.slice(0, room)) }));
    if (text.length > room) this.stop("outputLimit");
  }

  /** @type {(end: End, details?: Ending) => void} */
  end(end, details) {
    if (this.hasEnded) return;
    this.#flush();
    this.hasEnded = true;
    /** @type {Ending} */
    const ending = {
      end,
      line: this.#blamedLine(end),
      work: this.work / MAX_WORK,
      isRecordingCut: this.#cutAt !== undefined,
      isStalled: (this.#cutAt ?? this.work) > 2 * this.#workAtLastCall,
      ...this.facts,
      ...details,
    };
    this.#post({ kind: "ending", json: JSON.stringify(ending) });
  }

  /** Posts the ending first, since the program may catch the error. @type {(end: End, details?: Ending) => never} */
  stop(end, details) {
    this.end(end, details);
    throw STOP;
  }

  /** The line to report: that of the runaway loop or recursion, not of a helper that it calls. @param {End} end */
  #blamedLine(end) {
    if (end === "depthLimit") return this.#stack[this.#stack.length >> 1] ?? this.line;
    const isInRecorded =
      end === "workLimit" && this.isRecording && Number(this.#current?.depth) > 1;
    return isInRecorded ? this.#current?.line : this.line;
  }

  /** Emits the variables that have changed. @type {(call: Recorded, evenIfNone: boolean) => void} */
  #report({ number, line, getters, reported }, evenIfNone) {
    /** @type {string[]} */
    const changes = [];
    const { fieldsOf, plain } = this.#values;
    /** @type {(name: string, value: unknown) => void} */
    function compare(name, value) {
      const before = reported.get(name);
      if (before === SKIP || typeof value === "function" || (value === undefined && !before))
        return;
      const now = plain(value);
      reported.set(name, now ?? SKIP);
      if (now !== before) changes.push(`${JSON.stringify(name)}:${now ?? null}`);
    }
    for (const name in getters) {
      let value;
      try {
        if (reported.get(name) !== SKIP) value = getters[name]();
      } catch {
        reported.set(name, SKIP);
      }
      const fields = fieldsOf(value);
      for (const key of fields) compare(wellFormed(`${name}.${key}`), value[key]);
      if (name !== "this" && fields.length === 0) compare(name, value);
    }
    if (evenIfNone || changes.length > 0) this.#emit(`{"at":[${number},${line},{${changes}}]}`);
  }

  /** @param {string} event In JSON. */
  #emit(event) {
    this.#waiting += this.#waiting ? `,${event}` : event;
    // Send often at first, so that few events are lost if the program hangs and its worker is
    // killed.
    if (++this.#waitingCount > Math.min(++this.#used.events / 10, 1000)) this.#flush();
  }

  /** An empty list is sent too, to show the page that the run hasn't hung. */
  #flush() {
    if (!this.hasEnded) this.#post({ kind: "events", json: `[${this.#waiting}]` });
    this.#waiting = "";
    this.#waitingCount = 0;
  }
}
