/** Breaks a caption into lines, which a canvas doesn't do for itself. */

/** Scripts with no spaces between their words. A line may end after any of their characters. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const OPENING = "（“「";
const CLOSING = "，。、：；！？）”」";
/** What stays on one line: a word or such a character, with its punctuation and the space after it. */
const PIECE = new RegExp(
  String.raw`[${OPENING}]*(?:[^\s${UNSPACED}${OPENING}${CLOSING}]+|\S\p{M}*)[${CLOSING}]*\s*`,
  "gu",
);

/** @type {(text: string, fits: (line: string) => boolean) => string[]} */
export function linesOf(text, fits) {
  const lines = [];
  let line = "";
  for (const [piece] of text.matchAll(PIECE)) {
    if (line && !fits((line + piece).trimEnd())) {
      lines.push(line.trimEnd());
      line = "";
    }
    line += piece;
  }
  return [...lines, line];
}
