/** Classifies an error: a fault in the program, or a feature that the sandbox lacks. */
import { wellFormed } from "../recorder.js";
import { shown } from "./values.js";

/** Globals that a web page or one of its libraries provides. */
const PAGE_GLOBALS =
  /^(document|\$|jQuery|_|d3|React|Backbone|localStorage|confirm|Image|HTML\w+)$/;
/** Globals of Node, of other runtimes and of test runners that have no stub. */
const RUNTIME_GLOBALS = /^(Buffer|Deno|Bun|readline|readLine|describe|it|test|expect)$/;

/** @type {(error: any, line?: number) => import("built:judge").Ending & { end: import("built:judge").End }} */
export function endingOf(error, line) {
  if (error instanceof SyntaxError && "loc" in error) {
    const { line } = /** @type {any} */ (error.loc);
    return {
      end: "syntaxError",
      line,
      message: wellFormed(error.message.replace(/ \(\d+:\d+\)$/, "")),
    };
  }
  const message = shown(error).slice(0, 300);
  const unknown = error instanceof ReferenceError ? unknownName(error.message) : "";
  if (PAGE_GLOBALS.test(unknown)) return { end: "needsPage", line, message: unknown };
  if (RUNTIME_GLOBALS.test(unknown)) return { end: "needsModule", line, message: unknown };
  if (error?.name === "AssertionError") return { end: "failedTest", line, message };
  if (/call stack|too much recursion/i.test(message)) return { end: "depthLimit", line };
  if (/invalid string length|out of memory|allocation/i.test(message))
    return { end: "memoryLimit", line };
  return { end: "error", line, message: wellFormed(message) };
}

/** Engines word it in two ways. @param {string} message */
function unknownName(message) {
  const [, before, after] = /^(\S+) is not defined|find variable: (\S+)/.exec(message) ?? [];
  return before ?? after ?? "";
}
