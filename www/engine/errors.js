/** Errors, worded from the catalogue. */
import { attackingPins } from "../i18n/names.js";
import { aBoard, say } from "../i18n/translator.js";

/** @import { Key } from "../i18n/translator.js" */

/** @param {unknown} value */
function shown(value) {
  if (typeof value === "string") {
    return value.trim() ? `"${value.slice(0, 40)}${value.length > 40 ? "…" : ""}"` : say("blank");
  }
  if (Array.isArray(value)) return say("anArray");
  if (typeof value === "bigint") return say("aBigInt");
  return Object(value) === value ? say("anObject") : String(value);
}

/**
 * A RangeError for a value of the right `type`, otherwise a TypeError.
 * @type {(name: string, allowed: string, value: unknown, type?: string) => Error}
 */
export function refusal(name, allowed, value, type) {
  const actual = typeof value;
  const Kind = actual === type ? RangeError : TypeError;
  return new Kind(say("refusal", { name, allowed, given: shown(value) }));
}

/**
 * Calls the wasm, which refuses with a `kind` and its fields. That becomes the `cause` of a RangeError.
 * @type {<T>(call: () => T, name?: string) => T} The `name` is that of the argument, for the message.
 */
export function inWasm(call, name = "pins") {
  try {
    return call();
  } catch (/** @type {any} */ thrown) {
    // The allocator's way to fail is a trap.
    const cause = thrown instanceof WebAssembly.RuntimeError ? { kind: "memory" } : thrown;
    if (!cause?.kind) throw thrown;
    const message = cause.threat
      ? attackingPins(cause, cause.threat, "zero")
      : (cause.message ??
        say(cause.kind, {
          ...cause,
          name,
          board: aBoard(cause.n),
          word: cause.kind === "startLine" ? say(cause.word) : cause.word,
        }));
    throw new RangeError(message, { cause });
  }
}

export const abortError = (/** @type {Key} */ why) => new DOMException(say(why), "AbortError");

/** An error that all elements share, and that each words in its own language. @type {(key: Key, options?: ErrorOptions) => Error} */
export const sharedError = (key, options) => Object.assign(new Error(say(key), options), { key });

export const messageOf = (/** @type {any} */ error) =>
  error?.key ? say(error.key) : error instanceof Error ? error.message : String(error);
