/** Turns TypeScript into JavaScript with the same line numbers. Types are removed, not checked. */
import { transform } from "sucrase";

/** @import { Ending } from "built:judge" */

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/**
 * Sucrase drops a namespace with all that is in it, and leaves a decorator or an `accessor` for the
 * JavaScript parser to refuse. Either would look like a fault in the program.
 */
const UNSUPPORTED =
  /^[ \t]*(?:export )?(?:((?:namespace|module) [\w.]+)\s*\{|(@\w+)|(?:\w+ )*(accessor) #?\w)/m;
const PARAMETER_PROPERTY = /\bconstructor\s*\([^{]*\b(public|protected|private|readonly)\s/;

/** The JavaScript, or the ending of a run that can't start. @type {(source: string) => string | Ending} */
export function stripTypes(source) {
  const code = source.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ""));
  const unsupported = UNSUPPORTED.exec(code);
  if (unsupported) {
    const line = code.slice(0, unsupported.index).split("\n").length;
    return { end: "unsupported", line, message: unsupported.slice(1).find(Boolean) };
  }
  try {
    return transform(source, {
      transforms: ["typescript"],
      // A field's first value may use a parameter property. JavaScript's own fields are set too
      // early for that, so there the transforms move them into the constructor.
      disableESTransforms: !PARAMETER_PROPERTY.test(code),
    }).code;
  } catch (/** @type {any} */ error) {
    // An error that has no place is about the end of the text.
    const line = error.loc?.line ?? source.trimEnd().split("\n").length;
    return { end: "syntaxError", line, message: error.message.replace(/ \(\d+:\d+\)$/, "") };
  }
}
