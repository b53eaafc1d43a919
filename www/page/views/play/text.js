/** Play's words, in the page's language. */
import PLAY from "../../../../lang/en/play.json" with { type: "json" };
import { translatorFor } from "../../text.js";

/** @typedef {Parameters<typeof t>[0]} Key */

export const t = translatorFor(PLAY);
