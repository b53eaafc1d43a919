// A made-up language, longer than any real one and with no plain letter in it. Whatever is still in
// plain letters under it is hard-coded, and whatever fits under it fits in a translation.
import { readLanguage } from "../../tools/languages.js";
import { languageScript, lessonIdOf, stringsOf } from "../../www/i18n/folder.js";
import { expect, loaded } from "./fixtures.js";

/** Greek, so that the words which the browser adds to lists and times have no plain letters either. */
export const PSEUDO = "el";
const ACCENTED = "áƀçďéƒğĥíĵķĺɱñóþǫŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞǪŔŠŤÚṼŴẊÝŽ";
const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Every second vowel is tripled, which makes a text about a third longer. Code, placeholders and tags stay. */
function lengthen(text) {
  let vowels = 0;
  return text.replace(/`[^`]*`|{\w+}|<[^>]+>|[a-z]/gi, (match) => {
    if (match.length > 1) return match;
    const isTripled = /[aeiou]/i.test(match) && vowels++ % 2 === 0;
    return ACCENTED[PLAIN.indexOf(match)].repeat(isTripled ? 3 : 1);
  });
}

const lengthenAll = (json) =>
  JSON.parse(JSON.stringify(json), (_, it) => (typeof it === "string" ? lengthen(it) : it));

function lengthenLesson(lesson) {
  const slides = lesson.slides.map(({ text, table, ...slide }) => ({
    ...slide,
    ...lengthenAll({ text, table }),
  }));
  return { ...lesson, title: lengthen(lesson.title), slides };
}

/** Adds the language to every page that is opened from now on. Open them with `lang=${PSEUDO}`. */
export function addPseudoLanguage(page) {
  const files = Object.entries(readLanguage("en")).map(([path, text]) => {
    const change = lessonIdOf(path) ? lengthenLesson : lengthenAll;
    return [path, JSON.stringify(change(JSON.parse(text)))];
  });
  return page.addInitScript(languageScript(PSEUDO, stringsOf(Object.fromEntries(files))));
}

/** Runs in the page. Gives the words in plain letters, the texts that are cut off, and sideways scrolling. */
function findFaults() {
  const NOT_WORDS = "script, style, code, pre, kbd, textarea, .cm-content, [translate=no]";
  const NAMES =
    /\b(Python|JavaScript|TypeScript|Java|LeetCode|Rust|HTML|JSON|[A-Z]{3}|\S+\.\w{1,4})\b/g;
  const faults = new Set();
  const notePlainWords = (text) => {
    if (/[a-z]{3}/i.test(text?.replace(NAMES, "") ?? "")) faults.add(`hard-coded: ${text.trim()}`);
  };
  const isCutOff = (element) => {
    const { overflowX, overflowY } = getComputedStyle(element);
    // A box of one pixel is there only for screen readers.
    if (element.clientWidth <= 1 || element.matches("input, select")) return false;
    const isTooWide = element.scrollWidth > element.clientWidth + 1;
    const isTooTall = element.scrollHeight > element.clientHeight + 1;
    if (isTooWide && element.matches("button")) return true;
    return (
      (isTooWide && /hidden|clip/.test(overflowX)) || (isTooTall && /hidden|clip/.test(overflowY))
    );
  };
  function visit(element) {
    const isShown = element.checkVisibility() || getComputedStyle(element).display === "contents";
    if (element.matches(NOT_WORDS) || !(isShown || element.matches("option, optgroup, title")))
      return;
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"]) {
      notePlainWords(element.getAttribute(name));
    }
    // An element with a shadow root shows none of its own text.
    const texts = element.shadowRoot
      ? []
      : [...element.childNodes].filter((it) => it.nodeType === 3);
    for (const { data } of texts) notePlainWords(data);
    const hasWords = texts.some(({ data }) => data.trim()) || element.matches("button");
    if (hasWords && isCutOff(element)) faults.add(`cut off: ${element.textContent}`);
    for (const child of [...(element.shadowRoot?.children ?? []), ...element.children])
      visit(child);
  }
  notePlainWords(document.title);
  visit(document.body);
  for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open]")]) {
    if (box.scrollWidth > box.clientWidth + 1)
      faults.add(`scrolls sideways: ${box.id || "the page"}`);
  }
  return [...faults];
}

/** For a real language, whose words may be in plain letters. */
export async function expectWhole(page) {
  await loaded(page);
  const faults = async () =>
    (await page.evaluate(findFaults)).filter((fault) => !fault.startsWith("hard-coded"));
  await expect.poll(faults).toEqual([]);
}

/** Looks at what is on screen, on a phone and then on a laptop. */
export async function expectTranslatedAndWhole(page) {
  await loaded(page);
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
  for (const size of [
    { width: 360, height: 740 },
    { width: 1280, height: 720 },
  ]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(findFaults), `at ${size.width} px`).toEqual([]);
  }
}
