import type { Extension } from "@codemirror/state";
import type { OpenRunner } from "../sandbox/protocol.js";

/** A language that Check knows. Each has a folder here, and a line in index.js. */
export interface Language {
  id: string;
  /** Undefined for the one that stands for all others. */
  name?: string;
  /** The endings of its files' names. */
  extensions: string[];
  /** Lines that only its programs have, once comments and long strings are taken out. */
  signs: RegExp[];
  /** A language that it looks like, whose signs count for it too if it has one of its own. */
  resembles?: string;
  editorMode?: Extension;
  /** The line that makes a program write a log. check/judge/src/log.rs reads it. */
  logLine: string;
  /** Only for a language that runs here. */
  openRunner?: OpenRunner;
}
