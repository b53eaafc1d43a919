/** Gives the page the colours of its theme, or of the reader's. */

const system = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} theme */
export function wear(theme) {
  document.documentElement.dataset.scheme =
    theme !== "auto" ? theme : system.matches ? "dark" : "light";
  system.onchange = () => wear(theme);
}
