/** The boards in a program's output. */
import { readOutput } from "built:reader";
import { inReader, loadReader } from "./reader.js";
import * as validate from "./validate.js";

/** Enough for the reader to see that a text is over its limit, without copying all of it. */
const LONGEST_SENT = 2 ** 20 + 1;

/** @type {typeof import("../../types/index.js").checkOutput} */
export async function checkOutput(text, options = {}) {
  validate.string("text", text);
  const { n } = validate.object("options", options);
  if (n !== undefined) validate.size(n);
  await loadReader();
  return inReader(() => readOutput(text.slice(0, LONGEST_SENT), n));
}
