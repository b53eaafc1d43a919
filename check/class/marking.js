/** The marking of one class. It needs no page, so it goes on while another screen is shown. */

/** @import { Settings } from "../view/settings.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { MarkedRow, Order, Row } from "./rows.js" */

/**
 * Rejects if the task is wrong. The function that it gives marks one row, and never rejects.
 * @typedef {(task: Settings) => Promise<(row: Row, signal: AbortSignal) => Promise<Outcome>>} OpenMarker
 */

export class Marking {
  /** Empty until the files have been listed. @type {Row[]} */
  rows = [];
  /** @type {Settings} */
  task = {};
  isRunning = false;
  /** The row that is being checked. @type {Row | undefined} */
  current;
  /** What stopped the marking as a whole. @type {unknown} */
  error;
  /** How the teacher has arranged the table. @type {{ order: Order, group?: string }} */
  arrangement = { order: { column: "file", isDescending: false } };

  /** By task, so that a slip in the task's fields loses nothing. @type {Map<string, Map<Row, Outcome>>} */
  #outcomes = new Map();
  /** @type {Set<() => void>} */
  #subscribers = new Set();
  #controller = new AbortController();
  #listRows;
  #openMarker;

  /** @param {() => Promise<Row[]>} listRows @param {OpenMarker} openMarker */
  constructor(listRows, openMarker) {
    this.#listRows = listRows;
    this.#openMarker = openMarker;
  }

  /** Returns a function that ends the subscription. @param {() => void} subscriber */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** @returns {MarkedRow[]} */
  markedRows() {
    const outcomes = this.#outcomesForTask();
    return this.rows.map((row) => ({ row, outcome: row.skipped ?? outcomes.get(row) }));
  }

  /** @param {Partial<Marking["arrangement"]>} changes */
  arrange(changes) {
    this.#change({ arrangement: { ...this.arrangement, ...changes } });
  }

  /** Marks the rows that have no verdict yet for a task. They take turns, so that none slows another. */
  async start(task = this.task) {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#change({ task, isRunning: true, current: undefined, error: undefined });
    const outcomes = this.#outcomesForTask();
    for (const [row, { group }] of outcomes) if (group === "failed") outcomes.delete(row);
    try {
      const rows = this.rows.length > 0 ? this.rows : await this.#listRows();
      signal.throwIfAborted();
      this.#change({ rows });
      const mark = await this.#openMarker(task);
      signal.throwIfAborted();
      for (const row of rows.filter((it) => !it.skipped && !outcomes.has(it))) {
        this.#change({ current: row });
        const outcome = await mark(row, signal);
        signal.throwIfAborted();
        outcomes.set(row, outcome);
      }
      this.#change({ isRunning: false, current: undefined });
    } catch (error) {
      if (!signal.aborted) this.#change({ isRunning: false, current: undefined, error });
    }
  }

  cancel() {
    this.#controller.abort();
    this.#change({ isRunning: false, current: undefined });
  }

  #outcomesForTask() {
    const key = JSON.stringify(this.task);
    const outcomes = this.#outcomes.get(key) ?? new Map();
    this.#outcomes.set(key, outcomes);
    return /** @type {Map<Row, Outcome>} */ (outcomes);
  }

  /** @param {Partial<Marking>} changes */
  #change(changes) {
    Object.assign(this, changes);
    for (const subscriber of this.#subscribers) subscriber();
  }
}
