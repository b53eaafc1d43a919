/** What a running program has around it: its input, its output, a clock and random numbers. */
import { diagnostic, excerpt, Halt } from "./halt.js";

/** @import { End, Job } from "built:judge" */
/** @import { Recorder } from "../recorder.js" */
/** @import { Node } from "./syntax.js" */

/** A program that asks again and again, as a menu does, is ended after this many answers. */
const MAX_READS = 10;
/** A line that asks again after this much work has had its search, and wants the next size. */
const WORK_OF_A_SEARCH = 100;
const WORK_OF_PARSING = 10;
/** One array or string may have this many items. */
const MAX_ITEMS = 10e6;
/** Making or copying this many items is as much work as a statement. This bounds the memory too. */
const ITEMS_PER_WORK = 4;
const START_TIME_MS = 1_700_000_000_000;
const NANOSECONDS_PER_WORK = 10;

class Machine {
  /** The rest of the line of input that is being read, with its line end. */
  line = "";
  /**
   * The state of libraries, such as a stream's settings. It starts empty in each run.
   * @type {Record<string, any>}
   */
  state = {};
  #isAtLineStart = true;
  #lastRead = { line: 0, work: 0 };
  #seed = 1;

  /** @param {Recorder} recorder @param {Job} job */
  constructor(recorder, job) {
    this.recorder = recorder;
    this.job = job;
  }

  /** @param {string} text */
  print(text) {
    if (!text) return;
    this.#isAtLineStart = text.endsWith("\n");
    this.recorder.print(text);
  }

  /** Every line of input is the board's size. */
  nextLine() {
    const { facts, line, work } = this.recorder;
    const isNextRound =
      this.#lastRead.line === line && work > this.#lastRead.work + WORK_OF_A_SEARCH;
    if (++facts.reads > MAX_READS || isNextRound) throw new Halt("finished");
    this.#lastRead = { line, work };
    // On a terminal, the answer's Enter ends the question's line.
    if (!this.#isAtLineStart) this.print("\n");
    this.line = `${this.job.size}\n`;
  }

  /** Takes what a pattern matches at the start of the input. @param {RegExp} pattern */
  read(pattern) {
    if (!this.line) this.nextLine();
    const text = pattern.exec(this.line)?.[0] ?? "";
    this.line = this.line.slice(text.length);
    return text;
  }

  readWord() {
    if (!this.line.trim()) this.nextLine();
    return this.read(/^\S+/);
  }

  readLine() {
    return this.read(/^.*\n/).slice(0, -1);
  }

  /** Whether it has only just read its input, so that an error may come from that input's form. */
  get hasJustRead() {
    return (
      this.recorder.facts.reads > 0 && this.recorder.work < this.#lastRead.work + WORK_OF_PARSING
    );
  }

  /** Stands for a read whose result is thrown away. That only waits for Enter, and asks nothing. */
  pause() {
    this.line = this.line.slice(1);
  }

  /** The program's arguments, without its name. */
  arguments() {
    return this.job.withoutArguments ? [] : [`${this.job.size}`];
  }

  /** Time goes by the work that is done, so that it is the same on every machine. */
  nanoseconds() {
    return BigInt(START_TIME_MS) * 1_000_000n + BigInt(this.elapsedNanoseconds());
  }

  elapsedNanoseconds() {
    return Math.floor(this.recorder.work) * NANOSECONDS_PER_WORK;
  }

  /** From 0 up to 1: the "minimal standard" generator of Park and Miller. */
  random() {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed / 2_147_483_647;
  }

  /** Counts the work of making, copying or scanning so many items. @param {number} items */
  spend(items) {
    if (items > MAX_ITEMS) throw new Halt("memoryLimit", { line: this.recorder.line });
    this.recorder.charge(1 + items / ITEMS_PER_WORK);
    return items;
  }
}

/** A worker makes one run at a time. @type {Machine} */
export let machine;

/** @type {(recorder: Recorder, job: Job) => void} */
export function resetMachine(recorder, job) {
  machine = new Machine(recorder, job);
}

/** Whether an array of this constant size is too large to be made here. @param {number} items */
export const isTooLarge = (items) => items > MAX_ITEMS;

/**
 * Ends the run at something that the language leaves undefined, such as a read out of bounds.
 * @type {(key: string, values?: import("./halt.js").Values, node?: Node, end?: End) => never}
 */
export function fault(key, values = {}, node = undefined, end = "error") {
  const line = node?.line || machine.recorder.line;
  throw new Halt(end, { line, diagnostic: diagnostic(key, { text: node?.text ?? "", ...values }) });
}

/**
 * Ends the run where the interpreter can't be sure to do what the real thing does.
 * `text` is code and not words, since a verdict in any language quotes it.
 * @type {(text: string) => never}
 */
export function giveUp(text) {
  throw new Halt("unsupported", { line: machine.recorder.line, message: excerpt(text) });
}
