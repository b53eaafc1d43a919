/**
 * Marks stand for the elements inside a paragraph, so that a translator needs no HTML.
 * `<1>these words</1>` go in its first element, and `<2/>` is its second, which is left as it is.
 */

/** @typedef {{ number: number, words?: string }} Mark */

const MARK = /<(\d+)>([^<]+)<\/\1>|<(\d+)\/>/g;
const HALF_MARK = /<\/?\d+>/g;

/** A wording's plain texts and marks, in order. @type {(wording: string) => (string | Mark)[]} */
export function piecesOf(wording) {
  const pieces = [];
  let end = 0;
  for (const match of wording.matchAll(MARK)) {
    const [whole, number, words, emptyNumber] = match;
    pieces.push(wording.slice(end, match.index), { number: Number(number ?? emptyNumber), words });
    end = match.index + whole.length;
  }
  return [...pieces, wording.slice(end)];
}

/** Such as `<1>…</1>` and `<2/>`, and any half of a mark as it is written. @param {string} wording */
const marksIn = (wording) =>
  piecesOf(wording).flatMap((piece) => {
    if (typeof piece === "string") return piece.match(HALF_MARK) ?? [];
    return piece.words ? `<${piece.number}>…</${piece.number}>` : `<${piece.number}/>`;
  });

/**
 * A translation must have each mark of the English once, in any order, much as with placeholders.
 * @type {(wording: string, english: string) => { kind: "lostPlaceholder" | "unknownPlaceholder", name: string } | undefined}
 */
export function markMistake(wording, english) {
  const spare = marksIn(wording);
  for (const name of marksIn(english)) {
    if (!spare.includes(name)) return { kind: "lostPlaceholder", name };
    spare.splice(spare.indexOf(name), 1);
  }
  return spare.length > 0 ? { kind: "unknownPlaceholder", name: spare[0] } : undefined;
}
