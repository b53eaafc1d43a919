/** Loads a language's interpreter when it is first needed. This file alone runs in the page. */
import { gunzip } from "../../../www/engine/gunzip.js";
import { keptWorker } from "../../sandbox/runners.js";

/** @typedef {Promise<{ default: string }>} Module */

/**
 * A translated program can't reach JavaScript's globals, so one worker can make every run.
 * @param {() => [worker: Module, grammar: Module]} load
 */
export const interpreterRunner = (load) =>
  keptWorker(async (_, progress) => {
    progress({ stage: "loading" });
    const modules = await Promise.all([import("built:tree-sitter-wasm"), ...load()]);
    const [runtime, code, grammar] = modules.map((module) => module.default);
    return { code, files: await Promise.all([runtime, grammar].map(gunzip)) };
  });
