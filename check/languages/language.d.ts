import type { Extension } from "@codemirror/state";
import type { OpenRunner } from "../sandbox/protocol.js";

/** A language that Check knows. Each has a folder here, and a line in index.js. */
export interface Language {
  id: string;
  /** Undefined for the one that stands for all others. */
  name?: string;
  /** The endings of its files' names. */
  extensions: string[];
  /** The name that a program's file must have, in a language that has such a rule. */
  fileNameOf?: (source: string) => string;
  /** Patterns for lines that are typical of it. Comments and long strings are removed first. */
  signs: RegExp[];
  /** The id of a similar language, whose `signs` count too once one of its own has matched. */
  resembles?: string;
  /** The id of the language to try if a text was only guessed to be in this one, and doesn't compile. */
  secondGuess?: string;
  /** Gives what highlights and indents it. */
  loadEditorMode?: () => Promise<Extension>;
  /** The line that makes a program write a log. check/judge/src/log.rs reads it. */
  logLine: string;
  /** Only for a language that runs here. */
  openRunner?: OpenRunner;
}
