/** The element's style sheet, and whether its host calls for the light colours or the dark. */
import styles from "built:styles";

// This query always matches, and Dark Reader leaves alone what starts with "print". It would turn
// squares and queens both light; the `color-scheme` that it sets darkens the figure properly.
const CSS = `@media print,not print{${styles}}`;

/** One for each document, which can use no other's. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** @param {ShadowRoot} root */
export function addStyles(root) {
  const home = root.ownerDocument;
  if (!home.defaultView) return;
  try {
    // Unlike a <style>, a constructed sheet passes a strict Content Security Policy.
    const sheet = sheets.get(home) ?? new home.defaultView.CSSStyleSheet();
    if (!sheets.has(home)) sheet.replaceSync(CSS);
    sheets.set(home, sheet);
    root.adoptedStyleSheets = [sheet];
  } catch {
    root.append(Object.assign(home.createElement("style"), { textContent: CSS }));
  }
}

/** From -0.5 for black to 0.5 for white; 0 where it is see-through. @param {string} colour */
function tone(colour) {
  const [a, b, c, alpha = 1] = colour.match(/-?\b\d[\d.]*/g)?.map(Number) ?? [0, 0, 0, 0];
  const mixed = (0.3 * a + 0.59 * b + 0.11 * c) / (colour.startsWith("rgb") ? 255 : 1);
  const lightness = colour.startsWith("ok") ? a : colour.startsWith("l") ? a / 100 : mixed;
  return alpha < 0.5 ? 0 : lightness - 0.5;
}

/**
 * Colours that the author set decide, since the rest must be legible with them. Then comes the
 * host's `color-scheme`, and last the reader's.
 * @param {Element} probe The node of that class: see styles/palette.css.
 */
export function prefersDark(probe) {
  const style = getComputedStyle(probe);
  const [ground, ink] = [tone(style.backgroundColor), tone(style.borderTopColor)];
  if (Math.abs(ground) > 0.15) return ground < 0;
  if (Math.abs(ink) > 0.35) return ink > 0;
  // The host shows through, and its text suits it.
  if (!ground && style.getPropertyValue("--nqueens-background")) return tone(style.color) > 0;
  const meta = probe.ownerDocument
    .querySelector("meta[name=color-scheme]")
    ?.getAttribute("content");
  const declared = (style.colorScheme === "normal" && meta) || style.colorScheme;
  const [light, dark] = [declared.includes("light"), declared.includes("dark")];
  return light === dark ? matchMedia("(prefers-color-scheme: dark)").matches : dark;
}
