/** Gives the page the colours of its theme, or of the reader's system. */

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} theme */
export function applyTheme(theme) {
  const systemScheme = systemIsDark.matches ? "dark" : "light";
  document.documentElement.dataset.scheme = theme === "auto" ? systemScheme : theme;
  systemIsDark.onchange = () => applyTheme(theme);
}
