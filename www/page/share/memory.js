/** What Share remembers while its dialog is closed, until the page is reloaded. */
import { dequal } from "dequal/lite";
import { useState } from "preact/hooks";
import { NAMES, settingsOf } from "../../element/attributes.js";
import { fragment, omit } from "../address.js";
import { searchKey } from "../board.jsx";
import { addressNames } from "../state.js";
import { DEFAULT_BASE } from "./base-address.js";
import { EMPTY_DRAFT, forChangedBoard } from "./draft.js";
import { isLanguageWanted } from "./language.js";
import { t } from "./text.js";

/** @import { Values } from "../../element/attributes.js" */
/** @import { Draft } from "./draft.js" */

/** By place, such as a view or a slide: the last draft there. @type {Map<string, { board: Values, draft: Draft }>} */
const drafts = new Map();
/** A drawing is for one size of board, so each place has one for each size. @type {Map<string, Draft["drawing"]>} */
const drawings = new Map();
let lastBase = DEFAULT_BASE;
/** Whether each keeps the language on screen, if the author has said. @type {{ iframe?: boolean, link?: boolean }} */
let lastFixed = {};

/** The draft for the board on screen, and its setter. @type {(board: Values) => [Draft, (draft: Draft) => void]} */
export function useDraft(board) {
  const place = fragment(omit(addressNames(), NAMES));
  const drawingKey = `${place} ${settingsOf(board).n}`;

  const [draft, setDraft] = useState(() => {
    const last = drafts.get(place);
    if (!last) return EMPTY_DRAFT;
    if (dequal(last.board, board)) return last.draft;
    const drawing = drawings.get(drawingKey) ?? {};
    return forChangedBoard({ ...last.draft, drawing }, searchKey(last.board) === searchKey(board));
  });
  drafts.set(place, { board, draft });
  drawings.set(drawingKey, draft.drawing);
  return [draft, setDraft];
}

/** The base address as it is typed, and its setter. @type {() => [string, (base: string) => void]} */
export function useBaseText() {
  const [base, setBase] = useState(lastBase);
  lastBase = base;
  return [base, setBase];
}

/**
 * The `lang` of the iframe and of the link, which is undefined for the reader's own, and its setter.
 * @returns {[{ iframe?: string, link?: string }, (kind: "iframe" | "link", isFixed: boolean) => void]}
 */
export function useLanguages() {
  const [fixed, setFixed] = useState(lastFixed);
  lastFixed = fixed;
  // An iframe is a figure in a text, so it keeps to that text's language even if that is English.
  const { iframe = true, link = isLanguageWanted() } = fixed;
  return [
    { iframe: iframe ? t.tag : undefined, link: link ? t.tag : undefined },
    (kind, isFixed) => setFixed({ ...fixed, [kind]: isFixed }),
  ];
}
