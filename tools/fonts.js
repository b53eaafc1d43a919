/** The page's and the essay's two fonts. The embed uses the system's. */
import { readFileSync } from "node:fs";

/** Their Latin letters, by path in dist/. Other scripts come from the reader's system. */
export const FONT_SOURCES = {
  "fonts/inter.woff2":
    "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  "fonts/fraunces.woff2":
    "node_modules/@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2",
};

/** @returns {Record<string, Buffer>} */
export const fontFiles = () =>
  Object.fromEntries(
    Object.entries(FONT_SOURCES).map(([name, path]) => [name, readFileSync(path)]),
  );

/** The page's styles with the fonts inside them, for the page as one file. @param {string} css */
export const withFontsInside = (css) =>
  Object.entries(fontFiles()).reduce(
    (text, [name, bytes]) =>
      text.replace(name, `data:font/woff2;base64,${bytes.toString("base64")}`),
    css,
  );
