/** The form of a part's script. The build and the page itself both use this. */

/** A large part comes in this many scripts, so that its loading can show progress. */
export const PIECES = 8;

/**
 * A script that leaves a function where the page will find it. The function makes the part.
 * @type {(name: string, source: string) => string}
 */
export const partScript = (name, source) => `(globalThis.nqueensParts??={})["${name}"]=${source};`;
