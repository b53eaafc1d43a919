/** The address of the essay, which opens in the language that the page shows. */
import { state } from "./state.js";
import { t } from "./text.js";

export const essayLink = () =>
  t.tag === "en" && !state.lang ? "essay.html" : `essay.html#lang=${t.tag}`;
