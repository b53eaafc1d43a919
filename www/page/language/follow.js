/** Keeps the page in the language that its link, its lesson, its reader or the browser asks for. */
import { messageOf } from "../../engine/errors.js";
import { chooseTag, storeChoice, storedChoice } from "../../i18n/choice.js";
import { currentView, state, subscribe, update } from "../state.js";
import { t } from "../text.js";
import { offeredTags, savedLanguages, showLanguage } from "./load.js";

let readersChoice = storedChoice();
/** A class's browsers may not be set to the language that their teacher saved the page in. */
const savedIn = savedLanguages().pop()?.getAttribute("data-language");
/** The wishes that were last acted on, as one text. */
let followedWishes = "";

/** A teacher's lesson may name its language. */
const viewsWish = () => currentView()?.lang?.(state.viewStates[state.view]);
const wishes = () => [state.lang, viewsWish(), readersChoice, savedIn];

async function followWishes() {
  const ownWishes = wishes().join();
  followedWishes = ownWishes;
  try {
    await showLanguage(chooseTag(wishes(), offeredTags()));
    update({ shownLang: t.tag });
  } catch (error) {
    // The reader has asked for another language since.
    if (followedWishes !== ownWishes) return;
    // The first view clears any notice as it opens, so this is tried again after that.
    if (!state.view) followedWishes = "";
    update({ notice: messageOf(error, t), noticeAction: { label: t("page.retry"), run: retry } });
  }
}

function retry() {
  update({ notice: "" });
  followWishes();
}

/** The reader's own choice, which this device remembers. @param {string} tag */
export function chooseLanguage(tag) {
  readersChoice = tag;
  storeChoice(tag);
  // Only the link's language can overrule a lesson's.
  update({ lang: viewsWish() ? tag : undefined });
  return followWishes();
}

/** Resolves when the first screen has its words. @param {string} [lang] The link's. */
export function startLanguage(lang) {
  update({ lang });
  subscribe(() => {
    if (!state.isOpeningAddress && wishes().join() !== followedWishes) followWishes();
  });
  return followWishes();
}
