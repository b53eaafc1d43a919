/** Errors are thrown in English. Each keeps its phrase, so that an element can translate it. */
import { attackingPins } from "../i18n/names.js";
import { english, phrase } from "../i18n/translator.js";

/** @import { SolverError } from "built:solver" */
/** @import { Key, Phrase, Translator } from "../i18n/translator.js" */

const LONGEST_QUOTE = 40;

/** @type {WeakMap<object, Phrase>} */
const phrases = new WeakMap();

/** @type {(Kind: ErrorConstructor, message: Phrase, options?: ErrorOptions) => Error} */
export function createError(Kind, message, options) {
  const error = new Kind(message(english), options);
  phrases.set(error, message);
  return error;
}

/** @param {Key} why */
export function abortError(why) {
  const error = new DOMException(english(why), "AbortError");
  phrases.set(error, phrase(why));
  return error;
}

/** @type {(error: unknown, t?: Translator) => string} */
export function messageOf(error, t = english) {
  if (!(error instanceof Error)) return String(error);
  return phrases.get(error)?.(t) ?? error.message;
}

/** The same kind of error, in the language of `t`. @type {(error: unknown, t: Translator) => unknown} */
export function translateError(error, t) {
  const message = messageOf(error, t);
  if (!(error instanceof Error) || message === error.message) return error;
  if (error instanceof DOMException) return new DOMException(message, error.name);
  const Kind = /** @type {ErrorConstructor} */ (error.constructor);
  return new Kind(message, { cause: error.cause });
}

/** @type {(value: unknown) => string | Phrase} */
function describe(value) {
  if (typeof value === "string") {
    if (!value.trim()) return phrase("blank");
    return value.length > LONGEST_QUOTE ? `"${value.slice(0, LONGEST_QUOTE)}…"` : `"${value}"`;
  }
  if (Array.isArray(value)) return phrase("anArray");
  if (typeof value === "bigint") return phrase("aBigInt");
  return Object(value) === value ? phrase("anObject") : String(value);
}

/**
 * "n must be a whole number, not …". It is a RangeError if the value is of the right `type`, and
 * otherwise a TypeError.
 * @type {(name: string | Phrase, allowed: string | Phrase, value: unknown, type?: string) => Error}
 */
export function invalidValue(name, allowed, value, type) {
  const actualType = typeof value;
  const Kind = actualType === type ? RangeError : TypeError;
  return createError(Kind, phrase("refusal", { name, allowed, given: describe(value) }));
}

/** @type {(error: SolverError, argument: string | Phrase) => Phrase} */
export function solverPhrase(error, argument) {
  if ("message" in error) return () => error.message;
  switch (error.kind) {
    case "conflict":
      return (t) => attackingPins(error, error.threat, "zero", t);
    case "offBoard":
      return phrase("offBoard", {
        ...error,
        name: argument,
        board: phrase("board", { count: error.n }),
      });
    case "startLine":
      return phrase("startLine", { ...error, word: phrase(error.word) });
    default:
      return phrase(error.kind, { ...error, name: argument });
  }
}

/**
 * Makes the function through which a wasm module is called. What Rust refuses becomes a
 * RangeError, whose `cause` has the `kind` and its fields.
 * @param {() => string | undefined} takePanic The module's export of that name.
 * @param {(error: any, argument: string | Phrase) => Phrase} [phraseOf] Words the module's errors.
 * @returns {<T>(call: () => T, argument?: string | Phrase) => T} `argument` is named in a message.
 */
export function wasmCaller(takePanic, phraseOf = solverPhrase) {
  return (call, argument = "pins") => {
    try {
      return call();
    } catch (/** @type {any} */ thrown) {
      const isTrap = thrown instanceof WebAssembly.RuntimeError;
      const panic = isTrap && takePanic();
      if (panic) throw createError(Error, phrase("panic", { message: panic }), { cause: thrown });
      // A trap without a panic is the allocator's way to fail.
      const cause = isTrap ? { kind: "memory" } : thrown;
      if (!cause?.kind) throw thrown;
      throw createError(RangeError, phraseOf(cause, argument), { cause });
    }
  };
}
