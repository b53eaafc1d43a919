/**
 * Puts the essay in its reader's language. The English is in the markup, where `data-words` gives
 * each text's key in lang/en/essay.json. The boards follow `<html lang>` by themselves.
 *
 * The build bundles this file, and its exports become the global `essayLanguage`.
 */
import BUILT_IN_TAGS from "built:languages";
import ESSAY from "../lang/en/essay.json" with { type: "json" };
import {
  chooseTag,
  languageName,
  readTag,
  storeChoice,
  storedChoice,
  suits,
} from "../www/i18n/choice.js";
import { addLanguage, DEFAULT_LANGUAGE, languageFor, loadedTags } from "../www/i18n/languages.js";
import { markMistake, piecesOf } from "../www/i18n/marks.js";
import { createTranslator } from "../www/i18n/translator.js";

/** @typedef {keyof typeof ESSAY} Key */

const root = document.documentElement;
const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const markupIsRead = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

const language = { ...DEFAULT_LANGUAGE };
const t = createTranslator(language, ESSAY);
const english = createTranslator(DEFAULT_LANGUAGE, ESSAY);

/** The elements inside each text, in their English order, which is what marks count by. @type {Map<Element, Element[]>} */
const markedElements = new Map();

/** The elements inside it are kept, with their listeners, and only their words change. @param {HTMLElement} element */
function reword(element) {
  const key = /** @type {Key} */ (element.dataset.words);
  const { wordsFor: attribute, count } = element.dataset;
  const values = { count: Number(count) };
  const [own, original] = [t(key, values), english(key, values)];
  const wording = markMistake(own, original) ? original : own;
  if (attribute) return element.setAttribute(attribute, wording);

  const inner = markedElements.get(element) ?? [...element.children];
  markedElements.set(element, inner);
  const nodes = piecesOf(wording).map((piece) => {
    if (typeof piece === "string") return piece;
    const marked = inner[piece.number - 1];
    if (piece.words) marked.textContent = piece.words;
    return marked;
  });
  element.replaceChildren(...nodes);
}

/** Gives an element a text that isn't in the markup. @type {(element: HTMLElement, key: Key, count?: number) => void} */
export function say(element, key, count = 0) {
  Object.assign(element.dataset, { words: key, count });
  reword(element);
}

/** This script has its own copy of languages.js, so each language file must reach both it and the boards'. */
function receiveLanguages() {
  nqueensLanguages.forEach(addLanguage);
  const giveToBoards = nqueensLanguages.push;
  nqueensLanguages.push = (...files) => {
    files.forEach(addLanguage);
    return giveToBoards(...files);
  };
}

/** @param {string} tag */
const hasEssay = (tag) => Object.keys(languageFor(tag).strings).some((key) => key in ESSAY);
const offeredTags = () => [...new Set([...BUILT_IN_TAGS, ...loadedTags().filter(hasEssay)])];

/** @type {Set<string>} */
const loadedFiles = new Set();

/** @param {string} file */
async function loadOnce(file) {
  if (loadedFiles.has(file)) return;
  await new Promise((onload, onerror) => {
    // The build gives the versions. A file of another release refuses to run, and says so.
    const src = new URL(`${file}?v=${nqueensVersions?.[file]}`, folder);
    const script = Object.assign(document.createElement("script"), { src, onload, onerror });
    script.addEventListener("otherrelease", onerror);
    document.head.append(script);
  });
  loadedFiles.add(file);
}

/** Resolves to whether the essay's words and its boards' have arrived. @param {string} tag */
function load(tag) {
  const tags = BUILT_IN_TAGS.filter((each) => suits(each, tag));
  const files = tags.map((each) => `parts/lang-${each}-essay.js`);
  return Promise.all(files.map(loadOnce)).then(
    () => true,
    () => false,
  );
}

const linksTag = () =>
  readTag(new URLSearchParams(location.hash.slice(1)).get("lang")) ??
  readTag(new URLSearchParams(location.search).get("lang"));
const wantedTag = () => chooseTag([linksTag(), storedChoice()], offeredTags());

/** Links to the visualizer pass on the language that this page's own link asks for. */
function updateLinks() {
  const tag = linksTag();
  for (const link of [...document.links].filter((it) => it.pathname.endsWith("/index.html"))) {
    const names = new URLSearchParams(link.hash.slice(1));
    if (tag) names.set("lang", tag);
    else names.delete("lang");
    link.hash = `${names}`;
  }
}

function updateChooser() {
  const chooser = byId("language");
  const options = [...new Set(["en", ...offeredTags()])].map((tag) => {
    const option = new Option(languageName(tag), tag, false, suits(tag, language.tag));
    return Object.assign(option, { lang: tag, translate: false });
  });
  chooser.replaceChildren(...options);
  chooser.hidden = false;
  chooser.onchange = () => {
    storeChoice(chooser.value);
    // The address holds it too, since pages on disk may not share their storage.
    history.replaceState(null, "", `#lang=${chooser.value}`);
    followReader();
  };
}

/** @param {string} tag */
function show(tag) {
  Object.assign(language, languageFor(tag));
  // Only a translator can say who made a translation, so the English never stands in for that.
  byId("language-note").textContent = language.strings["essay.credit"] ? t("essay.credit") : "";
  if (root.lang === language.tag) return;
  root.lang = language.tag;
  for (const element of document.querySelectorAll("[data-words]")) {
    reword(/** @type {HTMLElement} */ (element));
  }
}

async function followReader() {
  const tag = wantedTag();
  const [hasLoaded] = await Promise.all([load(tag), markupIsRead]);
  // The reader may have chosen again meanwhile, or a later script may have added a language.
  if (tag !== wantedTag()) return followReader();
  if (hasLoaded) show(tag);
  else byId("language-note").textContent = t("essay.notLoaded");
  updateChooser();
  updateLinks();
  root.classList.remove("awaits-words");
}

receiveLanguages();
root.classList.toggle("awaits-words", wantedTag() !== "en");
followReader();
addEventListener("hashchange", followReader);
