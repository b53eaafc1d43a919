import { readOutput } from "built:bindings";
import { say } from "../i18n/translator.js";
import * as check from "./validate.js";
import { inWasm, refusal } from "./errors.js";
import { init } from "./wasm.js";

/** @import * as Public from "../../types/index.js" */

/** Enough for the reader to see that a text is over its limit, without copying all of it. */
const LONGEST_SENT = 2 ** 20 + 1;

/** @type {typeof Public.checkOutput} */
export async function checkOutput(text, options = {}) {
  if (typeof text !== "string") throw refusal("text", say("aString"), text);
  const size = check.object("options", options).n;
  if (size !== undefined) check.size(size);
  await init();
  return inWasm(() => readOutput(text.slice(0, LONGEST_SENT), size));
}
