/**
 * Slips of the language, which the judge can't tell from a function's answers: they show in its
 * text. A slip is only ever mentioned once the stage has failed, so it never decides a verdict.
 */
import { withoutProse } from "./code.js";
import { IDIOMS } from "./stages.js";

/** @import { Finding } from "built:judge" */
/** @import { LanguageId } from "./stages.js" */

/**
 * `key` names a sentence, and `idiom` is the code that it recommends. A slip that `isCause` is on
 * the line of an error, and explains that error.
 * @typedef {{ key: string, line?: number, idiom?: string, isCause: boolean }} Slip
 */

const ASSIGNS = /\b(if|while)\s*\(([^();]*(\|\||&&))?\s*[\w[\]]+\s*=[^=>]/;
const SWAPS = /is_?safe\(queens, *col, *row\)/i;
const NO_CALL = /\bqueens\.pop\s*;?\s*$/;

/** Each is looked for in every line. @type {Record<string, Partial<Record<LanguageId, RegExp>>>} */
const SLIPS = {
  assigns: { javascript: ASSIGNS, java: ASSIGNS, cpp: ASSIGNS },
  swaps: { python: SWAPS, javascript: SWAPS, java: SWAPS, cpp: SWAPS },
  removesByPosition: { python: /\bqueens\.pop\(col\)/, java: /\bqueens\.remove\(col\)/ },
  noCall: { python: NO_CALL, javascript: NO_CALL },
  forIn: { javascript: /\bfor\s*\([\w\s]+\bin\s+(safeColumns|columns)\b/ },
  noSize: { javascript: /\b(queens|columns)\.size\b/ },
  copiesBoards: { cpp: /\bvoid\b.*vector<vector<string>>\s*\w+\s*[,)]/ },
};

/** Right if the list is long enough, so this is a slip only on the line of an error. */
const STORES_QUEEN = /\bqueens(\[[^=]*\]\s*=[^=]|\.set\()/;

/** What other languages call each of `IDIOMS`. */
const OTHER_NAMES = {
  yes: ["True"],
  no: ["False"],
  abs: ["abs", "Math"],
  length: ["len", "length", "size"],
  choose: ["add", "append", "push", "push_back"],
  undo: ["pop", "pop_back", "remove", "removeLast"],
};
const UNKNOWN_NAME = /(\w+)'? is not (?:defined|a function)|has no attribute '(\w+)'/;

/** The language's own way to write a name that an error says it doesn't have. @type {(finding: Finding, language: LanguageId) => string | undefined} */
function idiomFor({ diagnostic, text }, language) {
  const isUnknown = ["undeclared", "noMember", "noField"].includes(diagnostic?.key ?? "");
  const name = isUnknown
    ? diagnostic?.values.name
    : UNKNOWN_NAME.exec(text ?? "")?.findLast(Boolean);
  const [meaning] = Object.entries(OTHER_NAMES).find(([, all]) => all.includes(`${name}`)) ?? [];
  const idiom = meaning && IDIOMS[language][meaning].replace(/^queens/, "");
  // The right name on the wrong kind of value is another error. A field may only lack its brackets.
  const isWrittenSo = diagnostic?.key !== "noField" && /^\.?(\w+)/.exec(idiom ?? "")?.[1] === name;
  return isWrittenSo ? undefined : idiom;
}

/** `finding` is the error that stopped the run, if one did. @type {(source: string, language: LanguageId, finding?: Finding | null) => Slip | undefined} */
export function slipIn(source, language, finding) {
  const lines = withoutProse(source, language).split("\n");
  for (const [key, patterns] of Object.entries(SLIPS)) {
    const line = lines.findIndex((it) => patterns[language]?.test(it)) + 1;
    if (line) return { key, line, isCause: line === finding?.line };
  }
  if (!finding?.line) return undefined;
  const idiom = idiomFor(finding, language);
  if (idiom) return { key: "otherName", idiom, isCause: true };
  const isPastEnd = /Index|^(empty|outOfBounds)$/.test(
    `${finding.diagnostic?.key ?? finding.text}`,
  );
  const storesQueen = STORES_QUEEN.test(lines[finding.line - 1] ?? "");
  return isPastEnd && storesQueen ? { key: "storesPastEnd", isCause: true } : undefined;
}
