/** Compare's words. */
import COMPARE from "../../../../lang/en/compare.json" with { type: "json" };
import { translatorFor } from "../../text.js";

export const t = translatorFor(COMPARE);
