/** The element's style sheet, and whether its host calls for the light colours or the dark. */
import styles from "built:styles";

// This query always matches, and Dark Reader leaves alone what starts with "print". It would turn
// squares and queens both light; the `color-scheme` that it sets darkens the figure properly.
const CSS = `@media print,not print{${styles}}`;

/** One for each document, which can use no other's. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {ShadowRoot} root */
export function addStyles(root) {
  const owner = root.ownerDocument;
  if (!owner.defaultView) return;
  try {
    // Unlike a <style>, a constructed sheet passes a strict Content Security Policy.
    const sheet = sheets.get(owner) ?? new owner.defaultView.CSSStyleSheet();
    if (!sheets.has(owner)) sheet.replaceSync(CSS);
    sheets.set(owner, sheet);
    root.adoptedStyleSheets = [sheet];
  } catch {
    root.append(Object.assign(owner.createElement("style"), { textContent: CSS }));
  }
}

/**
 * A node that takes the colours which reach an element: see ui/styles/palette.css. Whatever changes
 * them starts a transition on it.
 * @param {() => void} onChange
 */
export const createProbe = (onChange) =>
  Object.assign(document.createElement("i"), { className: "probe", ontransitionend: onChange });

/** From -0.5 for black to 0.5 for white; 0 where it is see-through. @param {string} colour */
function lightnessOf(colour) {
  const [a, b, c, alpha = 1] = colour.match(/-?\b\d[\d.]*/g)?.map(Number) ?? [0, 0, 0, 0];
  const mixed = (0.3 * a + 0.59 * b + 0.11 * c) / (colour.startsWith("rgb") ? 255 : 1);
  if (alpha < 0.5) return 0;
  // In oklab() and oklch(), the first number is the lightness out of 1. In lab() and lch(), out of 100.
  if (colour.startsWith("ok")) return a - 0.5;
  if (colour.startsWith("l")) return a / 100 - 0.5;
  return mixed - 0.5;
}

/**
 * Colours that the author set decide, since the rest must be legible with them. Then comes the
 * host's `color-scheme`, and last the reader's.
 * @param {Element} probe The node of that class: see styles/palette.css.
 */
export function prefersDark(probe) {
  const style = getComputedStyle(probe);
  const background = lightnessOf(style.backgroundColor);
  const text = lightnessOf(style.borderTopColor);
  if (Math.abs(background) > 0.15) return background < 0;
  if (Math.abs(text) > 0.35) return text > 0;
  // The host shows through, and its text suits it.
  if (!background && style.getPropertyValue("--nqueens-background"))
    return lightnessOf(style.color) > 0;
  const meta = probe.ownerDocument
    .querySelector("meta[name=color-scheme]")
    ?.getAttribute("content");
  const declared = (style.colorScheme === "normal" && meta) || style.colorScheme;
  const allowsDark = declared.includes("dark");
  const isLeftToReader = declared.includes("light") === allowsDark;
  return isLeftToReader ? matchMedia("(prefers-color-scheme: dark)").matches : allowsDark;
}
